"""Choosing a level, with its medals and top ten."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Protocol

from arcade import XYWH, Rect

from spacewar_arcade.games.final_hope import ghosts
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.drawing.minimap import paint_preview
from spacewar_arcade.games.final_hope.result_words import top_title
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.scores.widgets import medal_targets, top_ten
from spacewar_arcade.i18n import _, msg, number
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import attempt, tell_exported
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Widget,
    rows_of,
)
from spacewar_arcade.ui.widgets.score_table import holder_of


class LevelListNavigation(Protocol):
    def show_title(self) -> None: ...
    def show_totals(self, act: int) -> None: ...
    def begin(self, level_id: str) -> None: ...
    def edit(self, level_id: str | None) -> None: ...


class LevelListScreen(ListScreen[str], HopeScreen):
    list_share = 0.63

    def __init__(
        self, catalog: LevelCatalog, navigation: LevelListNavigation, chosen: str | None
    ) -> None:
        super().__init__()
        self._catalog = catalog
        self._navigation = navigation
        self.chosen = chosen
        self._known = set(catalog.shelf.playable)
        self.content_changed()
        self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        if self.chosen:
            self.show_page_of(self.entries().index(self.chosen))
        self.layer.focus_key = f"level-{self.chosen}"
        self.layer.reveal_key = self.layer.focus_key

    def content_changed(self) -> None:
        shelf = self._catalog.shelf
        if added := shelf.playable.keys() - self._known:
            self.chosen = min(added)
            self._reveal_chosen()
        self._known = set(shelf.playable)
        if self.chosen not in shelf.playable:
            self.chosen = self._catalog.progress.next_mission(shelf)
            if self.chosen is None and shelf.playable:
                self.chosen = next(iter(shelf.playable))

    def back(self) -> None:
        self._navigation.show_title()

    def _why_not(self, level_id: str) -> str | None:
        shelf = self._catalog.shelf
        if self._catalog.progress.is_open(shelf, level_id):
            return None
        earlier = shelf.playable[shelf.playable[level_id].after or ""]
        return _("Finish {level} first.", level=earlier.name)

    def _choose(self, level_id: str) -> None:
        """Chooses a level, or plays it if it was chosen already."""
        if level_id == self.chosen and not self._why_not(level_id):
            self._navigation.begin(level_id)
        self.chosen = level_id
        self.refresh()

    def advance(self, seconds: float) -> None:
        """Chooses the level that the keys have moved to."""
        focus = self.layer.focus_key or ""
        if not (self.window.using_keys and focus.startswith("level-")):
            return
        level_id = focus.removeprefix("level-")
        if level_id != self.chosen:
            self._choose(level_id)

    def _paint_map(self, level_id: str, canvas: Canvas, rect: Rect) -> None:
        progress = self._catalog.progress
        if not rect & self.window.area:  # Its map need not be read yet.
            return
        if level_map := self._catalog.level_map(level_id):
            paint_preview(level_map, canvas, rect)
        else:
            canvas.icon("warning", (rect.x, rect.y), 32, look().skin.warning)
        if self._why_not(level_id):
            canvas.box(rect, BLACK, radius=6, alpha=0.55)
            canvas.picture(picture("lock"), XYWH(rect.x, rect.y, 36, 36))
        elif medal := progress.medal(level_id):
            canvas.picture(picture(medal), XYWH(rect.right - 18, rect.top - 19, 38, 38))
        elif progress.is_finished(level_id):
            canvas.icon("check", (rect.right - 14, rect.top - 14), 18, WHITE)

    def _tile(self, level_id: str) -> Widget:
        return CardButton(
            f"level-{level_id}",
            partial(self._choose, level_id),
            Painted(partial(self._paint_map, level_id)).sized(height=68 if self.is_compact else 92),
            Label(self._catalog.shelf.playable[level_id].name, SMALL.strong, align="centre"),
            selected=level_id == self.chosen,
            pad=6,
        ).growing()

    def _export_ghost(self, level_map: LevelMap | None, best: Result | None) -> None:
        assert level_map
        assert best, "the button is disabled without a result"
        trail = tuple(self._catalog.progress.ghost(level_map))
        ghost = ghosts.Ghost(
            level_map.id,
            level_map.fingerprint,
            holder_of(best)[: ghosts.LONGEST_NAME],
            best.points,
            trail,
        )
        path = ghosts.export(self.window.home.folders, ghost)
        tell_exported(self, msg("It was saved as {path}", path=path), path.parent)

    def _level_of(self, ghost: ghosts.Ghost) -> str:
        """Finds a ghost's level by its map, since its id may differ here. Raises InputError."""
        likeliest_first = sorted(self.entries(), key=lambda level_id: level_id != ghost.level)
        for level_id in likeliest_first:
            level_map = self._catalog.level_map(level_id)
            if level_map and level_map.fingerprint == ghost.map:
                return level_id
        raise InputError(msg("that ghost ran on a level which you do not have"))

    def _race(self, path: Path) -> None:
        ghost = ghosts.read_ghost(path)
        self.chosen = self._level_of(ghost)
        ghosts.keep_rival(self.window.home, ghost)
        self._reveal_chosen()
        self._choose(self.chosen)

    def take_files(self, paths: Sequence[str]) -> bool:
        ghost_files = [Path(path) for path in paths if path.lower().endswith(ghosts.SUFFIX)]
        if ghost_files:
            attempt(self, partial(self._race, ghost_files[0]))
        return bool(ghost_files)

    def _pick_ghost(self) -> None:
        picker = FilePicker(
            msg("Race a friend’s ghost"),
            Path.home() / "Downloads",
            [ghosts.SUFFIX],
            lambda path: self.take_files([str(path)]),
        )
        self.open(picker)

    def _level_buttons(self, level_id: str) -> Widget:
        level_map = self._catalog.level_map(level_id)
        best = None
        rival_score = ""
        if level_map:
            best = self._catalog.progress.best_on(level_map)
            if rival := ghosts.rival_on(self.window.home, level_map):
                rival_score = f"{rival.name}: {number(rival.points)}"
        race = Button(
            "race", "", self._pick_ghost, icon="flag", small=True, tip=_("Race a friend’s ghost")
        )
        export = Button(
            "export",
            "",
            lambda: attempt(self, partial(self._export_ghost, level_map, best)),
            icon="save",
            small=True,
            tip=_("Export your ghost"),
            why_not=None if best else _("Finish this level without assists first."),
        )
        open_editor = partial(self._navigation.edit, level_id)
        edit = Button("edit", "", open_editor, icon="edit", small=True, tip=_("Edit"))
        rival_label = Label(rival_score, SMALL, "warning", verbatim=True)
        return Row(rival_label.growing(), race, export, edit, gap=4)

    def list_title(self) -> str:
        return _("Levels")

    def prompt(self) -> str:
        return _("Choose a level.")

    def entries(self) -> Sequence[str]:
        return list(self._catalog.shelf.playable)

    def rows(self) -> Iterator[Widget]:
        levels = self._catalog.shelf.playable
        acts = groupby(self.entries_on_page(), lambda level_id: levels[level_id].act)
        for position, (act, level_ids) in enumerate(acts):
            if act:
                totals = Button(
                    f"act-{act}-{position}",
                    _("Totals"),
                    partial(self._navigation.show_totals, act),
                    icon="clock",
                    small=True,
                )
                yield Row(Label(_("Act {number}", number=act), HEADING).growing(), totals)
            elif position > 0:
                yield Label(_("More levels"), HEADING)
            tiles = [self._tile(level_id) for level_id in level_ids]
            yield from rows_of(tiles, 3 if self.is_compact else 4, align="fill")

    def when_empty(self) -> Widget:
        return Label(_("No level is installed."), HEADING)

    def beside_list(self) -> Widget | None:
        level_id = self.chosen
        if level_id is None:
            return None
        level = self._catalog.shelf.playable[level_id]
        is_assisted = self.preferences.is_assisted
        compact = self.is_compact
        begin = partial(self._navigation.begin, level_id)
        play = Button(
            "play", _("Play"), begin, icon="play", primary=True, why_not=self._why_not(level_id)
        )
        return Panel(
            Label(level.name, HEADING, "accent"),
            Label(level.brief, SMALL, "muted") if level.brief and not compact else None,
            medal_targets(level),
            Rule(),
            Label(top_title(is_assisted), SMALL, "muted") if is_assisted else None,
            top_ten(self._catalog.progress.top(level_id, is_assisted), compact).growing(),
            self._level_buttons(level_id),
            play,
            pad=(1.5 if compact else 2) * GAP,
        )

    def heading_buttons(self) -> Sequence[Widget]:
        buttons = []
        if self._catalog.problems:
            tip = _("Problems in your files")
            show = self._catalog.show_problems
            buttons.append(Button("problems", "", show, icon="warning", tip=tip))
        make = partial(self._navigation.edit, level_id=None)
        buttons.append(Button("new", _("Make a level"), make, icon="plus"))
        return buttons
