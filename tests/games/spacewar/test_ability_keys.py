"""Abilities that defend, compel, change weapons or movement, and work on a condition."""

import pytest

from spacewar_arcade.api import GAMES, HUMAN, IllegalMove, Match, Player
from spacewar_arcade.games.spacewar.api import Hex, Order
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL
from spacewar_arcade.storage.problems import ProblemError
from tests.games.spacewar.test_effects import (
    FAR,
    HERE,
    POISON,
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

GUN = "kind: beam, damage: 10"


def with_ability(firing_range, body, *places, gun=GUN, more="", **keys):
    more += abilities(trait=body)
    places = places or (HERE, THERE)
    return firing_range.battle(gun, *places, hull="abilities: [trait]", more=more, **keys)


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ("armour: 3", 93),
        ("armour: 3, damage_taken: 0.5", 98),
        ("armour: 30", 100),
        ("resists: {gun: 2}", 80),
        ("resists: {collision: 0}", 90),
        ("evades: 1", 100),
        ("misses: 1", 100),
    ],
)
def test_a_defence_lessens_a_hit(firing_range, body, left):
    with_ability(firing_range, body)
    assert firing_range.turn(SHOOT)[1] == left


def test_an_evaded_volley_has_no_effects_and_is_told_once(firing_range):
    match = with_ability(firing_range, "evades: 1", gun=beam("{damage: 5}", ", pulses: 5"))
    assert firing_range.turn(SHOOT) == [100, 100]
    assert [done.verb for done in last_turn(match).consequences] == ["evaded"]


def test_evading_is_by_chance(firing_range):
    with_ability(firing_range, "evades: 0.5", gun="kind: beam, damage: 1")
    left = [firing_range.turn(SHOOT)[1] for _ in range(40)][-1]
    assert 10 <= 100 - left <= 30


def test_a_guard_counts_only_in_its_arcs(firing_range):
    with_ability(firing_range, "damage_taken: 0, guards: fore")
    assert firing_range.turn(SHOOT, (7, 4))[1] == 100
    assert firing_range.turn(SHOOT, THERE)[1] == 90


def test_a_barrier_is_spent_stack_by_stack_and_then_ends(firing_range):
    barrier = f"absorbs: 6, stacks: 3, {after('ends', '{add: {broken: 1}}')}"
    more = abilities(barrier=barrier, trait=after("start", "{give: barrier, stacks: 3}"))
    match = firing_range.battle(GUN, HERE, THERE, hull="abilities: [trait]", more=more)
    assert firing_range.turn(SHOOT)[1] == 100
    assert statuses(match, 1) == {"barrier": (None, 1)}
    assert firing_range.turn(SHOOT)[1] == 96
    assert (statuses(match, 1), match.state.variables) == ({}, {"broken": 1})


def test_a_fuse_goes_off_when_it_runs_out_unless_it_is_renewed(firing_range):
    more = abilities(fuse=after("ends", "{damage: 30}"))
    firing_range.battle(beam("{give: fuse, turns: 1}"), HERE, THERE, more=more)
    assert [firing_range.turn(SHOOT)[1] for _ in range(2)] == [90, 80]
    assert [firing_range.turn()[1] for _ in range(2)] == [50, 50]


def test_any_damage_is_answered_once_a_turn(firing_range):
    mirror = after("harmed", "{damage: 0, percent: 100, to: other}")
    with_ability(firing_range, mirror, gun=device("{damage: 4, to: all}, {damage: 3, to: all}"))
    assert firing_range.turn(USE) == [93, 93]


def test_cover_and_an_aura_count_on_the_turn_that_the_ship_gets_there(firing_range):
    with_ability(firing_range, "damage_taken: 0.5, if: {terrain: well}", marks={(7, 6): "@"})
    assert firing_range.turn(SHOOT, (7, 6))[1] == 95
    assert firing_range.turn(SHOOT, THERE)[1] == 85
    aura = "damage_dealt: 2, if: {near: {ships: allies, within: 2}}"
    with_ability(firing_range, aura, HERE, THERE, (4, 2), sides=(1, 2, 1))
    assert firing_range.turn(SHOOT)[1] == 90
    assert firing_range.turn(SHOOT, THERE, (5, 2))[1] == 70


def test_a_condition_cannot_govern_what_an_order_needs(firing_range):
    with pytest.raises(ProblemError, match="“engine” counts before the move"):
        with_ability(firing_range, "engine: 2, if: {below: 5}")


def test_an_immune_ship_is_not_given_the_status(firing_range):
    more = POISON + "  trait: {name: Trait, when: always, immune: poison}\n"
    gun = beam("{give: poison}")
    match = firing_range.battle(gun, HERE, THERE, hull="abilities: [trait]", more=more)
    firing_range.turn(SHOOT)
    assert statuses(match, 1) == {}


def test_a_stance_brings_its_weapons_while_it_lasts(firing_range):
    more = abilities(stance="weapons: [torpedo]")
    match = firing_range.battle(device("{give: stance, turns: 1}"), HERE, THERE, more=more)
    firing_range.turn(USE)
    assert list(match.observe(0).weapons()) == ["torpedo"]
    firing_range.turn()
    assert list(match.observe(0).weapons()) == ["gun"]


MUD = "  mud: {name: Mud, symbol: m, slows: 2, on_the_way: true, damage: 3}\n"


def test_mud_shortens_a_move_and_hurts_once_on_the_way(firing_range):
    marks = {(7, 3): "m", (7, 4): "m"}
    match = firing_range.battle(
        GUN, HERE, FAR, marks=marks, hull="engine: 7, speed_change: 7", more=MUD
    )
    helm = match.observe(0).helm("none")
    assert [helm.can_fly(Hex(7, n)) for n in (3, 5, 6)] == [True, True, False]
    assert Hex(7, 6) not in helm.flights
    assert firing_range.turn(THERE)[0] == 97


def test_a_flyer_crosses_what_blocks_others(firing_range):
    match = with_ability(
        firing_range, "crosses: [rock]", HERE, FAR, marks={(7, 3): "#", (7, 1): "*"}
    )
    helm = match.observe(0).helm("none")
    assert (helm.can_fly(Hex(7, 3)), helm.can_fly(Hex(7, 1))) == (True, False)
    assert firing_range.turn((7, 3)) == firing_range.turn((7, 4)) == [100, 100]


def test_nothing_is_spotted_through_terrain_that_blocks_sight(firing_range):
    house = "  house: {name: House, symbol: h, blocks: [sight]}\n"
    match = with_ability(
        firing_range, "cloak: true, sees: 4", HERE, THERE, (4, 2), marks={(7, 4): "h"}, more=house
    )
    firing_range.turn()
    assert [ship.position is not None for ship in match.observe(0).ships] == [True, False, True]


def compelled(firing_range, how):
    more = abilities(spell=f"compels: {how}")
    gun = beam("{give: spell, turns: 2, if: {of: self, side: 1}}")
    match = firing_range.battle(gun, HERE, THERE, (7, 9), sides=(1, 2, 2), more=more)
    firing_range.turn(SHOOT)
    assert match.to_act == {0, 2}
    with pytest.raises(IllegalMove, match="no order"):
        match.play(1, WITHDRAWAL)
    return match


def test_a_charmed_ship_attacks_its_own_side_until_the_charm_ends(firing_range):
    match = compelled(firing_range, "betray")
    firing_range.turn()
    assert firing_range.turn() == [100, 90, 80]
    assert match.to_act == {0, 1, 2}


def test_a_taunted_ship_attacks_whoever_taunted_it(firing_range):
    compelled(firing_range, "chase")
    assert firing_range.turn() == [90, 90, 100]


def test_a_frightened_ship_flees(firing_range):
    match = compelled(firing_range, "flee")
    assert firing_range.turn() == [100, 90, 100]
    assert distance(match.state.ships[1].position.at, Hex(*HERE)) > 3


def test_a_road_lengthens_a_move_and_a_web_ends_it(firing_range):
    more = (
        "  road: {name: Road, symbol: r, slows: -0.5}\n  web: {name: Web, symbol: w, stops: true}\n"
    )
    marks = {(7, n): "r" for n in range(6, 11)} | {(7, 4): "w"}
    match = firing_range.battle(GUN, THERE, FAR, marks=marks, more=more)
    flights = match.observe(0).helm("none").flights
    assert [place.column for place in flights if place.row == 7] == [4, 5, 6, 7, 8, 9]


def test_a_flyer_may_start_on_what_blocks_others(firing_range, write, run):
    firing_range.theme(hull="abilities: [wings]", more=abilities(wings="crosses: [rock]"))
    firing_range.map({HERE: "#"})
    ships = "[{race: boat, side: 1, pilot: player, at: [7, 2]}, {race: boat, side: 2, pilot: easy}]"
    path = write("themes/range/missions/perch.yaml", f"name: Perch\nmap: field\nships: {ships}\n")
    assert run("check", path)[0] == 0


def test_a_guard_can_face_a_bearing_whichever_way_the_ship_has_moved(firing_range):
    with_ability(firing_range, "damage_taken: 0, guards: west")
    assert [firing_range.turn(SHOOT, place)[1] for place in ((7, 4), THERE)] == [100, 100]
    with_ability(firing_range, "damage_taken: 0, guards: [East]")
    assert firing_range.turn(SHOOT)[1] == 90


def test_a_seats_own_ship_betrays_where_another_would_obey(firing_range):
    match = compelled(firing_range, "obey")
    firing_range.turn()
    assert firing_range.turn() == [100, 90, 80]
    assert match.state.ships[1].identity.side == 2


def bribery(firing_range, write, turns, others, is_a_person=False):
    gun = beam(f"{{give: bribed, turns: {turns}}}")
    firing_range.theme(gun, more=abilities(bribed="compels: obey"))
    firing_range.map({})
    places = [(1, "player", HERE), (2, "easy", THERE), *((2, "easy", at) for at in others)]
    ships = "".join(
        f"  - {{race: boat, side: {side}, pilot: {pilot}, at: {list(at)}, speed: 0}}\n"
        for side, pilot, at in places
    )
    write("themes/range/missions/bribe.yaml", f"name: Bribe\nmap: field\nships:\n{ships}")
    game = GAMES["spacewar"]
    [setup] = game.setups(firing_range.library, 1, {"theme": "range", "mission": "bribe"})
    enemy = HUMAN if is_a_person else Player("easy")
    firing_range.match = Match(game, setup, [HUMAN, *[enemy] * (len(places) - 1)], 1)
    firing_range.turn(SHOOT)
    return firing_range.match


def test_a_ship_that_obeys_takes_the_players_orders_and_then_goes_back(firing_range, write):
    match = bribery(firing_range, write, turns=1, others=[(7, 9)])
    assert (match.to_act, len(match.observe(0).fleet)) == ({0, 2}, 2)
    match.play(0, Order(Hex(*HERE)))
    match.play(0, Order(Hex(*THERE), "gun", Hex(7, 9)))
    match.play(2, Order(Hex(7, 9)))
    assert match.state.ships[2].shields == 90
    assert match.state.ships[1].identity.side == 2


def test_a_side_whose_last_ship_obeys_its_enemy_has_lost(firing_range, write):
    assert bribery(firing_range, write, turns=2, others=[]).outcome.winners == (0,)


def test_a_person_in_a_bots_ship_stays_on_its_side_and_learns_no_orders(firing_range, write):
    match = bribery(firing_range, write, turns=2, others=[(7, 9)], is_a_person=True)
    match.play(0, Order(Hex(*HERE)))
    seen = match.observe(1)
    assert (seen.ships[1].identity.side, seen.ships[0].order) == (2, None)
