import codecs
import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schmear.core.errors import BadRecord
from schmear.core.record import replay
from schmear.core.rules import OPTIONS
from schmear.storage.record_writer import RecordWriter, record_to_json, write_record
from schmear.storage.saved_game import SavedGame
from schmear.storage.sharing import hand_text
from schmear.storage.typed.record_reader import read_record
from tests.helpers import random_game, random_rules
from tests.storage.samples import CARDS, OPENING, THROWN_IN, WHOLE_HAND, document, scored, text

PLAIN = read_record(text()).record
LEFT_OVER = [repr(card) for card in PLAIN.hands[0].deal.stock]


def fault(content):
    with pytest.raises(BadRecord) as caught:
        read_record(content)
    return caught.value


def without(key):
    return json.dumps({name: value for name, value in document().items() if name != key})


def first_hand(cards):
    return text({"cards": [cards, *CARDS[1:]]})


@pytest.mark.parametrize("seed", range(25))
def test_what_is_written_reads_back_the_same(seed):
    rng = random.Random(seed)
    record = scored(random_game(rng, random_rules(rng)))
    written = write_record(record)
    assert read_record(written).record == record
    assert json.loads(written)["rules"].keys() == OPTIONS.keys()


@pytest.mark.parametrize("seed", range(8))
def test_any_one_hand_can_be_copied_as_a_record(seed):
    rng = random.Random(seed)
    record = scored(random_game(rng, random_rules(rng)))
    games = [SavedGame.new(record.cut(number, 99)) for number in range(len(record.hands))]
    hands = [read_record(hand_text(game)).replay.finished[0] for game in games]
    assert tuple(hands) == replay(record).finished
    assert (
        read_record(hand_text(games[-1])).replay.state.standing.scores == replay(record).state.standing.scores
    )


def test_a_writer_that_remembers_hands_follows_undo_and_a_change_of_game():
    rng, writer = random.Random(1), RecordWriter()
    one, other = (scored(random_game(rng, random_rules(rng, hands=5))) for _ in range(2))
    for record in (one.cut(0, 3), one, one.cut(1, 2), one, other, replace(one, hands=()), one):
        assert writer.to_json(record) == record_to_json(record)


@pytest.mark.parametrize(
    "content",
    [
        first_hand("as ks 2s 10h 4d 9c"),
        first_hand(" A♠,K♠ ,  2♠\ufe0f 10♥, 4♦\t9♣ "),
        first_hand(["AS", "ks", " 2S", "10♥", "4D", "9C"]),
        text({"actions": [f" {action.upper().replace(' ', '  ')} " for action in OPENING]}),
        text({"stock": LEFT_OVER, "blind": [], "note": {"any": ["thing"]}}, comment=None),
        text().replace("KS 2S", "KS\r\n2S"),
        without("scores"),
        codecs.BOM_UTF8 + text().encode(),
        codecs.BOM_UTF16_LE + text().encode("utf-16-le"),
        codecs.BOM_UTF16_BE + text().encode("utf-16-be"),
        json.dumps(document(), indent=2).replace("\n", "\r").encode(),
        "\ufeff" + text() + "\r\n\r\n",
        text().ljust(5_000_000),
    ],
    ids=range(13),
)
def test_a_record_is_read_as_people_type_and_save_it(content):
    assert read_record(content).record == PLAIN


def test_the_first_fault_is_the_one_told_however_long_the_record():
    early_fault = {"cards": CARDS, "actions": ["bid 9"]}
    assert fault(text(hands=[early_fault, *[THROWN_IN] * 600, {"cards": CARDS[:3]}])).hand == 1


FAULTS = [
    (b"", None, None, "empty"),
    (b"\x89PNG\r\n\x1a\n", None, None, "not text"),
    (rb"{\rtf1\ansi\ansicpg1252 {\fonttbl\f0 Helvetica;} \{" + text().encode()[1:], None, None, "rich text"),
    (text().encode("utf-16")[:-1], None, None, "cut short"),
    (text()[:-9], None, None, "cut short"),
    (text().replace(', "dealer"', '\n"dealer"'), None, None, "line 2, column 1"),
    ("[" * 200_000, None, None, "nested too deeply"),
    (text().replace('"dealer": 3', '"dealer": ' + "9" * 5000), None, None, "digits"),
    (text().ljust(5_000_001), None, None, "too large"),
    (text(note="é" * 10).replace("\\u00e9", "é" * 300_000), None, None, "too large"),
    ("[" + "[]," * 1_000_000 + "[]]", None, None, "too many lists"),
    ("[]", None, None, "not an object"),
    (without("format"), None, None, '"format" is missing'),
    (text(format="chess"), None, None, '"chess"'),
    (text(version=2, rules={"from_the_future": 1}), None, None, "newer version"),
    (text(version=True), None, None, '"version"'),
    (text(version=0), None, None, '"version"'),
    (text(rules="five-point"), None, None, '"rules" must be an object'),
    (text(rules={"jokerz": 1}), None, None, '"jokers"'),
    (text(rules={"kitty": 3}), None, None, 'nearest is "blind"'),
    (text(rules={"jokers": True}), None, None, '"jokers" cannot be true'),
    (text(rules={"jick": ["trump"]}), None, None, '"jick" cannot be a list'),
    (text(rules={"min_bid": 9}), None, None, "min_bid"),
    (text().replace('"target": 21', '"target": 21, "target": 15'), None, None, "two different values"),
    (without("dealer"), None, None, '"dealer" is missing'),
    (text(dealer=4), None, None, '"dealer"'),
    (text(dealer=False), None, None, '"dealer"'),
    (text(scores=[1.5, 0]), None, None, '"scores"'),
    (text(scores=[0]), None, None, '"scores"'),
    (text(scores=[-(10**200), 0]), None, None, "digits"),
    (text({"cards": 7}, scores=[21, 0]), None, None, "cannot go on"),
    (text(names=["A", "B", "C"]), None, None, '"names"'),
    (without("hands"), None, None, '"hands" is missing'),
    (text(hands=[THROWN_IN] * 2001), None, None, "2,000"),
    (text(hands=[THROWN_IN, None]), 2, None, "must be an object"),
    (text({"cards": CARDS[:3]}), 1, None, "4 hands"),
    (first_hand("AS KS 2S TH 4D"), 1, None, "South's hand, but it has 5"),
    (first_hand("AS KS 2S TH 4D JS"), 1, None, "Jack of spades appears twice"),
    (first_hand("AS KS 2S TH 4D RJ"), 1, None, "red Joker"),
    (first_hand("AS KS 2S TH 4D 1C"), 1, None, 'South\'s hand, "1C" is not a card'),
    (first_hand([1, 2, 3, 4, 5, 6]), 1, None, "not a card"),
    (first_hand("AS " * 100_000), 1, None, "more than a whole deck"),
    (text({"blind": "2C"}), 1, None, "Blind"),
    (text({"stock": LEFT_OVER[1:]}), 1, None, "2 of clubs is missing"),
    (text({"stock": ""}), 1, None, "missing"),
    (text({"actions": "pass"}), 1, None, '"actions" must be a list'),
    (text({"actions": ["pass", 3]}), 1, 2, "must be text"),
    (text({"actions": ["pass", "bid three"]}), 1, 2, "not an action"),
    (text({"actions": ["discard " + "AS " * 100_000]}), 1, 1, "too long"),
    (text({"actions": [*OPENING[:5], "play AH"]}), 1, 6, "West must play a trump"),
    (text({"actions": ["pass"] * 100_000}), 1, 5, "over"),
    (text(hands=[{"cards": CARDS}, THROWN_IN]), 2, None, "not finished"),
    # Of two faults, the earlier in the game.
    (text({"actions": ["bid 9", "nonsense"]}), 1, 1, "cannot bid 9"),
    (text(hands=[{"cards": CARDS, "actions": ["bid 9"]}, "nonsense"]), 1, 1, "cannot bid 9"),
    (text(hands=[{"cards": CARDS}, {"cards": CARDS, "actions": ["nonsense"]}]), 2, None, "not finished"),
]


@pytest.mark.parametrize(("content", "hand", "action", "cause"), FAULTS, ids=[row[3] for row in FAULTS])
def test_a_fault_is_named_with_its_place(content, hand, action, cause):
    error = fault(content)
    assert (error.hand, error.action) == (hand, action)
    assert cause in error.message
    assert len(error.message) < 300


def test_two_thousand_deals_are_allowed():
    assert len(read_record(text(hands=[THROWN_IN] * 2000)).replay.finished) == 2000


def test_names_lose_only_what_could_not_be_shown():
    names = ["\x1b[31mAl\x00\ud800", " ", "Zoë <b>&\n=1", "x" * 9999]
    assert read_record(text(names=names)).record.names == ("[31mAl", "West", "Zoë <b>& =1", "x" * 100)


def stored_hand():
    return record_to_json(read_record(text({"actions": WHOLE_HAND})).with_scores())


def test_a_finished_hand_keeps_the_score_that_it_was_given():
    stored = stored_hand()
    stored["hands"][0]["first_scored"] |= {"made": False, "change": [-3, 2]}
    assert read_record(json.dumps(stored)).replay.state.standing.scores == (-3, 2)


def test_a_record_that_was_edited_is_scored_anew():
    stored = stored_hand()
    stored["hands"][0]["actions"][0] = "bid 5"
    assert read_record(json.dumps(stored)).replay.state.standing.scores[0] == -5
    del stored["hands"][0]["actions"][-1], stored["hands"][0]["first_scored"]["check"]
    assert read_record(json.dumps(stored)).record.hands[0].first_scored is None


@pytest.mark.parametrize(
    "change",
    [{"change": [99, 0]}, {"points": [0, 0]}, {"awards": {"three": 0}}, {"made": 1}, {"count": [-1, 0]}],
)
def test_an_impossible_stored_score_is_refused(change):
    stored = stored_hand()
    stored["hands"][0]["first_scored"] |= change
    error = fault(json.dumps(stored))
    assert error.hand == 1
    assert f'"{next(iter(change))}"' in error.message


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(WHOLE_HAND),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)


def refused_or_sound(content):
    try:
        record = read_record(content).record
    except BadRecord as error:
        return str(error).isprintable() and str(error).endswith((".", ".)"))
    return read_record(write_record(record).encode()).record == record


@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(st.randoms(use_true_random=True), JUNK)
def test_a_record_with_any_part_changed_is_refused_or_sound(rng, junk):
    parent = stored = stored_hand()
    while True:
        key = rng.choice(
            [*parent, *{"hands"} & {*parent}] if isinstance(parent, dict) else range(len(parent))
        )
        if not (isinstance(parent[key], dict | list) and rng.random() < 0.8):
            break
        parent = parent[key]
    parent[key] = junk
    if rng.random() < 0.2:
        del parent[key]
    assert refused_or_sound(json.dumps(stored))


def test_a_record_with_any_bytes_changed_is_refused_or_sound():
    rng, sound = random.Random(0), json.dumps(stored_hand()).encode()
    for _ in range(600):
        start = rng.randrange(len(sound))
        junk = rng.choice([rng.randbytes(rng.randrange(3)), bytes([rng.choice(sound)])])
        assert refused_or_sound(sound[:start] + junk + sound[start + rng.randrange(3) :])
