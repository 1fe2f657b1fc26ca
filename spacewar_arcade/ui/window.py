"""The one window. It draws only when something changed, and dozes while nothing does."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import arcade
import pyglet
from arcade import LBWH, Rect
from PIL import Image

from spacewar_arcade import i18n
from spacewar_arcade.content.emitters import Emitter, load_emitter
from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.skins import Skin, load_skin
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.typefaces import Fonts
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.settings import SMALLEST_WINDOW, General
from spacewar_arcade.ui import internals, memory
from spacewar_arcade.ui.controllers import Controllers
from spacewar_arcade.ui.dialogs.common import UnsavedQuestion
from spacewar_arcade.ui.dialogs.help import HelpDialog
from spacewar_arcade.ui.keyboard import Keyboard
from spacewar_arcade.ui.notices import Notices
from spacewar_arcade.ui.placement import Placement
from spacewar_arcade.ui.render import fonts, look
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.still import Still
from spacewar_arcade.ui.render.textures import Textures
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.sound import Speaker, has_sound_device

ROOMY = (1024, 640)  # beyond this size the layout is magnified, not extended
_AWAKE, _WITH_CONTROLLER, _CONNECTED, _DOZING = 1 / 60, 1 / 15, 1 / 8, 1 / 4
_DOZE_AFTER = 1.0
_LONGEST_STEP = 0.1
_ASLEEP = 2.0  # a longer gap means that the computer slept
_FADE = 0.18
_ICON = 64  # pixels, each of which pyglet converts in Python
_DOUBLE_CLICK = 0.3  # longer than the gap in a double click


class Workshop(Protocol):
    """Keeps the window in step with the content files."""

    is_watching: bool

    def tick(self) -> None: ...
    def reload(self) -> None: ...
    def reload_by_key(self) -> None: ...
    def note_own_save(self, *paths: Path) -> None: ...
    def install(self, paths: Sequence[str | Path]) -> None: ...
    def close(self) -> None: ...


class Connection(Protocol):
    """A table on the network. It works whatever is showing, until the launcher is."""

    def tick(self) -> None: ...
    def close(self) -> None: ...


class Window(internals.TakesFileDrops, internals.KnowsLayouts, arcade.Window):
    def __init__(
        self,
        home: Home,
        library: Library,
        launcher: Callable[[], Screen],
        workshop: Callable[["Window"], Workshop],
    ) -> None:
        self._shown: Screen | None = None
        self.connection: Connection | None = None
        self.last_game = ""
        self.rescue: Callable[[Exception], None] | None = None  # with none, errors are raised
        self._needs_paint = self._needs_draw = True
        self._quiet = 0.0
        self.keys = Keyboard()
        self._placement = Placement(self, home)
        super().__init__(
            *self._placement.wanted_size,
            _("Spacewar Arcade"),
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=False,
            enable_polling=False,
            fixed_frame_cap=4,
        )
        self.home = home
        self.library = library
        self.media = KeptMedia(library, home.folders)
        self.drawing = Canvas(self.ctx, Textures(self.ctx, self.media))
        self.speaker = Speaker(library, home, has_sound_device())
        self.notices = Notices()
        self.controllers = Controllers(self)
        self.pointer: tuple[int, int] | None = None
        self.using_keys = False
        self.shows_tips = False
        self.input_blocked_for = 0.0
        self.frames_drawn = 0
        self.reloads = 0
        self._launcher = launcher
        self._still = Still(self.drawing)
        self._fade = 0.0
        self._has_icon = False
        self._emitters: dict[str, Emitter | None] = {}
        self.skin = self._load_skin()
        if self.skin.backdrop:  # to be decoded while the first screen is laid out
            self.drawing.textures.picture(self.skin.backdrop, self.get_framebuffer_size()[0])
        self.workshop = workshop(self)
        fonts.use(Fonts.of(library))
        self._tell_of_catalogs()
        self._placement.appear()

    def _set_icon(self) -> None:
        with Image.open(self.library.copies("assets/images/icon.png")[0]) as icon:
            data = icon.convert("RGBA").resize((_ICON, _ICON), Image.Resampling.BOX).tobytes()
        self.set_icon(pyglet.image.ImageData(_ICON, _ICON, "RGBA", data, -4 * _ICON))
        self._has_icon = True

    def _tell_of_catalogs(self) -> None:
        if any(problem.path.suffix == ".po" for problem in self.library.warnings):
            self.home.tell(msg("A translation has problems. The settings list them."))

    def _load_skin(self) -> Skin:
        try:
            return load_skin(self.library, self.home.general.values.skin)
        except ProblemError as error:
            self.home.tell(msg("The skin cannot be used. {problem}", problem=error.problems[0]))
            return load_skin(Library(), General().skin)

    def emitter(self, emitter_id: str, own: Mapping[str, Emitter] | None = None) -> Emitter | None:
        """None when there are to be no particles: the file is broken, or motion is reduced."""
        if own and emitter_id in own:
            return None if self.reduced_motion else own[emitter_id]
        if emitter_id not in self._emitters:
            try:
                self._emitters[emitter_id] = load_emitter(self.library, emitter_id)
            except ProblemError as error:
                self._emitters[emitter_id] = None
                self.home.tell(msg("An effect is left out. {problem}", problem=error.problems[0]))
        return None if self.reduced_motion else self._emitters[emitter_id]

    @property
    def reduced_motion(self) -> bool:
        return self.home.computer.values.reduced_motion

    @property
    def zoom(self) -> float:
        """Window units to a point."""
        small = min(self.width / SMALLEST_WINDOW[0], self.height / SMALLEST_WINDOW[1], 1)
        return max(0.1, small, min(self.width / ROOMY[0], self.height / ROOMY[1]))

    @property
    def area(self) -> Rect:
        return LBWH(0, 0, self.width / self.zoom, self.height / self.zoom)

    @property
    def showing(self) -> Screen:
        assert self._shown, "nothing is shown yet"
        return self._shown

    def show(self, screen: Screen) -> None:
        self._fade = _FADE if self._shown and not self.reduced_motion else 0
        self._shown = screen
        changes_game = len({screen.game_id, self.last_game} - {""}) == 2
        self.last_game = screen.game_id or self.last_game
        self.notices.drop_those_read()
        self.block_input()
        self.show_view(screen)
        memory.give_back(with_circles=changes_game)
        self._restyle()

    @property
    def _music(self) -> str:
        own = self.showing.music
        return f"assets/music/{self.showing.game_id or 'launcher'}.ogg" if own is None else own

    def block_input(self, seconds: float = _DOUBLE_CLICK) -> None:
        """Something new is showing: a press meant for what was there must not reach it."""
        self.input_blocked_for, self.shows_tips = seconds, False

    def park_pointer(self) -> None:
        """Moves it to the middle, because where it rests can give a secret move away."""
        if self.pointer and (warp := getattr(self, "set_mouse_position", None)):
            warp(*self._placement.desktop.in_units((self.width // 2, self.height // 2)))
        self.pointer = None

    def connect(self, connection: Connection | None) -> None:
        if self.connection:
            self.connection.close()
        self.connection = connection
        self.wake()

    def go_home(self) -> None:
        self.connect(None)
        i18n.reword(None)
        self.show(self._launcher())

    def _restyle(self) -> None:
        if self._shown:
            accent = self.skin.accents.get(self._shown.game_id, self.skin.accent)
            scale = self.zoom * self.get_framebuffer_size()[0] / max(1, self.width)
            font_scale = self.home.computer.values.font_size / 100
            look.use(look.Look(self.skin, accent, scale, font_scale))
            self._shown.refresh()

    def change_settings(self, **changes: object) -> None:
        """Saves them, and shows them at once."""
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
            self._placement.switch_screen_mode()
        self._restyle()

    def _load_language(self) -> None:
        i18n.use(languages.load_language(self.library, self.home.general.values.language))

    def take_new_content(self) -> None:
        """Drops all that was made from content files, so that it is made again."""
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
        if not isinstance(self.showing.top, HelpDialog):
            self.showing.open(HelpDialog())

    def use_keys(self, using_keys: bool) -> None:
        """Focus rings show only to someone who is using the keyboard."""
        if using_keys != self.using_keys:
            self.using_keys = using_keys
            self.repaint()

    def set_update_rate(self, rate: float) -> None:
        interval = internals.clock_interval(rate, pyglet.app.event_loop)
        super().set_update_rate(interval)
        # Each update may draw, since `draw` does nothing unless a frame was asked for.
        self.set_draw_rate(interval)

    def wake(self) -> None:
        if self._quiet >= _DOZE_AFTER:
            self.set_update_rate(_AWAKE)
        self._quiet = 0

    def redraw(self) -> None:
        """Asks for a frame."""
        self._needs_draw = True
        self.wake()

    def repaint(self) -> None:
        """Asks for a frame in which the widgets are painted again too."""
        self._needs_paint = True
        self.redraw()

    def on_update(self, delta_time: float) -> None:
        if self._shown is None:
            return
        self.workshop.tick()
        self.controllers.tick(delta_time)
        if self.closed:
            return
        if self.frames_drawn:  # decoding these must not hold up the first one
            self.speaker.music(self._music)
            if not self._has_icon:
                self._set_icon()
        if self.connection:
            self.connection.tick()
        self.home.writes.retry_if_due()
        while self.home.notices:
            self.notices.add(self.home.notices.pop(0))
        if self._quiet < _DOZE_AFTER <= self._quiet + delta_time:
            rate = _CONNECTED if self.connection else _DOZING
            self.set_update_rate(_WITH_CONTROLLER if self.controllers.are_plugged_in else rate)
        self._quiet += delta_time
        step = min(delta_time, _LONGEST_STEP)
        self.input_blocked_for -= step
        if self.notices.advance(delta_time) or self._fade > 0:
            self._fade -= step
            self.redraw()
        if self.drawing.textures.advance(delta_time, self.reduced_motion):
            self.redraw()
        self._shown.keep_time(min(delta_time, _ASLEEP))
        if not self._shown.dialogs:
            self._shown.build_if_stale()
            self._shown.advance(step)

    def draw(self, dt: float) -> None:
        if self._needs_draw and self._shown:
            self.switch_to()
            with self._guarded():
                self.paint()
                self.flip()

    def dispatch_event(self, event_type: str, *args: object) -> None:
        with self._guarded():
            for event in self.keys.in_order((event_type, *args)):
                super().dispatch_event(*event)

    def dispatch_pending_events(self) -> None:
        with self._guarded():
            super().dispatch_pending_events()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Only the outermost rescues, so that no failed handler runs on."""
        rescue, self.rescue = self.rescue, None
        try:
            yield
        except Exception as error:
            if rescue is None:
                raise
            rescue(error)
        finally:
            self.rescue = rescue

    def paint(self, with_notices: bool = True) -> None:
        screen, canvas, pixels = self.showing, self.drawing, self.get_framebuffer_size()
        screen.build_if_stale()
        canvas.begin(pixels, look.look().scale)
        canvas.textures.stale_at = math.inf
        if screen.has_moving_backdrop and not screen.dialogs:
            *moving, strip = screen.layer.root.parts
            self._still.show(pixels, self.skin.ground, strip.paint, self._needs_paint, strip.rect)
            with canvas.clipped(self.area.align_bottom(strip.rect.top)):
                screen.paint_backdrop(canvas)
                for widget in moving:
                    widget.paint(canvas)
        else:
            self._still.show(pixels, self.skin.ground, screen.paint_still, self._needs_paint)
        screen.paint_frame(canvas)
        if canvas.transcript is None:  # these cover other text on purpose
            screen.paint_tip(canvas)
            if self._fade > 0:
                canvas.box(self.area, self.skin.ground, alpha=self._fade / _FADE)
            if with_notices:
                self.notices.paint(canvas, self.area)
        canvas.flush()
        self._needs_paint = self._needs_draw = False
        self.frames_drawn += 1

    def on_resize(self, width: int, height: int) -> None:
        self._restyle()

    def on_scale(self, scale: float, dpi: int) -> None:
        """Between a Retina screen and another the pixels change, and macOS sends no resize."""
        self.viewport = (0, 0, *self.get_size())
        self._restyle()

    def on_expose(self) -> None:
        self._needs_draw = True

    def on_close(self) -> None:
        self.quit()

    def quit(self, unasked: bool = False) -> None:
        """`unasked` passes over the screen's own question, which the player has just answered."""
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
        if self.closed:  # pyglet closes it again when it is freed, and Arcade would forget the next
            return
        if self._shown:
            self._shown = None
            self.hide_view()
            self.connect(None)
            self.speaker.close()
            self.controllers.close()
            self.workshop.close()
        internals.stop_frames(self)
        super().close()
