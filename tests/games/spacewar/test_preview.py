"""The preview never disagrees with the turn."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.spacewar.content.missions import load_mission
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.drawing.sketches import shown_sketches
from spacewar_arcade.games.spacewar.foresight import skirmishes
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED, PlanId
from spacewar_arcade.games.spacewar.foresight.preview_queue import PreviewQueue
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.shown_plans import as_one_order
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.games.spacewar.wording.preview_words import preview_words
from tests.games.spacewar.conftest import grid_text
from tests.games.spacewar.test_random_effects import (
    ABILITIES,
    random_ability,
    random_effects,
)

HERE, THERE = Hex(7, 3), Hex(7, 7)
BEAM = "kind: beam, damage: 10"


def start(firing_range, theme_id, ships, marks=(), **more):
    grid = grid_text(dict(marks)).removeprefix("name: Field\n")
    keys = "".join(f"{key}: {json.dumps(value)}\n" for key, value in more.items())
    text = f"name: Trial\nships: {json.dumps(ships)}\n{keys}{grid}"
    firing_range.write(f"themes/{theme_id}/missions/trial.yaml", text)
    library = firing_range.library
    loaded = load_mission(library, theme_id, load_theme(library, theme_id), "trial")
    return RULES.start(loaded.setup(), Random(0))


def boat(at, side, **more):
    pilot = "player" if side == 1 else "normal"
    return {"race": "boat", "side": side, "at": at, "speed": 0, "pilot": pilot} | more


def with_plans(state, *plans):
    """Has the ships after the first show those plans."""
    for seat, own in enumerate(plans, 1):
        state, _turns = RULES.play(state, seat, as_one_order(own), Random(0))
    return state


def preview_of(state, order):
    return finish(Forecaster(RULES.observe(state, 0), 0).preview(order))


def random_order(seen, rng):
    """Fires near some ship, so that much happens."""
    action = rng.choice(["none", *list(seen.ready()) * 4])
    helm = seen.helm(action)
    destination = rng.choice(helm.flights)
    mark = rng.choice([ship for ship in seen.ships if ship.alive]).known.at
    targets = helm.targets(destination, seen.field.within(mark, 1))
    if action == "none" or not helm.weapon.is_aimed:
        return Order(destination, action)
    return Order(destination, action, rng.choice(targets)) if targets else Order(destination)


def random_fleet(rng, races):
    places = rng.sample([[row, column] for row in range(4, 11) for column in range(4, 11)], 5)
    ships = [
        {"id": f"s{seat}", "race": rng.choice(races), "at": at, "speed": 1, "side": 2}
        | {"pilot": "normal", "shields": rng.choice([12, 30, 60]), "plans": rng.randint(1, 3)}
        for seat, at in enumerate(places)
    ]
    ships[0] |= {"side": 1, "pilot": "player", "shields": 150, "plans": 0}
    ships[1] |= {"side": 1, "plans": 1}
    return ships, [tuple(at) for at in places]


def random_marks(rng, symbols, places):
    marks = {(rng.randint(2, 12), rng.randint(2, 11)): rng.choice(symbols) for _ in range(14)}
    return {at: mark for at, mark in marks.items() if at not in places}


def frontier_fight(firing_range, rng):
    races = ["harrier", "bulwark", "longbow", "weaver", "grappler", "kiln"]
    ships, places = random_fleet(rng, races)
    return start(
        firing_range,
        "frontier",
        ships,
        random_marks(rng, "#**@^+", places),
        win=[{"destroyed": "s2"}],
        lose=[{"destroyed": "s1"}],
        events=[{"hit": "s3", "effects": [{"damage": 4, "to": "enemies"}]}],
    )


def fight_of_random_effects(firing_range, rng):
    kind = rng.choice(["beam, damage: 9", "projectile, damage: 9, blast: 1", "mine, damage: 9"])
    odd = {"name": "Odd", "symbol": "?", "used_up": True, "effects": random_effects(rng)}
    abilities = {key: random_ability(rng) for key in ABILITIES}
    for ability in abilities.values():  # With more, nearly every ship would affect every other.
        ability["triggers"] = [ability["triggers"][0] | {"effects": random_effects(rng)[:1]}]
    firing_range.theme(
        gun=f"kind: {kind}, effects: {json.dumps(random_effects(rng)[:1])}",
        more=f"  odd: {json.dumps(odd)}\nabilities: {json.dumps(abilities)}\n",
    )
    ships, places = random_fleet(rng, ["boat"])
    for ship in ships:
        ship["abilities"] = [rng.choice(ABILITIES)]
    return start(firing_range, "range", ships, random_marks(rng, "??#*", places))


def assert_agrees(preview, state):
    """Plays the real turn under each combination of plans."""
    seen = RULES.observe(state, 0)
    planning = [ship for ship in seen.ships if ship.plans]
    combinations = list(product(*(range(len(ship.plans)) for ship in planning)))
    assert len(preview.futures) == len(combinations)
    for numbers in combinations:
        orders = list(state.orders)
        for ship, number in zip(planning, numbers, strict=True):
            orders[ship.seat] = ship.plans[number]
        after, turns = RULES.play(replace(state, orders=tuple(orders)), 0, preview.order, Random(1))
        plans = {PlanId(ship.seat, n) for ship, n in zip(planning, numbers, strict=True)}
        [future] = [future for future in preview.futures if plans <= set(future.plans)]
        [turn] = turns
        assert sorted(map(repr, future.turn.all_hits)) == sorted(map(repr, turn.all_hits))
        assert set(future.turn.pushes) == set(turn.pushes)
        wrecks = {each.seat for each in future.happenings if each.kind == "destroyed"}
        assert wrecks == {explosion.seat for explosion in turn.explosions}
        for seat, ship in enumerate(state.ships):
            if after.ships[seat].alive:
                assert future.loss(seat) == ship.shields - after.ships[seat].shields
        outcome = RULES.outcome(after)
        assert (Happening("won", 0) in future.happenings) == bool(outcome and 0 in outcome.winners)
        assert (Happening("lost", 0) in future.happenings) == bool(
            outcome and 0 not in outcome.winners
        )


@pytest.mark.parametrize("make_fight", [frontier_fight, fight_of_random_effects])
@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.slow)], ids=str
)
def test_a_certain_preview_is_the_turn_under_every_plan(firing_range, make_fight, seeds):
    compared = 0
    for seed in seeds:
        rng = Random(seed)
        state = make_fight(firing_range, rng)
        while state.turn <= 4 and state.ships[0].alive and not RULES.outcome(state):
            seat = max(RULES.to_act(state))
            seen = RULES.observe(state, seat)
            orders = [random_order(seen, rng) for _ in range(max(1, seen.me.identity.plans))]
            if seen.me.seat == 0:
                preview = preview_of(state, orders[0])
                if preview.is_certain:
                    assert_agrees(preview, state)
                    compared += 1
            state, _turns = RULES.play(state, seat, as_one_order(orders), rng)
    assert compared >= len(seeds)


def test_it_tells_under_which_plan_each_thing_happens(firing_range):
    firing_range.theme(BEAM)
    state = start(firing_range, "range", [boat(HERE, 1), boat(THERE, 2, plans=2, shields=5)])
    state = with_plans(state, [Order(THERE, "gun", HERE), Order(Hex(5, 7))])
    preview = preview_of(state, Order(HERE, "gun", Hex(7, 2)))
    assert preview.prospects == {Happening("weapon", 0, 1, "gun"): ((10, 10), 0.5, ((1, 0),))}
    assert preview.danger == ({1: (0, 10)}, False, False, (0, 10), 5)
    assert preview.is_certain

    firing_range.theme(f"{BEAM}, tick: 80")
    state = start(firing_range, "range", [boat(HERE, 1), boat(THERE, 2, plans=2, shields=5)])
    state = with_plans(state, [Order(THERE), Order(Hex(5, 7))])
    preview = preview_of(state, Order(HERE, "gun", Hex(5, 7)))
    assert preview.prospects[Happening("won", 0)].plans == ((1, 1),)
    assert preview.chance_of(Happening("destroyed", 1)) == 0.5


def test_a_shot_that_is_not_yet_aimed_does_not_count_as_holding_fire(firing_range):
    more = "abilities: {shell: {name: Shell, when: idle, damage_taken: 0.5}}"
    firing_range.theme(BEAM, "abilities: [shell]", more)
    state = start(firing_range, "range", [boat(HERE, 1), boat(THERE, 2, plans=1)])
    state = with_plans(state, [Order(THERE, "gun", HERE)])
    assert preview_of(state, Order(HERE)).losses == {0: (5, 5)}
    assert preview_of(state, Order(HERE, UNAIMED)).losses == {0: (10, 10)}


def test_it_promises_nothing_of_a_secret_order_or_of_chance(firing_range):
    firing_range.theme(f"{BEAM}, effects: [{{damage: 7, chance: 0.5}}]")
    ships = [boat(HERE, 1), boat(THERE, 2, plans=1), boat(Hex(3, 3), 2)]
    state = with_plans(start(firing_range, "range", ships), [Order(THERE)])
    missing = preview_of(state, Order(HERE))
    hitting = preview_of(state, Order(HERE, "gun", THERE))
    assert (missing.left_out, missing.needs_luck) == ((2,), False)
    assert (hitting.losses, hitting.needs_luck) == ({1: (17, 17)}, True)


def test_it_warns_once_an_enemy_may_have_hidden_a_mine(firing_range):
    firing_range.theme("kind: mine, damage: 10, hidden: true")
    state = start(firing_range, "range", [boat(HERE, 1), boat(THERE, 2, plans=1)])
    state = with_plans(state, [Order(THERE)])
    assert preview_of(state, Order(HERE)).is_certain
    state, _turns = RULES.play(state, 0, Order(HERE), Random(0))
    assert preview_of(with_plans(state, [Order(THERE)]), Order(HERE)).may_meet_mines


def test_ships_that_cannot_affect_each_other_are_not_combined(firing_range, monkeypatch):
    firing_range.theme(BEAM)
    corners = [Hex(2, 2), Hex(2, 10), Hex(12, 2), Hex(12, 10)]
    ships = [boat(THERE, 1), *(boat(at, 2, plans=3) for at in corners)]
    plans = [[Order(Hex(at.row, at.column + step)) for step in (-1, 0, 1)] for at in corners]
    state = with_plans(start(firing_range, "range", ships), *plans)
    fights = []
    real_fight = skirmishes.fight
    monkeypatch.setattr(skirmishes, "fight", lambda *given: fights.append(1) or real_fight(*given))
    assert len(preview_of(state, Order(THERE)).futures) == 81
    assert len(fights) == 1 + 4 * 3


def test_a_rough_preview_comes_first_and_promises_nothing(firing_range):
    firing_range.theme(BEAM)
    places = [Hex(7, 7), Hex(3, 3)]
    ships = [boat(HERE, 1), *(boat(at, 2, plans=3) for at in places)]
    plans = [[Order(at, "gun", aim) for aim in (HERE, Hex(1, 9), Hex(1, 10))] for at in places]
    state = with_plans(start(firing_range, "range", ships), *plans)
    queue = PreviewQueue(RULES.observe(state, 0), 0)
    previews = [queue.preview(Order(HERE), seconds=0) for _step in range(100)]
    rough = next(filter(None, previews))
    assert (len(rough.futures), rough.is_certain) == (3, False)
    assert (len(previews[-1].futures), previews[-1].is_certain) == (9, True)


def test_a_mine_sets_off_the_triggers_of_its_distant_owner(firing_range):
    trigger = "{after: hit, effects: [{repair: 5}]}"
    more = f"abilities: {{leech: {{name: Leech, when: always, triggers: [{trigger}]}}}}"
    firing_range.theme("kind: mine, damage: 10", "abilities: [leech]", more)
    state = start(firing_range, "range", [boat(HERE, 1, damage=20), boat(Hex(7, 5), 2, plans=1)])
    state = with_plans(state, [Order(Hex(7, 5))])
    state, _turns = RULES.play(state, 0, Order(Hex(5, 3), "gun"), Random(0))
    state = with_plans(state, [Order(HERE)])
    preview = preview_of(state, Order(Hex(3, 3)))
    assert preview.losses == {0: (-5, -5), 1: (10, 10)}
    assert_agrees(preview, state)


def test_what_distant_ships_add_to_a_variable_counts_together(firing_range):
    firing_range.theme("kind: device, effects: [{add: {keys: 1}}]")
    ships = [boat(HERE, 1), boat(Hex(2, 10), 2, plans=1)]
    state = start(firing_range, "range", ships, win=[{"variable": "keys", "at_least": 2}])
    state = with_plans(state, [Order(Hex(2, 10), "gun")])
    preview = preview_of(state, Order(HERE, "gun"))
    assert preview.chance_of(Happening("won", 0)) == 1
    assert_agrees(preview, state)


def test_a_lobbed_shot_shows_its_area_and_a_named_variable_its_gain(firing_range):
    effects = "[{damage: 8, aimed: true, within: 1}]"
    more = "  chest: {name: Chest, symbol: o, effects: [{add: {gold: 3}}]}\n"
    more += "variables: {gold: {name: Gold}}"
    firing_range.theme(f"kind: beam, damage: 0, effects: {effects}", more=more)
    ships = [boat(HERE, 1), boat(THERE, 2, plans=1)]
    state = start(firing_range, "range", ships, {HERE: "o"})
    state = with_plans(state, [Order(THERE, "gun", Hex(7, 4))])
    seen = RULES.observe(state, 0)
    [sketch] = shown_sketches(seen)
    assert sketch.areas == [(Hex(7, 4), 1)]
    words = preview_words(seen, preview_of(state, Order(HERE)))
    assert [line.text for line in words.headlines] == ["You take 8 (Gun)"]
    assert [line.text for line in words.groups[None]] == ["Gold +3"]
