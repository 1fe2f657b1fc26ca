"""Each verb, trigger and condition does what docs/effects.md says."""

import re

import pytest

from spacewar_arcade.api import ALL, GAMES, HUMAN, Match
from spacewar_arcade.games.spacewar.api import Entrant, Hex, Order, load_theme, make_setup
from spacewar_arcade.games.spacewar.rules.effects.interpreter import DEEPEST_CHAIN, MOST_STEPS
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import FIXTURES, ROOT

HERE, THERE, FAR = (7, 2), (7, 5), (1, 12)
SHOOT = (HERE, "gun", THERE)
USE = (HERE, "gun")


def beam(effects, more=""):
    return f"kind: beam, damage: 10, effects: [{effects}]{more}"


def device(effects, more=""):
    return f"kind: device, effects: [{effects}]{more}"


def abilities(**bodies):
    lines = (
        f"  {key}: {{name: {key.title()}, when: always, {body}}}\n" for key, body in bodies.items()
    )
    return "abilities:\n" + "".join(lines)


def after(moment, effects):
    return f"triggers: [{{after: {moment}, effects: [{effects}]}}]"


def statuses(match, seat):
    outfit = match.observe(ALL).ships[seat].outfit
    return {status.ability: (status.turns, status.stacks) for status in outfit.statuses}


def last_turn(match, seat=ALL):
    return match.history(seat)[-1]


POISON = abilities(poison=after("turn", "{damage: 6}"))


def test_a_status_counts_from_the_next_turn_and_for_as_many_as_it_says(firing_range):
    match = firing_range.battle(beam("{give: poison, turns: 2}"), HERE, THERE, more=POISON)
    assert firing_range.turn(SHOOT) == [100, 90]
    assert statuses(match, 1) == {"poison": (2, 1)}
    assert [firing_range.turn()[1] for _ in range(3)] == [84, 78, 78]
    assert statuses(match, 1) == {}
    assert match.state.ships[0].tally.dealt == 22


def test_giving_a_status_again_restarts_it_and_stacks_up_to_its_limit(firing_range):
    more = abilities(poison=f"stacks: 2, {after('turn', '{damage: 1}')}")
    match = firing_range.battle(beam("{give: poison, turns: 2}"), HERE, THERE, more=more)
    assert [firing_range.turn(SHOOT)[1] for _ in range(4)] == [90, 79, 67, 55]
    assert statuses(match, 1) == {"poison": (2, 2)}


def test_a_volley_runs_its_effects_once_and_a_miss_not_at_all(firing_range):
    firing_range.battle(beam("{damage: 7}", ", pulses: 5"), HERE, THERE)
    assert firing_range.turn(SHOOT) == [100, 83]
    assert firing_range.turn((HERE, "gun", (1, 1))) == [100, 83]


def test_a_combination_needs_the_status_to_be_there_already(firing_range):
    lamprey = after("hit", "{repair: 5}, {damage: 10, to: other, if: {has: wet}}")
    more = abilities(wet="", lamprey=lamprey)
    gun = beam("{give: wet, turns: 3}, {damage: 8, to: self}")
    firing_range.battle(gun, HERE, THERE, hull="abilities: [lamprey]", more=more)
    assert firing_range.turn(SHOOT) == [97, 90]
    assert firing_range.turn(SHOOT) == [94, 70]


def test_damage_goes_by_armour_and_repair_stops_at_full(firing_range):
    more = abilities(armour="damage_taken: 0.5")
    gun = device("{damage: 30, to: all}, {damage: 8}, {repair: 50}")
    firing_range.battle(gun, HERE, THERE, hull="abilities: [armour]", more=more)
    assert firing_range.turn(USE) == [100, 85]


def test_taking_a_status_stops_it_at_once(firing_range):
    gun = device("{take: poison}, {give: poison, to: enemies}")
    match = firing_range.battle(gun, HERE, THERE, more=POISON)
    firing_range.turn(USE)
    assert firing_range.turn() == [100, 94]
    assert firing_range.turn(None, (THERE, "gun")) == [100, 94]
    assert (statuses(match, 0), statuses(match, 1)) == ({"poison": (None, 1)}, {})


def test_a_disarmed_ships_order_holds_its_fire(firing_range):
    more = "abilities:\n  stun: {name: Stun, disarms: true, engine: -9}\n"
    match = firing_range.battle(beam("{give: stun, turns: 1}"), HERE, THERE, more=more)
    firing_range.turn(SHOOT)
    seen = match.observe(1)
    assert (seen.ready(), seen.helm("none").flights) == ({}, [THERE])
    assert firing_range.turn(None, (THERE, "gun", HERE)) == [100, 90]
    assert firing_range.turn(None, (THERE, "gun", HERE)) == [90, 90]


@pytest.mark.parametrize(
    ("reach", "shields"),
    [
        ("to: self", [95, 100, 100, 100]),
        ("to: allies", [100, 100, 95, 100]),
        ("to: Enemies", [100, 95, 100, 95]),
        ("to: all", [100, 95, 95, 95]),
        ("to: all, within: 3", [100, 95, 95, 100]),
        ("to: all, nearest: 1", [100, 100, 95, 100]),
        ("to: other", [100] * 4),
        ("to: all, if: {terrain: fog}", [100, 100, 100, 95]),
        ("to: all, if: [{below: 101}, {not: {terrain: fog}}]", [100, 95, 95, 100]),
        ("to: all, if: {below: 100}", [100] * 4),
        ("to: all, if: {variable: alarm, at_least: 1}", [100] * 4),
    ],
)
def test_whom_an_effect_reaches(firing_range, reach, shields):
    places = (HERE, THERE, (7, 4), FAR)
    gun = device(f"{{damage: 5, {reach}}}")
    firing_range.battle(gun, *places, sides=(1, 2, 1, 2), marks={FAR: "~"})
    assert firing_range.turn(USE) == shields


def test_lightning_spreads_from_the_ship_that_was_hit(firing_range):
    gun = beam("{damage: 5, to: enemies, around: other, within: 2}")
    firing_range.battle(gun, HERE, THERE, (7, 7), (5, 2))
    assert firing_range.turn(SHOOT) == [100, 90, 95, 100]


@pytest.mark.parametrize(
    ("toward", "end"),
    [("east", (7, 7)), ("West", (7, 3)), ("north west", (5, 4)), ("southeast", (9, 6))],
)
def test_a_current(firing_range, toward, end):
    more = f"  flow: {{name: Flow, symbol: '>', effects: {{push: 2, toward: {toward}}}}}\n"
    match = firing_range.battle(beam(""), HERE, THERE, marks={THERE: ">"}, more=more)
    firing_range.turn()
    assert match.state.ships[1].position.at == end


@pytest.mark.parametrize(
    ("destination", "shields"), [((6, 5), 95), ((5, 5), 95), ((7, 6), 100), ((8, 4), 100)]
)
def test_a_heading_is_judged_as_players_see_it(firing_range, destination, shields):
    more = abilities(spray=after("turn", "{damage: 5, if: {heading: north-east}}"))
    firing_range.battle(beam(""), THERE, FAR, hull="abilities: [spray]", more=more)
    assert firing_range.turn(destination)[0] == shields


def test_a_pickup_is_used_up_and_changes_a_variable(firing_range):
    more = "  gold: {name: Gold, symbol: $, used_up: true, effects: [{add: {gold: 5}}]}\n"
    more += "variables:\n  gold: {start: 2}\n"
    match = firing_range.battle(beam(""), HERE, THERE, marks={HERE: "$"}, more=more)
    firing_range.turn()
    firing_range.turn()
    seen = match.observe(1)
    assert (seen.variables, seen.ground.ids) == ({"gold": 7}, {})


def test_new_terrain_counts_from_the_next_turn(firing_range):
    firing_range.battle(beam("{terrain: storm}"), HERE, THERE)
    assert firing_range.turn(SHOOT) == [100, 90]
    assert firing_range.turn() == [100, 83]


def test_reloading_refills_but_the_shots_still_count(firing_range):
    more = "  crate: {name: Crate, symbol: $, effects: [{reload: true}]}\n"
    gun = beam("", ", ammunition: 1, reload: 5")
    match = firing_range.battle(gun, HERE, THERE, marks={HERE: "$"}, more=more)
    assert [firing_range.turn(SHOOT)[1] for _ in range(3)] == [90, 80, 70]
    assert match.state.ships[0].tally.use("gun").fired == 3


def test_weapons_are_replaced(firing_range):
    match = firing_range.battle(beam("{weapons: [torpedo]}"), HERE, THERE)
    firing_range.turn(SHOOT)
    assert list(match.observe(1).weapons()) == ["torpedo"]


def test_when_governs_triggers(firing_range):
    more = f"abilities:\n  heat: {{name: Heat, when: attacking, {after('turn', '{damage: 3}')}}}\n"
    firing_range.battle(beam(""), HERE, THERE, hull="abilities: [heat]", more=more)
    assert firing_range.turn(SHOOT) == [97, 90]


def test_start_runs_before_the_first_orders_and_destroys_nobody(firing_range):
    opening = "{give: poison, turns: 1}, {damage: 500, to: enemies}, {say: Ahoy}"
    more = POISON + f"  ambush: {{name: Ambush, {after('start', opening)}}}\n"
    match = firing_range.battle(beam(""), HERE, THERE, hull="abilities: [ambush]", more=more)
    assert [ship.shields for ship in match.state.ships] == [0, 0]
    assert statuses(match, 0) == {"poison": (1, 1)}
    assert [str(line) for line in match.observe(0).opening] == ["Ahoy"]


def test_hurt_and_collision_know_the_other_ship(firing_range):
    thorns = after("hurt", "{damage: 4, to: other}")
    spikes = after("collision", "{damage: 2, to: other}")
    more = abilities(thorns=thorns, spikes=spikes)
    match = firing_range.battle(
        beam(""), HERE, (7, 3), hull="abilities: [thorns, spikes]", more=more
    )
    assert firing_range.turn((HERE, "gun", (7, 3))) == [96, 90]
    bump = match.setup.theme.rules.ship.collision_damage + 2
    assert firing_range.turn((7, 3)) == [96 - bump, 90 - bump]


def test_a_second_life_is_spent_once_and_a_kill_is_rewarded(firing_range):
    more = abilities(
        spare=after("destroyed", "{repair: 20}, {take: spare}"),
        lucky=after("start", "{give: spare}"),
        looter=after("kill", "{add: {loot: 1}}"),
    )
    gun = "kind: beam, damage: 150"
    match = firing_range.battle(gun, HERE, THERE, hull="abilities: [lucky, looter]", more=more)
    assert (firing_range.turn(SHOOT), match.state.variables) == ([100, 20], {})
    firing_range.turn(SHOOT)
    assert (match.outcome.winners, match.state.variables) == ((0,), {"loot": 1})


def test_a_chain_that_feeds_itself_stops(firing_range):
    more = abilities(bouncy=after("collision", "{push: 1, toward: east}, {add: {bounces: 1}}"))
    gun = beam("{push: 1}")
    marks = {(7, 6): "#"}
    hull = "abilities: [bouncy], shields: 9999"
    match = firing_range.battle(gun, HERE, THERE, marks=marks, hull=hull, more=more)
    firing_range.turn(SHOOT)
    assert match.state.variables == {"bounces": DEEPEST_CHAIN}


def test_a_chain_that_branches_stops_too(firing_range):
    more = abilities(bouncy=after("collision", ", ".join(["{push: 1, toward: east}"] * 20)))
    hull = "abilities: [bouncy], shields: 999999"
    match = firing_range.battle(
        beam("{push: 1}"), HERE, THERE, marks={(7, 6): "#"}, hull=hull, more=more
    )
    firing_range.turn(SHOOT)
    assert 100 < len(last_turn(match).hits) <= MOST_STEPS + 1


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("{turns: 2}", "needs one of these keys"),
        ("{damage: 1, repair: 1}", "two effects"),
        ("{damage: 1, turns: 2}", "does not go with"),
        ("{damage: 1, if: {}}", "cannot be empty"),
        ("{damage: 1, if: {at_least: 2}}", "“variable” is missing"),
        ("{damge: 1}", "did you mean “damage”"),
        ("{push: 1, toward: up}", "choose from"),
    ],
)
def test_a_faulty_effect_is_named_with_its_line(firing_range, effect, why):
    with pytest.raises(ProblemError, match=f"theme.yaml:3: .*{why}"):
        firing_range.battle(beam(effect), HERE, THERE)


# Spawned ships


def launch(firing_range, spawn, hull="", more="", enemy=(7, 10)):
    match = firing_range.battle(
        device(f"{{spawn: boat, {spawn}}}"), HERE, enemy, hull=hull, more=more
    )
    firing_range.turn(USE)
    return match


# Secrets


# The guide and the shipped theme


def test_the_guides_status_and_summons_work_together(write, library, run):
    guide = (ROOT / "docs/themes.md").read_text("utf-8")
    first, more, _map, _mission, frost, *_others = re.findall(r"```yaml\n(.*?)```", guide, re.S)
    picture = (FIXTURES / "mod/themes/proving/needle.png").read_bytes()
    write("themes/comets/comet.png", picture)
    write("themes/comets/theme.yaml", first + more)
    write("themes/frost/shard.png", picture)
    assert run("check", write("themes/frost/theme.yaml", frost))[1].endswith("Warnings: 0.\n")
    assert load_theme(library, "frost").races_in("random") == ("comet",)

    entrants = [Entrant("comet", at=Hex(*at), speed=0) for at in (HERE, THERE)]
    match = Match(GAMES["spacewar"], make_setup(library, "frost", entrants), [HUMAN] * 2, 1)
    for order in (Order(HERE, "calve"), Order(HERE, "ray", THERE), Order(HERE), Order(HERE)):
        match.play(0, order)
        match.play(1, Order(THERE))
    causes = [effect.origin.id for turn in match.history(ALL) for effect in turn.consequences]
    assert {"calve", "ray", "frozen", "brittle"} <= set(causes)


def test_at_sea_fire_spreads_until_the_guns_fall_silent(library):
    entrants = [
        Entrant(race, at=Hex(*at), speed=0)
        for race, at in (("brig", (7, 2)), ("galleon", (7, 5)), ("cutter", (7, 6)))
    ]
    match = Match(GAMES["spacewar"], make_setup(library, "sail", entrants), [HUMAN] * 3, 1)

    def turn(*orders):
        for seat, order in enumerate(orders):
            match.play(seat, order)
        return [list(statuses(match, seat)) for seat in (1, 2)]

    galleon, cutter = Order((7, 5)), Order((7, 6))
    assert turn(Order((7, 2), "fire-pot", (7, 5)), galleon, cutter) == [["fire"], []]
    assert turn(Order((7, 2)), Order((7, 5), "chaser", (13, 5)), cutter) == [["fire"], ["fire"]]
    assert turn(Order((7, 2)), galleon, Order((6, 6))) == [[], ["fair-wind"]]


# Shares, chains, places, costs and luck


def test_a_drain_mends_by_what_was_dealt_and_a_mirror_returns_what_it_kept_off(firing_range):
    more = abilities(
        mirror=f"damage_taken: 0.5, {after('hurt', '{damage: 0, percent: 100, to: other}')}"
    )
    drain = "{damage: 60, to: self}, {repair: 1, percent: 50, to: self}"
    gun = f"kind: beam, damage: 40, effects: [{drain}]"
    firing_range.battle(gun, HERE, THERE, hull="abilities: [mirror]", more=more)
    assert firing_range.turn(SHOOT) == [100 - 30 + 11 - 20, 80]


def test_a_chain_leaps_from_ship_to_ship_and_fades(firing_range):
    gun = beam("{damage: 8, to: enemies, around: other, within: 2, chain: 3, fade: 0.5}")
    firing_range.battle(gun, HERE, THERE, (7, 11), (7, 9), (7, 7), (7, 13))
    assert firing_range.turn(SHOOT) == [100, 90, 98, 96, 92, 100]


def places_in(match):
    return [ship.position.at for ship in match.state.ships]


def test_two_ships_swap(firing_range):
    match = firing_range.battle(beam("{move: swap}"), HERE, THERE)
    assert firing_range.turn(SHOOT) == [100, 90]
    assert places_in(match) == [THERE, HERE]


def test_portals_lead_through_walls_and_back(firing_range):
    more = "  gate: {name: Gate, symbol: O, effects: {move: gate}}\n"
    marks = {HERE: "O", (7, 3): "#", (7, 9): "O"}
    match = firing_range.battle(beam(""), HERE, FAR, marks=marks, more=more)
    assert (firing_range.turn(), places_in(match)[0]) == ([100, 100], (7, 9))
    assert (firing_range.turn(), places_in(match)[0]) == ([100, 100], HERE)


def test_an_aimed_wall_stands_within_range_and_melts(firing_range):
    more = "  floe: {name: Floe, symbol: F, blocks: [ships, shots], lasts: 2}\n"
    gun = beam("{terrain: floe, aimed: true}", ", range: 2")
    match = firing_range.battle(gun, HERE, FAR, more=more)
    firing_range.turn(SHOOT)
    walls = [match.observe(1).ground.walls]
    for _ in range(2):
        firing_range.turn()
        walls.append(match.observe(1).ground.walls)
    assert walls == [{(7, 4)}, {(7, 4)}, set()]


def test_a_forest_burns_from_hex_to_hex_and_leaves_ash(firing_range):
    more = (
        "  wood: {name: Wood, symbol: T}\n  ash: {name: Ash, symbol: a}\n"
        "  blaze: {name: Blaze, symbol: b, lasts: 1, becomes: ash, spreads_to: wood}\n"
    )
    marks = {(7, 5): "T", (7, 6): "T", (7, 8): "T"}
    gun = beam("{terrain: blaze, aimed: true, radius: 1, over: wood}")
    match = firing_range.battle(gun, HERE, FAR, marks=marks, more=more)
    kinds = []
    for order in ((HERE, "gun", (7, 4)), None, None):
        firing_range.turn(order)
        kinds.append(list(match.observe(1).ground.ids.values()))
    assert kinds == [["blaze", "wood", "wood"], ["ash", "blaze", "wood"], ["ash", "ash", "wood"]]


def test_a_hidden_trap_lets_its_own_side_pass(firing_range):
    gun = "kind: mine, damage: 10, size: 8, hidden: true, spares_allies: true"
    match = firing_range.battle(gun, HERE, (7, 4))
    firing_range.turn(USE)
    assert (match.observe(1).mines, last_turn(match, 1).flights[0].action) == ((), "none")
    assert firing_range.turn((5, 2)) == [100, 100]
    assert firing_range.turn((4, 2), HERE) == [100, 90]


def test_each_ship_has_its_own_mana_and_a_miss_spends_it(firing_range):
    more = abilities(mana="stacks: 5", well=after("turn", "{give: mana, stacks: 2}"))
    gun = beam("{damage: 9, if: {has: mana, at_least: 5}}", ", cost: {mana: 3}")
    match = firing_range.battle(gun, HERE, THERE, hull="abilities: [well]", more=more)
    firing_range.turn()
    assert str(match.observe(0).why_not("gun")) == "Needs Mana ×3."
    firing_range.turn()
    firing_range.turn((HERE, "gun", (1, 1)))
    assert [statuses(match, seat)["mana"] for seat in (0, 1)] == [(None, 3), (None, 5)]
    assert firing_range.turn(SHOOT) == [100, 81]


def test_a_weapon_is_learnt_beside_the_others(firing_range):
    match = firing_range.battle(device("{learn: torpedo}"), HERE, THERE)
    firing_range.turn(USE)
    assert list(match.observe(0).weapons()) == ["gun", "torpedo"]


def test_a_chance_comes_true_about_that_often(firing_range):
    more = abilities(lucky=after("turn", "{add: {finds: 1}, chance: 0.25}, " * 20))
    match = firing_range.battle(beam(""), HERE, THERE, hull="abilities: [lucky]", more=more)
    for _ in range(10):
        firing_range.turn()
    assert 70 < match.state.variables["finds"] < 130


@pytest.mark.parametrize("kind", ["beam", "projectile, speed: 9"])
def test_a_shot_that_spares_allies_goes_through_a_friend_to_the_enemy(firing_range, kind):
    gun = f"kind: {kind}, damage: 10, tick: 1, spares_allies: true"
    firing_range.battle(gun, (4, 2), (4, 4), (4, 6), sides=(1, 1, 2))
    assert firing_range.turn(((4, 2), "gun", (4, 6))) == [100, 100, 90]
