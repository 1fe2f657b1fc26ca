"""Choosing a level, with its medals and top ten."""

from functools import partial
from typing import TYPE_CHECKING

from arcade import XYWH, Rect

from spacewar_arcade.games.final_hope.drawing.chart import paint_preview
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.records import medal_targets, top_ten
from spacewar_arcade.i18n import _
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

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey


class LevelList(HopeScreen):
    def __init__(self, journey: "Journey", chosen: str | None) -> None:
        super().__init__()
        self._journey = journey
        self.chosen = chosen
        self.content_changed()
        self.layer.focus_key = self.layer.reveal_key = f"level-{self.chosen}"

    def content_changed(self) -> None:
        shelf = self._journey.shelf
        if self.chosen not in shelf.playable:
            first = next(iter(shelf.playable), None)
            self.chosen = self._journey.progress.next_mission(shelf) or first

    def back(self) -> None:
        self._journey.title()

    def _why_not(self, level_id: str) -> str | None:
        shelf = self._journey.shelf
        if self._journey.progress.is_open(shelf, level_id):
            return None
        return _(
            "Finish {level} first.", level=shelf.playable[shelf.playable[level_id].after or ""].name
        )

    def _choose(self, level_id: str) -> None:
        """A second press plays it."""
        if level_id == self.chosen and not self._why_not(level_id):
            self._journey.begin(level_id)
        self.chosen = level_id
        self.refresh()

    def advance(self, seconds: float) -> None:
        focus = self.layer.focus_key or ""
        level_id = focus.removeprefix("level-")
        if self.window.using_keys and level_id != focus and level_id != self.chosen:
            self._choose(level_id)

    def _paint_map(self, level_id: str, canvas: Canvas, rect: Rect) -> None:
        progress = self._journey.progress
        if site := self._journey.site(level_id):
            paint_preview(site, canvas, rect)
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
            Painted(partial(self._paint_map, level_id)).sized(None, 68 if self.is_compact else 126),
            Label(self._journey.shelf.playable[level_id].name, SMALL.strong, align="centre"),
            selected=level_id == self.chosen,
            pad=6,
        ).growing()

    def _details(self, level_id: str) -> Widget:
        journey, level = self._journey, self._journey.shelf.playable[level_id]
        compact, begin = self.is_compact, partial(journey.begin, level_id)
        return Panel(
            Label(level.name, HEADING, "accent"),
            Label(level.brief, SMALL, "muted") if level.brief and not compact else None,
            medal_targets(level),
            Rule(),
            top_ten(journey.progress.top(level_id), compact).growing(),
            Button(
                "play", _("Play"), begin, icon="play", primary=True, why_not=self._why_not(level_id)
            ),
            pad=(1.5 if compact else 2) * GAP,
        )

    def build(self) -> Widget:
        journey, ids = self._journey, list(self._journey.shelf.playable)
        rows = rows_of(list(map(self._tile, ids)), 3, align="fill")
        body = Row(
            Scroll("levels", *rows).growing(5),
            self._details(self.chosen).growing(3) if self.chosen else None,
            gap=2 * GAP,
            align="fill",
        )
        problems = None
        if journey.problems:
            tip = _("Problems in your files")
            problems = Button("problems", "", journey.show_problems, icon="warning", tip=tip)
        return page(self, _("Levels"), body, _("Choose a level."), problems)
