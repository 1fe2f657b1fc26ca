"""The base of every view, and of the dialogs that open over one."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import arcade
from arcade.gui import UIMouseMovementEvent

from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui.bindings import GameKey
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, inset
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Centre, Control, Widget
from spacewar_arcade.ui.widgets.layer import Layer
from spacewar_arcade.ui.window import BaseWindow

_COMPACT_BELOW = 560  # A window with less height than this, in points, gets the compact layout.


class Dialog:
    """Pauses the screen under it and takes all input."""

    width: float = 440
    height: float | None = None
    dimming = 0.62  # What lies under it is darkened by this much.
    screen: "Screen"
    reads_writing = False  # If set, typed letters spell words and are no commands.
    awaits_any_key = False  # If set, a player's own keys stand for nothing else.

    def __init__(self) -> None:
        self.layer = Layer(lambda: Centre(self.build(), self.width, self.height), is_dialog=True)

    def build(self) -> Widget:
        raise NotImplementedError

    def close(self) -> None:
        if self in self.screen.dialogs:
            self.screen.dialogs.remove(self)
            self.layer.release()
            self.screen.window.block_input()
            self.screen.refresh()

    def back(self) -> None:
        self.close()

    def catch_key(self, symbol: int, modifiers: int) -> bool:
        """Sees a press before anything else does, even Shift's. True keeps it from the rest."""
        return False

    def catch_button(self, button: str) -> bool:
        """Likewise for a controller's button, by the name that is written on it."""
        return False

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        return False

    def handle_letter(self, letter: str) -> bool:
        return False


class Screen(arcade.View):
    """Describe the widgets in `build`, and call `refresh` whenever what they show has changed."""

    window: BaseWindow["Screen"]
    game_id = ""  # This picks the skin's accent.
    origin: "Screen | None" = None  # Escape leads here, or with None to the launcher.
    music: str | None = None  # This file loops in place of the game's music. Empty is silence.
    reads_writing = False  # If set, typed letters spell words and are no commands.
    is_steered = False  # If set, a controller's stick holds arrows down, in eight directions.
    # If the backdrop moves, all above the strip is painted anew on every frame.
    has_moving_backdrop = False
    is_read_out = False  # If set, its first texts are announced, and not only its heading.

    def __init__(self) -> None:
        super().__init__()
        self.layer = Layer(self.build)
        self.dialogs: list[Dialog] = []
        self._stale = True

    def build(self) -> Widget:
        raise NotImplementedError

    def paint_backdrop(self, canvas: Canvas) -> None:
        if backdrop := look().skin.backdrop:
            canvas.picture(backdrop, self.window.area, cover=True)

    def paint_live(self, canvas: Canvas) -> None:
        """Paints what moves. It is drawn over the widgets, which are painted only on a change.

        It is recorded first, so what draws with Arcade or OpenGL goes through `canvas.directly`.
        """

    def advance(self, seconds: float) -> None:
        """Moves the screen on, unless a dialog is open.

        Call `window.redraw` while anything moves.
        """

    def keep_time(self, seconds: float) -> None:
        """Is told of all the time that passes, even under a dialog or in a window that dozes."""

    def back(self) -> None:
        """Answers Escape."""
        if self.origin:
            self.window.show(self.origin)
        else:
            self.window.go_home()

    def catch_key(self, symbol: int) -> bool:
        """Sees a press before the focused control does. True keeps it from the rest."""
        return False

    def catch_letter(self, letter: str) -> bool:
        """Sees a letter before `handle_letter` does. True keeps it from that."""
        return False

    def watch_key(self, symbol: int, is_down: bool) -> None:
        """Sees every press and release, even under a dialog, for a game in which keys are held."""

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        return False

    def handle_letter(self, letter: str) -> bool:
        """Letters come from text events, in lower case, so that they work on any keyboard."""
        return False

    def watch_button(self, button: str, is_down: bool) -> None:
        """Sees every press and release of a controller's buttons, even under a dialog."""

    def lose_control(self) -> None:
        """Is called when the controller in use is unplugged. A game in real time pauses."""

    def button_commands(self) -> Mapping[str, Command]:
        """Returns what a controller's spare buttons do here: y, lefttrigger and righttrigger."""
        return {}

    def content_changed(self) -> None:
        """Is called when a content file or a mod has changed, to read again what it keeps."""

    def take_files(self, paths: Sequence[str]) -> bool:
        """Is offered the files that are dropped on the window.

        If it returns False, they are installed as mods.
        """
        return False

    def unseen_items(self) -> list[Item]:
        """Returns what a screen reader finds after the widgets, such as what a picture shows."""
        return []

    def help_pages(self) -> Sequence[Page]:
        return ()

    def own_settings(self) -> Sequence[Widget]:
        """Returns the game's own section of the settings: a heading and its fields."""
        return ()

    def game_keys(self) -> Sequence[GameKey]:
        """Returns the game's own section of the screen on which keys are chosen."""
        return ()

    def reset_game_keys(self) -> None:
        pass

    def caption(self) -> str:
        """Returns the window's title."""
        return _("Spacewar Arcade")

    def may_quit(self) -> bool:
        """Says whether the window may close. A screen with unsaved work asks, and returns False."""
        return True

    def rescue(self) -> Message | None:
        """Saves what an unexpected error would lose, and returns what became of it."""
        return None

    def refresh(self) -> None:
        self._stale = True
        self.window.repaint()

    def open(self, dialog: Dialog) -> None:
        dialog.screen = self
        self.dialogs.append(dialog)
        self.window.block_input()
        self.refresh()

    @property
    def top(self) -> "Screen | Dialog":
        """Returns what takes the input: the uppermost dialog, or else the screen."""
        return self.dialogs[-1] if self.dialogs else self

    @property
    def is_compact(self) -> bool:
        """Says whether room is short, because the window is small or the text is large."""
        # Smaller text makes no room, since controls keep their size.
        return self.window.area.height / max(1, look().font_scale) < _COMPACT_BELOW

    def build_if_stale(self) -> None:
        if not self._stale:
            return
        self._stale = False
        caption = self.caption()
        if self.window.caption != caption:
            self.window.set_caption(caption)
        self.layer.rebuild(self.window.area)
        for dialog in self.dialogs:
            dialog.layer.rebuild(inset(self.window.area, 1.5 * GAP))
        if self.window.pointer:  # The new widgets have yet to learn which one is hovered over.
            moved = UIMouseMovementEvent(self, *self.window.pointer, dx=0, dy=0)
            self.top.layer.root.on_event(moved)

    def paint_still(self, canvas: Canvas) -> None:
        """Paints what is kept from frame to frame. Under a dialog, that is the whole screen."""
        self.paint_backdrop(canvas)
        canvas.settle()
        self.layer.root.paint(canvas)
        if self.dialogs:
            self._paint_moving(canvas)
        for dialog in self.dialogs:
            canvas.cover()
            canvas.box(self.window.area, BLACK, alpha=dialog.dimming)
            canvas.settle()
            dialog.layer.root.paint(canvas)

    def _paint_moving(self, canvas: Canvas) -> None:
        self.layer.paint_live(canvas)
        self.paint_live(canvas)

    def paint_frame(self, canvas: Canvas) -> None:
        """Paints what is drawn anew on every frame."""
        if self.dialogs:
            self.top.layer.paint_live(canvas)
        else:
            self._paint_moving(canvas)

    @property
    def tipped(self) -> Control | None:
        """Returns the control whose tip would show: the focused one, or the one under the mouse."""
        for control in self.top.layer.controls.values():
            is_pointed_at = control.focused if self.window.using_keys else control.hovered
            if control.tip and is_pointed_at:
                return control
        return None

    def paint_tip(self, canvas: Canvas) -> None:
        if self.window.shows_tips and (control := self.tipped):
            look().paint_bubble(canvas, str(control.tip), control.rect, self.window.area)

    def on_show_view(self) -> None:
        self.refresh()

    def on_hide_view(self) -> None:
        for layer in (self.layer, *(dialog.layer for dialog in self.dialogs)):
            layer.release()


Window: TypeAlias = BaseWindow[Screen]
