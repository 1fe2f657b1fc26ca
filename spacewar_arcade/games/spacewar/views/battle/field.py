"""Paints the field between turns: the known orders, the mines, and the ships where they stand."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.drawing import plan, scenery
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sketches import Sketch
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.views.battle.emphasis import Emphasis
from spacewar_arcade.games.spacewar.views.battle.placed_tags import PlacedTags
from spacewar_arcade.ui.render.canvas import Canvas


def paint_plans(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    sketches: Sequence[Sketch],
    emphasis: Emphasis,
) -> None:
    sketches = [sketch for sketch in sketches if not emphasis.is_ruled_out(sketch)]
    for sketch in sorted(sketches, key=emphasis.of_course):
        plan.paint_course(canvas, chart, seen, sketch, emphasis.of_course(sketch))
    for sketch in sorted(sketches, key=emphasis.of_action):
        colour = side_colour(seen, sketch.seat)
        strength = emphasis.of_action(sketch)
        plan.paint_action(canvas, chart, seen, sketch, colour, strength, emphasis.blows_of(sketch))
    # An aura works where its ship ends the turn.
    for sketch in sketches:
        if sketch in emphasis.pointed or not sketch.is_one_of_several:
            plan.paint_aura(canvas, chart, seen, sketch.seat, sketch.end)


def paint_ground_marks(canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
    """Paints the mines, and the auras of the ships whose course is not known."""
    for mine in seen.mines:
        scenery.paint_mine(canvas, chart, seen, mine)
    for ship in seen.ships:
        if ship.alive and ship.position and not possible_orders(seen, ship):
            plan.paint_aura(canvas, chart, seen, ship.seat, ship.position.at)


def paint_position(canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
    """Paints the ships where they stand, with no orders."""
    paint_ground_marks(canvas, chart, seen)
    Sprites(canvas, chart, seen).standing()
    PlacedTags(canvas, chart, seen).paint(canvas, chart)


def paint_reach_of(canvas: Canvas, chart: FieldChart, seen: Observation, seat: int | None) -> None:
    """Outlines where a ship can fly to, unless it shows what it will do."""
    if seat is not None and not possible_orders(seen, seen.ships[seat]):
        plan.paint_enemy_reach(canvas, chart, seen, seat, seen.reach(seat))
