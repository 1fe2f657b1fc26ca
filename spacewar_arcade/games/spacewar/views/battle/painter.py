"""Puts the picture of a turn together while its orders are being given, layer by layer."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from arcade import XYWH, Rect

from spacewar_arcade.games.spacewar.drawing import forecast, plan, traces
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.danger.marks import figure_rooms, paint_dangers
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sketches import (
    Sketch,
    crossing_of,
    interceptions_of,
    landings_of,
    shown_sketches,
    sketch_of,
)
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.drawing.tags import Tags
from spacewar_arcade.games.spacewar.drawing.tethers import Tether, paint_tether, tethers_in
from spacewar_arcade.games.spacewar.foresight.planner import Odds, Planner
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED, PlanId
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle import field, hints
from spacewar_arcade.games.spacewar.views.battle.emphasis import Emphasis, emphasis_of, pointed_at
from spacewar_arcade.games.spacewar.views.battle.placed_tags import PlacedTags
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui.render.canvas import XY, Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look

_WIDEST_NOTE = 360  # points


class FieldPainter:
    """Paints one Observation. It keeps the shown plans' lines and the tags' places."""

    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self._tags: PlacedTags | None = None
        self._view_of_tags: object = None  # The tags are placed anew when this changes.
        self._figures: list[Rect] = []  # The tags keep off these figures on the hexes.

    @cached_property
    def sketches(self) -> list[Sketch]:
        return [] if self.seen.outcome else shown_sketches(self.seen)

    @cached_property
    def _tethers(self) -> list[Tether]:
        return [] if self.seen.outcome else tethers_in(self.seen)

    def plan_at(self, at: XY) -> PlanId | None:
        return self._tags.plan_at(at) if self._tags else None

    def plan_after(self, last: PlanId | None) -> PlanId | None:
        """Steps through the enemies' plans, and after the last one back to none."""
        enemy_seats = {ship.seat for ship in self.seen.enemies}
        plans = [sketch.plan_id for sketch in self.sketches if sketch.seat in enemy_seats]
        return next((each for each in plans if last is None or each > last), None)

    def _paint_ground(self, canvas: Canvas, chart: FieldChart) -> None:
        field.paint_ground_marks(canvas, chart, self.seen)
        for tether in self._tethers:
            paint_tether(canvas, chart, self.seen, tether)

    def _paint_plans(self, canvas: Canvas, chart: FieldChart, emphasis: Emphasis) -> None:
        paint = partial(field.paint_plans, canvas, chart, self.seen, self.sketches, emphasis)
        chart.keep(canvas, "plans", (self, emphasis), paint)

    def _paint_ships(self, canvas: Canvas, chart: FieldChart) -> None:
        chart.keep(canvas, "ships", self, Sprites(canvas, chart, self.seen).standing)

    def tags(self, canvas: Canvas, chart: FieldChart) -> PlacedTags:
        view = chart.rect, chart.hex, chart.middle, canvas.scale, self._figures
        if self._tags is None or self._view_of_tags != view:
            self._tags = PlacedTags(canvas, chart, self.seen, self.sketches, self._figures)
            self._view_of_tags = view
        return self._tags

    def _looked_at(self, cursor: Hex | None, inspected: int | None) -> int | None:
        ships_there = self.seen.ships_at(cursor) if cursor else []
        return ships_there[0].seat if ships_there else inspected

    def paint_waiting(
        self,
        canvas: Canvas,
        chart: FieldChart,
        cursor: Hex | None,
        inspected: int | None,
        singled_out: PlanId | None,
    ) -> None:
        """Paints the field for someone who has no order to give."""
        seen = self.seen
        pointed = pointed_at(seen, self.sketches, cursor, inspected, singled_out)
        emphasis = emphasis_of(seen, self.sketches, pointed, preview=None, is_aiming=False)
        field.paint_reach_of(canvas, chart, seen, self._looked_at(cursor, inspected))
        self._paint_ground(canvas, chart)
        self._paint_plans(canvas, chart, emphasis)
        self._paint_ships(canvas, chart)
        tags = self.tags(canvas, chart)
        chart.keep(canvas, "tags", (tags, pointed), partial(tags.paint, canvas, chart, emphasis))

    def paint_planning(
        self,
        canvas: Canvas,
        chart: FieldChart,
        planning: Planning,
        cursor: Hex | None,
        inspected: int | None,
    ) -> None:
        """Paints the order that is being made, with the cursor in place of its missing part."""
        planner = planning.planner
        draft = planner.draft
        order = planner.order_with(cursor)
        own = _own_sketch(planner, order) if order else None
        odds = None
        reach_shown = self._looked_at(cursor, inspected)
        if order and draft is planner.own_draft and draft.is_aimed and draft.step != "move":
            odds = planner.odds(order.destination, order.target) if order.target else None
            reach_shown = odds.seat if odds else planner.focus
        if reach_shown != draft.ship.seat:
            field.paint_reach_of(canvas, chart, self.seen, reach_shown)
        if odds:
            plan.paint_hits(canvas, chart, self.seen, odds.hits)
        if own and draft.step == "aim":
            plan.paint_field_of_fire(canvas, chart, draft, own.end)
        if planner.is_rehearsing:  # The ships themselves are then painted with the field.
            turn = planner.rehearsal
            landings = landings_of(self.seen, planner.rehearsed_orders)
            traces.paint_moment(canvas, chart, self.seen, turn, planner.rehearsed_share, landings)
            if own and draft.step != "ready":
                self._paint_own_order(canvas, chart, own)
            return
        # A cursor that picks a hex does not ask about the ghost that happens to be there.
        is_picking = order and draft.step != "ready" and cursor in (order.destination, order.target)
        asking = cursor
        if cursor and is_picking and not self.seen.ships_at(cursor):
            asking = None
        pointed = pointed_at(self.seen, self.sketches, asking, inspected, planning.singled_out)
        self._paint_foreseen(canvas, chart, planning, own, pointed)
        if odds and order and order.target:
            self._paint_odds(canvas, chart, odds, order.target)

    def _paint_foreseen(
        self,
        canvas: Canvas,
        chart: FieldChart,
        planning: Planning,
        own: Sketch | None,
        pointed: list[Sketch],
    ) -> None:
        seen = self.seen
        draft = planning.planner.draft
        preview = planning.preview
        is_aiming = draft.is_aimed and draft.step != "move"
        emphasis = emphasis_of(seen, self.sketches, pointed, preview, is_aiming)
        self._paint_ground(canvas, chart)
        if preview:
            forecast.paint_spawns(canvas, chart, seen, preview)
        self._paint_plans(canvas, chart, emphasis)
        if own:
            self._paint_own_order(canvas, chart, own)
        self._paint_ships(canvas, chart)
        if own:
            self._paint_crossings(canvas, chart, own, pointed, is_aiming)
        if preview:
            paint_blows = partial(forecast.paint_blows, canvas, chart, seen, preview)
            chart.keep(canvas, "blows", (self, preview), paint_blows)
        self._paint_dangers(canvas, chart, planning, own)
        tags = self.tags(canvas, chart)
        is_lit = planning.is_lit
        losses = [forecast.loss_of(seen, preview, ship.seat, is_lit) for ship in seen.ships]
        ghost = (own.seat, own.order) if own else None
        paint_tags = partial(tags.paint, canvas, chart, emphasis, preview, is_lit, own)
        chart.keep(canvas, "tags", (tags, pointed, losses, ghost), paint_tags)
        if own:
            self._paint_danger_at(canvas, chart, planning, own.end)

    def _paint_dangers(
        self, canvas: Canvas, chart: FieldChart, planning: Planning, own: Sketch | None
    ) -> None:
        seen = self.seen
        occupied = {ship.known.at for ship in seen.ships if ship.alive}
        occupied |= {sketch.end for sketch in self.sketches if sketch.is_one_of_several}
        dangers = planning.danger_marks
        if dangers.marks:  # The tags stay where they are when the marks go, as while aiming.
            self._figures = figure_rooms(Tags(canvas, chart, seen), chart, dangers, occupied)
        if own:
            others = {place: each for place, each in dangers.marks.items() if place != own.end}
            dangers = dangers._replace(marks=others)
        seat = planning.planner.draft.ship.seat
        paint = partial(paint_dangers, canvas, chart, seen, seat, dangers, occupied)
        chart.keep(canvas, "dangers", (self, seat, dangers), paint)

    def _paint_danger_at(
        self, canvas: Canvas, chart: FieldChart, planning: Planning, place: Hex
    ) -> None:
        """Paints the damage on the hex that is pointed at, on top of any tag."""
        danger = planning.dangers().get(place)
        dangers = planning.danger_marks
        if danger and (place in dangers.marks or not danger.is_harmless):
            alone = dangers._replace(marks={place: danger}, outlined=frozenset())
            seat = planning.planner.draft.ship.seat
            paint_dangers(canvas, chart, self.seen, seat, alone, occupied=[place])

    def _paint_own_order(self, canvas: Canvas, chart: FieldChart, own: Sketch) -> None:
        board = self.seen.theme.board
        chart.fill(canvas, [own.end], board.jump if own.jumps else board.reach, size=0.95, stroke=2)
        plan.paint_course(canvas, chart, self.seen, own, strength=1)
        plan.paint_action(canvas, chart, self.seen, own, board.aim, strength=1)
        if own.lines and own.order.target:
            canvas.icon("target", chart.centre(own.order.target), chart.hex * 0.5, board.aim)

    def _paint_crossings(
        self, canvas: Canvas, chart: FieldChart, own: Sketch, pointed: list[Sketch], is_aiming: bool
    ) -> None:
        """Marks the moments of the player's shot, or with none those of the enemy pointed at."""
        enemy_seats = {ship.seat for ship in self.seen.enemies}
        if is_aiming:
            crossings = []
            for course in self.sketches:
                if course.seat not in enemy_seats:
                    continue
                if crossing := crossing_of(own, course):
                    crossings.append(crossing)
                crossings += interceptions_of(own, course)
            plan.paint_crossings(
                canvas, chart, self.seen, own, crossings, self.seen.theme.board.aim
            )
            return
        for shooter in pointed:
            if crossing := crossing_of(shooter, own):
                colour = side_colour(self.seen, shooter.seat)
                plan.paint_crossings(canvas, chart, self.seen, shooter, [crossing], colour)

    def paint_cursor(
        self,
        canvas: Canvas,
        chart: FieldChart,
        cursor: Hex,
        refusal: Message | None,
        keep_clear: Sequence[Rect],
        is_explained: bool,
    ) -> None:
        """Outlines the hex, with a bubble that keeps off the ships, their tags and `keep_clear`."""
        chart.fill(canvas, [cursor], self.seen.theme.board.ink, alpha=0.9, stroke=2)
        spot = chart.box(cursor)
        if refusal:
            look().paint_bubble(canvas, str(refusal), spot, chart.rect, "danger")
        elif is_explained and (about := hints.about_hex(self.seen, cursor)):
            layout = self.tags(canvas, chart).layout
            _paint_note(canvas, chart, about, partial(layout.free_edge, [spot, *keep_clear]))

    def paint_plan_note(
        self, canvas: Canvas, chart: FieldChart, plan_id: PlanId, keep_clear: Sequence[Rect]
    ) -> None:
        """Says what the plan that is shown alone does."""
        ship = chart.box(self.seen.ships[plan_id.seat].known.at)
        find_room = partial(self.tags(canvas, chart).layout.free_edge, [ship, *keep_clear])
        _paint_note(canvas, chart, hints.about_plan(self.seen, plan_id), find_room)

    def paint_remark(self, canvas: Canvas, chart: FieldChart, line: SceneLine) -> Rect:
        """Paints a line of the story at the top or the foot, and returns the room that it takes."""
        me = self.seen.me
        home = chart.centre(me.known.at) if me else chart.rect.bottom_left
        find_room = partial(self.tags(canvas, chart).layout.free_edge, [XYWH(*home, 1, 1)])
        return _paint_note(canvas, chart, _("“{quote}”", quote=line.say), find_room, "warning")

    def _paint_odds(self, canvas: Canvas, chart: FieldChart, odds: Odds, target: Hex) -> None:
        beside = chart.box(target)
        find_room = partial(self.tags(canvas, chart).layout.free_spot, beside)
        text = hints.odds_text(self.seen, odds)
        _paint_note(canvas, chart, text, find_room, "good" if odds.hits else "muted")


def _paint_note(
    canvas: Canvas,
    chart: FieldChart,
    text: str,
    find_room: Callable[[float, float], Rect],
    edge: Ink = "muted",
) -> Rect:
    """Paints a bubble, and returns its room. `find_room` finds a free place of a given size."""
    block = look().typeset(text, SMALL.strong, min(_WIDEST_NOTE, chart.rect.width - 5 * GAP))
    room = find_room(
        block.width / canvas.scale + 2.5 * GAP, block.height / canvas.scale + 1.5 * GAP
    )
    look().paint_panel(canvas, room, edge)
    canvas.text(block, room, look().skin.text, "centre", verbatim=True)
    return room


def _own_sketch(planner: Planner, order: Order) -> Sketch:
    """Sketches the player's order. A shot with no target yet has its weapon, for its reach."""
    draft = planner.draft
    if order.action == UNAIMED:
        order = Order(order.destination, draft.chosen)
    return sketch_of(planner.seen, draft.ship.seat, order)
