import random
from dataclasses import replace
from itertools import product

import pytest

from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.draft import HandDraft
from schmear.scores.scorekeeper.keeping import Refused, kept_sheet, with_entry
from schmear.scores.scorekeeper.possible import why_impossible
from schmear.scores.sheet.model import sheet_of
from schmear.storage.kept_game import HandEntry
from tests.helpers import random_game, random_rules

NAMES = ("Ann", "Bob", "Carl", "Dora")
TEN = PRESETS["ten-point"].rules


def hand(bidder=0, bid=2, swept=False, **takers):
    return HandEntry(bidder, bid, takers, swept=swept)


def all_to(team, bid=2):
    return hand(team, bid, high=team, low=team, jack=team, game=team)


def kept(rules, *entries, dealer=0):
    game = keeping.new_game(rules, NAMES, dealer)
    for place, entry in enumerate(entries):
        game = with_entry(game, place, entry)
    return game


def entry_of(played):
    if played.score is None:
        return HandEntry(None)
    swept = all(trick.taker % 2 == played.bidder % 2 for trick in played.tricks)
    takers = {award.prize.key: award.side for award in played.score.awards}
    return HandEntry(played.bidder, played.bid, takers, played.trump, swept)


def gist(line):
    score = line.score and (line.score.points, line.score.made, line.score.change)
    return replace(line, score=None), score


def test_every_hand_that_is_really_played_is_taken_and_scored_as_the_table_scored_it():
    rng = random.Random(0)
    for _ in range(60):
        record = random_game(rng, random_rules(rng), deals=6)
        game = kept(record.rules, *map(entry_of, replay(record).finished), dealer=record.dealer)
        ours, theirs = kept_sheet(game), sheet_of(record)
        assert ours.standing == theirs.standing
        assert list(map(gist, ours.lines)) == list(map(gist, theirs.lines))


@pytest.mark.parametrize("rules", [Rules(hands=50), Rules(hands=50, lowest_rank=9, low="taker")])
def test_in_the_four_point_game_nothing_is_taken_that_play_does_not_produce(rules):
    rng, points = random.Random(0), [prize.key for prize in rules.prizes]
    hands = [one for _ in range(8) for one in replay(random_game(rng, rules, 60)).finished if one.score]
    seen = {tuple(entry_of(one).awards.get(point) for point in points) for one in hands}
    for teams in product((0, 1, None), repeat=len(points)):
        takers = {point: team for point, team in zip(points, teams, strict=True) if team is not None}
        assert (why_impossible(rules, HandEntry(0, 2, takers)) is None) == (teams in seen), teams


@pytest.mark.parametrize(
    ("rules", "entry", "reason"),
    [
        (Rules(all_pass="stick"), HandEntry(None), "the dealer must bid"),
        (Rules(), all_to(0, bid=5), "from 2 to 4"),
        (Rules(), hand(high=0, low=0, game=0, jick=0), "do not score the Jick"),
        (Rules(game_tie="defenders"), hand(high=0, low=0), "goes to the defenders"),
        (Rules(), hand(game=0), "first card led"),
        (Rules(deal="nine"), hand(high=0, game=0), "lone trump"),
        (Rules(deal="nine", jokers=1), hand(red_joker=0, game=0), "the red Joker was played"),
        (Rules(deal="nine", blind=4), hand(game=0), "somebody holds a trump"),
        (TEN, hand(bid=4, game=0), "somebody holds a trump"),
        (Rules(lowest_rank=9), hand(high=0, low=0, game=0), "Somebody took the Jack"),
        (Rules(lowest_rank=9, jokers=1), hand(high=0, low=0, game=0), "only 1 card"),
        (Rules(smudge=True), hand(bid=5, swept=True, high=0, low=0, jack=1, game=0), "others got the Jack"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(rules, entry, reason):
    with pytest.raises(Refused, match=reason):
        kept(rules, entry)


@pytest.mark.parametrize(
    ("rules", "entry", "scores"),
    [
        (Rules(deal="nine"), hand(game=1), (-2, 1)),  # trump was called, and nobody held one
        (
            Rules(deal="draw", jick="plain", jokers=1, joker_rank="bottom"),
            hand(jick=0, red_joker=0, game=0),
            (3, 0),
        ),
        (TEN, hand(bid=4, high=0, low=0, three=0, game=1), (5, 1)),  # a seat with seven trumps let some go
        (Rules(game_tie="nobody"), hand(high=0, low=1), (-2, 1)),
        (Rules(smudge=True), hand(0, 5, True, high=0, low=0, jack=0, game=0), (5, 0)),
        (Rules(smudge=True), all_to(0, bid=5), (-5, 0)),
    ],
)
def test_a_rare_hand_is_still_taken(rules, entry, scores):
    assert kept_sheet(kept(rules, entry)).standing.scores == scores


def test_the_defenders_stop_at_the_target_and_nothing_follows_the_end():
    defended = hand(1, 2, high=0, low=0, jack=0, game=0)
    game = kept(Rules(target=5, win_on_bid=True), all_to(0), defended, all_to(0))
    assert [line.standing.scores for line in kept_sheet(game).lines] == [(4, 0), (5, -2), (9, -2)]
    with pytest.raises(Refused, match="game is over"):
        with_entry(game, 3, all_to(1))


def test_a_correction_that_ends_the_game_sooner_keeps_the_later_rows():
    game = kept(Rules(target=8), all_to(0), all_to(1), HandEntry(None), all_to(1, bid=3))
    sooner = with_entry(game, 1, all_to(0))
    assert (kept_sheet(sooner).standing.winner, len(kept_sheet(sooner).lines)) == (0, 2)
    assert keeping.set_aside(sooner) == ["everyone passed", "Bob bid 3"]
    assert with_entry(sooner, 1, all_to(1)) == game


def test_new_rules_must_fit_the_hands_so_far():
    game = kept(Rules(), all_to(0), HandEntry(None))
    assert keeping.checked(replace(game, rules=Rules(target=21))).entries == game.entries
    for rules in (Rules(min_bid=3), Rules(all_pass="stick")):
        with pytest.raises(Refused, match="do not fit"):
            keeping.checked(replace(game, rules=rules))


@pytest.mark.parametrize(("name", "reason"), [(" \0", "Type a name"), ("ann ", "Two players")])
def test_each_player_needs_a_name_of_their_own(name, reason):
    with pytest.raises(Refused, match=reason):
        keeping.new_game(Rules(), (*NAMES[:3], name), 0)


@pytest.mark.parametrize(
    ("names", "marks"),
    [("Ann Bob carl Dora", ("A+C", "B+D")), ("Jo Mo Max Jim", ("A", "B")), ("=x Bob Carl Dora", ("A", "B"))],
)
def test_teams_are_marked_by_their_initials_where_those_will_do(names, marks):
    assert kept_sheet(keeping.new_game(Rules(), tuple(names.split()), 0)).marks == marks


def test_a_draft_asks_for_each_thing_in_turn():
    draft, asked = HandDraft(Rules(smudge=True)), []
    for change in ({"bidder": 1}, {"bid": 5}, {"takers": dict(all_to(1).awards)}, {"swept": True}):
        asked.append(draft.lacking.split()[:3])
        draft = replace(draft, **change)
    assert list(map(" ".join, asked)) == [
        "Choose who won",
        "Choose the bid.",
        "Mark who got",
        "Say whether the",
    ]
    assert HandDraft.of(draft.rules, draft.entry()) == draft
    draft.takers["jack"] = 0
    assert not draft.entry().swept
