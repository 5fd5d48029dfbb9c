import pytest

from schmear.tournament.model import Refused
from schmear.tournament.night.name_list import read_names, told_apart

THREE = ["Ann Olson", "Bob Maki", "Zoë Berg"]


def names(text, people=True, **how):
    return [name for _, name in read_names(text, people=people, **how).names]


@pytest.mark.parametrize(
    "text",
    [
        "\n  Ann   Olson \r\n\t\r\n\tBob\u00a0Maki\t\t\rZoe\u0308 Berg,,\n,,\n",
        "1. Ann Olson\n2) Bob Maki\n3. Zoë Berg",
        "> Ann Olson\n> Bob Maki\n> Zoë Berg",
        "```\n- Ann Olson\n- Bob Maki\n-----\n- Zoë Berg\n```",
        "Friday's sign-up\nNames:\nAnn Olson\nBob Maki\nZoë Berg",
        "1\tAnn\tOlson\t555-0101\n2\tBob\tMaki\tbob@example.org\n3\tZoë\tBerg\t",
        "Last name\tFirst name\tPaid\nOlson\tAnn\tyes\nMaki\tBob\tno\nBerg\tZoë\tyes\nTotal\t\t2",
        'Name;Notes\n"Ann\nOlson";late\nBob Maki;"brings; pie"\nZoë Berg;',
        "Ann Olson, Bob Maki, Zoë Berg",
        "Ann Olson\tBob Maki\tZoë Berg\n",
    ],
)
def test_a_list_is_read_however_it_was_typed_or_copied(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "listed",
    [
        ["Olson, Ann", "Maki, Bob", "Berg, Zoë"],
        ["1", "2", "007"],
        ["Player 1", "Player 2", "Team 3"],
        ['"Lefty" Olson', "=1+1", "<b>Bob</b>"],
        ["1. Division", "Total Recall", "Team"],
    ],
)
def test_names_that_look_like_something_else_stay_names(listed):
    assert names("\n".join(listed)) == listed


def test_a_team_goes_by_its_own_name_or_else_by_its_players():
    sheet = "Team,Player 1,Player 2\nJicks,Ann,Bob\nLows,Cy,Di"
    assert read_names(sheet, people=False) == ([(2, "Jicks"), (3, "Lows")], ["Team, Player 1, Player 2"])
    assert names("Ann\tBob\nCy\tDi", people=False) == ["Ann & Bob", "Cy & Di"]
    assert names("First name,Surname\nAnn,Olson", people=False) == ["Ann Olson"]  # who plays two-handed
    assert names("Ann,Bob\nCy,Di", people=False, comma_separated=True) == ["Ann & Bob", "Cy & Di"]


def test_a_row_without_its_name_is_refused_by_its_line():
    with pytest.raises(Refused, match='Line 4 has no name where the others do: "555-0102"'):
        names("Name\tPhone\nAnn\t555-0101\n\n\t555-0102")


def test_a_twin_gets_the_first_free_number():
    assert told_apart("ann", ["Ann", "ANN (2)"]) == "ann (3)" and told_apart("Bob", ["Ann"]) == "Bob"
