"""Taking the results of games that are kept hand by hand. One that the night has is never changed unasked."""

from functools import partial

from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.tournament import round_progress, wording
from schmear.tournament.model import Place, Table
from schmear.tournament.night import consequences, kept_games, typed_scores
from schmear.ui.scenes.tournament.night.page import News, NightPage
from schmear.ui.shell.dialog import Answer
from schmear.ui.widgets import Emphasis


class KeptResults:
    def __init__(self, page: NightPage) -> None:
        self.page, self._games = page, KeptGames(page.app.store)
        self._changed: list[Place] = []

    def take_new(self) -> None:
        for place in [table.place for table in self.page.document.tables if table.kept_game]:
            table, kept = self._both(place)
            if kept.result and not table.result:
                after = round_progress.with_result(self.page.document, table, kept.result)
                self.page.enter(f"the result in {wording.where(after, table).lower()}", after)
            elif kept.result != table.result:
                self._changed.append(place)

    def ask_about_next(self) -> None:
        if not self._changed:
            return
        page, before, (table, kept) = self.page, self.page.document, self._both(self._changed.pop(0))
        if kept.result == table.result:
            return
        after, where = round_progress.with_result(before, table, kept.result), wording.where(before, table)
        was, now = (" to ".join(wording.scores_shown(one)) for one in (table, kept))
        news = [f"{where} was {was}. In the scorekeeper it is now {now if kept.result else 'unfinished'}."]
        news += ["If you take that:", *consequences.of_correction(before, after, table)]
        take = partial(page.enter, f"the correction in {where.lower()}", after)
        overruled = typed_scores.entered(before, table, table.result)
        keep = partial(page.enter, f"keeping the result in {where.lower()}", overruled)
        answers = [
            Answer("Take the change", take, Emphasis.DANGER),
            Answer("Keep the result", keep, Emphasis.PRIMARY),
        ]
        page.app.push(News(page.app, "A game has changed", "\n".join(news), answers))

    def _both(self, place: Place) -> tuple[Table, Table]:
        """As the night has it, and as the scorekeeper does."""
        night = self.page.document
        table = next((one for one in night.tables if one.place == place), Table(*place))
        return table, kept_games.with_kept_result(night, self._games, table)
