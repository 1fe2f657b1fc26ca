"""Ships that change race or go down with a carrier, limits on aiming, and drifting terrain."""

import pytest

from spacewar_arcade.api import ALL, IllegalMove
from spacewar_arcade.games.spacewar.api import Hex, distance
from tests.games.spacewar.test_effects import FAR, HERE, SHOOT, THERE, USE, beam, device


def test_a_ship_becomes_another_race_and_keeps_its_damage(firing_range):
    hull = "}\n  tank: {name: Tank, picture: a.png, shields: 150, weapons: [torpedo]"
    match = firing_range.battle(beam("{become: tank}"), HERE, THERE, hull=hull)
    assert firing_range.turn(SHOOT) == [100, 140]
    assert list(match.observe(1).weapons()) == ["torpedo"]


def test_a_passenger_can_be_lost_with_its_carrier(firing_range):
    gun = device("{carry: true, survives: false, to: allies}")
    match = firing_range.battle(gun, HERE, (7, 3), FAR, sides=(1, 1, 2))
    firing_range.turn(USE)
    assert firing_range.turn((HERE, "self-destruct")) == [-1, -1, 100]
    assert match.outcome.winners == (2,)


def test_a_gun_with_a_least_range_refuses_a_near_hex(firing_range):
    firing_range.battle("kind: beam, damage: 10, target_if: {away: 4}", HERE, THERE)
    with pytest.raises(IllegalMove, match="cannot be aimed"):
        firing_range.turn(SHOOT)
    assert firing_range.turn((HERE, "gun", (7, 6))) == [100, 90]


def test_a_gun_can_need_a_spotter_with_a_clear_view(firing_range):
    gun = "kind: beam, damage: 1, target_if: {near: {ships: allies, within: 2, clear: true}}"
    match = firing_range.battle(gun, HERE, FAR, (7, 9), marks={(7, 10): "#"}, sides=(1, 2, 1))
    targets = match.observe(0).helm("gun").targets(Hex(*HERE))
    assert [(7, column) in targets for column in (6, 7, 11)] == [False, True, False]


@pytest.mark.parametrize("bot", ["classic", "easy", "normal", "hard"])
@pytest.mark.parametrize("keys", ["damage: 30", "damage: 0, effects: {damage: 30, aimed: true}"])
@pytest.mark.parametrize("least", [5, 40])
def test_a_bot_aims_only_where_it_may(firing_range, bot, keys, least):
    firing_range.battle(f"kind: beam, {keys}, target_if: {{away: {least}}}", HERE, THERE)
    targets = [firing_range.order_of(bot, seed=seed).target for seed in range(4)]
    assert all(distance(Hex(*HERE), target) >= least for target in targets if target)


def test_a_cloud_drifts_as_a_whole_and_off_the_field(firing_range):
    cloud = "  cloud: {name: Cloud, symbol: c, drifts: east}\n"
    marks = {(3, 11): "c", (3, 12): "c"}
    match = firing_range.battle("kind: beam, damage: 1", HERE, FAR, marks=marks, more=cloud)
    seen = []
    for _turn in range(3):
        firing_range.turn()
        seen.append([place.column for place in match.observe(ALL).ground.ids])
    assert seen == [[12, 13], [13], []]


def test_ice_that_is_crossed_breaks_where_it_lies(firing_range):
    thin = "  thin: {name: Thin, symbol: t, on_the_way: true, effects: {terrain: fog}}\n"
    match = firing_range.battle("kind: beam, damage: 1", HERE, FAR, marks={(7, 3): "t"}, more=thin)
    firing_range.turn((7, 4))
    assert match.observe(ALL).ground.ids == {(7, 3): "fog"}


def test_a_push_ends_on_terrain_that_stops(firing_range):
    web = "  web: {name: Web, symbol: w, stops: true}\n"
    match = firing_range.battle(beam("{push: 3}"), HERE, THERE, marks={(7, 6): "w"}, more=web)
    firing_range.turn(SHOOT)
    assert match.state.ships[1].position.at == (7, 6)


def test_nothing_is_spawned_inside_a_large_ship(firing_range):
    hull = "size: 22}\n  gnat: {name: Gnat, picture: a.png, weapons: []"
    firing_range.battle(device("{spawn: gnat, pilot: none}"), THERE, FAR, hull=hull)
    firing_range.turn((THERE, "gun"))
    assert firing_range.turn() == [100, 100, 100]
