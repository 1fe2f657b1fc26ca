"""A spawned ship that the rules fly uses each weapon on whom it is meant for."""

import pytest

from tests.games.spacewar.conftest import TERRAIN

THEME = """
name: Range
weapons:
  gun:
    name: Bay
    kind: device
    effects: [{{damage: 50, to: all}}, {{damage: 50}}, {{spawn: drone}}]
  tool: {{name: Tool, {tool}}}
races:
  boat: {{name: Boat, picture: a.png, weapons: [gun]}}
  drone: {{name: Drone, picture: a.png, weapons: [tool]}}
"""


def battle_with_a_drone(firing_range, tool):
    """Both boats have lost half of their shields, and the first has launched the drone."""
    text = THEME.format(tool=tool) + TERRAIN
    firing_range.theme = lambda *_parts: firing_range.write("themes/range/theme.yaml", text)
    match = firing_range.battle("", (7, 2), (7, 12))
    assert firing_range.turn(((7, 2), "gun"))[:2] == [50, 50]
    return match


@pytest.mark.parametrize(
    "tool",
    [
        "kind: beam, damage: 0, effects: [{repair: 10}]",
        "kind: device, effects: [{repair: 10, to: allies, within: 2}]",
    ],
)
def test_a_drone_that_mends_stays_with_its_side(firing_range, tool):
    battle_with_a_drone(firing_range, tool)
    for _turn in range(3):
        shields = firing_range.turn()
    assert shields[:2] == [80, 50]


def test_a_drone_keeps_a_device_until_the_enemy_is_within_its_reach(firing_range):
    tool = "kind: device, ammunition: 1, effects: [{damage: 20, to: enemies, within: 2}]"
    battle_with_a_drone(firing_range, tool)
    for _turn in range(5):
        shields = firing_range.turn()
    assert shields[:2] == [50, 30]
