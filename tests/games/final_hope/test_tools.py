"""Each tool and each combination changes a route or a time, by the shipped numbers."""

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.bots.trials import autoplay
from spacewar_arcade.games.final_hope.endless.plan import read_plan
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.gear_rules import throw_target

NONE, UP, DOWN, LEFT, RIGHT, RUN, DASH, THROW, DROP = Keys.NONE, *Keys
ALL_TOOLS = {"dashes": 1, "throws": 1, "field_relays": 1}
NEAR_WELL = [{"at": [62, 100], "power": 300}]


def hold(world, keys, seconds):
    return [event.what for _ in range(round(60 * seconds)) for event in world.step(keys)]


def band(colour, width=6):
    return lambda pen: pen.rectangle((70, 0, 70 + width, 200), colour)


def wall_with_a_gap(colour):
    return lambda pen: pen.rectangle((70, 0, 76, 170), colour)


def combined(name, make_world, *paint, **keys):
    """Returns a world with all the tools, and another that also has that combination."""
    plain = make_world(*paint, rules=ALL_TOOLS, **keys)
    adds = read_plan(Library()).combinations[name].adds
    changed = {key: getattr(plain.rules, key) + more for key, more in adds.items()}
    return plain, make_world(*paint, rules=ALL_TOOLS | changed, **keys)


def test_without_a_tool_its_key_does_nothing(make_world):
    world = make_world()
    assert hold(world, RIGHT | DASH | THROW | DROP, 1) == []
    assert world.runner.velocity.length == pytest.approx(175)


def test_a_dash_goes_its_length_and_then_has_to_return(make_world):
    world = make_world(rules={"dashes": 1})
    start = world.runner.at
    assert hold(world, RIGHT | DASH, 16 / 60) == ["dash"]
    assert (world.runner.at - start).length == pytest.approx(230, abs=8)
    assert world.runner.velocity.length == pytest.approx(175)
    assert hold(world, NONE, 1) + hold(world, DASH, 1) == ["not-ready"]
    assert hold(world, DASH, 1) == ["ready"]  # A key that stays down does not dash again.


@pytest.mark.parametrize("colour", ["yellow", "magenta"], ids=["mud", "drain"])
def test_a_dash_makes_bad_ground_the_short_way(make_world, colour):
    results = []
    for dashes in (0, 1):
        world = make_world(band(colour, width=30), power=80, rules={"dashes": dashes})
        while world.runner.at.x < 420:
            world.step(RIGHT | DASH)
        results.append((world.ticks, world.power))
    (walked, _power), (dashed, power) = results
    assert dashed < walked / 4
    assert power == 80


def test_a_dash_breaks_a_wall_that_the_runner_leans_on_but_never_passes_rock(make_world):
    for colour, gets_through in (("red", True), ("black", False)):
        world = make_world(wall_with_a_gap(colour), power=80, rules={"dashes": 2})
        hold(world, RIGHT, 1)
        hold(world, RIGHT | DASH, 0.5)
        assert (world.runner.at.x > 310, world.power) == (gets_through, 80)


def test_a_dash_into_rock_spills_nothing_and_one_past_a_drone_loses_nothing(make_world):
    world = make_world(wall_with_a_gap("black"), power=80, rules={"dashes": 1})
    assert hold(world, RIGHT | DASH, 0.5) == ["dash", "bump"]
    for dashes, power in ((0, 58), (1, 80)):
        drones = [{"route": [[75, 100]], "speed": 10}]
        world = make_world(drones=drones, power=80, rules={"dashes": dashes})
        hold(world, RIGHT | DASH, 1)
        assert world.power == power


def test_a_charge_draws_from_a_well_behind_rock(make_world):
    wells = [{"at": [120, 85], "power": 300}]
    world = make_world(wall_with_a_gap("black"), wells=wells, rules={"throws": 1})
    assert throw_target(world) is None  # The runner faces away.
    assert hold(world, RIGHT | THROW, 0.1) + hold(world, NONE, 0.5) == ["throw", "burst", "draw"]
    assert (world.power, world.wells[0].power) == (15 + 45, 300 - 45)


def test_a_charge_opens_a_wall_and_stuns_a_drone_from_afar(make_world):
    def block(pen):
        pen.rectangle((120, 90, 126, 110), "red")

    drones = [{"route": [[130, 100]], "speed": 10}]
    world = make_world(block, drones=drones, rules={"throws": 1})
    world.drones[0].loot = 8
    hold(world, RIGHT | THROW, 0.5)
    assert world.broken == {1}
    assert world.drones[0].stunned == pytest.approx(6, abs=0.1)
    assert sum(pickup.power for pickup in world.pickups.values()) == 8


def test_a_field_relay_wins_a_level_with_no_trip_to_the_relay(make_world):
    world = make_world(wells=NEAR_WELL, quota=12, rules={"field_relays": 1})
    hold(world, UP | DROP, 0.1)
    assert hold(world, NONE, 3.8) == []
    assert hold(world, NONE, 0.2) == ["won"]
    assert world.power + world.wells[0].power == pytest.approx(15 + 300 - 12)


def test_a_field_relay_needs_a_well_and_an_open_relay(make_world):
    world = make_world(rules={"field_relays": 1})
    assert hold(world, UP | DROP, 0.1) == ["no-well"]
    assert world.gear.is_ready("field")
    world = make_world(wells=NEAR_WELL, relays=[{"at": [200, 150]}], rules={"field_relays": 1})
    assert hold(world, UP | DROP, 1) == ["drop"]
    assert world.delivered == 0


def test_one_field_relay_too_many_is_moved(make_world):
    wells = [*NEAR_WELL, {"at": [38, 100], "power": 300}]
    world = make_world(wells=wells, rules={"field_relays": 1})
    for well in world.wells:
        hold(world, UP | DROP, 0.05)
        hold(world, NONE, 6.1)
        assert [relay.well for relay in world.gear.field_relays] == [well]


def test_a_shock_wave_loads_the_pack_without_a_stop_at_the_well(make_world):
    worlds = combined("shock", make_world, wells=[{"at": [110, 130], "power": 300}])
    for world in worlds:
        hold(world, RIGHT | DASH, 1)
    assert [world.power for world in worlds] == [15, 15 + 45]


def test_a_live_rail_makes_the_way_along_a_beam_the_fast_one(make_world):
    ticks = []
    for world in combined(
        "rail",
        make_world,
        start=[20, 100],
        wells=[{"at": [20, 110], "power": 300}],
        relay=[280, 100],
    ):
        world.step(RIGHT | DROP)
        while world.runner.at.x < 1000:
            world.step(RIGHT | DASH if world.gear.is_ready("dash") else RIGHT)
        ticks.append(world.ticks)
    assert ticks[1] < 0.7 * ticks[0]


def test_a_surge_sends_a_load_at_once(make_world):
    worlds = combined("surge", make_world, wells=NEAR_WELL)
    for world in worlds:
        hold(world, RIGHT | DROP | THROW, 0.05)
        hold(world, NONE, 0.5)
    assert worlds[1].delivered - worlds[0].delivered == pytest.approx(35)


@pytest.mark.parametrize("tool", ALL_TOOLS)
def test_the_autopilot_is_quicker_with_each_tool(make_world, tool):
    bare, equipped = (autoplay(make_world(rules={tool: count}).level_map) for count in (0, 1))
    assert bare.phase == equipped.phase == "won"
    assert equipped.ticks < bare.ticks
