"""The table itself: how many sit at it, who they are, the rules by name, and Deal."""

from functools import partial

from schmear.core.game import Game
from schmear.play.lineup import SeatedPlayer, lineup
from schmear.players.cast import CAST, level_of
from schmear.players.levels import LEVELS
from schmear.rulebook import summary
from schmear.rulebook.chosen import chosen_set, title_of
from schmear.storage.saved_game import PERSON
from schmear.talk.table_names import TableNames
from schmear.ui.draw import theme
from schmear.ui.scenes.rules import rows
from schmear.ui.scenes.rules.choice import PickDialog, change_table
from schmear.ui.scenes.rules.expert_note import weak_expert_note
from schmear.ui.scenes.rules.glance import caution_note
from schmear.ui.scenes.rules.round_table import ROOM_FOR_TALL_SEATS, RoundTable, Seat
from schmear.ui.scenes.rules.seat_choice import SeatDialog, ask_name
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Centred, Column, Emphasis, Label, Panel, Row, Scroll, Widget, note


class NewGameScene(Page):
    title = "New game"
    width = 980.0
    first_focus = "Start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game_in_progress = app.store.games.to_continue() is not None

    @property
    def _roomy(self) -> bool:
        return self.app.metrics.room >= ROOM_FOR_TALL_SEATS

    def tools(self) -> list[Widget]:
        sizes = rows.table_size(self.app.preferences.rules.players, partial(change_table, self.app))
        return [Centred(sizes, 470)]

    def body(self) -> Widget:
        chosen = self.app.preferences
        players = lineup(chosen, chosen.rules)
        # The colours are those of a game just dealt, so that nobody changes colour on the way to the table.
        people = [seat for seat, one in enumerate(players) if one.player == PERSON]
        dealt = TableNames(Game.new(chosen.rules, 0).deal().view(0), [one.name for one in players], people)
        seats = (self._seat(seat, one, dealt.side_style(seat)) for seat, one in enumerate(players))
        return RoundTable(theme.FELTS[chosen.felt], self._rules_card(), *seats)

    def _seat(self, seat: int, sitting: SeatedPlayer, style: int) -> Seat:
        app, player = self.app, sitting.player
        team = app.preferences.rules.seating.team_of(seat)
        if seat == 0:
            rename = partial(ask_name, app, 0, sitting, "Your name")
            return Seat("Your seat", sitting, style, "Your seat", rename)
        kind = "Person" if player == PERSON else LEVELS[level_of(player)].title
        if team == 0:
            caption = f"{kind} partner" if self._roomy and player != PERSON else "Partner"
        else:
            caption = f"{kind}, {CAST[player].temperament}" if self._roomy and player in CAST else kind
        title = "Who sits here?" if team else "Who is your partner?"
        return Seat(
            f"Seat {seat + 1}", sitting, style, caption, lambda: app.push(SeatDialog(app, seat, title))
        )

    def _rules_card(self) -> Widget:
        app, present = self.app, chosen_set(self.app.store)
        about = summary.in_brief(present.rules) if self._roomy else summary.one_line(present.rules)
        buttons = Row(
            rows.small_button("Choose a game", lambda: app.push(PickDialog(app)), icon="layout-grid"),
            rows.small_button("House rules", app.routes.house_rules, icon="scroll-text"),
            gap=8,
            justify="centre",
        )
        name = title_of(app.store, present)
        card = Column(
            Label(
                name, theme.TITLE if self._roomy else theme.HEADING, theme.GOLD, align="centre", wrap=False
            ),
            Label(about, theme.SMALL, align="centre"),
            caution_note(present.rules, "centre"),
            Widget(),
            buttons,
            gap=3,
        )
        return Centred(Panel(Scroll(card), fill=(*theme.WELL, 170), pad=(14, 3), radius=16), 440)

    def _remark(self) -> Widget:
        chosen = self.app.preferences
        has_expert = any(level_of(one.player) == "expert" for one in lineup(chosen, chosen.rules))
        if has_expert and self._roomy and (weaker := weak_expert_note(small=True)):
            return weaker
        if not self._game_in_progress:
            return note("Choose a seat to change who sits in it.")
        keeps = "keeps the rules that it began with, and " if self._roomy else ""
        return note(f"Your game in progress {keeps}waits under Games.")

    def buttons(self) -> list[Widget]:
        explain = Button(
            "How to play", self.app.routes.how_to_play, icon="book-open", compact=not self._roomy
        )
        deal = Button(
            "Deal", self.app.routes.chosen_game, Emphasis.PRIMARY, icon="play", height=50, key="Start"
        )
        return [explain, self._remark().growing(least=150), deal.at_least(150 if self._roomy else 100)]
