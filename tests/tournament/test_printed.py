import io
from dataclasses import replace
from functools import partial
from html.parser import HTMLParser

import pytest
from python_calamine import CalamineWorkbook
from screens.nights import night, played, result, under_way
from screens.tournament import KNOCKOUT, MIXER, ROUND_ROBIN, SWISS

from schmear.tournament import round_progress
from schmear.tournament.model import Entrant, SecondChance
from schmear.tournament.printed import bracket, workbooks
from schmear.tournament.printed import night_pages as pages
from schmear.tournament.standings import standings

ODD = ("<script>alert(1)</script>", "=SUM(A1)", 'Tom & "Jerry"', "</title><i>", "007")
PAGES = [
    pages.draw_html,
    pages.standings_html,
    pages.tally_cards_html,
    bracket.bracket_html,
    partial(pages.seating_html, number=0),
    partial(pages.table_cards_html, number=1),
]


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append(text)


def oddly_named(system):
    return replace(night(system, 5), title=ODD[3], rules_name=ODD[0], entrants=tuple(map(Entrant, ODD)))


def tabs(workbook):
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


@pytest.mark.parametrize("page", PAGES)
def test_names_stay_text_on_every_page(page):
    plain = played(night(KNOCKOUT, 5))
    odd = Read(page(played(oddly_named(KNOCKOUT))))
    assert odd.tags == Read(page(plain)).tags and sum(name in " ".join(odd.texts) for name in ODD) >= 4


@pytest.mark.parametrize("page", PAGES)
def test_every_sheet_of_paper_has_the_date(page):
    read = Read(page(under_way(night(KNOCKOUT, 20))))
    assert (
        " ".join(read.texts).count("Friday 8 January 2027")
        == read.tags.count("h1") + read.tags.count("article")
        > 0
    )


def test_names_stay_text_in_a_spreadsheet():
    tournament = played(oddly_named(ROUND_ROBIN))
    for rows in tabs(workbooks.night_workbook(tournament)).values():
        assert set(ODD) <= {cell for row in rows for cell in row}


def test_the_spreadsheets_hold_every_game_and_bye_and_add_up():
    tournament = under_way(night(MIXER, 14, 5), 2, 1)
    (_, *placed), (_, *results) = tabs(workbooks.night_workbook(tournament)).values()
    assert [row[-1] for row in results[-5:]] == ["Bye", "Bye", "", "Not played yet", "Not played yet"]
    assert [tuple(row[5:7]) for row in results if row[5] != ""] == [
        one.result.scores for one in round_progress.played(tournament)
    ]
    assert [row[2] for row in placed] == [line.wins for line in standings(tournament)]
    assert sum(row[2] for row in placed) == 2 * 7 + 6 / 2


@pytest.mark.parametrize(("system", "rounds"), [(ROUND_ROBIN, 7), (MIXER, 4), (SWISS, 1), (KNOCKOUT, 3)])
def test_the_draw_holds_every_round_that_results_do_not_decide(system, rounds):
    tournament = under_way(night(system, 8, 4 * (system in (MIXER, SWISS))))
    assert Read(pages.draw_html(tournament)).tags.count("table") == rounds


def test_a_large_bracket_is_shared_among_pages_and_each_table_has_a_card():
    tournament = under_way(night(KNOCKOUT, 40))
    read = Read(bracket.bracket_html(tournament))
    assert read.tags.count("section") == 5 and all(one.name in read.texts for one in tournament.entrants)
    cards = Read(pages.table_cards_html(tournament, 0))
    assert (cards.tags.count("article"), cards.tags.count("section")) == (
        16,
        4,
    )  # 8 of the first round, and 8 between teams with byes


def test_consolation_games_go_under_their_own_rounds_and_say_whose_losers_come():
    tournament = under_way(night(KNOCKOUT, 11, second_chance=SecondChance.CONSOLATION))
    draw = " ".join(Read(pages.draw_html(tournament)).texts)
    assert draw.index("Semi-finals") < draw.index("Consolation quarter-finals") < draw.index("Final")
    printed = Read(bracket.bracket_html(tournament)).texts
    assert {f"Loser of first round, table {number}" for number in (1, 2, 3)} <= set(printed)


@pytest.mark.parametrize("size", [3, 11, 64])
def test_every_game_of_a_double_elimination_is_on_its_bracket(size):
    tournament = played(night(KNOCKOUT, size, second_chance=SecondChance.DOUBLE))
    texts = Read(bracket.bracket_html(tournament)).texts
    for team, entrant in enumerate(tournament.entrants):
        assert texts.count(entrant.name) >= sum(team in table.entrants for table in tournament.tables)


def test_a_tally_card_has_each_rounds_table_and_partner():
    tournament = under_way(night(MIXER, 9, 9))
    texts = [text.strip() for text in Read(pages.tally_cards_html(tournament, [0])).texts]
    assert texts.count("Sitting out") == 1 and all(texts.count(one.name) == 1 for one in tournament.entrants)


def test_partners_whose_names_have_commas_read_as_two():
    names = ("Moe, Flo", "Peterson, Walt", "Berg, Ed", "Maki, Di")
    tournament = under_way(replace(night(MIXER, 0, 3), entrants=tuple(map(Entrant, names))))
    sides = [text.split(" / ") for text in Read(pages.seating_html(tournament, 0)).texts if "Moe" in text]
    assert len(sides[0]) == 2 and set(sides[0]) < set(names)


def test_what_parts_two_entrants_is_a_column_in_which_they_differ():
    tournament = under_way(night(SWISS, 4, 1))
    tournament = round_progress.seated(
        tournament,
        *(replace(one, result=result(15 + one.number, 5 + one.number)) for one in tournament.tables),
    )
    titles, *rows = tabs(workbooks.night_workbook(tournament))["Standings"]
    assert [row[titles.index(row[-2].capitalize())] for row in rows] == [16, 15, 6, 5]
