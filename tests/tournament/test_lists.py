import io
import zipfile
from datetime import datetime

import pytest
import xlsxwriter

from schmear.scores.spreadsheet import csv_text, xlsx_bytes
from schmear.storage.errors import Unreadable
from schmear.tournament.lists.model import Choices, Role
from schmear.tournament.lists.names import told_apart
from schmear.tournament.lists.reading import read_list

PEOPLE = ["Ida Aho", "Joe Niemi", "Zoë Berg", "Lou Hill"]
PAIRS = ["Ida & Joe", "Kay & Lou", "Max & Nan", "Oli & Pat"]
WHOLE_PAIRS = ["Ida Aho & Joe Niemi", "Kay Roy & Lou Hill", "Max Ek & Nan Day"]
TEAMS = ["Jicks", "Low Blows", "Smearers", "3 Amigos"]


def read(text, people, name="", **choices):
    return read_list(text, name, people, Choices(**choices))


def names(reading):
    return [name for _, name in reading.entrants]


def lines(pattern, items, between="\n"):
    """Each item in the pattern: {0} is its number, {1} itself, and {2}, {3} and so on its words."""
    return between.join(
        pattern.format(n, item, *item.replace("& ", "").split()) for n, item in enumerate(items, 1)
    )


def clear(text, people, name=""):
    reading = read(text, people, name)
    assert reading.doubts == []
    return names(reading)


@pytest.mark.parametrize(
    "text",
    [
        "\n  Ida   Aho \r\n\t\r\nJoe\u00a0Niemi\t\t\rZoe\u0308 Berg,,\n,,\nLou Hill",
        *(lines(mark + "{1}", PEOPLE) for mark in ("{0}. ", "{0})", "({0}) ", "{0} ", "{0} - ", "#{0} ")),
        *(lines(mark + "{1}", PEOPLE) for mark in ("> ", "> > {0}. ", "•\t", "* ", "[ ] ", "\uf0b7\t")),
        "```\n- Ida Aho\n- Joe Niemi\n-----\n- Zoë Berg\n- Lou Hill\n```",
        "Friday's sign-up\nNames:\n" + lines("{1}", PEOPLE),
        "Card night 2026\n\n" + lines("{1}", PEOPLE),
        "Moose Hall\nBasement\n" + lines("{0}.\t{1}", PEOPLE) + "\n5.\t\n6. ______\n7. (open)",
        "Players\n=======\n" + lines("{1}", PEOPLE) + "\nTotal: 4",
        "Hi Marge,\nHere is who is coming:\n\n"
        + lines("{1}", PEOPLE)
        + "\n\nThanks,\nWalt\nSent from my phone",
        "Men:\nIda Aho\nJoe Niemi\n\nWomen:\nZoë Berg\nLou Hill\n4 people",
        lines("{0}\t{2}\t{3}\t555-010{0}", PEOPLE),
        lines("{1}\tyes\t$5\t1/{0}/2026", PEOPLE),
        "Last name\tFirst name\tMiddle initial\tPaid\n"
        + lines("{3}\t{2}\tQ\tyes", PEOPLE)
        + "\nTotal\t\t\t4",
        "firstName,lastName,fullName\n" + lines("{2},{3},{1}", PEOPLE),
        'Name;Notes\n"Ida\nAho";late\nJoe Niemi;"brings; pie"\nZoë Berg;\nLou Hill;',
        "Name,Notes\nIda Aho,late, brings pie\nJoe Niemi\nZoë Berg,\nLou Hill,Cake",
        "sep=;\nNr;Name;Hometown\n" + lines("{0};{1};Ely", PEOPLE),
        "| Name | Phone |\n|---|---|\n" + lines("| {1} | 555-010{0} |", PEOPLE),
        "Timestamp,Username,What is your name?,Can you bring a dish?\n"
        + lines("2026/01/02 9:0{0}:00 AM CST,p{0}@example.org,{1},Bars", PEOPLE),
        "ID,Start time,Email,Name,Full name,Emergency contact name\n"
        + lines("{0},1/2/26,anonymous,,{1},Sam Ek", PEOPLE),
        "Team,Player\n" + lines("Jicks,{1}", PEOPLE),
        "Name,Phone\nIda Aho,555-0101\nJoe Niemi,none\nName,Phone\nZoë Berg,\nLou Hill,ask Ida",
        lines("{1}", PEOPLE, ", "),
        lines("{1}", PEOPLE, "\t"),
        "Ida Aho, Joe Niemi, Zoë Berg, and Lou Hill",
        lines("{1} <p{0}@example.org>,", PEOPLE),
        "To: " + lines('"{1}" <p{0}@example.org>', PEOPLE, "; ").replace("Zoë ", "Zoë\n "),
        lines("{1} - (218) 555-010{0}", PEOPLE),
        lines("{1}, p{0}@example.org, 555-010{0}", PEOPLE),
        lines("{1} (p{0}@example.org)", PEOPLE),
        "Ida Aho - paid $5\nJoe Niemi (not paid)\nZoë Berg ✓\nLou Hill, $5",
        lines("{0}. \u2060{1}", PEOPLE) + "\n5. \u2060",
        lines("{0}\ufe0f\u20e3 {1}", PEOPLE),
        lines("{1}", PEOPLE) + "\n* = paid",
        "Name,Score\n" + lines("{1},1{0}", PEOPLE) + "\nAverage,12.5",
        "Ida Aho\nJoe Niemi\nZoë Berg\n\nLou Hill",
        "Name,Status\n" + lines("{1},Not paid", PEOPLE),
        "Respondent ID,Start Date,Your name\n,,Open-Ended Response\n" + lines("{0},1/2/26,{1}", PEOPLE),
    ],
)
def test_people_are_found_however_the_list_was_typed_or_copied(text):
    assert clear(text, people=True) == PEOPLE


@pytest.mark.parametrize(
    ("text", "entrants"),
    [
        (lines("{2}\t{3}", PAIRS), PAIRS),
        (lines("{2};{3}", PAIRS), PAIRS),
        (lines("Team {0}: {1}", PAIRS), PAIRS),
        ("Thursday Smear\n" + lines("{1}", PAIRS), PAIRS),
        ("Partners\n" + lines("{1}", PAIRS), PAIRS),
        ("Men\tWomen\n" + lines("{2}\t{3}", PAIRS), PAIRS),
        ("Name,Partner\nIda,Joe\nMax,need one", ["Ida & Joe", "Max"]),
        ("North\tSouth\n" + lines("{2}\t{3}", PAIRS), PAIRS),
        ("Boss\tPartner\n" + lines("{2}\t{3}", PAIRS), PAIRS),
        ("Spieler 1;Spieler 2\n" + lines("{2};{3}", PAIRS), PAIRS),
        ("Team,Player A,Player B\n" + lines("{0},{2},{3}", PAIRS) + "\n5,,\n6,,", PAIRS),
        (
            "Team captain,Phone,Who is your partner?,Partner's phone\n"
            + lines("{2},555-0101,{3},555-0102", PAIRS),
            PAIRS,
        ),
        ("Lodge night,,\n,,\n#,Player 1,Player 2\n" + lines("{0},{2},{3}", PAIRS) + "\nTotal,4,", PAIRS),
        (lines("{2} <a{0}@example.org>, {3} <b{0}@example.org>", PAIRS), PAIRS),
        (lines("{2} (555-0101) & {3} (555-0102)", PAIRS), PAIRS),
        ("Last,First,Partner last,Partner first\n" + lines("{3},{2},{5},{4}", WHOLE_PAIRS), WHOLE_PAIRS),
        ("Name,Partner surname,Partner first name\n" + lines("{2} {3},{5},{4}", WHOLE_PAIRS), WHOLE_PAIRS),
        ("Player 1,,Player 2,\nFirst,Last,First,Last\n" + lines("{2},{3},{4},{5}", WHOLE_PAIRS), WHOLE_PAIRS),
        ("Team name (optional),Your name,Partner\n" + lines(",{2} {3},{4} {5}", WHOLE_PAIRS), WHOLE_PAIRS),
        ("Team,Contact\n(needed),(if any)\n" + lines("{1},Ida Aho", TEAMS), TEAMS),
        ("Name,Captain\n" + lines("{1},Ida{0}", TEAMS), TEAMS),
        ("Player 1,Player 2,Name of team\n" + lines("Ida,Joe,{1}", TEAMS), TEAMS),
        (lines("{1}\tIda & Joe", TEAMS), TEAMS),
        ("Teams,Jicks,Low Blows,Smearers,3 Amigos", TEAMS),
        ("Team,Player 1,Player 2\nJicks,Ida,Joe\nTBD,Kay,Lou\n,Max,", ["Jicks", "Kay & Lou", "Max"]),
        ("Captain\tPartner\n" + lines("{0}.\t{2}\t{3}", PAIRS), PAIRS),
        ("Partner   Captain\n" + lines("{3}       {2}", PAIRS), PAIRS),
        ("Name,Playing with,Church name\n" + lines("{2},{3},Zion", PAIRS), PAIRS),
        ("Team,Paid\nJicks,10\nTotal Recall,10\nTotal paid,20", ["Jicks", "Total Recall"]),
        ("First name,Surname\nIda,Aho", ["Ida Aho"]),  # who plays two-handed
    ],
)
def test_a_team_goes_by_its_own_name_or_else_by_its_players(text, entrants):
    assert clear(text, people=False) == entrants


@pytest.mark.parametrize(
    "listed",
    [
        ["Aho, Ida", "Niemi, Joe", "Berg, Zoë"],
        ["1", "2", "3", "007"],
        ["Player 1", "Player 2", "Team 3"],
        ["Team A", "Team B", "Team C"],
        ["A", "B", "N", "X", "Y"],
        ["A. Aho", "B. Berg", "C. Clark"],
        ['"Lefty" Aho', "=1+1", "<b>Bob</b>", "'57 Chevys"],
        ["1. Division", "Total Recall", "Team"],
        ["Smear Campaign", "Captains", "Hi Rollers", "Last Call", "Count Me In", "Two of a kind", "1776"],
        ["The Players", "No Name", "Cash", "Thanks a Lot", "Subs", "Who dealt this mess?"],
        ["Two Pair", "Paid in Full", "Well Paid", "Need One More"],
        ["2 Jacks", "3 Amigos", "4 Aces", "Jicks", "Ida & Joe"],
    ],
)
def test_names_that_look_like_something_else_stay_names(listed):
    assert clear("\n".join(listed), people=False) == listed
    assert clear("Team\n" + "\n".join(listed[:2] + listed[3:]), people=False) == listed[:2] + listed[3:]


def test_a_comma_typed_in_a_name_stays_in_it():
    text = "Name,Phone\nAho, Ida,555-0101\nJoe Niemi, Jr.,555-0102\nZoë Berg,555-0103"
    assert clear(text, True, "a.csv") == ["Aho, Ida", "Joe Niemi, Jr.", "Zoë Berg"]
    assert clear("Ida Aho\nBerg, Zoë\nLou Hill", True, "a.csv") == ["Ida Aho", "Berg, Zoë", "Lou Hill"]
    assert clear("Ida, Joe\nKay, Lou", False, "a.csv") == ["Ida & Joe", "Kay & Lou"]


NAME, LAST, SKIP, TEAM = Role.NAME, Role.LAST, Role.SKIP, Role.TEAM


@pytest.mark.parametrize(
    ("text", "people", "choices", "entrants"),
    [
        ("Moose Hall\n" + lines("{1}", PAIRS), False, {"lines": {1: False}}, PAIRS),
        ("Sunday Drivers\n" + lines("{1}", TEAMS), False, {"lines": {1: True}}, ["Sunday Drivers", *TEAMS]),
        ("Partners\n" + lines("{1}", TEAMS), False, {"lines": {1: True}}, ["Partners", *TEAMS]),
        ("Moose Hall\nTeams\n" + lines("{1}", TEAMS), False, {"lines": {1: False, 2: False}}, TEAMS),
        (lines("{1}", TEAMS) + "\nTotal", False, {"lines": {5: False}}, TEAMS),
        (lines("{0}. {1}", PAIRS[:3]) + "\nOli & Pat", False, {"lines": {4: True}}, PAIRS),
        (lines("{1}", PEOPLE) + "\nWaiting list\nSam Ek", True, {"lines": {6: False}}, PEOPLE),
        (lines("{1}", PEOPLE) + "\nPlease bring a dish.", True, {"lines": {5: False}}, PEOPLE),
        ("Wer\tRuf\n" + lines("{1}\t555-0101", PEOPLE), True, {"lines": {1: False}}, PEOPLE),
        (
            "Name\tPhone\n" + lines("{1}\t555-0101", PEOPLE) + "\n\t555-0102",
            True,
            {"lines": {6: False}},
            PEOPLE,
        ),
        (
            "Team,Phone\nExample,555-0100\n" + lines("{1},555-0101", TEAMS),
            False,
            {"lines": {2: False}},
            TEAMS,
        ),
        ("Name,Coming?\nSam Ek,No\n" + lines("{1},Yes", PEOPLE), True, {"lines": {2: False}}, PEOPLE),
        ("Name,Phone,Notes\n" + lines("{3}, {2},555-0101", PEOPLE), True, {"columns": (LAST, NAME)}, PEOPLE),
        ("Name,Status\nSam Ek,Cancelled\n" + lines("{1},Going", PEOPLE), True, {"lines": {2: False}}, PEOPLE),
        (
            "Name,Will you attend?\nSam Ek,Sorry\n" + lines("{1},Yes", PEOPLE),
            True,
            {"lines": {2: False}},
            PEOPLE,
        ),
        ("Name,Partner\n" + lines("{2},{3}", PAIRS) + "\njoe,Ida", False, {"lines": {6: False}}, PAIRS),
        ("Lead\tVice\n" + lines("{2} {3}\t{4} {5}", WHOLE_PAIRS), False, {"lines": {1: False}}, WHOLE_PAIRS),
        ("Residents\n" + lines("{1}", PEOPLE), True, {"lines": {1: False}}, PEOPLE),
        ("Name Game\n" + lines("{1}", TEAMS), False, {"lines": {1: True}}, ["Name Game", *TEAMS]),
        (lines("{1}", PEOPLE) + "\n\nCheers,\nWalt", True, {"lines": {6: False, 7: False}}, PEOPLE),
        (lines("{1}", PEOPLE) + "\n\nBring a snack", True, {"lines": {6: False}}, PEOPLE),
        ("Name,Chum\n" + lines("{2},{3}", PAIRS), False, {"columns": (NAME, NAME)}, PAIRS),
        (lines("{1}\tIda\tJoe", TEAMS), False, {"columns": (TEAM,)}, TEAMS),
        (lines("{2}\t{3}\t{4}\t{5}", WHOLE_PAIRS), False, {"columns": (NAME, LAST) * 2}, WHOLE_PAIRS),
        (lines("{1}\tEly", PEOPLE), True, {"columns": (NAME,)}, PEOPLE),
        ("Name,Partner\nIda Aho,Joe Niemi\nZoë Berg,Lou Hill", True, {"columns": (NAME, NAME)}, PEOPLE),
        ("Name,Phone\n" + lines("{3},{2},555-0101", PEOPLE), True, {"columns": (LAST, NAME)}, PEOPLE),
        (
            "Ida Aho, Joe Niemi, Zoë Berg,\nLou Hill",
            True,
            {"separator": "comma", "columns": (NAME,) * 3},
            PEOPLE,
        ),
    ],
)
def test_what_can_be_read_in_two_ways_is_in_doubt_until_it_is_settled(text, people, choices, entrants):
    assert read(text, people).doubts
    settled = read(text, people, **choices)
    assert (names(settled), settled.doubts) == (entrants, [])


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        for title, cells in sheets.items():
            sheet = book.add_worksheet(title)
            for place, row in cells.items():
                sheet.write_row(place, row)
    return content.getvalue()


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="A">{table}</table:table></office:spreadsheet>',
        )
    return content.getvalue()


def test_spreadsheets_are_read_as_text_is():
    signed = {
        f"C{row}": [datetime(2026, 1, row), team, 5550100 + row, True]
        for row, team in enumerate([*TEAMS, 500], 5)
    }
    content = workbook(
        Notes={"A1": ["Bring cards"]},
        Teams={"A1": ["Lodge"], "C4": ["Date", "Team", "Phone", "Paid"], **signed},
    )
    assert read(content, False).entrants == list(enumerate([*TEAMS, "500"], 5))
    assert clear(open_document([["Name"], *([name] for name in PEOPLE)]), people=True) == PEOPLE


def test_of_several_lists_in_a_workbook_one_must_be_chosen():
    content = xlsx_bytes({"2025": [[name] for name in PAIRS], "2026": [[name] for name in TEAMS]})
    assert [doubt.about for doubt in read(content, False).doubts] == ["sheet"]
    assert names(read(content, False, sheet="2026")) == TEAMS


def test_standings_that_we_exported_give_their_names_back():
    rows = [
        ["Place", "Name", "Wins", "Tie-break", "Note"],
        *([n, name, 2, "points scored", "Left early"] for n, name in enumerate(TEAMS, 1)),
    ]
    assert (
        clear(xlsx_bytes({"Standings": rows}), False)
        == clear(csv_text(rows).encode(), False, "a.csv")
        == TEAMS
    )


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (workbook(A={"A1": ["Ida"]})[:-99], "damaged"),
        (workbook(A={}), "empty"),
        (workbook(A={"A1": ["Ida"], "XFD1048576": ["x"]}), "too large"),
        ("<!DOCTYPE html><table>", "web page"),
        ("Ida\n" * 6400, "6,400 entries"),
        ("Ida, " * 6400, "6,400 entries"),
    ],
    ids=range(6),
)
def test_what_is_no_list_is_refused_with_its_cause(content, said):
    with pytest.raises(Unreadable, match=said):
        read(content, True)


def test_an_old_code_page_can_be_named():
    content = "Björn\nLukasz".encode("mac-roman")
    assert read(content, True).spellings["mac-roman"] == "Björn"
    assert not read("Björn".encode("utf-16"), True).code_page
    assert names(read(content, True, encoding="mac-roman")) == ["Björn", "Lukasz"]


def test_a_name_given_again_is_left_out_unless_its_line_is_taken():
    reading = read("Ida\nJoe\nida\nKay", True)
    assert reading.newcomers(["JOE"], Choices()) == [(1, "Ida"), (4, "Kay")]
    assert reading.newcomers(["JOE"], Choices({3: True})) == [(1, "Ida"), (3, "ida (2)"), (4, "Kay")]
    assert told_apart("ann", ["Ann", "ANN (2)"]) == "ann (3)" and told_apart("Bob", ["Ann"]) == "Bob"
