"""The pause menu of every game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.settings import SettingsDialog
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Panel, Scroll, Widget


class PauseAction(NamedTuple):
    """Something that a game needs too seldom to keep a button on its screen."""

    key: str
    text: str
    icon: str
    act: Callable[[], object]
    why_not: object = None


class PauseMenu(Dialog):
    width = 340

    def __init__(
        self,
        leave: Callable[[], None],
        note: object = None,
        leave_words: object = None,
        focus: str = "resume",
        restart: Callable[[], None] | None = None,
        actions: Sequence[PauseAction] = (),
    ) -> None:
        super().__init__()
        self._actions = actions
        self._leave_words = leave_words
        self._note = note
        self._restart = restart
        self._leave = leave
        self.layer.focus_key = focus

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.screen.window.quit()
        return letter == "q"

    def _action_button(self, action: PauseAction) -> Widget:
        def act() -> None:
            self.close()
            action.act()

        return Button(action.key, action.text, act, icon=action.icon, why_not=action.why_not)

    def build(self) -> Widget:
        screen = self.screen
        note = self._note
        restart = None
        if self._restart:
            restart = Button("restart", _("Retry"), self._restart, icon="replay")
        return Panel(
            Label(_("Paused"), HEADING, align="centre"),
            Label(note, SMALL, "muted", "centre") if note else None,
            Scroll(
                "menu",
                Button("resume", _("Resume"), self.close, icon="play", primary=True),
                restart,
                *map(self._action_button, self._actions),
                Button("help", _("Help"), screen.window.open_help, icon="help"),
                Button(
                    "settings",
                    _("Settings"),
                    lambda: screen.open(SettingsDialog()),
                    icon="settings",
                ),
                Button(
                    "leave", self._leave_words or _("Leave this game"), self._leave, icon="left"
                ),
                Button("quit", _("Quit to the desktop"), screen.window.quit, icon="power"),
            ),
            gap=1.5 * GAP,
            pad=3 * GAP,
        )
