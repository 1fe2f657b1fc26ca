"""Plays the real window with mouse and key events, for the tests and the gallery."""

import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacewar_arcade import i18n
from spacewar_arcade.app.start import open_window
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.support.systems import OWN_SYSTEM, NoControllers, key_events

if TYPE_CHECKING:
    from PIL.Image import Image

    from spacewar_arcade.ui.render.canvas import DrawnText

LEFT, RIGHT = 1, 4
FRAME = 1 / 30


class Driver:
    def __init__(self, folder: Path, system: str = OWN_SYSTEM, **settings: object) -> None:
        """Keys are sent in the order of that system's events."""
        self.system = system
        self.folder = folder
        self.home = Home(Folders.under(folder))
        self.home.change(**settings)
        library = Library.of(self.home.folders)
        i18n.use(load_language(library, self.home.general.values.language))
        self.window = open_window(self.home, library)
        # Game time passes at once, so two clicks in a field would be a double click by chance.
        import_module("spacewar_arcade.ui.widgets.text_buffer")._DOUBLE_CLICK = 0
        self.window.keys.is_mac = system == "macos"
        self.window.controllers.find = NoControllers
        self.window.workshop.is_watching = False  # or saved files would be noticed by chance
        self.window.speaker.forget()  # This opens the device, as the game does after a frame.
        self.window.go_home()
        self.wait(FRAME)

    def open_game(self, game: str, seed: int | None = None, **flags: object) -> None:
        """As `play` does."""
        from spacewar_arcade.app.screens import SCREENS

        SCREENS[game].open(self.window, flags, seed)

    def open_menu(self, game: str) -> None:
        """Goes from the launcher past the game's front, to all its choices."""
        self.click(f"play-{game}")
        self.show_choices()

    def show_choices(self) -> None:
        """A menu with nothing to start, or one that was past its front, shows them already."""
        if "more" in self.controls:
            self.click("more")

    def close(self) -> None:
        self.window.close()

    @property
    def screen(self) -> Any:
        return self.window.showing

    @property
    def top(self) -> Any:
        return self.window.top

    @property
    def controls(self) -> dict[str, Any]:
        self.window.showing.build_if_stale()
        return dict(self.top.layer.controls)

    def send(self, event: str, *arguments: object) -> None:
        if not self.window.closed:
            self.window.dispatch_event(event, *arguments)
            self.window.dispatch_pending_events()
        if not self.window.closed:
            self.window.dispatch_events()

    def wait(self, seconds: float) -> None:
        """Game time passes as fast as it can."""
        for _ in range(max(1, round(seconds / FRAME))):
            self.send("on_update", FRAME)

    def until(self, done: Callable[[], object], frames: int = 20_000) -> None:
        for _ in range(frames):
            if done():
                return
            if WORKER.is_on:  # It needs real time, which these frames do not take.
                time.sleep(0.01)
            self.wait(FRAME)
        raise TimeoutError(f"still on {type(self.top).__name__}")

    def move(self, x: float, y: float) -> tuple[int, int]:
        at = round(x * self.window.zoom), round(y * self.window.zoom)
        self.send("on_mouse_motion", *at, 0, 0)
        return at

    def click_at(self, x: float, y: float, button: int = LEFT) -> None:
        self.window.input_blocked_for = 0  # a player would look before clicking
        at = self.move(x, y)
        self.send("on_mouse_press", *at, button, 0)
        self.send("on_mouse_release", *at, button, 0)

    def click(self, key: str, across: float = 0.5) -> None:
        """Scrolls to a control if need be, and clicks that far across it."""
        control = self.controls[key]
        control.reveal(control.rect)
        self.click_at(control.rect.left + control.rect.width * across, control.rect.y)

    def choose(self, key: str, value: object) -> None:
        for across in (0.9, 0.1):  # A scale does not wrap round, so it is tried both ways.
            for _ in range(len(self.controls[key].values) + 1):
                if self.controls[key].value == value:
                    return
                self.click(key, across)
        raise LookupError(f"{key} does not offer {value}")

    def strike(self, symbol: int | None, text: str, modifiers: int = 0, repeats: int = 0) -> None:
        """One key, down and up."""
        for event in key_events(self.system, symbol, text, modifiers, repeats):
            self.send(*event)

    def press(self, *names: str, modifiers: int = 0) -> None:
        from arcade import key

        for name in names:
            self.window.input_blocked_for = 0
            self.strike(getattr(key, name), {"ENTER": "\r", "SPACE": " "}.get(name, ""), modifiers)

    def type(self, text: str) -> None:
        """A letter that a US keyboard lacks comes with no key, as from an input method."""
        from arcade import key

        for letter in text:
            if letter.isascii() and letter.isalpha():
                self.strike(ord(letter.lower()), letter, key.MOD_SHIFT * letter.isupper())
            else:
                self.send("on_text", letter)
                self.send("on_update", 0)

    def paste(self, text: str) -> None:
        """Over whatever the focused field holds."""
        from arcade import key

        self.window.set_clipboard_text(text)
        self.press("A", "V", modifiers=key.MOD_CTRL)

    def resize(self, width: int, height: int) -> None:
        self.window.set_size(width, height)
        for _ in range(5):  # the display answers in its own time
            time.sleep(0.02)
            self.window.dispatch_events()
            self.window.flip()

    def picture(self) -> "Image":
        import arcade

        self.window.switch_to()
        self.window.paint_whole()
        return arcade.get_image().convert("RGB")

    def unscaled_picture(self) -> "Image":
        """Has a pixel for each of the window's units, also on a desktop that is scaled."""
        from PIL.Image import Resampling

        return self.picture().resize(self.window.get_size(), Resampling.NEAREST)

    def texts(self) -> list["DrawnText"]:
        """Everything that can be read on the top layer."""
        written: list[DrawnText] = []
        self.window.drawing.transcript = written
        self.window.repaint()
        self.window.paint()
        self.window.drawing.transcript = None
        return written

    def reads(self) -> str:
        return "\n".join(written.text for written in self.texts())
