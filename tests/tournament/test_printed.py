import csv
import io
from dataclasses import replace
from functools import partial
from html.parser import HTMLParser

import pytest
from screens.nights import night, played, under_way
from screens.tournament import KNOCKOUT, MIXER, ROUND_ROBIN, SWISS

from schmear.tournament import schedule
from schmear.tournament.model import Entrant
from schmear.tournament.printed import bracket, pages, spreadsheet
from schmear.tournament.standings import standings

ODD = ("<script>alert(1)</script>", "=SUM(A1)", 'Tom & "Jerry"', "</title><i>", "007")
PAGES = [
    pages.draw_html,
    pages.standings_html,
    bracket.bracket_html,
    partial(pages.round_html, number=0),
    partial(pages.cards_html, number=1),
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


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("page", PAGES)
def test_names_stay_text_on_every_page(page):
    plain = played(night(KNOCKOUT, 5))
    odd = Read(page(played(oddly_named(KNOCKOUT))))
    assert odd.tags == Read(page(plain)).tags and sum(name in " ".join(odd.texts) for name in ODD) >= 4


def test_names_stay_text_in_a_spreadsheet():
    tournament = played(oddly_named(ROUND_ROBIN))
    for text in (spreadsheet.results_csv(tournament), spreadsheet.standings_csv(tournament)):
        assert {"'=SUM(A1)", "'007", ODD[2]} <= {cell for row in rows(text) for cell in row}


def test_the_spreadsheets_hold_every_game_and_bye_and_add_up():
    tournament = under_way(night(MIXER, 14, 5), 2, 1)
    _, *results = rows(spreadsheet.results_csv(tournament))
    assert [row[-1] for row in results[-5:]] == ["Bye", "Bye", "", "Not played yet", "Not played yet"]
    assert [tuple(row[4:6]) for row in results if row[4] != ""] == [
        one.result.scores for one in schedule.played(tournament)
    ]
    _, *placed = rows(spreadsheet.standings_csv(tournament))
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
    cards = Read(pages.cards_html(tournament, 0))
    assert (cards.tags.count("article"), cards.tags.count("section")) == (8, 2)
