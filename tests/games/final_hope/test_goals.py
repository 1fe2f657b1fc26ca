"""Outlying relays, the cart, the storm, the boss, listeners and leeches."""

import pytest
from pymunk import Vec2d

from spacewar_arcade.api import ProblemError
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND, Keys

RUN = Keys.RIGHT | Keys.RUN


def wait(world, seconds, keys=Keys.NONE):
    world.phase = "playing" if world.phase == "ready" else world.phase
    return [
        event.what for _ in range(round(seconds * TICKS_A_SECOND)) for event in world.step(keys)
    ]


def put(world, at, power=None):
    world.physics.runner.position = world.runner.at = Vec2d(*at)
    world.power = world.power if power is None else power


def beside(at):
    return at + Vec2d(50, 0)


def test_the_relay_is_shut_while_an_outlying_one_is_dark(make_world):
    world = make_world(relays=[{"at": [150, 150], "holds": 20, "burns": 5}])
    put(world, beside(world.level_map.relay), 100)
    wait(world, 1)
    assert (world.delivered, world.errand.what) == (0, "outpost")
    put(world, beside(world.goals.outposts[0].at))
    assert wait(world, 0.2) == ["lit", "opened"]
    put(world, beside(world.level_map.relay))
    assert wait(world, 5) == ["dark"]
    assert world.delivered == pytest.approx(65, abs=1)


@pytest.mark.parametrize(("power", "rolled", "left"), [(100, 100, 90), (15, 25, 15)])
def test_the_cart_rolls_on_the_runners_power_and_only_beside_them(make_world, power, rolled, left):
    world = make_world(cart={"route": [[150, 150], [250, 150]], "speed": 100, "burns": 10})
    cart = world.goals.cart
    wait(world, 1)
    assert cart.left == 400
    put(world, beside(cart.at), power)
    wait(world, 1)
    assert (400 - cart.left, world.power) == pytest.approx((rolled, left))


@pytest.mark.parametrize(
    ("side", "seconds"), [("west", 1.22), ("east", 3), ("north", 1.22), ("South", 3)]
)
def test_the_storm_ends_it_at_the_relay_or_after_holding_the_runner(make_world, side, seconds):
    start = {"east": [275, 100], "South": [50, 174]}.get(side, [150, 100])
    world = make_world(start=start, storm={"side": side, "speed": 100, "waits": 0, "grace": 2})
    wait(world, seconds - 0.1)
    assert world.phase == "playing"
    wait(world, 0.2)
    assert world.phase == "lost"


def test_without_a_timer_neither_it_nor_the_storm_ends_a_level(make_world):
    world = make_world(time=1, storm={"waits": 0})
    world.is_timed = False
    wait(world, 4)
    assert (world.phase, world.seconds_left) == ("playing", 0)


@pytest.mark.parametrize(
    ("power", "keys", "hits"), [(100, RUN, 1), (100, Keys.RIGHT, 0), (30, RUN, 0)]
)
def test_the_boss_is_hurt_only_by_a_charged_run_while_it_is_spent(make_world, power, keys, hits):
    world = make_world(boss={"route": [[120, 100]], "hits": 1}, power=100)
    boss = world.goals.boss
    assert wait(world, 4.2) == ["dive", "crash"]
    assert boss.phase == "spent"
    put(world, boss.at - (130, 0), power)
    world.pickups.clear()
    world.physics.loose_near = lambda _distance: []
    wait(world, 1, keys)
    assert (boss.hits, world.goals.are_met) == (hits, bool(hits))


@pytest.mark.parametrize(("keys", "is_robbed"), [(Keys.RIGHT, False), (RUN, True)])
def test_a_listener_hunts_only_a_run(make_world, keys, is_robbed):
    listener = {"type": "listener", "route": [[150, 125]], "speed": 170, "sight": 300}
    assert ("theft" in wait(make_world(drones=[listener], power=80), 3, keys)) == is_robbed


def test_a_leech_sucks_the_relay_and_gives_it_back_when_rammed(make_world):
    world = make_world(drones=[{"type": "leech", "route": [[150, 100]]}], relay=[150, 60])
    world.delivered, (leech,) = 100, world.drones
    wait(world, 12)
    assert (world.delivered, leech.loot) == pytest.approx((64, 36), abs=0.2)
    put(world, leech.body.position - (150, 0), 20)
    assert "zap" in wait(world, 0.8, RUN)
    assert sum(one.power for one in world.pickups.values()) + world.power > 50


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"relays": [{"at": [150, 100]}]}, "cannot be reached"),
        ({"cart": {"route": [[100, 100], [200, 100]]}}, "crosses rock"),
        ({"boss": {"route": [[60, 60]], "hits": 20}}, "too little power"),
    ],
)
def test_a_goal_that_cannot_be_met_is_an_error(make_world, keys, says):
    with pytest.raises(ProblemError, match=says):
        make_world(lambda pen: pen.rectangle((130, 80, 170, 120), "black"), **keys)
