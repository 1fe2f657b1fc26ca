"""The small map tells things apart without their colours."""

from unittest.mock import MagicMock

from arcade import LBWH

from spacewar_arcade.games.final_hope.drawing import inks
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
