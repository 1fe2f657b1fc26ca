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
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.scores.widgets import medal_targets, top_ten, top_title
from spacewar_arcade.i18n import _, msg, number
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import attempt, tell_exported
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Tile,
    Widget,
    rows_of,
)


class LevelListNavigation(Protocol):
    def show_title(self) -> None: ...
    def show_totals(self, act: int) -> None: ...
    def begin(self, level_id: str) -> None: ...
    def edit(self, level_id: str | None) -> None: ...


class LevelList(HopeScreen):
    def __init__(
        self, catalog: LevelCatalog, navigation: LevelListNavigation, chosen: str | None
    ) -> None:
        super().__init__()
        self._catalog = catalog
        self._navigation = navigation
        self.chosen, self._known = chosen, set(catalog.shelf.playable)
        self.content_changed()
        self.layer.focus_key = self.layer.reveal_key = f"level-{self.chosen}"

    def content_changed(self) -> None:
        shelf = self._catalog.shelf
        for added in sorted(shelf.playable.keys() - self._known)[:1]:
            self.chosen = added
            self.layer.focus_key = self.layer.reveal_key = f"level-{added}"
        self._known = set(shelf.playable)
        if self.chosen not in shelf.playable:
            first = next(iter(shelf.playable), None)
            self.chosen = self._catalog.progress.next_mission(shelf) or first

    def back(self) -> None:
        self._navigation.show_title()

    def _why_not(self, level_id: str) -> str | None:
        shelf = self._catalog.shelf
        if self._catalog.progress.is_open(shelf, level_id):
            return None
        return _(
            "Finish {level} first.", level=shelf.playable[shelf.playable[level_id].after or ""].name
        )

    def _choose(self, level_id: str) -> None:
        """A second press plays it."""
        if level_id == self.chosen and not self._why_not(level_id):
            self._navigation.begin(level_id)
        self.chosen = level_id
        self.refresh()

    def advance(self, seconds: float) -> None:
        focus = self.layer.focus_key or ""
        level_id = focus.removeprefix("level-")
        if self.window.using_keys and level_id != focus and level_id != self.chosen:
            self._choose(level_id)

    def _paint_map(self, level_id: str, canvas: Canvas, rect: Rect) -> None:
        progress = self._catalog.progress
        if not rect & self.window.area:  # its map need not be read yet
            return
        if level_map := self._catalog.level_map(level_id):
            paint_preview(level_map, canvas, rect)
        else:
            canvas.icon("warning", (rect.x, rect.y), 32, look().skin.warning)
        if self._why_not(level_id):
            canvas.box(rect, BLACK, 6, alpha=0.55)
            canvas.picture(picture("lock"), XYWH(rect.x, rect.y, 36, 36))
        elif medal := progress.medal(level_id):
            canvas.picture(picture(medal), XYWH(rect.right - 18, rect.top - 19, 38, 38))
        elif progress.is_finished(level_id):
            canvas.icon("check", (rect.right - 14, rect.top - 14), 18, WHITE)

    def _tile(self, level_id: str) -> Widget:
        return Tile(
            f"level-{level_id}",
            partial(self._choose, level_id),
            Painted(partial(self._paint_map, level_id)).sized(None, 68 if self.is_compact else 92),
            Label(self._catalog.shelf.playable[level_id].name, SMALL.strong, align="centre"),
            selected=level_id == self.chosen,
            pad=6,
        ).growing()

    def _export_ghost(self, level_map: LevelMap, best: Result) -> None:
        trail = tuple(self._catalog.progress.ghost(level_map))
        ghost = ghosts.Ghost(
            level_map.id, level_map.fingerprint, best.name[:16], best.points, trail
        )
        path = ghosts.export(self.window.home.folders, ghost)
        tell_exported(self, msg("It was saved as {path}", path=path), path.parent)

    def _race(self, path: Path) -> None:
        ghost, catalog = ghosts.read_ghost(path), self._catalog
        ids = sorted(catalog.shelf.playable, key=lambda id: id != ghost.level)
        level_map = next(
            (s for s in map(catalog.level_map, ids) if s and s.fingerprint == ghost.map), None
        )
        if level_map is None:
            raise InputError(msg("that ghost ran on a level which you do not have"))
        ghosts.keep_rival(self.window.home, ghost)
        self.chosen, self.layer.reveal_key = level_map.id, f"level-{level_map.id}"
        self._choose(level_map.id)

    def take_files(self, paths: Sequence[str]) -> bool:
        found = [Path(path) for path in paths if path.lower().endswith(ghosts.SUFFIX)]
        for path in found[:1]:
            attempt(self, partial(self._race, path))
        return bool(found)

    def _tools(self, level_id: str) -> Widget:
        level_map = self._catalog.level_map(level_id)
        best = level_map and self._catalog.progress.best_on(level_map)
        rival = level_map and ghosts.rival_on(self.window.home, level_map)
        picker = FilePicker(
            msg("Race a friend’s ghost"),
            Path.home() / "Downloads",
            [ghosts.SUFFIX],
            lambda path: self.take_files([str(path)]),
        )
        return Row(
            Label(
                f"{rival.name}: {number(rival.points)}" if rival else "",
                SMALL,
                "warning",
                verbatim=True,
            ).growing(),
            Button(
                "race",
                "",
                partial(self.open, picker),
                icon="flag",
                small=True,
                tip=_("Race a friend’s ghost"),
            ),
            Button(
                "export",
                "",
                lambda: (
                    attempt(self, partial(self._export_ghost, level_map, best))
                    if level_map and best
                    else None
                ),
                icon="save",
                small=True,
                tip=_("Export your ghost"),
                why_not=None if best else _("Finish this level without assists first."),
            ),
            Button(
                "edit",
                "",
                partial(self._navigation.edit, level_id),
                icon="edit",
                small=True,
                tip=_("Edit"),
            ),
            gap=4,
        )

    def _rows(self) -> Iterator[Widget]:
        catalog = self._catalog
        for n, (act, levels) in enumerate(
            groupby(catalog.shelf.playable.items(), lambda one: one[1].act)
        ):
            if act:
                totals = Button(
                    f"act-{act}-{n}",
                    _("Totals"),
                    partial(self._navigation.show_totals, act),
                    icon="clock",
                    small=True,
                )
                yield Row(Label(_("Act {number}", number=act), HEADING).growing(), totals)
            elif n:
                yield Label(_("More levels"), HEADING)
            yield from rows_of(
                [self._tile(id) for id, _level in levels], 3 if self.is_compact else 4, align="fill"
            )

    def _details(self, level_id: str) -> Widget:
        catalog, level = self._catalog, self._catalog.shelf.playable[level_id]
        is_assisted = self.preferences.is_assisted
        compact, begin = self.is_compact, partial(self._navigation.begin, level_id)
        return Panel(
            Label(level.name, HEADING, "accent"),
            Label(level.brief, SMALL, "muted") if level.brief and not compact else None,
            medal_targets(level),
            Rule(),
            Label(top_title(True), SMALL, "muted") if is_assisted else None,
            top_ten(catalog.progress.top(level_id, is_assisted), compact).growing(),
            self._tools(level_id),
            Button(
                "play", _("Play"), begin, icon="play", primary=True, why_not=self._why_not(level_id)
            ),
            pad=(1.5 if compact else 2) * GAP,
        )

    def build(self) -> Widget:
        catalog = self._catalog
        body = Row(
            Scroll("levels", *self._rows()).growing(5),
            self._details(self.chosen).growing(3) if self.chosen else None,
            gap=2 * GAP,
            align="fill",
        )
        problems = None
        if catalog.problems:
            tip = _("Problems in your files")
            problems = Button("problems", "", catalog.show_problems, icon="warning", tip=tip)
        new = Button("new", _("Make a level"), partial(self._navigation.edit, None), icon="plus")
        return page(self, _("Levels"), body, _("Choose a level."), problems, new)
