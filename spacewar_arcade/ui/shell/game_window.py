"""The one window. It draws only when something changed, and dozes while nothing does."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

import pyglet
from PIL import Image

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.typefaces import Fonts
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile
from spacewar_arcade.ui import bindings, internals
from spacewar_arcade.ui.access.narrator import Narrator
from spacewar_arcade.ui.dialogs.common import UnsavedQuestion
from spacewar_arcade.ui.dialogs.help import HelpDialog
from spacewar_arcade.ui.render import fonts, look
from spacewar_arcade.ui.screen import Dialog, Screen, Window
from spacewar_arcade.ui.shell import memory
from spacewar_arcade.ui.shell.controllers import Controllers
from spacewar_arcade.ui.shell.input import InputRouter
from spacewar_arcade.ui.shell.keyboard import Event, KeyEventFilter
from spacewar_arcade.ui.shell.overlay import Overlay
from spacewar_arcade.ui.shell.own_keys import OwnKeyFilter
from spacewar_arcade.ui.shell.placement import WindowPlacement
from spacewar_arcade.ui.shell.screen_painter import ScreenPainter
from spacewar_arcade.ui.shell.screenshots import save_screenshot
from spacewar_arcade.ui.window import Workshop

# These are the seconds between two updates.
_AWAKE = 1 / 60
_WITH_CONTROLLER = 1 / 15
_CONNECTED = 1 / 8
_DOZING = 1 / 4

_DOZE_AFTER = 1.0  # After this many seconds with nothing to draw, the updates slow down.
_COLLECT_AFTER = 0.3  # After this many, the garbage collector can hold up no movement.
_LONGEST_STEP = 0.1  # After a hitch, an animation moves on by no more than this many seconds.
_ASLEEP = 2.0  # A longer gap between two updates means that the computer slept.
_FADE = 0.18  # A new screen fades in over this many seconds.
_ICON = 64  # The icon is kept this small, since pyglet converts each pixel in Python.


class GameWindow(Window):
    controllers: Controllers
    narrator: Narrator

    def __init__(
        self,
        home: Home,
        library: Library,
        launcher: Callable[[], Screen],
        workshop: Callable[["GameWindow"], Workshop],
        meanwhile: AbstractContextManager[None],
    ) -> None:
        self._shown: Screen | None = None
        self._input: InputRouter | None = None
        self.overlay: Overlay | None = None
        self.rescue: Callable[[Exception], None] | None = None  # Without it, errors are raised.
        self._needs_paint = True
        self._needs_draw = True
        self._quiet_for = 0.0
        self.keys = KeyEventFilter()
        self._own_keys = OwnKeyFilter()
        self._placement = WindowPlacement(self, home)
        super().__init__(home, library, self._placement.wanted_size, meanwhile)
        memory.put_off_full_collections()
        self.controllers = Controllers(self)
        self.narrator = Narrator(self)
        self.frames_drawn = 0
        self._launcher = launcher
        self._painter = ScreenPainter(self)
        self._fade = 0.0
        self._has_icon = False
        if self.skin.backdrop:  # It is decoded while the first screen is laid out.
            self.drawing.textures.picture(self.skin.backdrop, self.get_framebuffer_size()[0])
        self.workshop = workshop(self)
        fonts.use(Fonts.of(library))
        self._tell_of_catalogs()
        for pair in bindings.read_keys(home.display.values.own_keys).faults:
            home.tell(msg("There is no key “{name}”. Choose one in the settings.", name=pair))
        self._placement.appear()
        self.narrator.readers.follow_window()

    def _set_icon(self) -> None:
        with Image.open(self.library.copies("assets/images/icon.png")[0]) as icon:
            data = icon.convert("RGBA").resize((_ICON, _ICON), Image.Resampling.BOX).tobytes()
        pitch = -4 * _ICON  # These are the bytes of a row. Negative means that the top comes first.
        self.set_icon(pyglet.image.ImageData(_ICON, _ICON, "RGBA", data, pitch))
        self._has_icon = True

    def _tell_of_catalogs(self) -> None:
        if any(problem.path.suffix == ".po" for problem in self.library.warnings):
            self.home.tell(msg("A translation has problems. The settings list them."))

    @property
    def showing(self) -> Screen:
        assert self._shown, "nothing is shown yet"
        return self._shown

    @property
    def top(self) -> Screen | Dialog:
        """Returns what takes the input."""
        return self._overlay_panel or self.showing.top

    @property
    def _overlay_panel(self) -> Dialog | None:
        return self.overlay.panel if self.overlay else None

    def set_overlay(self, overlay: Overlay | None, bar_height: float = 0) -> None:
        self.overlay = overlay
        self.bar_height = bar_height
        self._load_language()
        self._restyle()

    def show(self, screen: Screen) -> None:
        self._fade = _FADE if self._shown and not self.reduced_motion else 0
        self._painter.begin_screen(loads_first=self._fade > 0)
        self._shown = screen
        changes_game = bool(screen.game_id and self.last_game and screen.game_id != self.last_game)
        if screen.game_id:
            self.last_game = screen.game_id
        self.notices.drop_those_read()
        self.block_input()
        self.show_view(screen)
        self._stop_input()
        self._input = InputRouter(
            self.showing, self.keys, self.controllers, self._take_screenshot, lambda: self.overlay
        )
        self._input.enable()
        if changes_game:
            self.drawing.drop_kept()
            self.ctx.gc()
        memory.give_back(collect_cycles=changes_game)
        self._restyle()

    def _take_screenshot(self) -> None:
        self.paint_whole()
        save_screenshot(self)

    def _stop_input(self) -> None:
        if self._input:
            self._input.disable()
            self._input = None

    @property
    def _music(self) -> str:
        if self.showing.music is not None:
            return self.showing.music
        return f"assets/music/{self.showing.game_id or 'launcher'}.ogg"

    def park_pointer(self) -> None:
        if self.pointer and (warp := getattr(self, "set_mouse_position", None)):
            warp(*self._placement.desktop.in_units((self.width // 2, self.height // 2)))
        self.pointer = None

    def go_home(self) -> None:
        self.connect(None)
        i18n.forget_match_texts()
        self.show(self._launcher())

    def _restyle(self) -> None:
        if self._shown:
            accent = self.skin.accents.get(self._shown.game_id, self.skin.accent)
            pixel_width, _pixel_height = self.get_framebuffer_size()
            scale = self.zoom * pixel_width / max(1, self.width)  # A minimised window has no width.
            font_scale = self.magnification.font_scale
            look.use(look.Look(self.skin, accent, scale, font_scale))
            self._shown.refresh()

    def change_settings(self, **changes: object) -> None:
        if changes.get("full_screen"):
            changes |= self._placement.size_settings()
        self.home.change(**changes)
        self.drawing.textures.advance(0, self.reduced_motion)
        if "skin" in changes:
            self.skin = self._load_skin()
        if "language" in changes:
            self._load_language()
            self._tell_of_catalogs()
        if "full_screen" in changes:
            self._switch_screen_mode()
        self._restyle()

    def _switch_screen_mode(self) -> None:
        self._placement.switch_screen_mode()
        self.narrator.readers.follow_window()

    def turn_to(self, player: Profile) -> None:
        if resized := self._placement.size_settings():
            self.home.change(**resized)
        size = self.home.display.values
        self.home.turn_to(player)
        self.home.players.remember_as_last(player.id)
        # The window stays as large as it is, or the next click would miss.
        if (size.width, size.height) != self._placement.stored_size:
            self.home.change(width=size.width, height=size.height)
        if self.home.display.values.full_screen != self.fullscreen:
            self._switch_screen_mode()
        self.drawing.textures.advance(0, self.reduced_motion)
        self.skin = self._load_skin()
        self._load_language()
        self.last_game = ""
        self.go_home()

    def _load_language(self) -> None:
        languages.use_setting(self.library, self.home)
        if self.overlay:
            self.overlay.language_loaded()

    def take_new_content(self) -> None:
        self.reloads += 1
        self.drawing.textures.forget()
        self.speaker.forget()
        self._emitters.clear()
        fonts.use(Fonts.of(self.library))
        self.skin = self._load_skin()
        self._load_language()
        self.showing.content_changed()
        self._restyle()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if not self.showing.take_files(paths):
            self.workshop.install(paths)

    def open_help(self) -> None:
        if not (self._overlay_panel or isinstance(self.showing.top, HelpDialog)):
            self.showing.open(HelpDialog())

    def set_update_rate(self, rate: float) -> None:
        interval = internals.clock_interval(rate, pyglet.app.event_loop)
        super().set_update_rate(interval)
        # Each update may draw, since `draw` does nothing unless a frame was asked for.
        self.set_draw_rate(interval)

    def wake(self) -> None:
        if self._quiet_for >= _DOZE_AFTER:
            self.set_update_rate(_AWAKE)
        self._quiet_for = 0

    @property
    def is_frame_due(self) -> bool:
        return self._needs_draw

    def redraw(self) -> None:
        self._needs_draw = True
        self.wake()

    def repaint(self) -> None:
        self._needs_paint = True
        self.narrator.is_stale = True
        self.redraw()

    @property
    def _dozing_rate(self) -> float:
        """Returns how often to update while idle. Controllers, readers and sockets are polled."""
        if self.controllers.are_plugged_in or self.narrator.readers.is_listening:
            return _WITH_CONTROLLER
        if self.connection:
            return _CONNECTED
        return _DOZING

    def on_update(self, delta_time: float) -> None:
        if self._shown is None:
            return
        self.workshop.tick()
        self.controllers.tick(delta_time, has_drawn=self.frames_drawn > 0)
        if self.closed:
            return
        if self.frames_drawn:  # Decoding music and icon must not hold up the first frame.
            self.speaker.music(self._music)
            if not self._has_icon:
                self._set_icon()
        if self.connection:
            self.connection.tick()
        self.home.writes.retry_if_due()
        while self.home.notices:
            self.notices.add(self.home.notices.pop(0))
        self._doze_if_quiet(delta_time)
        self._advance(self._shown, delta_time)
        if not self.closed:
            self.narrator.tick()

    def _doze_if_quiet(self, seconds: float) -> None:
        was_awake = self._quiet_for < _DOZE_AFTER
        self._quiet_for += seconds
        if self._quiet_for >= _COLLECT_AFTER:
            memory.collect_if_due()
        if was_awake and self._quiet_for >= _DOZE_AFTER:
            self.set_update_rate(self._dozing_rate)

    def _advance(self, screen: Screen, seconds: float) -> None:
        """Moves on all that can move: notices, the fade, animated pictures and the screen."""
        step = min(seconds, _LONGEST_STEP)
        self.input_blocked_for -= step
        is_paused = self._overlay_panel is not None
        if self.notices.advance(0 if is_paused else seconds) or self._fade > 0:
            self._fade -= step
            self.redraw()
        if self.drawing.textures.advance(seconds, self.reduced_motion):
            self.redraw()
        if is_paused:
            return
        screen.keep_time(min(seconds, _ASLEEP))
        screen = self.showing  # A clock that has run out may have led to another screen.
        if not screen.dialogs:
            # What has widgets already is built only afterwards, since moving on often changes it.
            if not screen.layer.root.parts:
                screen.build_if_stale()
            screen.advance(step)
            if screen is self._shown:
                screen.build_if_stale()

    def draw(self, dt: float) -> None:
        if self._needs_draw and self._shown:
            self.switch_to()
            with self._guarded():
                self.paint()
                self.flip()

    def dispatch_event(self, event_type: str, *args: object) -> None:
        with self._guarded():
            for event in self.keys.in_order((event_type, *args)):
                for own in self._with_own_keys(event):
                    super().dispatch_event(*own)

    def _with_own_keys(self, event: Event) -> Iterable[Event]:
        if self._shown is None or self.controllers.is_sending:
            return [event]
        if event[0] == "on_key_press":  # What has the focus decides whether a letter is typed.
            self._shown.build_if_stale()
        top = (self.overlay and self.overlay.panel) or self._shown.top
        return self._own_keys.translate(event, self.home.display.values.own_keys, top)

    def dispatch_pending_events(self) -> None:
        with self._guarded():
            super().dispatch_pending_events()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Hands an error to `rescue`. Only the outermost guard does, so that the handler ends."""
        rescue = self.rescue
        self.rescue = None
        try:
            yield
        except Exception as error:
            if rescue is None:
                raise
            rescue(error)
        finally:
            self.rescue = rescue

    def paint(self, with_notices: bool = True) -> None:
        screen = self.showing
        canvas = self.drawing
        pixels = self.get_framebuffer_size()
        if self.overlay:
            self.overlay.begin_frame(canvas)
            self._needs_paint = True  # It has to see every text, also those that are kept.
        screen.build_if_stale()
        canvas.begin(pixels, look.look().scale)
        canvas.textures.stale_at = math.inf
        canvas.is_unfinished = False
        if self._painter.is_loading and canvas.transcript is None and not self.overlay:
            self._painter.load(screen)
            return
        self._painter.paint(screen, self._needs_paint, is_first_frame=self.frames_drawn == 0)
        if canvas.transcript is None:  # These cover other text, which a transcript would report.
            if not self._overlay_panel:
                screen.paint_tip(canvas)
            if self._fade > 0:
                canvas.box(self.area, self.skin.ground, alpha=self._fade / _FADE)
            if with_notices:
                self.notices.paint(canvas, self.area)
        self._needs_paint = False
        self._needs_draw = False
        if self.overlay:
            self.overlay.paint(canvas)
        canvas.flush()
        canvas.textures.fill_all()  # One that was recorded but not drawn would hold its pixels.
        self.frames_drawn += 1
        if canvas.is_unfinished:
            self.repaint()

    def paint_whole(self) -> None:
        """Paints for a screenshot: with nothing left to a later frame, and with no notices."""
        self._painter.is_loading = False
        self.paint(with_notices=False)
        while self.drawing.is_unfinished:
            self.paint(with_notices=False)

    def on_resize(self, width: int, height: int) -> None:
        self._restyle()

    def on_scale(self, scale: float, dpi: int) -> None:
        """Follows a move between a Retina screen and another, for which macOS sends no resize."""
        self.viewport = (0, 0, *self.get_size())
        self._restyle()

    def on_activate(self) -> None:
        self.narrator.readers.note_focus(True)

    def on_deactivate(self) -> None:
        self.narrator.readers.note_focus(False)

    def on_expose(self) -> None:
        self._needs_draw = True

    def on_close(self) -> None:
        self.quit()

    def quit(self, unasked: bool = False) -> None:
        if self.overlay and not self.overlay.may_quit():
            return
        if not (unasked or self.showing.may_quit()):
            return
        self.home.writes.retry()
        if not self.home.writes.unsaved:
            self._leave()
        elif not isinstance(self.showing.top, UnsavedQuestion):
            self.showing.open(UnsavedQuestion(self.home.writes.unsaved, self._leave))

    def _leave(self) -> None:
        self.home.writes.retry()
        if resized := self._placement.size_settings():
            self.home.change(**resized)
        self.close()

    def close(self) -> None:
        if self.closed:  # pyglet closes it again when it is freed, which would upset a later one.
            return
        if self._shown:
            self._shown = None
            self._stop_input()
            self.hide_view()
            self.connect(None)
            if "speaker" in vars(self):  # Asking for it would open the device.
                self.speaker.close()
            self.narrator.close()
            self.controllers.close()
            self.workshop.close()
        internals.stop_frames(self)
        super().close()
