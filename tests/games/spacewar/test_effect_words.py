"""Effects are explained from their data, and the log tells what they did."""

from dataclasses import replace

import pytest

from spacewar_arcade.api import ALL
from spacewar_arcade.games.spacewar.rules.data.effects import VERB_KEYS
from spacewar_arcade.games.spacewar.wording import explanations, labels
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from tests.games.spacewar.test_effects import (
    HERE,
    POISON,
    SHOOT,
    THERE,
    USE,
    abilities,
    after,
    beam,
    device,
)

GOLD = "variables: {gold: {name: Gold}, mood: {start: 1}}\n"
SENTENCES = {
    "{damage: 4}": "4 damage",
    "{repair: 5, to: self}": "mends 5 (the shooter)",
    "{give: poison, turns: 2}": "Poison for 2 turns",
    "{take: poison}": "ends Poison",
    "{push: -2, toward: north-east}": "drifts 2 hexes south-west",
    "{reload: true, to: allies}": "readies and refills all weapons (allies)",
    "{damage: 2, to: all, within: 1}": "2 damage to all others within 1 hex",
    "{weapons: [torpedo]}": "Torpedo in place of all weapons",
    "{learn: torpedo}": "gains the weapon Torpedo",
    "{remove: true, to: spawned}": "leaves the field for good (those that it has launched)",
    "{spawn: same, turns: 1}": "launches a copy for 1 turn",
    "{damage: 2, per: {of: self, hexes: moved}}": "2 damage for each hex of its own move",
    "{damage: 2, if: {of: self, not: {used: none}}}": (
        "2 damage, except after holding fire [the shooter]"
    ),
    "{damage: 2, if: {from: aft, near: {ships: allies}}}": (
        "2 damage, only from behind and with allies within 1 hex"
    ),
    "{carry: true}": "taken aboard",
    "{drop: true, to: self}": "sets down all that it carries (the shooter)",
    "{damage: 2, if: {not: {away: 3}}}": "2 damage, only within 2 hexes",
    "{damage: 2, to: all}, {push: 1, to: all}": "2 damage and a push of 1 hex to all others",
    "{become: boat}": "turns into Boat",
    "{move: swap}": "the two change places",
    "{spawn: boat, turns: 3}": "launches Boat for 3 turns",
    "{terrain: fog, if: {terrain: open}}": "the hex becomes Fog, only in the open",
    "{add: {gold: 2, mood: 1}}": "Gold +2",
    "{set: {gold: 0}, if: {variable: mood}}": "Gold becomes 0, only at certain times",
    "{damage: 1, to: enemies, nearest: 1, around: other}": (
        "1 damage to the nearest enemy as seen from the target"
    ),
    "{damage: 1, if: [{has: poison, below: 9}, {not: {variable: gold, at_least: 3}}]}": (
        "1 damage, only with Poison and with under 9 left, except with Gold at 3 or more"
    ),
}


def explained(match, action="gun"):
    return explanations.explain_action(match.observe(0), 0, action)


def log(match, seat=ALL, turn=None):
    seen = match.observe(seat)
    lines = turn_log(seen, turn or match.history(seat)[-1])
    texts = [str(line.text) for line in lines]
    for ship in seen.seated_ships:
        texts = [text.replace(str(ship.identity.ship), "AB"[ship.seat]) for text in texts]
    return texts


@pytest.mark.parametrize("effect", SENTENCES)
def test_an_effect_is_explained_from_its_data(firing_range, effect):
    match = firing_range.battle(beam(effect), HERE, THERE, more=POISON + GOLD)
    assert f"On a hit: {SENTENCES[effect]}." in explained(match)


def test_those_sentences_cover_every_verb_that_players_are_told_of():
    assert {effect[1:].split(":")[0] for effect in SENTENCES} == VERB_KEYS.keys() - {"say"}


def test_a_device_explains_the_status_that_it_gives_and_the_ship_that_it_spawns(firing_range):
    gun = device("{give: poison, to: enemies}, {spawn: boat, pilot: seeker}, {say: Hush}")
    match = firing_range.battle(gun, HERE, THERE, hull="explosion: 12", more=POISON)
    assert explained(match).splitlines() == [
        "It needs no target. When used: Poison for the rest of the battle to enemies; "
        "launches Boat.",
        "Poison: After each turn: 6 damage.",
        "Boat: It rams the nearest enemy that it sees. It explodes for 12 damage.",
    ]


def test_an_abilitys_new_keys_are_explained_even_if_it_gives_itself(firing_range):
    keys = (
        f"disarms: true, engine: -2, sees: 3, stacks: 2, {after('hurt', '{give: odd, to: other}')}"
    )
    theme = firing_range.battle(beam(""), HERE, THERE, more=abilities(odd=keys)).observe(0).theme
    assert explanations.explain_ability(theme, theme.abilities["odd"]) == (
        "It must hold its fire. Top speed: -2. It sees what is hidden within 3 hexes. "
        "After it is hit: Odd +1 to the attacker. Stacks up to 2 times."
    )


def test_the_log_tells_what_set_off_what_in_order_and_once(firing_range):
    more = abilities(
        poison=f"stacks: 2, {after('turn', '{damage: 6}')}",
        thorns=after("hurt", "{damage: 3, to: other}, {repair: 2}, {say: Ouch}"),
    )
    gun = beam("{give: poison, turns: 2}, {give: poison, turns: 2}")
    match = firing_range.battle(gun, HERE, THERE, hull="abilities: [thorns]", more=more)
    firing_range.turn(SHOOT)
    assert log(match, 0) == [
        "Gun: You hit B for 10.",
        "Gun: B has Poison ×2 for 2 turns.",
        "Thorns (on being hit): B hit you for 3.",
        "Thorns (on being hit): B mended 2.",
    ]
    firing_range.turn()
    assert log(match, 1) == ["Poison: You took 12."]


def test_a_turn_stored_without_consequences_is_still_told(firing_range):
    gun = "kind: beam, damage: 10, push: 1"
    match = firing_range.battle(gun, HERE, THERE, marks={HERE: "^", (7, 6): "+"})
    firing_range.turn(SHOOT)
    assert log(match, turn=replace(match.history(ALL)[-1], consequences=())) == [
        "Gun: A hit B for 10.",
        "Storm: A took 7.",
        "B was thrown off course.",
        "B mended 6.",
    ]


def test_the_log_keeps_an_unseen_ships_secrets(firing_range):
    gun = device("{give: poison}, {damage: 4}")
    match = firing_range.battle(gun, HERE, THERE, marks={HERE: "~"}, more=POISON)
    firing_range.turn(USE)
    assert "Gun: You now have Poison." in log(match, 0)
    assert sorted(log(match, 1)) == ["A slipped out of sight.", "A took 4."]


def test_only_the_side_that_has_spotted_a_ship_is_told_so(firing_range):
    more = abilities(eyes="sees: 4")
    match = firing_range.battle(
        beam(""), HERE, THERE, marks={HERE: "~"}, hull="abilities: [eyes]", more=more
    )
    firing_range.turn()
    assert [match.observe(seat).is_spotted(0) for seat in (0, 1)] == [False, True]


def test_a_theme_words_ship_captain_and_sentry(firing_range):
    more = "sentry: {name: Turret, picture: a.png}\nwording: {ship: Sub, sentry: Buoy}\n"
    match = firing_range.battle(device("{damage: 4}"), HERE, THERE, more=more)
    theme = match.observe(0).theme
    assert labels.choice_name(theme, "sentry") == "Buoy"
    assert [labels.worded(theme, key, "usual") for key in ("ship", "captain")] == ["Sub", "usual"]
    firing_range.turn(USE)
    assert log(match, 0) == ["Gun: You took 4."]


@pytest.mark.parametrize(
    ("keys", "sentences"),
    [
        ("armour: 3", "Each hit does 3 less."),
        ("absorbs: 5", "Each stack soaks up 5, and is spent."),
        ("evades: 0.25, guards: fore", "It evades 25% of hits. It guards only ahead."),
        ("misses: 0.5", "Its hits fail 50% of the time."),
        ("resists: {collision: 0}", "Collisions: it takes no damage."),
        ("resists: {storm: 2}", "Storm: it takes 2 times the damage."),
        ("immune: [poison]", "It cannot be given: Poison."),
        ("crosses: [rock]", "It crosses freely: Rock."),
        ("weapons: [torpedo]", "It carries only: Torpedo."),
        ("compels: flee", "It takes no orders, and flees."),
        ("kept: true", "It is kept from fight to fight."),
        ("armour: 1, if: {terrain: fog}", "Works only on Fog. Each hit does 1 less."),
    ],
)
def test_each_key_of_an_ability_is_explained(firing_range, keys, sentences):
    more = POISON + f"  odd: {{name: Odd, when: always, {keys}}}\n"
    theme = firing_range.battle(beam("{give: odd}"), HERE, THERE, more=more).observe(0).theme
    assert explanations.explain_ability(theme, theme.abilities["odd"]) == sentences


def test_a_shot_that_does_no_damage_is_told_by_its_effects_alone(firing_range):
    gun = "kind: beam, damage: 0, effects: {damage: 7, aimed: true}"
    match = firing_range.battle(gun, HERE, THERE)
    assert explained(match).count("damage") == 1
    firing_range.turn(SHOOT)
    assert log(match) == ["Gun: A hit B for 7."]
    firing_range.turn((HERE, "gun", (7, 9)))
    assert log(match) == ["Gun: A missed."]
