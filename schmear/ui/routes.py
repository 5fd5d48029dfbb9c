"""The ways from scene to scene. Each imports its scene only when taken, which keeps the launch short."""

import sys
from pathlib import Path

from schmear.coach.themes import Theme
from schmear.core.rules import Rules
from schmear.storage.people import YOU
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.storage.summary import Summary
from schmear.ui.scenes.home.menu import MenuScene
from schmear.ui.shell.app import App
from schmear.ui.shell.reader import presence
from schmear.ui.shell.routing import Routes


def open_app(store: Store) -> App:
    """The window, at the menu."""
    app = App(store, _Routes)
    app.scenes.append(MenuScene(app))
    if sys.platform == "darwin":
        if app.preferences.screen_reader or presence.reader_is_running():
            app.routes.screen_reader()
        app.window.native.show()
    return app


class _Routes(Routes):
    def __init__(self, app: App) -> None:
        self.app = app

    def about(self) -> None:
        from schmear.ui.scenes.home.about import AboutScene

        self.app.push(AboutScene(self.app))

    def key_list(self, toggle: bool = False) -> None:
        from schmear.ui.scenes.home.key_list import KeyListDialog

        if toggle and isinstance(self.app.scene, KeyListDialog):
            self.app.pop()
        else:
            self.app.push(KeyListDialog(self.app))

    def preferences(self) -> None:
        from schmear.ui.scenes.home.preferences import PreferencesScene

        self.app.push(PreferencesScene(self.app))

    def new_game(self) -> None:
        from schmear.ui.scenes.rules.new_game import NewGameScene

        self.app.push(NewGameScene(self.app))

    def house_rules(self, leads_to_game: bool = False) -> None:
        from schmear.ui.scenes.rules.house_rules import HouseRulesScene

        self.app.push(HouseRulesScene(self.app, leads_to_game=leads_to_game))

    def how_to_play(self, rules: Rules | None = None, name: str = "") -> None:
        from schmear.ui.scenes.rules.how_to_play import HowToPlayScene

        self.app.push(HowToPlayScene(self.app, rules, name))

    def lessons(self, begin: bool = False) -> None:
        from schmear.coach.lessons.script import COURSE, load_lesson
        from schmear.ui.scenes.lessons.course import LessonsScene

        self.app.push(course := LessonsScene(self.app))
        if begin:
            course.start(load_lesson(COURSE[0]))

    def chosen_game(self) -> None:
        from schmear.ui.scenes.game.opening import start_chosen_game

        start_chosen_game(self.app)

    def game(self, game: SavedGame) -> None:
        from schmear.ui.scenes.game.opening import open_game

        open_game(self.app, game)

    def listed_game(self, listed: Summary) -> None:
        from schmear.ui.scenes.game.opening import open_listed_game

        open_listed_game(self.app, listed)

    def review_hand(self, game: SavedGame) -> None:
        from schmear.ui.scenes.review.hand import show_last_hand

        show_last_hand(self.app, game)

    def review_game(self, game: SavedGame) -> None:
        from schmear.ui.scenes.review.game import show_whole_game

        show_whole_game(self.app, game)

    def scoresheet(self, game: SavedGame, hands: int | None = None) -> None:
        from schmear.ui.scenes.sheets.scoresheet import show_scoresheet

        show_scoresheet(self.app, game, hands)

    def saved_games(self) -> None:
        from schmear.ui.scenes.saved.games import GamesScene

        self.app.push(GamesScene(self.app))

    def scorekeeper(self) -> None:
        from schmear.ui.scenes.sheets.kept_list import KeptListScene

        self.app.push(KeptListScene(self.app))

    def blank_sheet(self) -> None:
        from schmear.ui.scenes.sheets.printing import BlankSheetDialog

        self.app.push(BlankSheetDialog(self.app))

    def statistics(self) -> None:
        from schmear.ui.scenes.statistics.screen import StatisticsScene

        self.app.push(StatisticsScene(self.app))

    def tournament_game(self, game: SavedGame) -> None:
        from schmear.ui.scenes.tournament.resuming import resume_game

        resume_game(self.app, game)

    def tournaments(self) -> None:
        from schmear.ui.scenes.tournament.cup.cup_list import CupsScene

        self.app.push(CupsScene(self.app))

    def card_nights(self) -> None:
        from schmear.ui.scenes.tournament.night_list import NightsScene

        self.app.push(NightsScene(self.app))

    def resume_tournament(self, key: str) -> None:
        from schmear.ui.scenes.tournament.resuming import resume

        resume(self.app, key)

    def ask_why(self, game: SavedGame) -> None:
        from schmear.ui.scenes.review.ask_why import ask_why

        ask_why(self.app, game)

    def review_moment(self, game: SavedGame, hand: int, actions: int) -> None:
        from schmear.ui.scenes.review.hand import show_moment

        show_moment(self.app, game, hand, actions)

    def interview(self) -> None:
        from schmear.ui.scenes.rules.interview import InterviewScene

        self.app.push(InterviewScene(self.app))

    def challenges(self) -> None:
        from schmear.ui.scenes.challenge.opening import open_challenges

        open_challenges(self.app)

    def challenge_received(self, text: str) -> None:
        from schmear.ui.scenes.challenge.opening import receive_challenge

        receive_challenge(self.app, text)

    def send_hand(self, game: SavedGame, hand: int | None = None) -> None:
        from schmear.ui.scenes.challenge.opening import send_hand

        send_hand(self.app, game, hand)

    def rules_received(self, content: bytes, name: str) -> None:
        from schmear.ui.scenes.rules.sharing import receive_rules

        receive_rules(self.app, content, name)

    def luck(self, game: SavedGame) -> None:
        from schmear.ui.scenes.statistics.luck import show_luck

        show_luck(self.app, game)

    def game_finished(self, game_id: str) -> None:
        from schmear.coach.skill.grader import grader_of

        grader_of(self.app.store).request([game_id])

    def puzzles(self, theme: Theme | None = None, person: str = YOU) -> None:
        from schmear.ui.scenes.puzzles.collections import show_puzzles

        show_puzzles(self.app, theme, person)

    def new_card_night(self) -> None:
        from schmear.ui.scenes.tournament.night_list import NightsScene

        self.app.push(nights := NightsScene(self.app))
        nights.new_night()

    def screen_reader(self) -> None:
        try:
            from schmear.ui.shell.reader.bridge import AccessKitBridge
            from schmear.ui.shell.reader.speaker import Speaker
        except ImportError:
            self.app.tell("A screen reader needs the library accesskit, which this computer lacks.")
        else:
            self.app.reader = Speaker(self.app, AccessKitBridge(self.app.window.native))

    def file(self, path: Path) -> None:
        from schmear.ui.scenes.saved.importing import receive_file

        receive_file(self.app, path)

    def received(self, content: bytes, name: str) -> None:
        from schmear.ui.scenes.saved.importing import receive

        receive(self.app, content, name)
