import csv
import io
import random
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from python_calamine import CalamineWorkbook

from schmear.core.actions import MOON
from schmear.core.presets import PRESETS
from schmear.core.record import Record, replay
from schmear.core.rules import Rules
from schmear.scores.scorekeeper.keeping import kept_sheet, new_game
from schmear.scores.sheet.html_page import sheet_html
from schmear.scores.sheet.model import Sheet, sheet_of
from schmear.scores.sheet.spreadsheet_rows import sheet_rows
from schmear.scores.spreadsheet import csv_text, xlsx_bytes
from schmear.storage.kept_game import Adjustment, HandEntry
from schmear.storage.typed.record_reader import read_record
from tests.helpers import random_game, random_rules
from tests.storage.samples import CARDS, THROWN_IN, WHOLE_HAND, text


class Page(HTMLParser):
    def __init__(self, sheet):
        super().__init__()
        self.tags, self.attributes, self.rows, self.widths, self.text = [], set(), [], [], ""
        self._in_cell = False
        self.feed(sheet_html(sheet))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(dict(attributes))
        if tag == "tr":
            self.rows.append([])
            self.widths.append(0)
        elif tag in ("td", "th"):
            self._in_cell = True
            self.rows[-1].append("")
            self.widths[-1] += int(dict(attributes).get("colspan", 1))

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self.rows[-1][-1] += data


def table(sheet):
    return list(csv.reader(io.StringIO(csv_text(sheet_rows(sheet)).removeprefix("\ufeff"))))


def example(**changes):
    hands = [THROWN_IN, {"cards": CARDS, "actions": WHOLE_HAND}]
    return sheet_of(read_record(text(hands=hands, dealer=2, scores=[18, -2], **changes)).record)


def test_a_worked_example_on_the_page():
    page = Page(example())
    assert page.rows[1] == ["Brought forward", "18", "−2"]
    assert page.rows[2] == ["", "North", "Everyone passed", "", ""]
    assert page.rows[3:] == [
        ["1", "East", "South", "3", "♠\ufe0e", *["Us"] * 4, "Them", "13–34", "Made", "+4 22", "+1 −1"]
    ]
    assert "South and North won, 22 to −1." in page.text


def test_a_worked_example_for_a_spreadsheet():
    us, them = "South and North", "West and East"
    heading, start, passed, hand = table(example())
    assert heading[-2:] == [f"Score: {us}", f"Score: {them}"]
    assert (start[0], start[-2:]) == ("Start", ["18", "-2"])
    assert passed[heading.index("Result")] == "Everyone passed"
    assert hand == [
        "1",
        "East",
        "South",
        "3",
        "spades",
        *[us] * 4,
        them,
        "13",
        "34",
        "Made",
        "4",
        "1",
        "22",
        "-1",
    ]


@pytest.mark.parametrize(
    ("preset", "extra"),
    [
        ("four-point", []),
        ("five-point", ["Jick"]),
        ("six-point", ["Red Joker", "Black Joker"]),
        ("seven-point", ["Jick", "Red Joker", "Black Joker"]),
        ("ten-point", ["Jick", "Red Joker", "Black Joker", "Three (3\xa0pts)"]),
    ],
)
def test_the_columns_follow_the_rules(preset, extra):
    assert Page(Sheet(PRESETS[preset].rules)).rows[0][5:-4] == ["High", "Low", "Jack", *extra, "Game"]


@pytest.mark.parametrize("deals", [0, 3, 99])
def test_a_set_number_of_hands_has_that_many_rows(deals):
    sheet = sheet_of(random_game(random.Random(1), Rules(hands=7), deals))
    for rows in (Page(sheet).rows, table(sheet), Page(Sheet(sheet.rules)).rows):
        assert [row[0] for row in rows[1:] if row[0]] == list("1234567")


def test_any_game_adds_up_as_the_table_did_and_fills_every_column():
    rng = random.Random(0)
    for _ in range(40):
        rules = random_rules(rng)
        record = random_game(rng, rules, deals=6, scores=tuple(rng.randrange(2) for _ in rules.seating.teams))
        sheet, state = sheet_of(record), replay(record).state
        assert (sheet.standing, sheet.next_dealer) == (state.standing, state.next_dealer)
        assert len(set(Page(sheet).widths)) == len({len(row) for row in table(sheet)}) == 1


def test_a_called_partner_is_named_and_the_points_go_by_side():
    rules = PRESETS["five-handed"].rules
    sheet = sheet_of(random_game(random.Random(2), rules, deals=8))
    heading, *rows = table(sheet)
    for deal, row, printed in zip(sheet.deals, rows, Page(sheet).rows[1:], strict=False):
        if deal.score:
            cells, bidders = dict(zip(heading, row, strict=True)), sheet.names_at(deal.sides[0])
            assert {cells["Bidder"], cells["Partner"]} - {""} == set(bidders)
            assert (cells["Count: bidders"], printed[3]) == (
                str(deal.score.count[0]),
                cells["Partner"] or "–",
            )
            high = deal.score.awards[0].side
            assert (printed[6], cells["Bidder"] in cells["High"]) == (("Bid", True), ("Def", False))[high]
    assert any(len(deal.sides[0]) == 2 for deal in sheet.deals if deal.score)


def test_the_moon_and_a_misdeal_are_written_in_words():
    rules = Rules(moon="costs_target", misdeal=True)
    game = new_game(rules, ("Ann", "Bob", "Carl", "Dora"), 0)
    entries = (HandEntry(None, misdeal=2), HandEntry(1, MOON, points=(1, 3)), Adjustment(0, -1, "=Renege"))
    sheet = kept_sheet(replace(game, entries=entries))
    assert Page(sheet).rows[1:4] == [
        ["", "Ann", "Misdeal, shown by Carl", "", ""],
        ["1", "Bob", "Bob", "Moon", "3", "Set", "+1 1", "−15 −15"],
        ["=Renege: −1 to Ann and Carl", "−1 0", "+0 −15"],
    ]
    _, misdeal, moon, adjusted = table(sheet)
    assert (misdeal[-5], moon[3], moon[-7:-5]) == ("Misdeal, shown by Carl", "moon", ["1", "3"])
    assert adjusted[-5:] == ["'=Renege: −1 to Ann and Carl", "-1", "0", "0", "-15"]


@pytest.mark.parametrize(
    ("rules", "names", "marks"),
    [
        (Rules(players=6), "", "Us Them"),
        (Rules(players=6, teams="pairs"), "", "S+N SW+NE NW+SE"),
        (Rules(players=3, teams="none"), "Ann Bartholomew Einar", "Ann Bar Einar"),
        (Rules(players=3, teams="none"), "Margaret Marianne Bo", "A B C"),
    ],
)
def test_every_team_has_a_short_mark_of_its_own(rules, names, marks):
    assert sheet_of(Record(rules, 0, names=tuple(names.split()))).marks == tuple(marks.split())


def test_only_a_sheet_too_wide_for_the_page_is_turned_on_its_side():
    turned = {key for key, preset in PRESETS.items() if "landscape" in sheet_html(Sheet(preset.rules))}
    assert "five-handed" in turned and not {"four-point", "ten-point", "three-handed"} & turned


def test_names_stay_text_on_a_page_that_needs_no_other_file():
    names = ["<script>a()</script>", '"><img src=x>', "</td>&amp;", "<!--"]
    plain = Page(example())
    page = Page(replace(example(names=names), title="</title><i>"))
    assert (page.tags, page.attributes) == (plain.tags, plain.attributes)
    assert all(name in page.text for name in [*names, "</title><i>"])
    assert not {"src", "href"} & page.attributes and "url(" not in page.text


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "＝1", "1/2", 'a;=1,"x"', "\t=1"])
def test_names_stay_text_in_a_spreadsheet(name):
    _, _, passed, hand = table(example(names=[name] * 4))
    for cell in (passed[1], *hand[1:3], *hand[5:10]):
        assert name.strip() in cell.replace("'", "")
        assert all(part[0] in "'a" for part in cell.split(";"))


def test_a_workbook_gives_back_what_was_typed_as_text_and_figures_as_numbers():
    typed = [
        "3 Amigos",
        "=1+1",
        "007",
        "1/2",
        "'Tis",
        "<r>",
        "<r><t>x</t></r>",
        "_x0041_",
        "http://a.b",
        "Åke; Zoë",
    ]
    content = xlsx_bytes({"Names": [["Name", "Points"], *([name, -3] for name in typed)]})
    rows = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_name("Names").to_python()
    assert rows[1:] == [[name, -3] for name in typed]
