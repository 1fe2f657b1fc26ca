"""The one screen on which keys and controller buttons are chosen."""

import re
from collections.abc import Callable
from functools import partial

from arcade import key

from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import bindings
from spacewar_arcade.ui.bindings import GameKey, Keystroke
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.key_names import left_twin, shown_name, stored_name, symbol_named
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Label,
    Row,
    Scroll,
    Switch,
    Widget,
    heading,
)

_NOT_FOR_A_GAME = (*bindings.FIXED_KEYS, key.NUM_ENTER, key.F1, key.F7, key.F11, key.F12)
_OTHER = "other"  # the row for a key that has none of its own
_SINGLE_KEY = re.compile(r"[A-Z0-9]|F\d+")


def _keys_everywhere() -> dict[Keystroke, str]:
    return {
        Keystroke(key.UP): pgettext("key does", "Up"),
        Keystroke(key.LEFT): pgettext("key does", "Left"),
        Keystroke(key.DOWN): pgettext("key does", "Down"),
        Keystroke(key.RIGHT): pgettext("key does", "Right"),
        Keystroke(key.ENTER): pgettext("key does", "Choose"),
        Keystroke(key.ESCAPE): pgettext("key does", "Back"),
        Keystroke(key.TAB): pgettext("key does", "Next"),
        Keystroke(key.TAB, key.MOD_SHIFT): pgettext("key does", "Previous"),
        Keystroke(key.BACKSPACE): pgettext("key does", "Take back"),
        Keystroke(key.SPACE): pgettext("key does", "Skip"),
        Keystroke(key.F1): pgettext("key does", "Help"),
    }


def _button_jobs() -> dict[str, str]:
    return {
        "a": pgettext("key does", "Choose"),
        "b": pgettext("key does", "Back"),
        "x": pgettext("key does", "Take back"),
        "leftshoulder": pgettext("key does", "Previous"),
        "rightshoulder": pgettext("key does", "Next"),
        "back": pgettext("key does", "Help"),
        "start": pgettext("key does", "Pause"),
        "y": _("The game’s own, {number}", number=1),
        "lefttrigger": _("The game’s own, {number}", number=2),
        "righttrigger": _("The game’s own, {number}", number=3),
    }


def _is_modifier(symbol: int) -> bool:
    return key.LSHIFT <= symbol <= key.RALT or symbol in (key.LCOMMAND, key.RCOMMAND)


class KeysDialog(Dialog):
    width = 640

    def __init__(self) -> None:
        super().__init__()
        self._waiting = ""  # the key of the row that waits for a press
        self._prompt = ""  # what that row then shows
        self._take_key: Callable[[int, int], None] | None = None
        self._job = ""  # The next button gets it.
        self._is_refused = False

    # Waiting for a press

    def _wait(self, row: str, prompt: str, take_key: Callable[[int, int], None] | None) -> None:
        self._waiting = row
        self._prompt = prompt
        self._take_key = take_key
        self._job = ""
        self._is_refused = False
        self.awaits_any_key = bool(row)
        self.screen.window.narrator.announce(prompt)
        self.screen.refresh()

    def _stop_waiting(self) -> None:
        self._wait("", "", None)

    def _done(self) -> None:
        self.screen.window.speaker.interface("confirm")
        self._stop_waiting()

    def _refuse(self) -> None:
        window = self.screen.window
        self._is_refused = True
        window.speaker.interface("refuse")
        window.narrator.announce(self._note())
        self.screen.refresh()

    def catch_key(self, symbol: int, modifiers: int) -> bool:
        if not self._waiting:
            return False
        if symbol == key.ESCAPE:
            self._stop_waiting()
        elif self._take_key:
            self._take_key(symbol, modifiers)
        return True

    def catch_button(self, button: str) -> bool:
        if not self._waiting:
            return False
        if self._job and button in bindings.BUTTONS:
            self._bind_button(self._job, button)
        self._stop_waiting()
        return True

    # Binding

    def _ask_for_own_key(self, row: str, usual: Keystroke) -> None:
        self._wait(row, _("Press a key…"), partial(self._bind_key, usual))

    def _bind_key(self, usual: Keystroke, symbol: int, modifiers: int) -> None:
        window = self.screen.window
        if symbol in bindings.FIXED_KEYS and Keystroke(symbol) != usual:
            self._refuse()
            return
        setting = window.home.display.values.own_keys
        window.change_settings(own_keys=bindings.with_key(setting, usual, left_twin(symbol)))
        self._done()

    def _take_usual_key(self, symbol: int, modifiers: int) -> None:
        if not _is_modifier(symbol):  # A chord is not over yet.
            usual = Keystroke.pressed(symbol, modifiers)
            prompt = _("Now press your key for {name}…", name=usual.shown)
            self._wait(_OTHER, prompt, partial(self._bind_key, usual))

    def _bind_game_key(self, line: GameKey, symbol: int, modifiers: int) -> None:
        if symbol in _NOT_FOR_A_GAME:
            self._refuse()
        else:
            line.bind(stored_name(symbol))
            self._done()

    def _ask_for_button(self, job: str) -> None:
        self._wait(f"button-{job}", _("Press a button…"), None)
        self._job = job

    def _bind_button(self, job: str, button: str) -> None:
        window = self.screen.window
        setting = window.home.display.values.own_buttons
        window.change_settings(own_buttons=bindings.with_button(setting, job, button))

    def _swap_a_and_b(self, are_swapped: bool) -> None:
        self._bind_button("a", "b" if are_swapped else "a")
        self._bind_button("b", "a" if are_swapped else "b")

    def _reset(self) -> None:
        self.screen.reset_game_keys()
        self.screen.window.change_settings(own_keys="", own_buttons="")
        self._stop_waiting()

    # The rows

    def _row(self, row: str, title: str, shown: str, ask: Callable[[], None]) -> Widget:
        waits = row == self._waiting
        text = self._prompt if waits else shown
        face = Label(text, BODY.strong, align="centre", verbatim=not waits)
        button = CardButton(row, ask, face, selected=waits)
        button.named(_("{name}: {text}", name=title, text=shown))
        return Row(Label(title).named(button.name).growing(3), button.growing(2))

    def _key_row(self, usual: Keystroke, title: str) -> Widget:
        stand_ins = bindings.read_keys(self.screen.window.home.display.values.own_keys).stand_ins
        names = [Keystroke(own).shown for own, stroke in stand_ins.items() if stroke == usual]
        if usual.symbol not in stand_ins:
            names.append(usual.shown)
        row = f"key-{usual.stored}"
        ask = partial(self._ask_for_own_key, row, usual)
        return self._row(row, title, ", ".join(names) or "–", ask)

    def _game_row(self, line: GameKey) -> Widget:
        ask = partial(self._wait, line.key, _("Press a key…"), partial(self._bind_game_key, line))
        return self._row(line.key, line.title, shown_name(line.name), ask)

    def _keys_in_help(self) -> dict[Keystroke, str]:
        """Returns the single keys that the screen's help explains."""
        found = {}
        for page in self.screen.help_pages():
            for name, does in page.keys:
                symbol = symbol_named(name) if _SINGLE_KEY.fullmatch(name) else None
                if symbol and Keystroke(symbol) not in _keys_everywhere():
                    found[Keystroke(symbol)] = str(does)
        return found

    def _key_rows(self) -> list[Widget]:
        game_keys = self.screen.game_keys()
        in_help = {} if game_keys else self._keys_in_help()
        rows: list[Widget] = []
        if game_keys or in_help:
            rows.append(heading(_("This game")))
        rows += map(self._game_row, game_keys)
        rows += [self._key_row(usual, title) for usual, title in in_help.items()]
        rows.append(heading(_("Everywhere")))
        everywhere = _keys_everywhere()
        rows += [self._key_row(usual, title) for usual, title in everywhere.items()]
        stand_ins = bindings.read_keys(self.screen.window.home.display.values.own_keys).stand_ins
        for usual in dict.fromkeys(stand_ins.values()):
            if usual not in everywhere and usual not in in_help:
                rows.append(self._key_row(usual, _("In place of {name}", name=usual.shown)))
        prompt = _("Press the key to replace…")
        ask = partial(self._wait, _OTHER, prompt, self._take_usual_key)
        rows.append(self._row(_OTHER, _("Any other key or shortcut"), "…", ask))
        return rows

    def _button_rows(self) -> list[Widget]:
        setting = self.screen.window.home.display.values.own_buttons
        jobs = bindings.read_buttons(setting)
        are_swapped = (jobs["a"], jobs["b"]) == ("b", "a")
        rows = [
            heading(_("Controller")),
            Switch("swap", are_swapped, self._swap_a_and_b, _("Swap A and B")),
        ]
        if self.screen.window.controllers.are_plugged_in:
            for job, title in _button_jobs().items():
                label = bindings.button_label(setting, job)
                ask = partial(self._ask_for_button, job)
                rows.append(self._row(f"button-{job}", title, label, ask))
        return rows

    def _note(self) -> str:
        if self._is_refused:
            return _("That key has its own job. Press another.")
        return _(
            "The arrows, Enter and Esc always work too. While you write, a letter is a letter."
        )

    def build(self) -> Widget:
        note = Label(self._note(), SMALL, "warning" if self._is_refused else "muted")
        reset = Button("reset", _("Use the usual keys"), self._reset)
        rows = Scroll("keys", *self._key_rows(), *self._button_rows(), reset)
        return frame(self, _("Keys and buttons"), note, rows)
