"""The small map and the arrow tell things apart without their colours."""

from unittest.mock import MagicMock

from arcade import LBWH
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing import gauges, inks
from spacewar_arcade.games.final_hope.drawing.minimap import paint_minimap


def painted(world):
    canvas = MagicMock(scale=1)
    paint_minimap(world, canvas, LBWH(0, 0, 150, 100))
    return canvas


def test_each_kind_of_drone_has_strokes_of_its_own(make_world, launch):
    launch()
    patterns = set()
    for kind in inks.DRONES:
        canvas = painted(make_world(drones=[{"route": [[150, 100]], "type": kind}]))
        patterns.add(frozenset(line.args[:2] for line in canvas.line.call_args_list))
    assert len(patterns) == len(inks.DRONES)


def test_each_power_up_has_its_own_picture(make_world, launch):
    launch()
    for boost in inks.BOOSTS:
        canvas = painted(make_world(power_ups=[{"at": [150, 100], "gives": boost}]))
        assert [call.args[0] for call in canvas.picture.call_args_list] == [inks.picture(boost)]


def test_the_arrow_to_the_relay_has_a_second_head(make_world):
    strokes = []
    for power in (0, 100):
        world = make_world(power=power, start=[20, 180], relay=[280, 180])
        world.phase = "playing"
        canvas = MagicMock()
        scene = MagicMock(world=world, time=0, camera=Vec2d(0, 0))
        gauges._paint_pointer(scene, canvas, LBWH(0, 0, 800, 600))
        strokes.append(canvas.line.call_count)
    assert strokes == [4, 8]
