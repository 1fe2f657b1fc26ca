"""What a theme's model cannot check alone: names that lead nowhere, and keys with no effect."""

from collections.abc import Iterator

from spacewar_arcade.content.fields import split_names
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, locate
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, TERMS
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, UNUSED
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import Problem, suggest


def names_in(node: Node) -> list[Scalar]:
    items = split_names(node)
    return [item for item in items if isinstance(item, Scalar)] if isinstance(items, list) else []


def no_race(race: str, known: list[str]) -> Message:
    return suggest(msg("there is no race “{name}”", name=str(race)), race, known)


def bad_references(tree: Mapping) -> Iterator[Problem]:
    races, groups, abilities = map(tree.section, ("races", "groups", "abilities"))
    weapons = tree.section("weapons")
    terrain = tree.section("terrain")
    for ship in (*map(races.section, races), tree.section(SENTRY)):
        for name in names_in(ship.get("abilities")):
            if name not in abilities:
                why = msg("there is no ability “{name}”", name=str(name))
                yield name.place.problem(suggest(why, name, abilities))
        for name in names_in(ship.get("weapons")):
            if name not in (known := [*weapons, *standard.KINDS]):
                why = msg("there is no weapon “{name}”", name=str(name))
                yield name.place.problem(suggest(why, name, known))
    for group in map(groups.section, groups):
        for name in names_in(group.get("races")):
            if name not in races:
                yield name.place.problem(no_race(name, list(races)))
    taken = [(races, key) for key in races if key in groups or key == SENTRY]
    taken += [(groups, key) for key in groups if key == SENTRY]
    for section, key in taken + [
        (weapons, name) for name in weapons if name in (HOLD_FIRE, SELF_DESTRUCT)
    ]:
        yield section.places[key].problem(msg("the id “{name}” is already taken", name=key))
    symbols: list[Node] = []
    for kind_id in terrain:
        if (symbol := terrain.section(kind_id).get("symbol")) and symbol in symbols:
            why = msg("other terrain has the symbol “{name}” already", name=str(symbol))
            yield locate(terrain, [kind_id, "symbol"]).problem(why)
        symbols.append(symbol)


def unused_keys(tree: Mapping) -> Iterator[Problem]:
    weapons = tree.section("weapons")
    wording = tree.section("wording")
    for weapon in map(weapons.section, weapons):
        kind = str(weapon.get("kind")).lower()
        for key in filter(weapon.get, UNUSED.get(kind, ())):
            why = msg("“{key}” has no effect on a weapon of the kind “{kind}”", key=key, kind=kind)
            yield weapon.places[key].problem(why, "warning")
    for key in (key for key in wording if key not in TERMS):
        why = suggest(msg("unknown key “{key}”", key=key), key, TERMS)
        yield wording.places[key].problem(why, "warning")
