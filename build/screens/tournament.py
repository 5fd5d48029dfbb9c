"""Tournaments, from setting one up to the trophy."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import pygame

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.lineup import SeatedPlayer, character
from schmear.players import levels
from schmear.players.cast import level_of
from schmear.tournament.cup.computer_teams import Plan, new_tournament, with_result
from schmear.tournament.cup.other_tables import play_table
from schmear.tournament.cup_progress import our_next
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import OURS, GameResult, System, Tournament
from schmear.tournament.round_progress import due, is_over
from schmear.tournament.table_game import TableGame
from schmear.ui import autoplay
from schmear.ui.scenes.tournament.cup.cup_list import CupsScene
from schmear.ui.scenes.tournament.night_list import NightsScene
from screens.driver import Driver

KNOCKOUT, ROUND_ROBIN, SWISS, MIXER = System.KNOCKOUT, System.ROUND_ROBIN, System.SWISS, System.MIXER
SHORT = PRESETS["five-point"].rules.changed(hands=2)
_ONE_HAND = Rules(hands=1)
OUR_SIDE = (SeatedPlayer("person", "You"), character("moose"))
_ALL = 99  # rounds


def drawn(
    system: System, size: int, rules: Rules = SHORT, seed: str = "0", duplicate: bool = False
) -> Tournament:
    plan = Plan(rules, "regular", system, size, duplicate=duplicate)
    return replace(new_tournament(plan, OUR_SIDE, seed=seed), id=f"cup-{system}-{size}-{seed}")


def quick(tournament: Tournament) -> Tournament:
    """With no level above `regular`, so that nothing waits for an expert."""
    slow = ("strong", "expert")
    teams = (
        replace(
            team,
            players=tuple(
                one._replace(player="regular") if level_of(one.player) in slow else one
                for one in team.players
            ),
        )
        for team in tournament.entrants
    )
    return replace(tournament, entrants=tuple(teams))


def after(tournament: Tournament, rounds: int, we_win: bool | None = None) -> Tournament:
    """So many rounds on, with the next round's other tables done. `we_win` fixes our results."""
    while tables := [
        one
        for one in due(tournament)
        if not one.result and (one.round < rounds or (one.round == rounds and OURS not in one.entrants))
    ]:
        for table in tables:
            result = play_table(stand_ins(tournament), table)
            if OURS in table.entrants and we_win is not None and (result.winner == OURS) != we_win:
                low, high = min(result.scores) - (result.winner is None), max(result.scores)
                result = replace(
                    result, scores=(high, low) if we_win else (low, high), winner=int(not we_win)
                )
            tournament = with_result(tournament, table, result)
    return tournament.with_cup(celebrated=is_over(tournament))


def stand_ins(tournament: Tournament) -> Tournament:
    """Quick, and with a computer in the person's seat too."""
    ours, *others = quick(tournament).entrants
    players = tuple(one._replace(player="regular") for one in ours.players)
    return replace(tournament, entrants=(replace(ours, players=players), *others))


def before_last_card(tournament: Tournament, leader: int | None) -> Tournament:
    """With other deals, if need be: our game is one card from its set hands' end, with this side ahead."""
    table = our_next(tournament)
    assert table is not None
    novice = partial(levels.choose, level="novice", seed=0)  # who, unlike the others, lets a tie happen
    for number in range(999):
        dealt = replace(quick(tournament), seed=f"{tournament.seed}-{number}")
        game = TableGame.at(dealt, table).game.played_out(novice, 99)
        if game.state.standing.winner == leader:
            *whole, last = (hand.actions for hand in game.record.hands)
            return dealt.with_cup(moves=(*whole, last[:-1]))
    raise LookupError("No game came to that.")


def open_list(driver: Driver, cups: bool = True) -> None:
    driver.app.push((CupsScene if cups else NightsScene)(driver.app))
    driver.frame()


def enter(driver: Driver, tournament: Tournament) -> None:
    documents_in(driver.app.store).put(tournament.id, tournament)
    open_list(driver, cups=tournament.cup is not None)
    driver.click(tournament.id)


def finish_game(driver: Driver) -> None:
    """From the tournament's page, to whatever follows the last hand's result."""
    driver.click("Play")
    autoplay.play_hand(driver)
    driver.click("Carry on")
    driver.frame(2.5)


def at(make: Callable[[], Tournament], *steps: str | Callable[[Driver], object]) -> Callable[[Driver], None]:
    made = cache(make)

    def reach(driver: Driver) -> None:
        enter(driver, made())
        for step in steps:
            driver.click(step) if isinstance(step, str) else step(driver)

    return reach


def _lobby(driver: Driver) -> None:
    stored = [after(drawn(KNOCKOUT, 4, seed=seed), _ALL, we_win=seed != "4") for seed in "1234"]
    for tournament in (*stored, after(drawn(ROUND_ROBIN, 8, duplicate=True), 1)):
        documents_in(driver.app.store).put(tournament.id, tournament)
    open_list(driver)


def _setup(driver: Driver) -> None:
    open_list(driver)
    driver.click("New tournament")


def _turned_away(driver: Driver) -> None:
    driver.app.set_preferences(rules=PRESETS["five-handed"].rules)
    _setup(driver)


def _six_seats() -> Tournament:
    plan = Plan(PRESETS["six-handed"].rules.changed(hands=1), "regular", size=4, strength="gentle")
    return replace(new_tournament(plan, (*OUR_SIDE, character("bear")), seed="0"), id="six")


def _waiting() -> Tournament:
    """Our game is done, and the others have a long way to go."""
    tournament = quick(drawn(KNOCKOUT, 16))
    done = after(tournament, 1, we_win=True)
    done = with_result(tournament, due(tournament)[0], done.tables[0].result or GameResult((1, 0), 0))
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
    "tournament-none": open_list,
    "tournament-list": _lobby,
    "tournament-setup": _setup,
    "tournament-turned-away": _turned_away,
    "tournament-six-seats": at(lambda: quick(after(_six_seats(), 0)), "Play", autoplay.await_turn),
    "tournament-bracket-4": at(lambda: after(drawn(KNOCKOUT, 4), 0)),
    "tournament-bracket-8": at(_duplicate),
    "tournament-bracket-16": at(lambda: after(drawn(KNOCKOUT, 16), 2, we_win=True)),
    "tournament-bracket-11": at(lambda: after(drawn(KNOCKOUT, 11, _ONE_HAND), 0)),
    "tournament-bracket-64": at(lambda: after(drawn(KNOCKOUT, 64, _ONE_HAND), 3, we_win=True)),
    "tournament-set-rounds": at(lambda: after(drawn(SWISS, 7, _ONE_HAND), 2)),
    "tournament-names": at(lambda: after(drawn(KNOCKOUT, 8), 0), "Names"),
    "tournament-bracket-over": at(lambda: after(drawn(KNOCKOUT, 16), _ALL, we_win=False)),
    "tournament-waiting": at(_waiting),
    "tournament-standings-4": at(lambda: after(drawn(ROUND_ROBIN, 4), _ALL)),
    "tournament-standings-16": at(lambda: after(drawn(ROUND_ROBIN, 16, _ONE_HAND), 3)),
    "tournament-games": at(lambda: after(drawn(ROUND_ROBIN, 16, _ONE_HAND), 1), _games),
    "tournament-abandon": at(lambda: after(drawn(KNOCKOUT, 4), 0), "Abandon"),
    "tournament-compare": at(_duplicate, "Compare hands"),
    "tournament-compare-hand": at(_duplicate, "Compare hands", "Deal 2"),
    "tournament-compare-ten": at(
        lambda: _duplicate(16, PRESETS["ten-point"].rules.changed(hands=2)), "Compare hands", "Deal 1"
    ),
    "tournament-pause": at(lambda: quick(after(drawn(KNOCKOUT, 4), 0)), "Play", _pause),
    "tournament-tie": at(
        lambda: before_last_card(after(drawn(KNOCKOUT, 4, _ONE_HAND), 0), None), finish_game
    ),
    "tournament-through": at(lambda: before_last_card(after(drawn(KNOCKOUT, 8), 0), 0), finish_game),
    "tournament-won": at(
        lambda: after(drawn(ROUND_ROBIN, 4), _ALL, we_win=True), "See the winners", _confetti
    ),
    "tournament-lost": at(lambda: after(drawn(KNOCKOUT, 8), _ALL, we_win=False), "See the winners"),
}
