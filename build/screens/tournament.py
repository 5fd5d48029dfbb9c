"""Tournaments, from setting one up to the trophy."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import pygame

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.players import levels
from schmear.scores.tournament.field import Plan, new_tournament
from schmear.scores.tournament.model import OURS, System, Tournament
from schmear.scores.tournament.other_tables import play_table
from schmear.scores.tournament.schedule import current_pairings, current_round, our_next, with_result
from schmear.scores.tournament.sitting import Sitting
from schmear.scores.tournament.stored import shelf_in
from schmear.ui import autoplay
from screens.driver import Driver

KNOCKOUT, ROUND_ROBIN = System
SHORT = PRESETS["five-point"].rules.changed(hands=2)
_ONE_HAND = Rules(hands=1)
_ALL = 99  # rounds


def drawn(
    system: System, size: int, rules: Rules = SHORT, seed: str = "0", duplicate: bool = False
) -> Tournament:
    plan = Plan(rules, "regular", system, size, duplicate=duplicate)
    return replace(new_tournament(plan, ("You", "North"), seed=seed), id=f"cup-{system}-{size}-{seed}")


def quick(tournament: Tournament) -> Tournament:
    """With no level above `regular`, so that nothing waits for an expert."""
    teams = (team if team.level == "novice" else team._replace(level="regular") for team in tournament.teams)
    return replace(tournament, teams=tuple(teams))


def after(tournament: Tournament, rounds: int, we_win: bool | None = None) -> Tournament:
    """So many rounds on, with the next round's other tables done. `we_win` fixes our results."""
    while due := [
        one
        for one in current_pairings(tournament)
        if not one.result and (one.round < rounds or (one.round == rounds and not one.ours))
    ]:
        for pairing in due:
            result = play_table(quick(tournament), pairing)
            if pairing.ours and we_win is not None and (result.winner == OURS) != we_win:
                low, high = min(result.scores) - (result.winner is None), max(result.scores)
                result = result._replace(
                    scores=(high, low) if we_win else (low, high), winner=int(not we_win)
                )
            tournament = with_result(tournament, pairing, result)
    return replace(tournament, celebrated=current_round(tournament) is None)


def before_last_card(tournament: Tournament, leader: int | None) -> Tournament:
    """With other deals, if need be: our game is one card from its set hands' end, with this side ahead."""
    pairing = our_next(tournament)
    assert pairing is not None
    novice = partial(levels.choose, level="novice", seed=0)  # who, unlike the others, lets a tie happen
    for number in range(999):
        dealt = replace(quick(tournament), seed=f"{tournament.seed}-{number}")
        game = Sitting.at(dealt, pairing).game.played_out(novice, 99)
        if game.state.standing.winner == leader:
            *whole, last = (hand.actions for hand in game.record.hands)
            return replace(dealt, moves=(*whole, last[:-1]))
    raise LookupError("No game came to that.")


def enter(driver: Driver, tournament: Tournament) -> None:
    shelf_in(driver.app.store).put(tournament.id, tournament)
    driver.click("Tournament")
    driver.click(tournament.id)


def finish_game(driver: Driver) -> None:
    """From the tournament's page, to whatever follows the last hand's result."""
    driver.click("Play")
    autoplay.play_hand(driver)
    driver.click("Carry on")
    driver.frame(2.5)


def _at(make: Callable[[], Tournament], *steps: str | Callable[[Driver], object]) -> Callable[[Driver], None]:
    made = cache(make)

    def reach(driver: Driver) -> None:
        enter(driver, made())
        for step in steps:
            driver.click(step) if isinstance(step, str) else step(driver)

    return reach


def _lobby(driver: Driver) -> None:
    stored = [after(drawn(KNOCKOUT, 4, seed=seed), _ALL, we_win=seed != "4") for seed in "1234"]
    for tournament in (*stored, after(drawn(ROUND_ROBIN, 8, duplicate=True), 1)):
        shelf_in(driver.app.store).put(tournament.id, tournament)
    driver.click("Tournament")


def _setup(driver: Driver) -> None:
    driver.click("Tournament")
    driver.click("New tournament")


def _waiting() -> Tournament:
    """Our game is done, and the others have a long way to go."""
    tournament = quick(drawn(KNOCKOUT, 16))
    ours = current_pairings(tournament)[0]
    done = with_result(tournament, ours, after(tournament, 1, we_win=True).results[0, 0])
    return replace(done, rules=SHORT.changed(hands=50))


def _duplicate(size: int = 8, rules: Rules = PRESETS["five-point"].rules) -> Tournament:
    return after(drawn(KNOCKOUT, size, rules, duplicate=True), 1, we_win=True)


def _pause(driver: Driver) -> None:
    autoplay.await_turn(driver)
    driver.press(pygame.K_ESCAPE)


def _confetti(driver: Driver) -> None:
    driver.frame(2.5)


def _games(driver: Driver) -> None:
    driver.choose("Show", "games")


SCREENS: dict[str, Callable[[Driver], object]] = {
    "tournament-none": lambda driver: driver.click("Tournament"),
    "tournament-list": _lobby,
    "tournament-setup": _setup,
    "tournament-bracket-4": _at(lambda: after(drawn(KNOCKOUT, 4), 0)),
    "tournament-bracket-8": _at(_duplicate),
    "tournament-bracket-16": _at(lambda: after(drawn(KNOCKOUT, 16), 2, we_win=True)),
    "tournament-bracket-over": _at(lambda: after(drawn(KNOCKOUT, 16), _ALL, we_win=False)),
    "tournament-waiting": _at(_waiting),
    "tournament-standings-4": _at(lambda: after(drawn(ROUND_ROBIN, 4), _ALL)),
    "tournament-standings-16": _at(lambda: after(drawn(ROUND_ROBIN, 16, _ONE_HAND), 3)),
    "tournament-games": _at(lambda: after(drawn(ROUND_ROBIN, 16, _ONE_HAND), 1), _games),
    "tournament-abandon": _at(lambda: after(drawn(KNOCKOUT, 4), 0), "Abandon"),
    "tournament-compare": _at(_duplicate, "Compare hands"),
    "tournament-compare-hand": _at(_duplicate, "Compare hands", "Deal 2"),
    "tournament-compare-ten": _at(
        lambda: _duplicate(16, PRESETS["ten-point"].rules.changed(hands=2)), "Compare hands", "Deal 1"
    ),
    "tournament-pause": _at(lambda: quick(after(drawn(KNOCKOUT, 4), 0)), "Play", _pause),
    "tournament-tie": _at(
        lambda: before_last_card(after(drawn(KNOCKOUT, 4, _ONE_HAND), 0), None), finish_game
    ),
    "tournament-through": _at(lambda: before_last_card(after(drawn(KNOCKOUT, 8), 0), 0), finish_game),
    "tournament-won": _at(
        lambda: after(drawn(ROUND_ROBIN, 4), _ALL, we_win=True), "See the winners", _confetti
    ),
    "tournament-lost": _at(lambda: after(drawn(KNOCKOUT, 8), _ALL, we_win=False), "See the winners"),
}
