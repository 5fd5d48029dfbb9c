"""The scoresheet, the scorekeeper and the statistics."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import pygame

from schmear.coach.skill.grades import GameGrades, Loss, stored_grades
from schmear.coach.themes import Theme
from schmear.core.cards import Suit
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import Adjustment, HandEntry, KeptGame, NewDealer
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.sheets.scoresheet import show_scoresheet
from schmear.ui.scenes.statistics.luck import show_luck
from schmear.ui.scenes.statistics.screen import StatisticsScene
from schmear.ui.scenes.tournament.lists.grid import offer_list
from screens.driver import Driver
from screens.staging import game_until, sit_down

FOUR, TEN, SETBACK = (PRESETS[key].rules for key in ("four-point", "ten-point", "setback"))
NAMES = ("Ann", "Bob", "Carl", "Dora")
EIGHT = (*NAMES, "Einar", "Frances", "Gus", "Helga")
FIVE, CROWD = PRESETS["five-handed"].rules, Rules(players=8, teams="none", target=11)
RICHEST = TEN.changed(five=True, off_five=True, off_three=True, off_ace=True, target=104)
_LONG_NAMES = ("Margaret-Anne", "Bartholomew", "Grandpa Olafsson", "Zoë")
_DAY = 24 * 3600

Reach = Callable[[Driver], object]


@cache
def _played(rules: Rules, hands: int = 0, seed: int = 0) -> SavedGame:
    """So many hands, or with none the whole game."""
    return game_until(
        rules, lambda state: state.standing.hands_scored == hands if hands else state.standing.over, seed
    )


def _at_table(driver: Driver) -> None:
    sit_down(driver, _played(FOUR, 5))
    driver.press(pygame.K_s)


def _ten_point(driver: Driver) -> None:
    game = _played(TEN)
    show_scoresheet(driver.app, replace(game, record=replace(game.record, names=_LONG_NAMES)))


def _table(preset: str, hands: int, **changes: object) -> Reach:
    def reach(driver: Driver) -> None:
        rules = PRESETS[preset].rules.changed(**changes)
        game, names = _played(rules, hands), EIGHT[: len(rules.seating.seats)]
        show_scoresheet(driver.app, replace(game, record=replace(game.record, names=names)))

    return reach


def kept_game(rules: Rules, hands: int, names: tuple[str, ...] = ()) -> KeptGame:
    """Up to so many made-up hands, without details."""
    seating, rng = rules.seating, random.Random(1)
    game = keeping.new_game(rules, names or EIGHT[: len(seating.seats)], 0)
    while len(game.entries) < hands and not keeping.kept_sheet(game).standing.over:
        bidder, partner = rng.sample(seating.seats, 2)
        sides = seating.sides(bidder, partner)
        points = [0] * len(sides)
        for prize in rules.prizes:
            points[sides.of(bidder if rng.random() < 0.6 else rng.choice(seating.seats))] += prize.worth
        bid, called = rules.min_bid + rng.randrange(2), partner if seating.calls_partner else None
        entry = HandEntry(bidder, bid, points=tuple(points), partner=called)
        game = keeping.with_entry(game, len(game.entries), entry)
    return game


def _opening(game: KeptGame, *keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        KeptGames(driver.app.store).save(game)
        for key in ("Scorekeeper", game.id, "Open", *keys):
            driver.click(key)

    return reach


def _keeping(rules: Rules, hands: int, *keys: str, names: tuple[str, ...] = ()) -> Reach:
    return lambda driver: _opening(kept_game(rules, hands, names), *keys)(driver)


def eventful_game() -> KeptGame:
    """With a row of every kind."""
    entries = (
        HandEntry(0, 3, points=(4, 0)),
        HandEntry(0, 2, {prize.key: 1 for prize in FOUR.prizes}, Suit.HEARTS),
        HandEntry(None),
        Adjustment(1, -2, "Renege"),
        NewDealer(1),
        HandEntry(1, 4, points=(3, 1)),
    )
    return replace(keeping.new_game(FOUR.changed(target=7), NAMES, 0), entries=entries)


def _ending_sooner(*keys: str) -> Reach:
    return _opening(eventful_game(), "Row 2", "Details", "high 0", "low 0", "jack 0", "Done", "Save", *keys)


def _players_for(preset: str) -> Reach:
    def reach(driver: Driver) -> None:
        driver.app.set_preferences(rules=PRESETS[preset].rules)
        _clicking("Scorekeeper", "New game")(driver)

    return reach


def _kept_list(*keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        games = KeptGames(driver.app.store)
        games.save(replace(kept_game(TEN, 99, _LONG_NAMES), title="Sunday at the lake"))
        games.save(kept_game(FOUR, 4))
        last = games.save(kept_game(FOUR, 99))
        for key in ("Scorekeeper", last.id, *keys):
            driver.click(key)

    return reach


def _clicking(*keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        for key in keys:
            driver.click(key)

    return reach


def made_up_grades(game: SavedGame, played: float, share: float, rng: random.Random) -> GameGrades:
    """With a slip in about so large a share of the hands."""
    hands, points = game.standing.hands_scored, game.record.rules.points
    slips = (hand for hand in range(hands) if rng.random() < share)
    losses = tuple(Loss(0, hand, 0, rng.choice(list(Theme)), points**2 / 32, True) for hand in slips)
    return GameGrades(played, points, hands, losses)


def _statistics(count: int, *keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        rng, documents = random.Random(2), driver.app.store.games.documents
        games = [_played(FOUR, 0, seed) for seed in range(4)] + [_played(TEN), _played(FOUR)]
        for number in range(count):
            game, key = rng.choice(games), f"game-{number}"
            when = game.updated - (count - number) * _DAY
            level = rng.choice(("regular", "strong"))
            documents.put(
                key,
                replace(
                    game,
                    id=key,
                    created=when,
                    updated=when,
                    players=("person", level, "expert", level),
                    helped=(0,) * (number == 7),
                ),
            )
            stored_grades(driver.app.store).put(
                key, made_up_grades(game, when, 0.7 - 0.6 * number / count, rng)
            )
        driver.app.store.flush()
        driver.click("Statistics")
        scene = driver.app.scene
        assert isinstance(scene, StatisticsScene)
        driver.wait_until(lambda: scene.report.luck and scene.report.skill)
        for key in keys:
            driver.click(key)

    return reach


def _statistics_below(driver: Driver, notches: int = 99) -> None:
    _statistics(12)(driver)
    driver.wheel(-notches)


SIGN_UP = """Lodge night
Timestamp,Email,Team name,First name,Last name,Partner,Paid,Notes
1/2/26,ann@example.org,Jick Magnets,Ann,Olson,Bob Berg,yes,
1/2/26,carl@example.org,,Carl,Mäki,Dee Lund,no,late
1/3/26,ed@example.org,3 Amigos,Ed,Moe,Flo Aho,yes,
1/4/26,gus@example.org,,,,,yes,
1/4/26,ed@example.org,3 Amigos,Ed,Moe,Flo Aho,yes,
Total,4
"""


def _list(content: bytes | str, *keys: str, people: bool = False) -> Reach:
    def reach(driver: Driver) -> None:
        offer_list(driver.app, content, "teams.csv", people=people, room=64, taken=(), then=list)
        driver.frame()
        _clicking(*keys)(driver)

    return reach


_MARKED = ("bidder 1", "bid 5", "Details", "hearts", "jack 0", "jick None", "rest 1")

SCREENS: dict[str, Reach] = {
    "sheet": _at_table,
    "sheet-ten": _ten_point,
    "sheet-set-hands": lambda driver: show_scoresheet(
        driver.app, _played(PRESETS["seven-point"].rules.changed(hands=8), 3)
    ),
    "sheet-two": _table("two-handed", 5),
    "sheet-five": _table("five-handed", 5),
    "sheet-called": _table("secret-partner", 5),
    "sheet-pairs": _table("three-pairs", 5),
    "sheet-eight": _table("four-point", 5, players=8, teams="none"),
    "sheet-conceded": lambda driver: show_scoresheet(driver.app, replace(_played(FOUR, 5), conceded=(1,))),
    "sheet-blank": _clicking("Scorekeeper", "Print a blank sheet"),
    "keeper-welcome": _clicking("Scorekeeper"),
    "keeper-list": _kept_list("Delete"),
    "keeper-actions": _kept_list(),
    "keeper-setup": _clicking("Scorekeeper", "New game", "Start"),
    "keeper-setup-five": _players_for("five-handed"),
    "keeper-players": _keeping(FOUR, 2, "Players"),
    "keeper": _keeping(FOUR, 3),
    "keeper-ten": _keeping(TEN, 99, names=_LONG_NAMES),
    "keeper-big": _keeping(TEN, 7, "View"),
    "keeper-points": _keeping(TEN, 3, "bidder 1", "bid 5", names=_LONG_NAMES),
    "keeper-save": _keeping(FOUR, 3, "bidder 1", "bid 3", "took 1 2", "took 0 1"),
    "keeper-five": _keeping(FIVE, 4, "bidder 1", "bid 6"),
    "keeper-eight": _keeping(CROWD, 6),
    "keeper-eight-big": _keeping(CROWD, 6, "View"),
    "keeper-details": _keeping(TEN, 3, *_MARKED, names=_LONG_NAMES),
    "keeper-smudge": _keeping(SETBACK, 1, "bidder 0", "bid 5", "took 0 4"),
    "keeper-refusal": _opening(eventful_game(), "Row 2", "Details", "game None", "Done"),
    "keeper-correcting": _opening(eventful_game(), "Row 1"),
    "keeper-adjust": _opening(eventful_game(), "Row 4"),
    "keeper-inserting": _opening(eventful_game(), "Row 2", "Insert"),
    "keeper-tally": _keeping(
        FOUR.changed(target=5), 99, "Play again", "bidder 1", "bid 3", "took 1 2", "took 0 2", "Save"
    ),
    "keeper-most-points": _keeping(RICHEST, 2, "bidder 1", "bid 9"),
    "keeper-most-details": _keeping(RICHEST, 2, "bidder 1", "bid 9", "Details", "rest 1"),
    "keeper-count-out": _opening(
        replace(
            kept_game(CROWD.changed(both_out="count_out"), 0),
            entries=(Adjustment(1, 10, "Start"), Adjustment(2, 10, "Start")),
        ),
        *("bidder 0", "bid 2", "took 0 0", "took 1 1", "took 2 3"),
    ),
    "keeper-dealer": _keeping(FIVE, 2, "Dealer"),
    "keeper-sooner": _ending_sooner(),
    "keeper-set-aside": _ending_sooner("Change it anyway"),
    "list": _list(SIGN_UP),
    "list-long": _list("".join(f"{first}\t{last}\n" for first in NAMES for last in _LONG_NAMES), people=True),
    "list-letters": _list(SIGN_UP.encode("mac-roman"), "Letters"),
    "statistics-empty": _clicking("Statistics"),
    "statistics-first": _statistics(1),
    "statistics": _statistics(14),
    "statistics-luck": lambda driver: _statistics_below(driver, 8),
    "luck": lambda driver: show_luck(driver.app, _played(TEN)),
    "luck-shared": lambda driver: show_luck(
        driver.app,
        replace(
            _played(FIVE), players=("person",) * 5, record=replace(_played(FIVE).record, names=EIGHT[:5])
        ),
    ),
    "statistics-below": _statistics_below,
    "statistics-filter": _statistics(12, "rules"),
}
