"""The dialog in which keys are rebound."""

from functools import partial

from arcade import key

from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.views.input.keyboard import (
    ARROW_KEYS,
    bindings,
    shown_name,
    stored_name,
    usual_bindings,
)
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, CardButton, Label, Scroll, Widget, field
from spacewar_arcade.ui.widgets.base import ENTER

_RESERVED_KEYS = (*ARROW_KEYS, *ENTER, key.F1, key.F11, key.F12)


class KeysDialog(Dialog):
    width = 480

    def __init__(self) -> None:
        super().__init__()
        self._waiting: str | None = None  # The next key pressed is for this action.
        self._refused = False
        self.layer.focus_key = "key_up"

    @property
    def _bindings(self) -> dict[str, str]:
        return bindings(self.screen.window.home.game_settings(INFO.id, Preferences))

    def _wait_for(self, action: str | None) -> None:
        self._waiting = action
        self._refused = False
        self.screen.refresh()

    def _bind(self, changes: dict[str, str]) -> None:
        self.screen.window.home.change_game_settings(INFO.id, Preferences, **changes)
        self._wait_for(None)

    def catch_key(self, symbol: int) -> bool:
        if self._waiting is None:
            return False
        speaker = self.screen.window.speaker
        if symbol == key.ESCAPE:
            self._wait_for(None)
        elif symbol in _RESERVED_KEYS:
            self._refused = True
            speaker.interface("refuse")
            self.screen.refresh()
        else:
            # An action that had this key gets the old one, so that none is left without.
            name = stored_name(symbol)
            now = self._bindings
            swapped = {action: now[self._waiting] for action in now if now[action] == name}
            self._bind(now | swapped | {self._waiting: name})
            speaker.interface("confirm")
        return True

    def build(self) -> Widget:
        names = {
            "key_up": pgettext("key does", "Up"),
            "key_left": pgettext("key does", "Left"),
            "key_down": pgettext("key does", "Down"),
            "key_right": pgettext("key does", "Right"),
            "key_run": pgettext("key does", "Run"),
            "key_retry": pgettext("key does", "Retry"),
        }

        def row(action: str, bound: str) -> Widget:
            waits = action == self._waiting
            text = _("Press a key…") if waits else shown_name(bound)
            face = Label(text, BODY.strong, align="centre", verbatim=not waits)
            return field(
                names[action],
                CardButton(action, partial(self._wait_for, action), face, selected=waits),
            )

        note = Label(_("The arrows always work too."), SMALL, "muted")
        if self._refused:
            note = Label(_("That key has its own job. Press another."), SMALL, "warning")
        rows = (row(action, bound) for action, bound in self._bindings.items())
        reset = Button("reset", _("Use the usual keys"), lambda: self._bind(usual_bindings()))
        return frame(self, _("Keys"), note, Scroll("keys", *rows, reset))
