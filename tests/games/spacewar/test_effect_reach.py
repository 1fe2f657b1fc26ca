"""Conditions, counts and targets that look beyond the one ship which an effect reaches."""

import pytest

from spacewar_arcade.api import ALL, IllegalMove
from spacewar_arcade.games.spacewar.api import Hex
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.storage.problems import ProblemError
from tests.games.spacewar.test_effects import (
    FAR,
    HERE,
    SHOOT,
    THERE,
    USE,
    abilities,
    after,
    beam,
    device,
    last_turn,
    statuses,
)

BEHIND = (7, 6)  # It is on the far side of THERE, as seen from HERE.


def test_a_condition_can_ask_about_the_shooter(firing_range):
    firing_range.battle(beam("{damage: 5, if: {of: self, not: {speed: 1}}}"), HERE, THERE)
    assert firing_range.turn(SHOOT) == [100, 85]
    assert firing_range.turn(((7, 3), "gun", THERE)) == [100, 75]


@pytest.mark.parametrize(("third", "left"), [(BEHIND, 85), ((6, 4), 90), (FAR, 90)])
def test_a_backstab_needs_an_ally_on_the_far_side(firing_range, third, left):
    gun = beam("{damage: 5, if: {near: {ships: enemies, opposite: true}}}")
    firing_range.battle(gun, HERE, THERE, third, sides=(1, 2, 1))
    assert firing_range.turn(SHOOT)[1] == left


def test_an_unseen_ship_is_not_counted(firing_range):
    gun = device("{damage: 1, per: {near: {within: 4}}}")
    firing_range.battle(gun, HERE, THERE, BEHIND, marks={BEHIND: "~"})
    assert firing_range.turn(USE)[0] == 99


def test_a_shot_from_behind_is_told_from_one_from_ahead(firing_range):
    firing_range.battle(beam("{damage: 5, if: {from: aft}}"), HERE, THERE)
    assert firing_range.turn(SHOOT, (7, 6)) == [100, 85]
    assert firing_range.turn(SHOOT, (7, 5)) == [100, 75]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{away: 3}", True),
        ("{away: 4}", False),
        ("{side: 2}", True),
        ("{side: 1}", False),
        ("{spawned: false}", True),
        ("{below_percent: 91}", True),
        ("{below_percent: 90}", False),
        ("{used: none}", True),
        ("{of: self, used: gun}", True),
        ("{used: gun}", False),
        ("{of: owner, below: 200}", False),
    ],
)
def test_a_condition_on_the_ship_that_is_hit(firing_range, condition, holds):
    firing_range.battle(beam(f"{{damage: 5, if: {condition}}}"), HERE, THERE, sides=(1, 2))
    assert firing_range.turn(SHOOT)[1] == (85 if holds else 90)


def test_cover_stops_an_effect_that_needs_a_clear_shot(firing_range):
    gun = device("{damage: 5, to: all, if: {clear: true}}")
    firing_range.battle(gun, HERE, THERE, (4, 2), marks={(7, 4): "%"})
    assert firing_range.turn(USE) == [100, 100, 95]


@pytest.mark.parametrize(
    ("count", "times"),
    [
        ("{hexes: away}", 3),
        ("{hexes: moved}", 0),
        ("{missing: 4}", 2),
        ("{variable: rage}", 4),
        ("{of: self, has: charge}", 2),
    ],
)
def test_an_amount_is_multiplied_by_a_count(firing_range, count, times):
    more = abilities(charge="stacks: 5", wind_up=after("start", "{give: charge, stacks: 2}"))
    more += "variables: {rage: {start: 4}}\n"
    gun = beam(f"{{damage: 2, per: {count}}}")
    firing_range.battle(gun, HERE, THERE, hull="abilities: [wind_up]", more=more)
    assert firing_range.turn(SHOOT)[1] == 90 - 2 * times


def test_stacks_and_variables_can_be_counted_out_too(firing_range):
    gun = beam("{give: mark, per: {hexes: away}}, {add: {gold: 2}, per: {hexes: away}}")
    match = firing_range.battle(gun, HERE, THERE, more=abilities(mark="stacks: 9"))
    firing_range.turn(SHOOT)
    assert statuses(match, 1) == {"mark": (None, 3)}
    assert match.state.variables == {"gold": 6}


def test_the_weakest_and_a_random_few(firing_range):
    gun = beam("{repair: 4, to: all, weakest: 1}, {damage: 1, to: all, random: 2}")
    firing_range.battle(gun, HERE, FAR, (12, 2), THERE)
    left = firing_range.turn(SHOOT)
    assert left[3] in (93, 94)
    assert sum(left) == 400 - 10 + 4 - 2


def test_summons_leave_with_their_own_summoner_alone(firing_range):
    more = abilities(master=after("destroyed", "{remove: true, to: spawned}"))
    gun = device("{spawn: boat, pilot: none}")
    match = firing_range.battle(
        gun,
        HERE,
        FAR,
        (12, 12),
        hull="abilities: [master], explosion: 0",
        sides=(1, 1, 2),
        more=more,
    )
    firing_range.turn(USE, (FAR, "gun"))
    firing_range.turn((HERE, "self-destruct"))
    assert [ship.alive for ship in match.state.ships] == [False, True, True, False, True]
    assert last_turn(match).vanished == (3,)


def test_a_removed_ship_is_lost_without_exploding_and_a_copy_takes_its_place(firing_range):
    gun = beam("{spawn: same}, {remove: true}")
    match = firing_range.battle(gun, HERE, (7, 3), FAR, sides=(1, 2, 2))
    assert firing_range.turn((HERE, "gun", (7, 3))) == [100, -1, 100, 90]
    copy = match.state.ships[3]
    assert (copy.identity.side, distance(copy.position.at, Hex(7, 3))) == (1, 1)
    assert (match.state.fallen, match.state.ships[0].tally.kills) == ((1,), (1,))


def test_a_status_can_serve_whoever_gave_it(firing_range):
    more = abilities(leech=after("turn", "{damage: 4}, {repair: 4, to: giver}"))
    firing_range.battle(beam("{give: leech}, {damage: 9, to: self}"), HERE, THERE, more=more)
    firing_range.turn(SHOOT)
    assert firing_range.turn() == [95, 86]


def test_a_shell_goes_over_a_wall_and_hurts_all_around_its_hex(firing_range):
    gun = "kind: beam, damage: 0, effects: {damage: 7, aimed: true, within: 1}"
    firing_range.battle(gun, HERE, THERE, BEHIND, (7, 8), marks={(7, 3): "#"})
    assert firing_range.turn(SHOOT) == [100, 93, 93, 100]


@pytest.mark.parametrize("kind", ["beam", "projectile"])
def test_an_effect_can_happen_where_the_shot_ends(firing_range, kind):
    gun = f"kind: {kind}, damage: 1, effects: {{terrain: storm, landed: true}}"
    match = firing_range.battle(gun, HERE, THERE)
    firing_range.turn((HERE, "gun", (7, 11)))
    storms = [at for at, kind in match.observe(ALL).ground.ids.items() if kind == "storm"]
    assert storms == [THERE]


@pytest.mark.parametrize(
    ("effect", "places"),
    [
        ("{move: beside}", [HERE, (7, 3)]),
        ("{move: beside, to: self}", [(7, 4), THERE]),
        ("{move: there, aimed: true}", [(7, 9), THERE]),
    ],
)
def test_a_ship_is_brought_alongside_or_to_a_hex(firing_range, effect, places):
    match = firing_range.battle(beam(effect), HERE, THERE)
    firing_range.turn((HERE, "gun", (7, 9)))
    assert [ship.position.at for ship in match.state.ships] == places


@pytest.mark.parametrize("kind", ["beam", "projectile"])
def test_a_piercing_shot_hits_each_ship_in_its_way_once(firing_range, kind):
    firing_range.battle(f"kind: {kind}, damage: 10, pierces: true", HERE, THERE, (7, 8))
    assert firing_range.turn(SHOOT) == [100, 90, 90]


def test_a_weapon_waits_for_its_condition(firing_range):
    gun = device("{add: {gold: -2}}", ", if: {variable: gold, at_least: 2}")
    firing_range.battle(gun, HERE, THERE, more="variables: {gold: {name: Gold, start: 3}}\n")
    firing_range.turn(USE)
    with pytest.raises(IllegalMove, match="only with Gold at 2 or more"):
        firing_range.turn(USE)


@pytest.mark.parametrize(
    ("effect", "complaint"),
    [
        ("{damage: 1, per: {has: gun, missing: 2}}", "just one"),
        ("{damage: 1, per: {has: nothing}}", "no ability “nothing”"),
        ("{damage: 1, if: {used: nothing}}", "no weapon “nothing”"),
        ("{damage: 1, if: {of: nobody, below: 1}}", "no ship has the id “nobody”"),
        ("{damage: 1, if: {near: {if: {not: {near: {within: 1}}}}}}", "does not go with"),
    ],
)
def test_a_mistaken_condition_or_count_is_refused(firing_range, effect, complaint):
    with pytest.raises(ProblemError, match=complaint):
        firing_range.battle(beam(effect), HERE, THERE)


def test_a_ship_recoils_from_where_it_aims(firing_range):
    match = firing_range.battle(beam("{push: 1, aimed: true, to: self}"), HERE, THERE)
    firing_range.turn(SHOOT)
    assert match.state.ships[0].position.at == (7, 1)


def test_a_trail_covers_the_course_and_lasts_again_where_it_is_laid_again(firing_range):
    slime = "  slime: {name: Slime, symbol: s, lasts: 2}\n"
    match = firing_range.battle(device("{terrain: slime, trail: true}"), HERE, FAR, more=slime)
    firing_range.turn(((7, 4), "gun"))
    assert list(match.observe(ALL).ground.ids) == [HERE, (7, 3)]
    firing_range.turn((HERE, "gun"))
    firing_range.turn()
    assert list(match.observe(ALL).ground.ids) == [(7, 3), (7, 4)]


FERRY = device("{drop: true}, {carry: true, to: allies, within: 1}", "")


def test_a_passenger_is_out_of_reach_and_comes_back_as_it_was(firing_range):
    match = firing_range.battle(FERRY, HERE, (7, 3), FAR, marks={(7, 3): "^"}, sides=(1, 1, 2))
    firing_range.turn((HERE,))
    firing_range.turn(USE)
    assert (match.to_act, match.observe(2).ships[1].position) == ({0, 2}, None)
    firing_range.turn((5, 2))
    firing_range.turn(((5, 2), "gun"))
    passenger = match.state.ships[1]
    assert (match.to_act, passenger.shields) == ({0, 1, 2}, 93)
    assert distance(passenger.position.at, Hex(5, 2)) == 1


def test_a_wreck_sets_its_passengers_down(firing_range):
    match = firing_range.battle(FERRY, HERE, (7, 3), FAR, sides=(1, 1, 2))
    firing_range.turn(USE)
    assert firing_range.turn((HERE, "self-destruct"))[:2] == [-1, 100]
    assert (match.outcome, match.state.ships[1].position.at) == (None, HERE)
