"""What is drawn on the field between turns."""

from arcade import XYWH

from spacewar_arcade.games.spacewar.drawing import plan, scenery, traces
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.foresight.planner import Odds, Planner
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from spacewar_arcade.games.spacewar.views.battle import hints
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import Ink, look

_BUBBLE_HEIGHT = 44  # About this many points are taken by the bubble of odds.


def paint_position(canvas: Canvas, chart: FieldChart, seen: Observation, with_orders: bool) -> None:
    for mine in seen.mines:
        scenery.paint_mine(canvas, chart, seen, mine)
    plan.paint_auras(canvas, chart, seen)
    for ship in seen.ships:
        if with_orders and ship.alive and (order := known_order(seen, ship)):
            plan.paint_known_order(canvas, chart, seen, ship.seat, order)
    Sprites(canvas, chart, seen).standing()


def paint_reach_of(canvas: Canvas, chart: FieldChart, seen: Observation, seat: int | None) -> None:
    """Outlines where a ship can fly to, unless its order is known."""
    if seat is not None and not known_order(seen, seen.ships[seat]):
        plan.paint_enemy_reach(canvas, chart, seen, seat, seen.reach(seat))


def paint_plan(
    canvas: Canvas, chart: FieldChart, planner: Planner, cursor: Hex | None, looked_at: int | None
) -> None:
    """Paints the ships and the order being made, with the cursor in place of its missing part."""
    seen = planner.seen
    draft = planner.draft
    destination = draft.destination
    target = draft.target
    if cursor and draft.step == "move" and draft.can_reach(cursor):
        destination = cursor
    elif cursor and draft.step == "aim":
        target = cursor
    odds = None
    shown_seat = looked_at  # the ship whose reach is shown
    if draft is planner.own_draft and draft.is_aimed and draft.step != "move":
        if destination and target:
            odds = planner.odds(destination, target)
        shown_seat = odds.seat if odds else planner.focus
    if shown_seat != draft.ship.seat:
        paint_reach_of(canvas, chart, seen, shown_seat)
    if odds:
        plan.paint_hits(canvas, chart, seen, odds.hits)
    if planner.is_rehearsing:  # The ships themselves are then painted with the field.
        traces.paint_moment(canvas, chart, seen, planner.rehearsal, planner.share)
    else:
        paint_position(canvas, chart, seen, with_orders=True)
    if destination and not (planner.is_rehearsing and draft.step == "ready"):
        plan.paint_order(canvas, chart, draft, destination, target)
    if odds and target and not planner.is_rehearsing:
        _paint_odds(canvas, chart, planner, odds, target)


def _paint_odds(
    canvas: Canvas, chart: FieldChart, planner: Planner, odds: Odds, target: Hex
) -> None:
    edge: Ink = "muted"
    if odds.endangers is not None:
        edge = "danger"
    elif odds.hits or odds.stops_shot:
        edge = "warning"
    beside = XYWH(*chart.centre(target), chart.hex, chart.hex * 0.8)
    _x, ship_y = chart.centre(planner.draft.helm.at)
    has_room_below = beside.y > chart.rect.bottom + 2 * chart.hex
    if ship_y > beside.y and has_room_below:
        # Above the target, the bubble would cover the line of fire.
        beside = beside.move(0, -beside.height - _BUBBLE_HEIGHT)
    look().paint_bubble(canvas, hints.odds_text(planner.seen, odds), beside, chart.rect, edge)


def paint_cursor(
    canvas: Canvas, chart: FieldChart, seen: Observation, cursor: Hex, refusal: Message | None
) -> None:
    chart.fill(canvas, [cursor], seen.theme.board.ink, alpha=0.9, stroke=2)
    spot = XYWH(*chart.centre(cursor), chart.hex, chart.hex)
    if refusal:
        look().paint_bubble(canvas, str(refusal), spot, chart.rect, "danger")
    elif about := hints.about_hex(seen, cursor):
        # At the far edge, where it covers nothing near the pointer.
        edge = chart.rect.bottom if spot.y > chart.rect.y else chart.rect.top
        look().paint_bubble(canvas, about, XYWH(spot.x, edge, 1, 1), chart.rect)


def paint_remark(
    canvas: Canvas, chart: FieldChart, seen: Observation, line: SceneLine, cursor: Hex | None
) -> None:
    """Paints a line of the story at the top or the foot, clear of the player's ship if it can."""
    is_at_top = seen.me is not None and chart.centre(seen.me.known.at)[1] < chart.rect.y
    if cursor and hints.about_hex(seen, cursor):  # That bubble takes the edge far from the cursor.
        is_at_top = chart.centre(cursor)[1] > chart.rect.y
    edge = chart.rect.top if is_at_top else chart.rect.bottom
    text = _("“{quote}”", quote=line.say)
    look().paint_bubble(canvas, text, XYWH(chart.rect.x, edge, 1, 1), chart.rect, "warning")
