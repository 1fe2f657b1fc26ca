"""Paint the ground, place things, let the autopilot set the timer, try it, and save the files."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from spacewar_arcade.content.history import History
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.games.final_hope.bots.trials import flight, timing
from spacewar_arcade.games.final_hope.content.draft import Draft
from spacewar_arcade.games.final_hope.content.levels import FOLDER, level_names
from spacewar_arcade.games.final_hope.rules.attempt import Attempt, Trail
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.games.final_hope.rules.scoring import tenths_left
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.editor import tabs
from spacewar_arcade.games.final_hope.views.editor.board import Board, Pen
from spacewar_arcade.games.final_hope.views.editor.tools import ROUTED, Tools
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode, NextStep
from spacewar_arcade.games.final_hope.views.playing.play import PlayScreen
from spacewar_arcade.i18n import Message, Text, _, msg, pgettext
from spacewar_arcade.storage.files import free_name, keep_copy, reason, write_atomically
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Row, TextBuffer, Widget

_MOST_UNDONE = 40  # Each step may hold a whole picture.
_REACH = 14  # pixels, of the eraser
_PATIENCE, _ALLOWANCE = 600, 1.8  # seconds that the autopilot gets; a player's against its own
_SLICE = 0.025  # seconds of its flight a frame


class LevelEditor(EditorScreen, HopeScreen):
    """It saves into the user's own folder. `own_file` is where it lies, if it is there already."""

    title, unsaved, tab = msg("Editor"), msg("Your changes will be lost."), "ground"
    saves_unfinished = True

    def __init__(
        self, catalog: LevelCatalog, draft: Draft, origin: Screen, own_file: Path | None
    ) -> None:
        super().__init__(origin)
        self._catalog, self._own_file, self._on_disk = catalog, own_file, _contents(own_file)
        self._folder = self.window.home.folders.data / FOLDER
        self.draft = self._saved = draft
        self.name = TextBuffer(draft.level.name.source, 600)
        self.tools, self.pen = Tools(), Pen(draft.level.start)
        self._history = History[Draft](_MOST_UNDONE)
        self._last_mask: Path | None = None  # that it wrote
        self.flight: tuple[World, Iterator[float]] | None = None

    def change(self, edit: Callable[[Draft], Draft], joins: bool = False) -> None:
        """One that `joins` is undone with the change before."""
        try:
            draft = edit(self.draft)
        except InputError as error:
            self.tools.is_routing = False
            self.changed(error.message)
            return
        if draft is not self.draft:
            self._history.record(self.draft, joins)
        self.draft, self.flight = draft, None
        self.window.repaint() if self.pen.is_down else self.changed()

    def _take_name(self) -> None:
        if (name := " ".join(self.name.text.split())) not in ("", self.draft.level.name.source):
            self.draft = self.draft.but(name=Text(name))

    @property
    def pen_width(self) -> float:
        return self.tools.width if self.tab == "ground" else _REACH

    def touch(self, start: Pixel | None) -> None:
        """A stroke goes on from `start`."""
        tools, at = self.tools, self.pen.at
        if self.tab == "ground":
            joins = bool(start and self.pen.is_down)
            self.change(
                lambda draft: draft.painted(start or at, at, tools.ground, tools.width), joins
            )
        elif self.tab == "things" and not start:
            self.change(lambda draft: tools.place(draft, at, _REACH))

    def erase(self) -> None:
        self.tools.is_routing = False
        self.change(lambda draft: draft.without(self.pen.at, _REACH))

    def lift(self) -> None:
        self.refresh()

    def suggest(self) -> None:
        world = World(self.draft.but(time=_PATIENCE).level_map)
        self.flight = world, flight(world)
        self.changed()

    def advance(self, seconds: float) -> None:
        until = time.perf_counter() + _SLICE
        while self.flight and time.perf_counter() < until:
            self.window.wake()
            world, steps = self.flight
            if next(steps, None) is not None:
                continue
            self.flight = None
            if world.phase == "won":
                timer, medals = timing(world, _ALLOWANCE)
                self.change(partial(Draft.but, time=timer, medals=medals))
            else:
                self.changed(msg("The autopilot could not finish this level."))

    @property
    def is_changed(self) -> bool:
        self._take_name()
        return self.draft is not self._saved

    @property
    def history(self) -> History[Draft]:
        return self._history

    @property
    def fault(self) -> Message | None:
        return next((one.why for one in self.draft.findings if one.severity == "error"), None)

    def snapshot(self) -> Draft:
        return self.draft

    def restore(self, state: Draft) -> None:
        self.draft = state
        self.tools.is_routing = False
        self.flight = None

    def try_it(self) -> None:
        self._take_name()
        self.window.show(PlayScreen(_Trial(self._catalog, self), self.draft.level_map))

    def _new_path(self) -> Path:
        """Never that of another level."""
        stem = "level"
        with suppress(InputError):
            stem = id_for(self.draft.level.name.source)
        is_taken = (
            stem in level_names(self.window.library) or (self._folder / f"{stem}.png").exists()
        )
        return (
            free_name(self._folder, f"{stem}-", ".yaml")
            if is_taken
            else self._folder / f"{stem}.yaml"
        )

    def _write(self, path: Path) -> Message:
        mask = path.with_suffix(".png")
        if path == self._own_file and _contents(path) != self._on_disk:
            for file in filter(Path.exists, (path, mask)):
                told = msg(
                    "Someone else changed that file. It was kept as {path}", path=keep_copy(file)
                )
                self.window.notices.add(told)
        # A picture from a paint program stays as it is until it is painted on here.
        is_its_own = path == self._own_file and self.draft.level.mask == f"{FOLDER}/{mask.name}"
        if mask.exists() and not (is_its_own or mask == self._last_mask):
            keep_copy(mask)
        self._last_mask = mask
        if not (is_its_own and mask.exists() and self.draft.pixels is self._saved.pixels):
            write_atomically(mask, self.draft.as_png())
        write_atomically(path, self.draft.as_yaml(mask.name).encode(errors="replace"))
        self.window.workshop.note_own_save(path, mask)
        return msg("It was saved as {path}", path=path)

    def save(self) -> None:
        self._take_name()
        try:
            self.window.notices.add(self._write(path := self._own_file or self._new_path()))
        except OSError as error:
            self.changed(msg("It cannot be saved: {reason}.", reason=reason(error)))
            return
        self._own_file, self._on_disk, self._saved = path, _contents(path), self.draft
        self._catalog.forget_levels()
        self.origin.content_changed()
        self.changed()

    def rescue(self) -> Message | None:
        return (
            self._write(free_name(self._folder, "rescued-", ".yaml")) if self.is_changed else None
        )

    def tab_titles(self) -> Mapping[str, str]:
        return {
            "ground": _("Ground"),
            "things": _("Things"),
            "goal": pgettext("of a level", "Goal"),
        }

    def tab_page(self) -> Sequence[Widget | None]:
        return {"ground": tabs.ground, "things": tabs.things, "goal": tabs.goal}[self.tab](self)

    def beside_the_work(self, side: Widget) -> Widget:
        width = min(340 * max(1, look().font_scale), self.window.area.width * 0.48)
        return Column(Row(Board(self), side.sized(width), align="fill").growing(), pad=GAP)

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        prompts = {
            "ground": _("Drag over the map to paint."),
            "things": _("Click to place it. A right click takes a thing away."),
            "goal": _("Medals count the seconds that are left."),
        }
        if self.tools.thing in ROUTED and self.tools.is_routing:
            prompts["things"] = _("Click where it goes next.")
        warning = next((one.why for one in self.draft.findings), None)
        flying = _("The autopilot is playing it…") if self.flight else None
        hints = [
            (keys.ARROWS, pgettext("key does", "Point")),
            (keys.enter(), pgettext("key does", "Pick")),
        ]
        return flying or warning or prompts[self.tab], hints


def _contents(path: Path | None) -> list[bytes]:
    files = (path, path.with_suffix(".png")) if path else ()
    with suppress(OSError):
        return [file.read_bytes() for file in files if file.exists()]
    return []


class _Trial(LevelMode):
    """It is not counted, and leads back to the editor."""

    unsaved = msg("This is only a trial.")

    def __init__(self, catalog: LevelCatalog, editor: LevelEditor) -> None:
        super().__init__(catalog)
        self._editor = editor

    def latest(self, level_map: LevelMap) -> LevelMap:
        return level_map

    def ghosts(self, level_map: LevelMap) -> tuple[Trail, Trail]:
        return (), ()

    def won(self, attempt: Attempt) -> NextStep:
        self.window.notices.add(msg("{seconds} s left", seconds=tenths_left(attempt.world)))
        return partial(self.leave, attempt.world.level_map)

    def leave(self, level_map: LevelMap) -> None:
        self.window.show(self._editor)

    def may_quit(self) -> bool:
        return self._editor.is_safe_to(partial(self.window.quit, unasked=True), self.window.showing)


def open_editor(
    catalog: LevelCatalog, library: Library, name: str | None, origin: Screen
) -> LevelEditor:
    """Anything but the user's own file is opened as a copy, under a new name."""
    if name is None:
        return LevelEditor(catalog, Draft.blank(library, _("My level")), origin, None)
    draft, path = Draft.of(library, name), library.copies(name)[-1]
    if path.is_relative_to(origin.window.home.folders.data / FOLDER):
        return LevelEditor(catalog, draft, origin, path)
    own = Text(_("My {name}", name=draft.level.name))
    copy = draft.but(name=own, after=None, act=0, tutorial=False, story=(), ending=())
    return LevelEditor(catalog, copy, origin, None)
