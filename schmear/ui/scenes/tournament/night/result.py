"""Giving a table's result, or correcting it."""

from dataclasses import replace
from functools import partial

from schmear.core.errors import SchmearError
from schmear.core.seating import Scores
from schmear.core.words import signed
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import KeptGame
from schmear.tournament import wording
from schmear.tournament.model import GameResult, Table
from schmear.tournament.night import consequences, kept_games, plausible_scores, typed_scores
from schmear.tournament.standings_sheet import FORFEITS
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.long_answers import LongAnswers
from schmear.ui.scenes.sheets.keeper import KeeperScene
from schmear.ui.scenes.tournament.night.page import NightPage
from schmear.ui.shell.dialog import Answer, Dialog, Question
from schmear.ui.widgets import Button, Column, Emphasis, Label, Panel, Row, TextField, Widget, note


class _ScoreField(TextField):
    def measure(self, width: int) -> Size:
        return self.metrics.text_px(84), super().measure(width)[1]


class ResultDialog(Dialog):
    width = 600.0
    first_focus = "Score 1"

    def __init__(self, page: NightPage, table: Table) -> None:
        super().__init__(page.app)
        self.page, self.tournament, self.table = page, page.document, table
        self.title = wording.where(self.tournament, table)
        self._games = KeptGames(page.app.store)
        self._kept = kept_games.game_at(self._games, table)
        self._running = self._kept and kept_games.score_so_far(self._kept)
        scores = table.result.scores if table.result and not table.result.forfeit else self._running
        self._typed = [*map(str, scores)] if scores else ["", ""]
        self._refusal = ""

    def body(self) -> Widget:
        unfinished = self._running and not self.table.result
        words = "This is the score so far, from the scorekeeper. Save it to end the game here."
        refusal = Label(self._refusal, colour=theme.WARNING) if self._refusal else None
        return Column(*map(self._side, range(2)), refusal or (note(words) if unfinished else None), gap=8)

    def _side(self, side: int) -> Widget:
        name = Label(wording.names_of(self.tournament, self.table.sides[side]), theme.HEADING)
        change, submit = partial(self._typed.__setitem__, side), self._save if side else None
        field = _ScoreField(
            f"Score {side + 1}", self._typed[side], change, submit=submit, placeholder="Score", longest=5
        )
        return Panel(Row(name.growing(), field.spoken_as(f"Score of {name.words}")), pad=(14, 8))

    def buttons(self) -> list[Widget]:
        others = [Button("Not played", self._not_played)]
        if self.table.result or self.table.postponed:
            others.insert(0, Button("Clear", partial(self._record, None), destroys=True))
        if self._kept or not self.table.result:
            others.append(Button("Hand by hand", self._keep, icon="notebook-pen"))
        return [*others, Button("Cancel", self.back), Button("Save", self._save, Emphasis.PRIMARY)]

    def _save(self) -> None:
        try:
            scores = typed_scores.read_scores(self._typed)
        except SchmearError as fault:
            self._refusal = str(fault)
            self.refresh()
            return
        rules, timed = self.tournament.rules, self._running or self.tournament.clock.in_use
        doubt = plausible_scores.why_unlikely(rules, scores)
        if doubt := doubt or (None if timed else plausible_scores.why_unfinished(rules, scores)):
            title = f"Is {signed(scores[0])} to {signed(scores[1])} right?"
            right = Answer("It is right", partial(self._accept, scores))
            self.app.push(
                Question(self.app, title, doubt, [right, Answer("Change it", kind=Emphasis.PRIMARY)])
            )
        else:
            self._accept(scores)

    def _accept(self, scores: Scores) -> None:
        level, words = scores[0] == scores[1], "Both sides have reached the target."
        must_choose = level and self.tournament.needs_winners
        if not must_choose and not plausible_scores.winner_in_doubt(self.tournament.rules, scores):
            self._record(typed_scores.by_score(scores))
            return
        answers = [
            Answer(wording.names_of(self.tournament, side), partial(self._record, GameResult(scores, number)))
            for number, side in enumerate(self.table.sides)
        ]
        if must_choose:
            words = "This game must have a winner. Play another hand, or cut the cards for it."
        elif level:
            answers.append(
                Answer("Neither: it is a tie", partial(self._record, typed_scores.by_score(scores)))
            )
        self.app.push(
            LongAnswers(self.app, "Who won?", words, answers[::-1] if scores[0] < scores[1] else answers)
        )

    def _not_played(self) -> None:
        night, table = self.tournament, self.table
        winners: dict[str, int | None] = {wording.names_of(night, table.sides[n]): 1 - n for n in (0, 1)}
        winners |= {} if night.needs_winners else {"both": None}
        answers = [
            Answer(f"Forfeited by {absent}", partial(self._record, typed_scores.forfeited_to(winner)))
            for absent, winner in winners.items()
        ]
        if not night.needs_winners and not table.postponed and (not table.result or table.result.forfeit):
            answers.append(Answer("To be made up later", self._postpone))
        self.app.push(LongAnswers(self.app, "Not played", FORFEITS, answers))

    def _postpone(self) -> None:
        self.app.pop()
        self.page.enter(
            f"putting off {self.title.lower()}", typed_scores.postponed(self.tournament, self.table)
        )

    def _record(self, result: GameResult | None) -> None:
        self.app.pop()
        before, table = self.tournament, self.table
        after, place = typed_scores.entered(before, table, result), self.title.lower()
        if table.result is None:
            self.page.enter(f"the result in {place}", after)
        elif result != table.result:
            title, verb = (
                ("Correct this result?", "Correct it") if result else ("Clear this result?", "Clear it")
            )
            was = " to ".join(wording.scores_shown(table)) if not table.result.forfeit else "a forfeit"
            news = [f"It was {was}.", *consequences.of_correction(before, after, table)]
            self.page.ask(title, news, verb, f"the correction in {place}", after)

    def _keep(self) -> None:
        self.app.pop()
        if self._kept:
            self._open(self._kept)
            return
        game = kept_games.new_game(self.tournament, self.table)
        dealers = [
            Answer(name, partial(self._begin, replace(game, dealer=seat)))
            for seat, name in enumerate(game.names)
        ]
        words = "The players sit in this order, round the table to the left."
        self.app.push(LongAnswers(self.app, "Who deals first?", words, dealers))

    def _begin(self, game: KeptGame) -> None:
        linked = self.tournament.with_tables([replace(self.table, kept_game=game.id)])
        self.page.enter(f"keeping {self.title.lower()} hand by hand", linked)
        self._open(self._games.save(game))

    def _open(self, game: KeptGame) -> None:
        self.app.push(KeeperScene(self.app, self._games, game, offers_another=False))
