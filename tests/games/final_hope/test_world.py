import math
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.content.levels import find_level_map
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt, ghost_at
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.rules.world import World

NONE, UP, DOWN, LEFT, RIGHT, RUN, *_TOOL_KEYS = Keys.NONE, *Keys
DASH = RIGHT | RUN


def hold(world, keys, seconds):
    return [event.what for _ in range(round(60 * seconds)) for event in world.step(keys)]


def floor(colour):
    return lambda pen: pen.rectangle((0, 60, 300, 140), colour)


def wall(colour):
    return lambda pen: pen.rectangle((120, 60, 125, 140), colour)


def test_the_timer_waits_for_an_arrow_and_at_zero_the_runner_stops(make_world):
    world = make_world(time=1)
    hold(world, RUN, 5)
    assert (world.phase, world.seconds_left) == ("ready", 1)
    assert hold(world, DASH, 1)[-1] == "lost"
    stopped_at = world.runner.at
    hold(world, DASH, 1)
    assert (world.phase, world.seconds_left, world.runner.at) == ("lost", 0, stopped_at)


@pytest.mark.parametrize(("arrow", "way"), [(UP, (0, 1)), (DOWN, (0, -1)), (LEFT, (-1, 0))])
def test_the_runner_walks_and_faces_the_way_of_the_arrow(make_world, arrow, way):
    world = make_world()
    hold(world, arrow, 0.5)
    assert world.runner.facing == arrow
    assert tuple(world.runner.velocity) == pytest.approx(tuple(Vec2d(*way) * 175))


def test_running_is_nearly_twice_as_fast_burns_power_and_slides(make_world):
    walker, runner = make_world(power=50), make_world(power=50)
    slides = []
    for world, keys in ((walker, RIGHT), (runner, DASH)):
        hold(world, keys, 1)
        before, speed = world.runner.at.x, world.runner.velocity.length
        hold(world, UP | keys & RUN, 1)
        slides.append((speed, world.runner.at.x - before))
    assert slides[1][0] / slides[0][0] == pytest.approx(1.89, abs=0.01)
    assert slides[1][1] > 5 * slides[0][1]
    assert (walker.power, runner.power) == pytest.approx((50, 42))


@pytest.mark.parametrize(
    ("taps", "runs"),
    [
        ([(RIGHT, 0.1), (NONE, 0.1)], True),
        ([(RIGHT, 0.1), (NONE, 0.1), (RIGHT, 0.3), (NONE, 0.05), (UP, 0.2)], True),
        ([(RIGHT, 0.1), (NONE, 0.1), (RIGHT, 0.3), (NONE, 0.3)], False),
        ([(RIGHT, 0.1), (NONE, 0.4)], False),
        ([(UP, 0.1), (NONE, 0.1)], False),
        ([(UP, 0.4), (UP | RIGHT, 0.1), (UP, 0.1)], False),
    ],
)
def test_a_double_tap_starts_a_run_that_lasts_through_turns(make_world, taps, runs):
    world = make_world(power=50)
    for keys, seconds in [*taps, (RIGHT, 0.2)]:
        hold(world, keys, seconds)
    assert world.runner.running == runs


def test_an_empty_pack_stops_a_run_and_winds_up_to_the_reserve(make_world):
    world = make_world(power=1)
    hold(world, DASH, 1)
    assert not world.runner.running
    hold(world, NONE, 12)
    assert world.power == 15


def test_a_crash_bounces_and_spills_sparks_that_can_be_picked_up(make_world):
    world = make_world(wall("black"), power=80, rules={"run_cost": 0})
    while "crash" not in hold(world, DASH, 1 / 60):
        assert world.ticks < 200
    assert world.runner.velocity.x < -150
    assert (world.power, sum(spark.power for spark in world.pickups.values())) == (60, 20)
    hold(world, NONE, 2)
    for spark in list(world.pickups.values()):
        assert spark.at.x < 480
        world.physics.runner.position = spark.at
        world.step(NONE)
    assert (world.power, world.pickups) == (80, {})


@pytest.mark.parametrize(("keys", "gets_through"), [(RIGHT, False), (DASH, True)])
def test_only_a_run_breaks_a_brittle_wall(make_world, keys, gets_through):
    world = make_world(wall("red"), power=50)
    assert ("break" in hold(world, keys, 2.5)) == gets_through
    assert (world.runner.at.x > 510) == gets_through


@pytest.mark.parametrize("prop", ["crates", "boulders"])
def test_only_a_run_shoves_things(make_world, prop):
    moved = []
    for keys in (RIGHT, DASH):
        world = make_world(power=50, **{prop: [[90, 100]]})
        hold(world, keys, 2)
        moved.append(world.props[0].body.position.get_distance(world.level_map.place((90, 100))))
    assert moved[0] < 3 < 100 < moved[1]


def test_mud_slows_a_road_speeds_ice_slides_and_a_field_drains(make_world):
    seen = {}
    for colour in ("white", "yellow", "lime", "cyan", "magenta"):
        world = make_world(floor(colour), power=80)
        hold(world, RIGHT, 1)
        speed, before = world.runner.velocity.x, world.runner.at.x
        hold(world, NONE, 1)
        seen[colour] = round(speed), round(world.runner.at.x - before, -1), round(world.power)
    assert seen["white"] == (175, 10, 80)
    assert seen["yellow"][0] in (73, 74)
    assert seen["lime"][0] == 201
    assert seen["cyan"] == (175, 50, 80)
    assert seen["magenta"] == (175, 10, 28)


def test_a_well_drains_into_the_pack_until_that_is_full(make_world):
    world = make_world(start=[258, 30])
    hold(world, UP, 1 / 60)
    assert world.charging is world.wells[0]
    hold(world, NONE, 3)
    assert (world.power, world.wells[0].power, world.charging) == (100, pytest.approx(215), None)


def test_the_relay_leaves_the_reserve_until_the_last_load_and_the_score_is_itemised(make_world):
    medals = {"gold": 59, "silver": 50, "bronze": 0}
    world = make_world(start=[44, 30], power=100, medals=medals)
    hold(world, UP, 1 / 60)
    hold(world, NONE, 1)
    assert (world.power, world.delivered) == pytest.approx((15, 85))
    world.power = 45
    assert hold(world, NONE, 1) == ["won"]
    points = score(world)
    items = points.delivered.points, points.spare.points, points.seconds.points
    assert (items, points.total, points.medal) == ((1200, 150, 5870), 7220, "silver")


def test_a_spark_that_does_not_fit_is_left(make_world):
    world = make_world(power=93, sparks=[{"at": [60, 100], "to": [90, 100], "count": 3}])
    hold(world, RIGHT, 2)
    assert (world.power, len(world.pickups)) == (97, 2)


def test_a_run_that_cannot_be_won_is_known(make_world):
    world = make_world()
    assert not world.is_hopeless
    world.wells[0].power = 100
    assert world.is_hopeless


def boosted(make_world, gives, *paint, **keys):
    world = make_world(*paint, power=60, power_ups=[{"at": [50, 100], "gives": gives}], **keys)
    assert hold(world, RIGHT, 1 / 60) == [gives]
    return world


def test_a_clock_adds_time(make_world):
    assert boosted(make_world, "time").seconds_left == pytest.approx(68, abs=0.02)


def test_overdrive_is_free_running_for_a_while(make_world):
    world = boosted(make_world, "overdrive")
    hold(world, DASH, 2)
    assert (world.power, world.boosts["overdrive"]) == (60, pytest.approx(6, abs=0.02))
    hold(world, NONE, 6)
    assert world.boosts == {}


def test_a_magnet_pulls_the_sparks_in_its_reach(make_world):
    world = boosted(make_world, "magnet", sparks=[{"at": [90, 100]}, {"at": [150, 100]}])
    hold(world, NONE, 2)
    assert (world.power, len(world.pickups)) == (64, 1)


def test_insulation_stops_a_drain(make_world):
    world = boosted(make_world, "insulation", floor("magenta"))
    before = world.power
    hold(world, NONE, 3)
    assert world.power == before


def test_a_drone_steals_and_gives_it_back_to_an_insulated_runner(make_world):
    world = make_world(power=60, drones=[{"route": [[80, 100], [20, 100]]}])
    assert hold(world, RIGHT, 1 / 60) + hold(world, NONE, 1.5) == ["theft"]
    assert (world.power, world.drones[0].loot) == (38, 22)
    world.boosts["insulation"] = 5
    world.physics.runner.position = world.drones[0].body.position + Vec2d(5, 0)
    assert hold(world, NONE, 0.1) == ["zap"]
    assert sum(spark.power for spark in world.pickups.values()) == pytest.approx(22)


@pytest.mark.parametrize(("power", "hunted"), [(15, False), (60, True)])
def test_a_hunter_comes_only_for_a_charged_pack(make_world, power, hunted):
    world = make_world(power=power, drones=[{"route": [[90, 120]], "sight": 250}])
    assert ("theft" in hold(world, UP, 1 / 60) + hold(world, NONE, 3)) == hunted


@pytest.mark.parametrize("rise", [3, 11, 37, 100, 160])
@pytest.mark.parametrize("run", [NONE, RUN])
def test_the_runner_slides_along_a_traced_slope_without_snagging(make_world, rise, run):
    def slope(pen):
        pen.polygon((0, 190, 300, 190 - rise, 300, 200, 0, 200), "black")

    world = make_world(slope, power=100, start=[20, 183 - rise / 12])
    keys = RIGHT | run | (DOWN if rise < 50 else NONE)
    hold(world, keys, 0.8)
    speeds = []
    for _ in range(100):
        world.step(keys)
        speeds.append(world.runner.velocity.x)
    x, y = world.runner.at / 4
    assert y - (10 + rise * x / 300) < 6, "it is at the wall"
    assert min(speeds) > 0.6 * sum(speeds) / len(speeds) > 50


def test_nothing_gets_through_a_wall_one_pixel_thick_at_any_speed(level, library):
    def cage(pen):
        pen.polygon((20, 20, 120, 30, 190, 15, 100, 100, 170, 170, 25, 150), outline="black")
        pen.rectangle((60, 60, 90, 90), "lime")

    things = {"crates": [[110, 50], [120, 140]], "boulders": [[60, 125]]}
    fastest = {"run_speed": 600, "road_speed": 1.5, "run_grip": 5000, "run_cost": 0, "bounce": 1}
    path = level(
        cage,
        relay=[45, 45],
        wells=[{"at": [40, 80], "power": 999}],
        quota=999,
        rules=fastest,
        **things,
    )
    level_map = find_level_map(library, str(path))[0]
    corners = [
        level_map.place(at)
        for at in ((20, 20), (120, 30), (190, 15), (100, 100), (170, 170), (25, 150))
    ]

    def is_caged(at):
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        return abs(sum((one - at).get_angle_between(other - at) for one, other in sides)) > 6

    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.floats(0, math.tau), st.integers(1, 15)), min_size=3, max_size=6))
    def throw(throws):
        world = World(level_map)
        for angle, arrows in throws:
            world.power, world.physics.runner.velocity = 100, Vec2d(900, 0).rotated(angle)
            hold(world, Keys(arrows) | RUN, 0.7)
            bodies = world.physics.space.bodies
            assert all(is_caged(body.position) for body in bodies if body.shapes)

    assert not is_caged(level_map.place((10, 100)))
    throw()


@pytest.mark.parametrize("level_id", ["3-quarry", "4-mirror-lake", "7-watch"])
@pytest.mark.slow
def test_the_runner_cannot_be_thrown_into_the_rock_of_a_shipped_level(level_id):
    level_map = find_level_map(Library(), level_id)[0]

    @settings(max_examples=6)
    @given(st.lists(st.integers(1, 15), min_size=5, max_size=8))
    def throw(presses):
        world = World(level_map)
        world.boosts["overdrive"] = 99
        for arrows in presses:
            for _ in range(70):
                world.step(Keys(arrows) | RUN)
                assert not level_map.solid[level_map.cell(world.runner.at)]

    throw()


def test_the_same_keys_give_the_same_run_at_any_frame_rate():
    level_map = find_level_map(Library(), "8-final-hope")[0]
    world = World(level_map)
    pilot, pressed = Autopilot(world), []
    for _ in range(1500):
        pressed.append(pilot.keys())
        world.step(pressed[-1])

    def state(world):
        return world.ticks, world.power, [body.position for body in world.physics.space.bodies]

    assert world.broken
    for rate in (10, 144):
        attempt = LevelAttempt(World(level_map), iter(pressed).__next__)
        for _ in range(25 * rate):
            attempt.advance(1 / rate)
        assert state(attempt.world) == state(world)
    assert ghost_at(attempt.trail, 1499.99)[0].get_distance(world.runner.at) < 2
    assert ghost_at(attempt.trail, 1500) is None


@pytest.mark.parametrize(("is_timed", "warnings"), [(True, 2), (False, 0)])
def test_the_last_seconds_sound_only_while_the_timer_counts(
    make_world, display, is_timed, warnings
):
    from spacewar_arcade.games.final_hope.views.sounds import WorldSounds

    world = make_world(time=3)
    world.is_timed = is_timed
    played = []
    sounds = WorldSounds(SimpleNamespace(effect=played.append), world)
    while world.ticks_left:
        sounds.hear(world.step(Keys.RIGHT))
    assert len([name for name in played if name.endswith("hurry.wav")]) == warnings
