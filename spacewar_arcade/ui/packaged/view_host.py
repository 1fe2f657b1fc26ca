"""Runs an ordinary `arcade.View` inside our window, under the pause menu.

The view is never the window's current one. This screen passes it the events while no dialog is
open, and gives it the graphics state that a plain Arcade window would have.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

import arcade
from arcade import LBWH
from arcade.camera import Projector
from PIL import Image
from pyglet import gl

from spacewar_arcade.engine.packaged.contract import Variant
from spacewar_arcade.engine.packaged.games import PackagedGame
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.pause import PauseMenu
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.packaged.views import help_pages, running_view_of, view_class
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Column, Row, Space, Widget, window

_MOVEMENTS = ("on_mouse_motion", "on_mouse_drag", "on_mouse_scroll")
_OTHER_EVENTS = ("on_mouse_enter", "on_mouse_leave", "on_text", "on_fixed_update")
_snapshot_numbers = count()


def running_host() -> "ViewHost":
    screen = window().showing
    if not isinstance(screen, ViewHost):
        raise RuntimeError("no real-time game is being played")
    return screen


class ViewHost(Screen):
    is_steered = True

    def __init__(
        self,
        game: PackagedGame,
        variant: Variant,
        *,
        record: Callable[[int, bool], None],
        leave: Callable[[], None],
        restart: Callable[[], None],
    ) -> None:
        """`record` takes the points and whether the game was won. `leave` follows it."""
        super().__init__()
        self.game_id = game.id
        self.variant = variant
        self.view = arcade.View()  # It stands in until the game's own has been made.
        self._game = game
        self._record = record
        self._leave = leave
        self._restart = restart
        self._is_finished = False
        self._camera: Projector = self.window.default_camera
        self._held_keys: set[int] = set()
        self._held_buttons: set[int] = set()
        self._snapshot_number: int | None = None
        self._handlers: dict[str, Callable[..., None]] = {}

    def begin(self) -> None:
        """Makes the game's view. This screen must be showing, since the view may ask for it."""
        self._handlers = {name: partial(self._tell, name) for name in _MOVEMENTS + _OTHER_EVENTS}
        self._handlers.update(
            on_key_press=self._press_key,
            on_key_release=self._release_key,
            on_mouse_press=self._press_button,
            on_mouse_release=self._release_button,
            on_deactivate=self.lose_control,
        )
        # These come before the shell's own handlers, which keep every event to themselves.
        self.window.push_handlers(**self._handlers)
        self.window.background_color = arcade.color.BLACK
        with running_view_of(self._game), self._as_plain_arcade():
            self._switch_to(view_class(self._game, arcade.View)())

    def on_hide_view(self) -> None:
        self.window.remove_handlers(**self._handlers)
        self.window.set_mouse_visible(True)
        super().on_hide_view()
        view = self.view
        self.view = arcade.View()  # If its farewell raises, the next try to leave must not.
        view.on_hide_view()

    def finish(self, points: int, won: bool) -> None:
        """The screen changes on the next update, so that the view's method can run to its end."""
        if not self._is_finished:
            self._is_finished = True
            self._record(points, won)

    # Calling the view

    def _switch_to(self, view: arcade.View) -> None:
        self.view.on_hide_view()
        self.view = view
        self.window.default_camera.use()
        view.on_show_view()

    @contextmanager
    def _as_plain_arcade(self) -> Iterator[None]:
        """Gives the view its camera back, and lets it go on to another view as tutorials do."""
        shell: Any = self.window
        shell.show_view = self._switch_to
        self._camera.use()
        try:
            yield
        finally:
            vars(shell).pop("show_view", None)
            if not shell.closed:
                self._camera = shell.current_camera
                shell.ctx.screen.use(force=True)
                shell.default_camera.use()
                shell.viewport = (0, 0, *shell.get_size())

    def _call(self, event: str, *arguments: object) -> None:
        if handler := getattr(self.view, event, None):
            with self._as_plain_arcade():
                handler(*arguments)

    @property
    def _is_running(self) -> bool:
        shell: Any = self.window  # Its top may also be the panel of the translators' mode.
        return shell.top is self and not self._is_finished

    def _tell(self, event: str, *arguments: object) -> None:
        if self._is_running:
            self._call(event, *arguments)

    # A release reaches the view even under a dialog, or its key would stay down for ever.

    def _press_key(self, symbol: int, modifiers: int) -> None:
        if self._is_running and symbol != arcade.key.ESCAPE:
            self._held_keys.add(symbol)
            self._call("on_key_press", symbol, modifiers)

    def _release_key(self, symbol: int, modifiers: int) -> None:
        if symbol in self._held_keys:
            self._held_keys.remove(symbol)
            self._call("on_key_release", symbol, modifiers)

    def _press_button(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = (x / self.window.zoom, y / self.window.zoom)
        is_on_ours = any(own.rect.point_in_rect(point) for own in self.layer.controls.values())
        if self._is_running and not is_on_ours:
            self._held_buttons.add(button)
            self._call("on_mouse_press", x, y, button, modifiers)

    def _release_button(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in self._held_buttons:
            self._held_buttons.remove(button)
            self._call("on_mouse_release", x, y, button, modifiers)

    def on_resize(self, width: int, height: int) -> None:
        self.window.viewport = (0, 0, width, height)
        self._snapshot_number = None
        self._call("on_resize", width, height)

    def advance(self, seconds: float) -> None:
        self._snapshot_number = None
        self._tell("on_update", seconds)
        if self._is_finished:
            self._leave()
        self.window.redraw()

    # Pausing

    def catch_key(self, symbol: int) -> bool:
        return True  # The keys are the game's, and move no focus.

    def back(self) -> None:
        for symbol in list(self._held_keys):  # A window that has lost the focus sees no release.
            self._release_key(symbol, modifiers=0)
        self.window.set_mouse_visible(True)
        note = _("If you leave, this round is lost.")
        self.open(PauseMenu(self._leave, note, restart=self._restart))

    def lose_control(self) -> None:
        if self._is_running:
            self.back()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._game)

    # Drawing

    def build(self) -> Widget:
        pause = Button("menu", "", self.back, icon="pause", small=True, tip=_("Pause"))
        pause.takes_focus = False
        return Column(Row(Space(), pause).unmirrored(), Space(), pad=GAP)

    def _draw_view(self, canvas: Canvas) -> None:
        ctx = self.window.ctx
        canvas.flush()
        ctx.screen.use(force=True)
        ctx.blend_func = ctx.BLEND_DEFAULT
        self._call("on_draw")
        ctx.screen.scissor = None
        gl.glDisable(gl.GL_DEPTH_TEST)
        canvas.begin(self.window.get_framebuffer_size(), look().scale)

    def paint_still(self, canvas: Canvas) -> None:
        if self.dialogs:  # Without one, every frame covers all of it.
            super().paint_still(canvas)

    def paint_backdrop(self, canvas: Canvas) -> None:
        """Under a dialog the game is a still picture, since a view can only draw to the screen."""

        def take_snapshot() -> Image.Image:
            self._draw_view(canvas)
            return arcade.get_image().convert("RGB").convert("RGBA")

        if self._snapshot_number is None:
            self._snapshot_number = next(_snapshot_numbers)
        texture = canvas.textures.made(("paused view", self._snapshot_number), take_snapshot)
        width, height = self.window.get_size()
        canvas.image(texture, LBWH(0, 0, width / self.window.zoom, height / self.window.zoom))

    def paint_live(self, canvas: Canvas) -> None:
        if not self.dialogs:
            canvas.directly(partial(self._draw_view, canvas))
            self.layer.root.paint(canvas)
