import json
import random
from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs

from schmear.core.actions import MOON
from schmear.core.hand import sides_of
from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.draft import NOBODY, HandDraft
from schmear.scores.scorekeeper.keeping import Refused, kept_sheet, with_entry
from schmear.scores.scorekeeper.possible import needs_counting_out, why_impossible
from schmear.scores.sheet.model import sheet_of
from schmear.scores.sheet.wording import ending
from schmear.storage.kept_game import KIND, Adjustment, HandEntry, NewDealer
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


def entry_of(played, rules):
    if played.score is None:
        return HandEntry(None, misdeal=played.misdeal)
    bidders = sides_of(rules, played).with_seat(played.bidder)
    swept = all(trick.taker in bidders for trick in played.tricks)
    takers = {award.prize.key: award.side for award in played.score.awards}
    return HandEntry(played.bidder, played.bid, takers, played.trump, swept, partner=played.partner)


def tapped_in(before, entry, points):
    """The entry that comes of answering each question, with no details."""
    answers = HandDraft.of(before, structs.replace(entry, awards={}, points=points)).answers
    draft = HandDraft(before)
    while ask := draft.asking:
        assert answers[ask.key] in ask.choices
        draft.answers[ask.key] = answers[ask.key]
    return draft.entry()


def gist(line):
    score = line.score and (line.score.points, line.score.made, line.score.change)
    return replace(line, score=None, trump=None, called=None), score


def test_every_hand_that_is_really_played_is_scored_as_the_table_scored_it_with_details_or_without():
    rng = random.Random(0)
    for _ in range(80):
        record = random_game(rng, random_rules(rng).changed(target=rng.choice((5, 11, 52))), deals=6)
        rules, theirs = record.rules, sheet_of(record)
        detailed = plain = keeping.new_game(rules, record.names, record.dealer)
        for place, played in enumerate(replay(record).finished):
            entry, points = entry_of(played, rules), played.score.points if played.score else ()
            detailed = with_entry(detailed, place, entry)
            bare = tapped_in(kept_sheet(plain), entry, points)
            asked = needs_counting_out(keeping.result_of(kept_sheet(plain), bare))
            plain = with_entry(plain, place, entry if asked else bare)
        for game in (detailed, plain):
            assert list(map(gist, kept_sheet(game).lines)) == list(map(gist, theirs.lines))
            assert KIND.from_json(json.loads(json.dumps(KIND.to_json(game))), game.id) == game


@pytest.mark.parametrize("rules", [Rules(hands=50), Rules(hands=50, lowest_rank=9, low="taker")])
def test_in_the_four_point_game_nothing_is_taken_that_play_does_not_produce(rules):
    rng, points = random.Random(0), [prize.key for prize in rules.prizes]
    hands = [one for _ in range(8) for one in replay(random_game(rng, rules, 60)).finished if one.score]
    seen = {tuple(entry_of(one, rules).awards.get(point) for point in points) for one in hands}
    for teams in product((0, 1, None), repeat=len(points)):
        takers = {point: team for point, team in zip(points, teams, strict=True) if team is not None}
        assert (why_impossible(rules, HandEntry(0, 2, takers)) is None) == (teams in seen), teams


@pytest.mark.parametrize(
    ("rules", "entry", "reason"),
    [
        (Rules(all_pass="stick"), HandEntry(None), "the dealer must bid"),
        (Rules(), HandEntry(None, misdeal=1), "no misdeal"),
        (Rules(), HandEntry(0, 2, points=(3, 2)), "only 4 points"),
        (Rules(), all_to(0, bid=MOON), "cannot be moon"),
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
    assert keeping.set_aside(sooner) == ["Everyone passed", "Bob bid 3"]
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


def answering(rules, *answers, names=NAMES):
    """The draft, and the keys of what it asked."""
    draft, asked = HandDraft(kept_sheet(keeping.new_game(rules, names, 0))), []
    for answer in answers:
        asked.append(draft.asking.key)
        draft.answers[asked[-1]] = answer
    return draft, asked


def test_a_draft_asks_only_what_it_cannot_tell():
    draft, asked = answering(Rules(), 1, 3, 2, 1)
    assert (asked, draft.entry()) == (["bidder", "bid", "took 1", "took 0"], HandEntry(1, 3, points=(1, 2)))
    assert answering(Rules(), 1, 3, 4)[0].entry().points == (0, 4)
    assert answering(Rules(), NOBODY)[0].entry() == HandEntry(None)
    assert NOBODY not in answering(Rules(all_pass="stick"))[0].asking.choices
    draft, asked = answering(Rules(smudge=True), 0, 5, 4, 1)
    assert asked[-1] == "swept" and draft.entry().swept
    assert answering(Rules(smudge=True), 0, 5, 3, 1)[1][-1] == "took 1"


def test_a_changed_answer_keeps_the_others_that_still_fit_and_details_narrow_the_points():
    draft, _ = answering(Rules(), 0, 2, 1, 2)
    draft.answers["took 0"] = 2
    assert draft.entry().points == (2, 2)
    draft.answers["took 0"] = 3
    assert list(draft.asking.choices) == [0, 1]
    draft.takers.update(high=1, low=1, jack=None)
    assert (draft.asking.key, list(draft.asking.choices)) == ("took 0", [0, 1])
    draft.give_the_rest(0)
    assert draft.entry() == HandEntry(0, 2, {"high": 1, "low": 1, "game": 0}, points=(1, 2))
    assert HandDraft.of(draft.before, draft.entry()).takers == draft.takers


def test_a_called_partner_shares_the_set_and_the_tally():
    rules, names = PRESETS["five-handed"].rules, (*NAMES, "Einar")
    entry = answering(rules, 1, 7, 3, 6, 4, names=names)[0].entry()
    sheet = kept_sheet(with_entry(keeping.new_game(rules, names, 0), 0, entry))
    assert (sheet.standing.scores, sheet.sets) == ((4, -7, 4, -7, 4), (0, 1, 0, 1, 0))


@pytest.mark.parametrize(
    ("rules", "change", "scores", "winners"),
    [
        (Rules(), -3, (4, -3), ()),
        (Rules(), 15, (4, 15), (1,)),
        (Rules(win_on_bid=True), 20, (4, 15), ()),
        (Rules(lose_at_minus=True), -15, (4, -15), (0,)),
        (Rules(hands=2), 99, (4, 99), ()),
    ],
)
def test_an_adjustment_moves_one_score_and_is_no_hand(rules, change, scores, winners):
    sheet = kept_sheet(kept(rules, all_to(0), Adjustment(1, change, "Renege")))
    assert (sheet.standing, sheet.next_dealer) == (Standing(scores, 1, winners), 1)


def test_the_deal_goes_on_from_a_new_dealer_and_may_stay_after_a_deal_is_thrown_in():
    sheet = kept_sheet(kept(Rules(redeal="same"), all_to(0), NewDealer(3), HandEntry(None), all_to(1)))
    assert ([deal.dealer for deal in sheet.deals], sheet.next_dealer) == ([0, 3, 3], 0)


def test_a_game_that_has_begun_keeps_its_seats_and_teams():
    fresh, begun = kept(Rules()), kept(Rules(), all_to(0))
    assert keeping.with_setup(fresh, replace(fresh, rules=Rules(teams="none"))).rules.teams == "none"
    with pytest.raises(Refused, match="other seats or teams"):
        keeping.with_setup(begun, replace(begun, rules=Rules(teams="none")))


@pytest.mark.parametrize(
    ("rules", "change", "scores", "winners"),
    [
        (Rules(win_on_bid=True, cap="short"), 20, (4, 14), ()),
        (Rules(win_on_bid=True, cap="none"), 20, (4, 20), ()),
        (Rules(target=5, win_by=2), 5, (4, 5), ()),
        (Rules(target=5, win_by=2), 6, (4, 6), (1,)),
    ],
)
def test_an_adjustment_heeds_the_cap_and_the_lead_that_wins(rules, change, scores, winners):
    assert kept_sheet(kept(rules, all_to(0), Adjustment(1, change, "Renege"))).standing == Standing(
        scores, 1, winners
    )


BURNING = Rules(deal="ten", burn="blanks")


@pytest.mark.parametrize(
    ("rules", "entry", "reason"),
    [
        (Rules(high_low="fixed"), hand(game=0), None),
        (Rules(high_low="fixed"), hand(high=0, game=0), None),
        (Rules(high_low="fixed", lowest_rank=9), hand(high=0, jack=0, game=0), "Somebody took Low"),
        (BURNING, hand(high=0, low=0, game=0), "played or burnt"),
        (BURNING.changed(teams="none"), hand(high=0, low=0, game=0), None),
        (BURNING.changed(smudge=True), hand(0, 4, True, high=0, low=0, jack=1, game=0), None),
        (Rules(deal="nine", stock="dealer"), hand(game=0), "somebody holds a trump"),
        (Rules(jokers=1, jokers_score="nobody"), hand(high=0, low=0, red_joker=0), "do not score"),
    ],
)
def test_what_is_possible_follows_the_customs_of_other_families(rules, entry, reason):
    found = why_impossible(rules, entry)
    assert reason in found if reason else found is None


def test_where_no_point_can_go_missing_the_others_have_the_rest_unasked():
    draft, asked = answering(BURNING, 0, 2, 3)
    assert asked == ["bidder", "bid", "took 0"] and draft.entry().points == (3, 1)
    assert answering(Rules(moon="costs_target", moon_needs="tricks"), 0, MOON, 4)[0].asking.key == "swept"


def test_when_two_defenders_go_out_the_points_must_be_named_and_are_counted_in_order():
    rules = Rules(teams="none", both_out="count_out")
    before = kept_sheet(kept(rules, Adjustment(1, 14, "Start"), Adjustment(2, 14, "Start")))
    counted_only = keeping.result_of(before, HandEntry(0, 2, points=(0, 1, 3, 0)))
    named = keeping.result_of(before, hand(high=1, low=2, jack=2, game=2))
    assert needs_counting_out(counted_only) and not needs_counting_out(named)
    assert ending(before.with_line(named)) == "Bob won by counting out, 15 to 17"
    assert not needs_counting_out(keeping.result_of(before, HandEntry(0, 2, points=(0, 0, 4, 0))))


def test_a_sweep_ends_the_game_and_the_sheet_says_so():
    sheet = kept_sheet(kept(Rules(sweep="any"), HandEntry(0, 2, points=(0, 4))))
    assert ending(sheet) == "Bob and Dora won with a sweep, 15 to −2"
