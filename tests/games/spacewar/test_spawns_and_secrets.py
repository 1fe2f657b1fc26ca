"""Spawned ships, and what effects keep secret of an unseen ship."""

from spacewar_arcade.games.spacewar.api import Hex, Order
from spacewar_arcade.games.spacewar.rules.effects import spawning
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from tests.games.spacewar.test_effects import (
    FAR,
    HERE,
    THERE,
    USE,
    abilities,
    after,
    beam,
    device,
    last_turn,
    launch,
)


def test_a_spawned_ship_is_no_seat_and_vanishes_in_its_time(firing_range):
    match = launch(firing_range, "pilot: none, turns: 2")
    decoy = match.observe(1).ships[2]
    assert (decoy.identity.side, decoy.alive, match.to_act) == (0, True, {0, 1})
    assert decoy.position.at in match.observe(1).field.within(Hex(*HERE), 1)
    assert firing_range.turn() == [100, 100, 100]
    assert firing_range.turn() == [100, 100, -1]
    assert (last_turn(match).vanished, last_turn(match).explosions) == ((2,), ())


def test_a_spawned_ship_does_not_keep_its_side_in_the_battle(firing_range):
    match = launch(firing_range, "pilot: none")
    firing_range.turn((HERE, "self-destruct"))
    assert (match.outcome.winners, len(match.outcome.scores)) == ((1,), 2)


def test_a_seeker_shows_its_order_keeps_to_it_and_rams(firing_range):
    match = launch(firing_range, "pilot: seeker, turns: 6", hull="shields: 500")
    while not any(hit.cause == "collision" for hit in last_turn(match).hits):
        shown = known_order(match.observe(1), match.observe(1).ships[2])
        firing_range.turn()
        assert last_turn(match).flights[2].end == shown.destination
    assert match.state.ships[1].shields < 500
    assert match.state.ships[0].tally.dealt == 500 - match.state.ships[1].shields


def test_a_seeker_steers_round_its_owner(firing_range):
    gun = device("{spawn: boat, pilot: seeker, at: [7, 1]}")
    match = firing_range.battle(gun, HERE, (7, 10))
    firing_range.turn(USE)
    assert firing_range.turn() == [100, 100, 100]
    assert match.state.ships[2].position.at != (7, 1)


def test_a_drone_fights_for_its_owner(firing_range):
    more = abilities(carrier=after("start", "{spawn: drone, if: {race: boat}}"))
    hull = "abilities: [carrier]}\n  drone: {name: Drone, picture: a.png, weapons: [gun]"
    match = firing_range.battle("kind: beam, damage: 10", HERE, (7, 10), hull=hull, more=more)
    for _ in range(8):
        firing_range.turn()
    assert [ship.identity.side for ship in match.state.ships] == [0, 1, 0, 1]
    assert sum(ship.tally.taken for ship in match.state.ships) >= 50


def test_a_spawned_ship_can_be_the_players_to_command(firing_range):
    match = launch(firing_range, "pilot: player")
    match.play(0, Order(Hex(*HERE)))
    assert (match.to_act, match.observe(0).me.seat) == ({0, 1}, 2)


def test_spawning_has_its_limits(firing_range, monkeypatch):
    monkeypatch.setattr(spawning, "MOST_SPAWNED", 30)
    more = abilities(brood=after("start", "{spawn: boat, pilot: none, turns: 1}, " * 3))
    more += f"  breed: {{name: Breed, {after('turn', '{spawn: boat, pilot: none, turns: 1}')}}}\n"
    match = firing_range.battle(beam(""), HERE, FAR, hull="abilities: [brood, breed]", more=more)
    for _ in range(8):
        assert sum(ship.alive for ship in match.state.ships[2:]) <= spawning.MOST_SPAWNED_AT_ONCE
        firing_range.turn()
    assert len(match.state.ships) == 2 + 30


CLOAKED = abilities(shroud="cloak: true", poison=after("turn", "{damage: 0}"), sonar="sees: 3")


def what_the_enemy_learns(firing_range, gun, marks, *orders):
    terrain = (
        "  loot: {name: Loot, symbol: $, used_up: true, effects: "
        "[{add: {gold: 5}}, {give: poison}, {reload: true}, {weapons: []}, {say: Mine}]}\n"
    )
    hull = "abilities: [shroud]"
    match = firing_range.battle(gun, HERE, FAR, marks=marks, hull=hull, more=terrain + CLOAKED)
    firing_range.turn()
    for order in orders:
        firing_range.turn(order)
    return match.observe(1), match.history(1)


def test_an_unseen_ship_is_not_given_away_by_what_it_picks_up(firing_range):
    marks = {(7, 3): "$"}
    took_it = what_the_enemy_learns(firing_range, beam(""), marks, (7, 3))
    assert firing_range.match.observe(0).variables == {"gold": 5}
    assert firing_range.match.observe(0).ground.ids == {}
    assert [str(line) for line in last_turn(firing_range.match, 0).said] == ["Mine"]
    assert took_it == what_the_enemy_learns(firing_range, beam(""), marks, (8, 2))


def test_an_unseen_ship_is_not_given_away_by_its_devices(firing_range):
    gun = device("{terrain: fog}, {give: poison}, {push: 1}, {set: {x: 1}}", ", ammunition: 3")
    used_it = what_the_enemy_learns(firing_range, gun, {}, USE)
    assert used_it == what_the_enemy_learns(firing_range, gun, {}, HERE)


def test_what_an_unseen_ship_spawns_is_unseen_at_first(firing_range):
    gun = device("{spawn: boat, pilot: seeker}")
    one_place = what_the_enemy_learns(firing_range, gun, {}, ((7, 3), "gun"))
    assert one_place == what_the_enemy_learns(firing_range, gun, {}, ((8, 2), "gun"))
    assert one_place[0].ships[2].position is None


def test_a_wall_can_be_no_secret_and_neither_can_its_builder(firing_range):
    seen, _turns = what_the_enemy_learns(firing_range, device("{terrain: screen}"), {}, USE)
    assert (seen.ships[0].position.at, seen.ground.ids) == (HERE, {HERE: "screen"})


def test_sonar_shows_a_ship_to_its_own_side_alone(firing_range):
    gun = device("{give: sonar, turns: 1}")
    match = firing_range.battle(gun, HERE, THERE, (5, 5), hull="abilities: [shroud]", more=CLOAKED)
    firing_range.turn(USE)
    assert [ship.position is not None for ship in match.observe(0).ships] == [True, True, False]
    assert [ship.position is not None for ship in match.observe(2).ships] == [False, False, True]
    assert last_turn(match, 0).flights[1].end == THERE
    assert all(flight.spotted_by == () for flight in last_turn(match, 1).flights)
    firing_range.turn()
    firing_range.turn()
    lost_again = match.observe(0).ships[1]
    assert (lost_again.position, lost_again.last_seen.turn) == (None, 2)


def test_a_pack_of_drones_keeps_clear_of_its_owner_and_of_itself(firing_range):
    match = firing_range.battle(
        device("{spawn: wolf}, " * 4),
        HERE,
        (7, 12),
        hull="}\n  wolf: {name: Wolf, picture: a.png, weapons: []",
    )
    firing_range.turn(USE)
    for _ in range(3):
        firing_range.turn()
    assert [ship.tally.taken for ship in match.state.ships] == [0] * 6
