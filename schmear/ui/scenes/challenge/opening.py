"""The ways to a challenge: from the menu, from a pasted message, and from a hand of any game."""

from collections.abc import Callable
from functools import partial

from schmear.challenge.code import BadCode
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import read_messages
from schmear.challenge.playing import from_game
from schmear.challenge.scorecard import OWNER
from schmear.core.result import DealResult
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.background_wait import run_with_wait
from schmear.ui.scenes.challenge.hub import ChallengesScene
from schmear.ui.scenes.challenge.people import WhoDialog, ask_name, send
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question, show_message

_READ_AS_FAST_AS_A_DEAL = 2  # challenges


def _with_ledger(app: App, then: Callable[[Ledger], object]) -> None:
    ledger = Ledger(app.store)
    deals = len(ledger.documents.all_keys()) // _READ_AS_FAST_AS_A_DEAL
    run_with_wait(app, deals, ledger.read_all, then, "Your challenges are being read.")


def _ask_who(app: App, ledger: Ledger, then: Callable[[], object]) -> None:
    """Or one person might use up another's try, or see cards that they have yet to play."""
    if len(ledger.people()) > 1:
        app.push(WhoDialog(app, ledger, then))
    else:
        then()


def open_challenges(app: App) -> None:
    _with_ledger(app, lambda ledger: _ask_who(app, ledger, lambda: app.push(ChallengesScene(app, ledger))))


def receive_challenge(app: App, text: str) -> None:
    try:
        first, *quoted = read_messages(text)
    except BadCode as fault:
        show_message(app, "That cannot be opened", str(fault))
        return

    def take(ledger: Ledger, sender: str) -> None:
        for message in (*reversed(quoted), first._replace(sender=sender)):
            refusal = ledger.receive(message)
        app.to_menu(hub := ChallengesScene(app, ledger))
        _ask_who(app, ledger, partial(hub.open, first.coded.challenge))
        if refusal:
            app.tell(refusal)

    def ask_or_take(ledger: Ledger) -> None:
        if not first.sender and ledger.is_news(first):
            ask_name(app, "Who sent this?", partial(take, ledger))
        else:
            take(ledger, first.sender)

    _with_ledger(app, ask_or_take)


def send_hand(app: App, game: SavedGame, hand: int | None = None) -> None:
    """A finished hand (from 0), or else the last that was scored."""

    def send_for(seat: int, chosen: int, ledger: Ledger) -> None:
        ledger.person = ledger.person_named(game.record.names[seat]) if len(game.people) > 1 else OWNER
        send(app, ledger, from_game(ledger, game, chosen, seat))

    def ask_whose(results: tuple[DealResult, ...]) -> None:
        scored = [number for number, result in enumerate(results) if result.score and hand in (None, number)]
        if not scored:
            app.tell("Only a hand that was played to its end can be sent.")
            return
        sending = {
            seat: partial(_with_ledger, app, partial(send_for, seat, scored[-1])) for seat in game.people
        }
        if len(sending) == 1:
            sending[game.people[0]]()
        else:
            answers = [Answer(game.record.names[seat], action) for seat, action in sending.items()]
            app.push(Question(app, "Whose cards?", "They will play one person's cards.", answers))

    run_with_wait(app, len(game.record.hands), lambda: game.results, ask_whose)
