"""What a screen or a widget may ask of the window. `shell/game_window.py` does the rest.

Screens name it as `screen.Window`. It is generic so that it need not import them.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

import arcade
from arcade import LBWH, Rect

from spacewar_arcade.content.appearance.emitters import Emitter, load_emitter
from spacewar_arcade.content.appearance.skins import Skin, load_skin
from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.settings import General
from spacewar_arcade.storage.terminal import quiet_libraries
from spacewar_arcade.ui import internals
from spacewar_arcade.ui.notices import Notices
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.magnification import Magnification, magnification
from spacewar_arcade.ui.render.textures import Textures

if TYPE_CHECKING:
    from spacewar_arcade.ui.sound import Speaker

ScreenT = TypeVar("ScreenT")

_DOUBLE_CLICK = 0.3  # This many seconds are longer than the gap in a double click.


class Workshop(Protocol):
    """Keeps the window in step with the content files."""

    is_watching: bool

    def tick(self) -> None: ...
    def reload(self) -> None: ...
    def reload_by_key(self) -> None: ...
    def note_own_save(self, *paths: Path) -> None: ...
    def note_shown_save(self, path: Path) -> None: ...
    def install(self, paths: Sequence[str | Path]) -> None: ...
    def open_translating(self) -> None: ...
    def close(self) -> None: ...


class Connection(Protocol):
    """A table on the network. It works whatever is showing, until the launcher is."""

    def tick(self) -> None: ...
    def close(self) -> None: ...


class ControllerState(Protocol):
    """What widgets need to know of the game controllers."""

    is_in_use: bool

    @property
    def are_plugged_in(self) -> bool: ...

    def hints(self, with_keys: Sequence[tuple[str, str]]) -> Sequence[tuple[str, str]]: ...


class Narration(Protocol):
    """Tells the player who listens to a screen reader, or to the game's own speech."""

    @property
    def is_heard(self) -> bool:
        """Whether anybody listens. Work that only makes words can be left out if not."""

    def announce(self, *texts: object) -> None:
        """Has these said once, after whatever is being said."""

    def can_say(self, language: str) -> bool:
        """Tells whether the system has a voice for that language."""

    def say_in(self, language: str, text: str) -> None:
        """Says a text in the system's voice for that language, even while speech is off."""

    def read_screen(self) -> None: ...
    def switch_speech(self, is_on: bool) -> None: ...
    def note_input(self) -> None: ...


class BaseWindow(internals.TakesFileDrops, internals.KnowsLayouts, arcade.Window, Generic[ScreenT]):
    workshop: Workshop
    controllers: ControllerState
    narrator: Narration
    bar_height = 0.0  # This many points at the top are kept free of the screen, for a tool's bar.

    def __init__(
        self,
        home: Home,
        library: Library,
        size: tuple[int, int],
        meanwhile: AbstractContextManager[None],
    ) -> None:
        """`meanwhile` is entered for as long as the system takes to make the window."""
        self.connection: Connection | None = None
        self.last_game = ""
        with meanwhile:
            super().__init__(
                *size,
                "Spacewar Arcade",  # It is translated below, once the catalog has been read.
                resizable=True,
                antialiasing=False,
                vsync=True,
                visible=False,
                enable_polling=False,
                fixed_frame_cap=4,
            )
        self.set_caption(_("Spacewar Arcade"))
        self.home = home
        self.library = library
        self.media = KeptMedia(library, home.folders)
        self.drawing = Canvas(self.ctx, Textures(self.ctx, self.media))
        self.notices = Notices(lambda message: self.narrator.announce(message))
        self.pointer: tuple[int, int] | None = None
        self.using_keys = False
        self.shows_tips = False
        self.input_blocked_for = 0.0
        self.reloads = 0  # This counts how often the content has been read again.
        self._emitters: dict[str, Emitter | None] = {}
        self.skin = self._load_skin()

    @cached_property
    def speaker(self) -> "Speaker":
        """Opens the sound device when it is first needed, since the first frame should not wait."""
        with quiet_libraries():
            from spacewar_arcade.ui.sound import Speaker, has_sound_device

            return Speaker(self.library, self.home, has_sound_device())

    def _load_skin(self) -> Skin:
        try:
            return load_skin(self.library, self.home.personal.values.skin)
        except ProblemError as error:
            self.home.tell(msg("The skin cannot be used. {problem}", problem=error.problems[0]))
            return load_skin(Library(), General().skin)

    def emitter(
        self, emitter_id: str, overrides: Mapping[str, Emitter] | None = None
    ) -> Emitter | None:
        """Returns None if there are to be no particles: the file is bad, or motion is reduced."""
        if overrides and emitter_id in overrides:
            return None if self.reduced_motion else overrides[emitter_id]
        if emitter_id not in self._emitters:
            try:
                self._emitters[emitter_id] = load_emitter(self.library, emitter_id)
            except ProblemError as error:
                self._emitters[emitter_id] = None
                self.home.tell(msg("An effect is left out. {problem}", problem=error.problems[0]))
        return None if self.reduced_motion else self._emitters[emitter_id]

    @property
    def reduced_motion(self) -> bool:
        return self.home.display.values.reduced_motion

    @property
    def magnification(self) -> Magnification:
        font_size = self.home.display.values.font_size
        return magnification((self.width, self.height), self.bar_height, font_size)

    @property
    def zoom(self) -> float:
        """Returns how many of the window's units make one point of the layout."""
        return self.magnification.zoom

    @property
    def area(self) -> Rect:
        return LBWH(0, 0, self.width / self.zoom, self.height / self.zoom - self.bar_height)

    def block_input(self, seconds: float = _DOUBLE_CLICK) -> None:
        """Ignores presses for a moment, so that none meant for the last screen hits this one."""
        self.input_blocked_for = seconds
        self.shows_tips = False

    def connect(self, connection: Connection | None) -> None:
        if self.connection:
            self.connection.close()
        self.connection = connection
        self.wake()

    def use_keys(self, using_keys: bool) -> None:
        """Notes whether the player uses the keyboard, since only then do focus rings show."""
        if using_keys != self.using_keys:
            self.using_keys = using_keys
            self.repaint()

    # These are the shell's to supply.

    @property
    def showing(self) -> ScreenT:
        raise NotImplementedError

    @property
    def is_frame_due(self) -> bool:
        """Whether a frame has been asked for. If not, this update has time to spare."""
        raise NotImplementedError

    def show(self, screen: ScreenT) -> None:
        raise NotImplementedError

    def go_home(self) -> None:
        """Shows the launcher, and leaves any table on the network."""
        raise NotImplementedError

    def open_help(self) -> None:
        raise NotImplementedError

    def quit(self, unasked: bool = False) -> None:
        """Closes the window. `unasked` skips the screen's question, once it has been answered."""
        raise NotImplementedError

    def change_settings(self, **changes: object) -> None:
        """Saves changed settings, and shows their effect at once."""
        raise NotImplementedError

    def turn_to(self, player: Profile) -> None:
        """Shows that player's launcher, in their language and with their settings."""
        raise NotImplementedError

    def take_new_content(self) -> None:
        """Drops all that was made from content files, so that it is made again."""
        raise NotImplementedError

    def park_pointer(self) -> None:
        """Moves the pointer to the middle, because where it rests can give a secret move away."""
        raise NotImplementedError

    def wake(self) -> None:
        """Keeps updates coming at the full rate. After a quiet second they slow down."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Asks for a frame."""
        raise NotImplementedError

    def repaint(self) -> None:
        """Asks for a frame in which the widgets are painted again too."""
        raise NotImplementedError
