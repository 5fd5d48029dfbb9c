"""A whole screen with a title, a way back, and perhaps buttons along the bottom."""

from schmear.ui.draw import theme
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Centred, Column, Label, Panel, Row, Widget


class Page(Scene):
    title = ""
    width = 1400.0  # the most that it spreads to: all of any window but a very wide one

    def body(self) -> Widget:
        """Gets all the height that is left. It is usually a Scroll of Columns."""
        raise NotImplementedError

    def tools(self) -> list[Widget]:
        """To the right of the title."""
        return []

    def buttons(self) -> list[Widget]:
        """At the bottom right, the main one last."""
        return []

    def build(self) -> Widget:
        title = Label(self.title, theme.TITLE, wrap=False).growing(least=90)
        top = Row(Button("Back", self.back, icon="arrow-left"), title, *self.tools(), gap=14, justify="end")
        buttons = self.buttons()
        column = Column(top, self.body().growing(), Row(*buttons, justify="end") if buttons else None, gap=8)
        return Panel(Centred(column, self.width, tall=True), fill=None, pad=(18, 12))

    def opening_focus(self) -> Widget | None:
        order = self.form.harmless()
        return super().opening_focus() if self.first_focus or len(order) < 2 else order[1]
