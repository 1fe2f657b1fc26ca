"""A game's menu. It opens on its front, which has one obvious button, and the rest is behind."""

from collections.abc import Callable
from dataclasses import dataclass

from spacewar_arcade.engine.saved_games import SavedGame, saved_games, stored_summary
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Column, Label, Panel, Row, Widget

# The front grows no larger than this, in points.
_WIDTH = 1000
_HEIGHT = 520


@dataclass(frozen=True)
class Front:
    """The game that the obvious button starts."""

    picture: Widget
    title: object
    note: object
    start: Callable[[], object]
    start_key: str = "start"


class GameMenu(Screen):
    flow: LocalFlow
    offers_new_game = True  # beside Continue, on the front

    def front(self) -> Front | None:
        """Returns None if nothing can be started as it is, so that the choices show at once."""
        raise NotImplementedError

    def build_choices(self) -> Widget:
        raise NotImplementedError

    def saved_game(self) -> SavedGame | None:
        """Returns what Continue leads to."""
        path = self.flow.find_autosave().path
        under_way = saved_games(self.window.home, self.flow.game.info)
        return next((saved for saved in under_way if saved.path == path), None)

    def continue_button(self) -> Button | None:
        return self.flow.continue_button()

    def _turn(self, to_front: bool) -> None:
        self.flow.is_at_front = to_front
        self.layer.focus_key = None  # The primary button takes the focus.
        self.window.block_input()
        self.refresh()

    def back(self) -> None:
        if self.flow.is_at_front or self.front() is None:
            self.window.go_home()
        else:
            self._turn(to_front=True)

    def _words(self, front: Front) -> Widget:
        """Describes what the primary button leads to, which is the match under way if any."""
        title = front.title
        note = front.note
        if saved := self.saved_game():
            summary = stored_summary(self.window.home, saved)
            title = summary.title.wording if summary else self.flow.game.info.title
            note = summary.state.wording if summary else ""
        title_type = HEADING if self.is_compact else TITLE
        return Column(
            Label(title, title_type, "accent", "centre", lines=2, verbatim=True),
            Label(note, BODY, "muted", "centre", lines=4, verbatim=True),
        )

    def _buttons(self, front: Front) -> list[Widget]:
        more = Button("more", _("More choices"), lambda: self._turn(to_front=False), icon="list")
        if resume := self.continue_button():
            new = Button(front.start_key, _("New game"), front.start, icon="plus", tip=front.title)
            return [resume, new, more] if self.offers_new_game else [resume, more]
        return [Button(front.start_key, _("Play"), front.start, icon="play", primary=True), more]

    def build(self) -> Widget:
        front = self.front() if self.flow.is_at_front else None
        if front is None:
            return self.build_choices()
        side = Column(Centre(self._words(front), _WIDTH).growing(), *self._buttons(front))
        space = 1.5 * GAP if self.is_compact else 3 * GAP
        both = Row(front.picture.growing(3), side.growing(2), gap=space, align="fill")
        body = Centre(Panel(both.growing(), pad=space), _WIDTH, _HEIGHT)
        prompt = _("Play at once, or see what else there is.")
        return page(self, self.flow.game.info.title, body, prompt)
