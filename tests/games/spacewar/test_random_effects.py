"""Whatever a theme's effects are, every turn ends, and a save and a replay agree with the match."""

import json
from random import Random

import pytest

from spacewar_arcade.api import ALL
from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.engine.saves import load_match, save_match
from spacewar_arcade.games.spacewar.api import Order
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.effects.spawning import MOST_SPAWNED_AT_ONCE

ABILITIES = ("a", "b", "c", "d")
MOMENTS = ("start", "turn", "hit", "hurt", "kill", "collision", "destroyed", "harmed", "ends")
TERRAIN = ("rock", "ice", "fog", "gas", "dock", "well", "odd", "open")
PILOTS = ("seeker", "none", "normal", "hard", "player")


def random_check(rng):
    return rng.choice(
        [
            {"has": rng.choice(ABILITIES)},
            {"below": rng.randrange(100)},
            {"variable": "v", "at_least": rng.randrange(5)},
            {"not": {"has": rng.choice(ABILITIES)}},
            {"of": rng.choice(["self", "other", "giver", "owner"]), "below_percent": 80},
            {"near": {"within": 4, "opposite": rng.random() < 0.5}},
            {"from": "aft", "clear": True, "away": 2},
        ]
    )


def random_effect(rng):
    effect = rng.choice(
        [
            {"damage": rng.randrange(40)},
            {"repair": rng.randrange(30)},
            {"give": rng.choice(ABILITIES), "turns": rng.randint(1, 3)},
            {"give": rng.choice(ABILITIES)},
            {"take": rng.choice(ABILITIES)},
            {"push": rng.randint(-3, 3)},
            {"push": 2, "toward": rng.choice(["east", "north", "south-west"])},
            {"reload": True},
            {"weapons": rng.sample(["gun", "phasers", "torpedo"], rng.randrange(3))},
            {"spawn": "boat", "pilot": rng.choice(PILOTS), "turns": rng.randint(1, 3)},
            {"terrain": rng.choice(TERRAIN)},
            {"add": {"v": rng.randint(-2, 3)}},
            {"set": {"v": 1}},
            {"say": "Look!"},
            {"damage": 3, "percent": 50, "chain": 2, "fade": 0.5},
            {"move": rng.choice(["swap", "odd", "fog"])},
            {"learn": "torpedo", "chance": 0.5},
            {"take": rng.choice(ABILITIES), "stacks": 1},
            {"terrain": rng.choice(TERRAIN), "aimed": True, "radius": 1},
            {"damage": 4, "landed": True, "per": {"hexes": "away"}},
            {"move": rng.choice(["beside", "there"]), "aimed": True},
            {"carry": True, "survives": rng.random() < 0.5},
            {"become": "boat"},
            {"drop": True},
            {"terrain": rng.choice(TERRAIN), "trail": True},
            {"remove": True, "chance": 0.2},
            {"spawn": "same", "turns": 1, "random": 1},
        ]
    )
    if rng.random() < 0.6:
        effect["to"] = rng.choice(["self", "other", "allies", "enemies", "all", "spawned", "giver"])
    if rng.random() < 0.3:
        effect["within"] = rng.randrange(5)
    if rng.random() < 0.3:
        effect["if"] = random_check(rng)
    return effect


def random_effects(rng):
    return [random_effect(rng) for _ in range(rng.randint(1, 3))]


def random_ability(rng):
    extra = rng.choice(
        [
            *({}, {"cloak": True}, {"sees": 3}, {"engine": -2}, {"stacks": 3}, {"disarms": True}),
            *({"absorbs": 5}, {"evades": 0.5, "guards": "fore"}, {"crosses": ["rock"]}),
            *({"armour": 2, "if": random_check(rng)}, {"weapons": ["torpedo"]}),
            {"compels": rng.choice(["betray", "flee", "chase", "obey"])},
        ]
    )
    triggers = [
        {"after": moment, "effects": random_effects(rng)} for moment in rng.sample(MOMENTS, 3)
    ]
    when = rng.choice(["always", "always", "idle", "attacking"])
    return {"name": "Some", "when": when, "triggers": triggers} | extra


def random_battle(firing_range, rng):
    kind = rng.choice(
        ["beam, damage: 9", "projectile, damage: 9, blast: 1", "mine, damage: 9", "device"]
    )
    gun = f"kind: {kind}, effects: {json.dumps(random_effects(rng))}"
    odd = {
        "name": "Odd",
        "symbol": "?",
        "used_up": rng.random() < 0.5,
        "effects": random_effects(rng),
    }
    odd |= rng.choice(
        [{}, {"lasts": 2, "becomes": "fog"}, {"spreads_to": ["fog"]}, {"drifts": "east"}]
    )
    more = f"  odd: {json.dumps(odd)}\n"
    more += f"abilities: {json.dumps({key: random_ability(rng) for key in ABILITIES})}\n"
    more += "rules: {turn: {limit: 6}}\n"
    places = [(5, 5), (5, 8), (8, 6)]
    marks = {(rng.randint(3, 10), rng.randint(3, 10)): rng.choice("??#~") for _ in range(20)}
    marks = {at: mark for at, mark in marks.items() if at not in places}
    hull = f"abilities: [{', '.join(rng.sample(ABILITIES, 2))}]"
    return firing_range.battle(gun, *places, marks=marks, hull=hull, more=more)


def random_order(seen, rng):
    action = rng.choice(["none", *seen.ready(), *seen.ready()])
    helm = seen.helm(action)
    target = rng.choice([ship.known.at for ship in seen.ships])
    return Order(rng.choice(helm.flights), action, target)


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 60))]
)
def test_a_random_theme_plays_saves_and_replays(firing_range, tmp_path, seed):
    rng = Random(seed)
    match = random_battle(firing_range, rng)
    while not match.outcome:
        seat = min(match.to_act)
        seen = match.observe(seat)
        match.play(seat, random_order(seen, rng))
        ships = match.state.ships
        assert sum(ship.alive for ship in ships[3:]) <= MOST_SPAWNED_AT_ONCE
        assert all(ship.shields <= ship.identity.stats.shields for ship in ships)
        for onlooker in range(3):
            seen = match.observe(onlooker)
            is_due = onlooker in match.to_act
            assert GAME.hosting.is_valid_position(seen, match.history(onlooker), 3, is_due)
    assert len(match.outcome.scores) == 3

    save_match(match, tmp_path / "match.json")
    assert load_match(GAME, tmp_path / "match.json").state == match.state
    replay = parse_replay({GAME.id: GAME}, replay_text_of(match), tmp_path / "replay.json")
    assert replay.states[-1] == match.state
    assert replay.match.history(ALL) == match.history(ALL)
