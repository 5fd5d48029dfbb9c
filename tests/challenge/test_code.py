"""Codes that people have sent must go on meaning the same: nothing that is pinned here may ever change."""

import json
import random
import textwrap
from dataclasses import replace
from hashlib import sha256

import pytest

from schmear.challenge import code_table
from schmear.challenge.code import SHORT, BadCode, DecodedChallenge, players_mark, write_code
from schmear.challenge.message import read_messages, write_message
from schmear.challenge.model import Challenge, Outcome, Result, from_hand
from schmear.cli import main
from schmear.core.cards import write_cards
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS, Rules
from schmear.players.cast import CAST
from schmear.players.kernel import COMPILED
from schmear.players.levels import LEVELS
from schmear.storage.book import book
from schmear.storage.typed.challenge_text import holds_challenge
from tests.helpers import random_game, random_rules

FAMILY = PRESETS["ten-point"].rules.changed(target=31, bidding="rounds", all_pass="stick")
DAILY = Challenge(FAMILY, 20261230)
RESULT = Result((Outcome(7, 0, 6, True), Outcome(), Outcome(-12, 2, 9, False), Outcome(-4, 1, 7, True)), 7)
CODE = "SCHM-2ELE2-K9NHN-5KE7E-RDQCV-CEW2N-8C3SG-MD7"
MESSAGE = write_message(DAILY, "Zoë Ann", RESULT)


def read(text):
    return read_messages(text)[0].coded


@pytest.mark.parametrize(
    ("code", "key", "dealer", "ours", "company"),
    [
        ("SCHM-PWLS2-2359", "1-b6f1b86a1c7b", 3, "5C 2D 6D AD 2H 7S", "otter wolf raccoon"),
        (
            "SCHM-MELR2-3PQST-UQ459",
            "20270131-478324e2eb7a",
            2,
            "TC KC 6D 3H 4H 5H 6H KH 4S 8S",
            "otter wolf raccoon",
        ),
        ("SCHM-F7L8J-5VJNL-Y359", "987654-9a60b8db8acf", 4, "5C KC 5D 7D TH AS", "otter raccoon loon moose"),
    ],
)
def test_a_number_gives_the_same_cards_in_every_release(code, key, dealer, ours, company):
    challenge = read(code).challenge
    second = challenge.opening(1)
    assert (challenge.key, second.dealer, write_cards(second.hands[0].deal.cards[0])) == (key, dealer, ours)
    assert challenge.players[1:] == tuple(company.split()) and not any(second.scores)


def test_a_result_and_a_sent_hand_mean_the_same_in_every_release():
    assert read(CODE) == DecodedChallenge(DAILY, 7, RESULT)
    challenge, _, result = read("SCHM-84BHB4AHMLU6HTZ323A7SAHWACP8TW88FMDP22AS6A3FQ5JGADF")
    record = challenge.opening(0)
    assert write_cards(record.hands[0].deal.cards[0]) == "5C 7C 8C JC KD 7H QH AH 2S"
    assert (write_cards(record.hands[0].deal.stock[:3]), record.scores, result.total) == (
        "8S TD 9H",
        (9, 9),
        -9,
    )


def test_the_lists_that_codes_point_into_only_grow():
    players, games, rules = code_table.code_table()
    lengths = (
        "31127111122232222323132143222223222223213212243233133"  # of each rule's list, as first released
    )
    values = [
        (key, known[: int(length)]) for (key, known), length in zip(rules.items(), lengths, strict=False)
    ]
    assert sha256(str([players[:17], games[:46], values]).encode()).hexdigest()[:12] == "61b2e14c0eb3"


def test_every_rule_value_and_player_has_its_place_in_those_lists():
    players, _, rules = code_table.code_table()
    assert rules.keys() == OPTIONS.keys() and {*CAST, *LEVELS} <= {*players}
    for key, option in OPTIONS.items():
        assert type(option.default) is int or {*option.values} == {*rules[key]}


@pytest.mark.parametrize("seed", range(30))
def test_any_rules_and_any_hand_come_back_from_a_code(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    record, seat = random_game(rng, rules, deals=1), rng.randrange(rules.players)
    hand = from_hand(record, tuple(rng.sample(["person", *CAST], rules.players)), seat)
    for challenge in (hand, Challenge(rules, rng.randrange(10 ** rng.randrange(13)), rng.randint(1, 32))):
        outcomes = (Outcome(rng.randint(-400, 400), seat, rng.choice(rules.bids), True),) * challenge.hands
        coded = DecodedChallenge(challenge, seed, Result(outcomes, seed, helped=seed % 2 == 0))
        assert read(write_code(coded)) == coded


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_with_a_few_changes_has_a_short_code(preset):
    rules = preset.rules.changed(target=101, low="taker", misdeal=True, bidding="rounds", win_by=2)
    result = Result((Outcome(-23, 1, rules.bids[-1], False),) * 4, 1000)
    assert len(write_code(DecodedChallenge(Challenge(rules, 20261230), 1000, result))) <= SHORT
    record = random_game(random.Random(0), preset.rules.changed(misdeal=True), deals=1)
    hand = from_hand(record, ("person", *["fox"] * 7)[: rules.players], 0)
    assert (
        len(write_code(DecodedChallenge(hand, 1000, result._replace(outcomes=result.outcomes[:1])))) <= SHORT
    )


def test_so_has_every_game_of_the_book():
    codes = [
        write_code(DecodedChallenge(Challenge(game.rules.changed(target=101), 20261230), 1000))
        for game in book().values()
    ]
    assert max(map(len, codes)) <= SHORT


def test_other_rules_or_another_length_give_other_cards():
    others = (
        replace(DAILY, rules=FAMILY.changed(target=32)),
        replace(DAILY, hands=1),
        replace(DAILY, source=1),
    )
    assert len({one.opening(0).hands for one in (DAILY, *others)}) == 4


@pytest.mark.parametrize("mark", ["", "> ", ">> ", "| "])
@pytest.mark.parametrize("width", [3, 11, 40, 72])
def test_a_message_survives_mail(width, mark):
    lines = textwrap.wrap(f"Hi Bob, try this Schmear-thing: {MESSAGE} Love from us all", width)
    mailed = "\r\n".join(mark + line for line in lines)
    for text in (mailed, mailed.lower(), mailed.upper(), mailed.replace("-", "\u2013")):
        [(sender, coded)] = read_messages(text)
        assert coded == DecodedChallenge(DAILY, 7, RESULT) and (width < 11 or sender.lower() == "zoë ann")


@pytest.mark.parametrize(
    "typed",
    [
        *(CODE.replace("-", dash) for dash in (" ", "", "\xa0", "\u200e-")),
        *(f"{CODE[:12]}{wrap}{CODE[12:]}" for wrap in ("\nJD> ", "\n: ", "\n&gt; ", "=\r\n> ")),
        f"*{CODE}*.",
        f"({CODE})ok",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read(typed).challenge == DAILY


def test_names_and_records_are_not_taken_for_codes():
    assert not holds_challenge(
        '"schmear-game" Schmear-rules Schmalenbergerstrasse schmaltzfam2024@example.org'
    )


def test_a_mistyped_code_is_caught():
    places = [at for at in range(5, len(CODE)) if CODE[at] != "-"]
    typos = {
        CODE[:at] + other + CODE[at + skip :]
        for at in places
        for other in ("", *"AZ290OI")
        for skip in (0, 1)
    }
    typos |= {
        CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places[:-1] if CODE[at + 1] != "-"
    }
    for typo in (typos | {CODE[:at] for at in places[1:]}) - {CODE}:
        with pytest.raises(BadCode, match="mistyped"):
            read(f"{typo} and more words")


def test_a_reply_is_read_before_what_it_quotes_and_never_in_its_place():
    reply = write_message(DAILY, "Bob: 2", RESULT._replace(players=9), answering=True)
    thread = reply + textwrap.indent(MESSAGE, "> ")
    assert [(one.sender, one.coded.players) for one in read_messages(thread)] == [
        ("Bob 2", 9),
        ("Zoë Ann", 7),
    ]
    with pytest.raises(BadCode, match="mistyped"):
        read(thread.replace("SCHM-", "SCHM-X", 1))


def test_a_code_with_a_rule_that_is_not_known_yet_says_so(monkeypatch):
    table = code_table.code_table()
    code = write_code(DecodedChallenge(Challenge(Rules(callable="any"), 5), 0))
    monkeypatch.setitem(table.rules, "callable", table.rules["callable"][:2])
    with pytest.raises(BadCode, match="newer version"):
        read(code)


def test_players_who_do_not_search_have_another_mark(monkeypatch):
    mark = players_mark()
    monkeypatch.setattr("schmear.challenge.code.COMPILED", not COMPILED)
    assert players_mark.__wrapped__() != mark


def answer(capsys, *arguments):
    status = main(["challenge", *arguments])
    return status, *capsys.readouterr()


def test_the_command_makes_a_code_and_reads_it_back(capsys):
    status, made, _ = answer(capsys, "--rules", "ten-point", "--set", "target=31", "--number", "77", "--json")
    told = json.loads(made)
    rules = PRESETS["ten-point"].rules.changed(target=31).values()
    assert status == 0 and told == {"code": told["code"], "number": 77, "hands": 4, "rules": rules}
    assert answer(capsys, f"> try {told['code'].lower()} tonight", "--json") == (0, made, "")
    assert told["code"] in answer(capsys, told["code"])[1]


def test_the_command_tells_of_other_players_and_of_what_is_wrong(capsys):
    status, out, err = answer(capsys, write_code(DecodedChallenge(DAILY, players_mark() ^ 1)), "--json")
    assert status == 0 and json.loads(out)["number"] == 20261230 and "players differ" in err
    for text, cause in ((CODE[:-1], "mistyped"), ("Dear Al", "no challenge"), ("", "no challenge")):
        status, out, err = answer(capsys, text, "--json")
        assert (status, out) == (1, "") and cause in err
    for call in (["--hands", "0"], ["--number", "-1"], [CODE, "--hands", "2"], ["--set", "target=1"]):
        assert answer(capsys, *call)[0] == 2
