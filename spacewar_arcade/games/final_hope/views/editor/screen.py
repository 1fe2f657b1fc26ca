"""Paint the ground, place things, let the autopilot set the timer, try it, and save the files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Job, Steps, in_slices
from spacewar_arcade.games.final_hope.bots.trials import autoplay_in_steps, timing
from spacewar_arcade.games.final_hope.content.level_document import LevelDocument
from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.content.levels import FOLDER
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt, Trail
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.games.final_hope.rules.scoring import shown_seconds_left
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.editor.board import EditorMap, Pen
from spacewar_arcade.games.final_hope.views.editor.tabs import LevelTabs
from spacewar_arcade.games.final_hope.views.editor.tools import ROUTED, EditorTools
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode, NextStep
from spacewar_arcade.games.final_hope.views.playing.play import PlayScreen
from spacewar_arcade.i18n import Text, _, msg, pgettext
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Row, TextBuffer, Widget

_REACH = 14  # The eraser reaches this many pixels of the mask.
_AUTOPILOT_SECONDS = 600  # The autopilot has this much of the level's time to finish it.
_ALLOWANCE = 1.8  # A player gets this many times the autopilot's time.
_SLICE = 0.025  # The autopilot gets this many seconds of each frame.
_LONGEST_NAME = 600


class LevelEditor(EditorScreen[LevelDocument], HopeScreen):
    title = msg("Editor")
    tab = "ground"

    def __init__(self, catalog: LevelCatalog, document: LevelDocument, origin: Screen) -> None:
        super().__init__(document, origin)
        self._catalog = catalog
        self.name = TextBuffer(self.draft.level.name.source, _LONGEST_NAME)
        self.tools = EditorTools()
        self.pen = Pen(self.draft.level.start)
        self.autopilot_job: Job[World] | None = None  # It runs while the times are suggested.
        self._pages = LevelTabs(self, self.tools, self.pen, self.change)

    @property
    def draft(self) -> LevelDraft:
        return self.document.state

    def change(self, edit: Callable[[LevelDraft], LevelDraft], joins: bool = False) -> None:
        """Edits the level. A change that `joins` is undone with the one before."""
        self.take_typing()
        try:
            self.document.change(edit(self.draft), joins)
        except InputError as error:
            self.tools.is_routing = False
            self.changed(error.message)
            return
        self.autopilot_job = None
        if self.pen.is_down:  # Checking the level waits until the stroke ends.
            self.window.repaint()
        else:
            self.changed()

    def take_typing(self) -> None:
        name = " ".join(self.name.text.split())
        if name and name != " ".join(self.draft.level.name.source.split()):
            self.document.change_by_typing(self.draft.but(name=Text(name)))

    def show_document(self) -> None:
        self.name = TextBuffer(self.draft.level.name.source, _LONGEST_NAME)
        self.tools.is_routing = False
        self.autopilot_job = None

    def after_saving(self, path: Path) -> None:
        self._catalog.forget_levels()

    @property
    def pen_width(self) -> float:
        return self.tools.width if self.tab == "ground" else _REACH

    def touch(self, start: Pixel | None) -> None:
        """Uses the tool where the pen is. A stroke goes on from `start`, if that is given."""
        tools = self.tools
        at = self.pen.at
        if self.tab == "ground":
            joins = bool(start and self.pen.is_down)
            since = at if start is None else start
            self.change(lambda draft: draft.painted(since, at, tools.ground, tools.width), joins)
        elif self.tab == "things" and not start:
            self.change(lambda draft: tools.place(draft, at, _REACH))

    def erase(self) -> None:
        self.tools.is_routing = False
        self.change(lambda draft: draft.without(self.pen.at, _REACH))

    def lift(self) -> None:
        self.refresh()

    def suggest(self) -> None:
        world = World(self.draft.but(time=_AUTOPILOT_SECONDS).level_map)
        self.autopilot_job = in_slices(_autoplayed(world))
        self.changed()

    def advance(self, seconds: float) -> None:
        if self.autopilot_job is None:
            return
        self.window.wake()
        if not self.autopilot_job.advance(_SLICE):
            return
        world = self.autopilot_job.result
        self.autopilot_job = None
        if world.phase == "won":
            timer, medals = timing(world, _ALLOWANCE)
            self.change(lambda draft: draft.but(time=timer, medals=medals))
        else:
            self.changed(msg("The autopilot could not finish this level."))

    def try_it(self) -> None:
        self.take_typing()
        self.window.show(PlayScreen(_TrialMode(self._catalog, self), self.draft.level_map))

    def tab_titles(self) -> Mapping[str, str]:
        return {
            "ground": _("Ground"),
            "things": _("Things"),
            "goal": pgettext("of a level", "Goal"),
        }

    def tab_page(self) -> Sequence[Widget | None]:
        if self.tab == "ground":
            return self._pages.ground()
        if self.tab == "things":
            return self._pages.things()
        return self._pages.goal(self.name, self.suggest)

    def beside_the_work(self, side: Widget) -> Widget:
        width = min(340 * max(1, look().font_scale), self.window.area.width * 0.48)
        board = EditorMap(self, self.draft.findings)
        return Column(Row(board, side.sized(width), align="fill").growing(), pad=GAP)

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        prompts = {
            "ground": _("Drag over the map to paint."),
            "things": _("Click to place it. A right click takes a thing away."),
            "goal": _("Medals count the seconds that are left."),
        }
        if self.pen.stays_down:
            prompts["ground"] = _("Click from point to point, or draw with the arrows.")
        if self.tools.thing in ROUTED and self.tools.is_routing:
            prompts["things"] = _("Click where it goes next.")
        prompt: object = prompts[self.tab]
        if self.autopilot_job:
            prompt = _("The autopilot is playing it…")
        elif self.draft.findings:
            prompt = self.draft.findings[0].why
        hints = [
            (keys.ARROWS, pgettext("key does", "Point")),
            (keys.enter(), pgettext("key does", "Pick")),
        ]
        return prompt, hints


def _autoplayed(world: World) -> Steps[World]:
    yield from autoplay_in_steps(world)
    return world


class _TrialMode(LevelMode):
    """Plays the level that is being edited. It is not counted, and leads back to the editor."""

    unsaved = msg("This is only a trial.")

    def __init__(self, catalog: LevelCatalog, editor: LevelEditor) -> None:
        super().__init__(catalog)
        self._editor = editor

    def latest(self, level_map: LevelMap) -> LevelMap:
        return level_map

    def ghosts(self, level_map: LevelMap) -> tuple[Trail, Trail]:
        return (), ()

    def won(self, attempt: LevelAttempt) -> NextStep:
        self.window.notices.add(msg("{seconds} s left", seconds=shown_seconds_left(attempt.world)))
        return partial(self.leave, attempt.world.level_map)

    def leave(self, level_map: LevelMap) -> None:
        self.window.show(self._editor)

    def may_quit(self) -> bool:
        return self._editor.is_safe_to(partial(self.window.quit, unasked=True), self.window.showing)


def open_editor(
    catalog: LevelCatalog, library: Library, name: str | None, origin: Screen
) -> LevelEditor:
    """Opens a level, or a new one. Any but the user's own is opened as a copy, under a new name."""
    folder = origin.window.home.folders.data / FOLDER
    own_file = None
    if name is None:
        draft = LevelDraft.blank(library, _("My level"))
    else:
        draft = LevelDraft.of(library, name)
        path = library.copies(name)[-1]
        if path.is_relative_to(folder):
            own_file = path
        else:
            title = Text(pgettext("of a level", "My {name}", name=draft.level.name))
            draft = draft.but(name=title, after=None, act=0, tutorial=False, story=(), ending=())
    return LevelEditor(catalog, LevelDocument(library, draft, folder, own_file), origin)
