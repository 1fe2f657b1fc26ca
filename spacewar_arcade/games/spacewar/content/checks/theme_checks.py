"""What a theme's model cannot check alone: names that lead nowhere, and keys with no effect."""

from collections.abc import Iterator

from spacewar_arcade.content.fields import split_names
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, locate
from spacewar_arcade.games.spacewar.content.checks.findings import no_such
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, TERMS
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, UNUSED_KEYS
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem, suggest


def names_in(node: Node) -> list[Scalar]:
    """Returns the names in a list, or in a text with commas between them."""
    items = split_names(node)
    return [item for item in items if isinstance(item, Scalar)] if isinstance(items, list) else []


def bad_references(tree: Mapping) -> Iterator[Problem]:
    races = tree.section("races")
    for race_id in races:
        yield from _unknown_equipment(races.section(race_id), tree)
    yield from _unknown_equipment(tree.section(SENTRY), tree)
    yield from _unknown_members(tree)
    yield from _taken_ids(tree)
    yield from _repeated_symbols(tree.section("terrain"))


def _unknown_equipment(ship: Mapping, tree: Mapping) -> Iterator[Problem]:
    abilities = tree.section("abilities")
    for name in names_in(ship.get("abilities")):
        if name not in abilities:
            yield name.place.problem(no_such("ability", str(name), abilities))
    weapons = [*tree.section("weapons"), *standard.KINDS]
    for name in names_in(ship.get("weapons")):
        if name not in weapons:
            yield name.place.problem(no_such("weapon", str(name), weapons))


def _unknown_members(tree: Mapping) -> Iterator[Problem]:
    races = tree.section("races")
    groups = tree.section("groups")
    for group_id in groups:
        for name in names_in(groups.section(group_id).get("races")):
            if name not in races:
                yield name.place.problem(no_such("race", str(name), list(races)))


def _taken_ids(tree: Mapping) -> Iterator[Problem]:
    taken_by_section = {
        "races": [SENTRY, *tree.section("groups")],
        "groups": [SENTRY],
        "weapons": [HOLD_FIRE, SELF_DESTRUCT],
    }
    for section_key, taken in taken_by_section.items():
        section = tree.section(section_key)
        for key in section:
            if key in taken:
                yield section.places[key].problem(msg("the id “{name}” is already taken", name=key))


def _repeated_symbols(terrain: Mapping) -> Iterator[Problem]:
    symbols: list[Node] = []
    for kind_id in terrain:
        symbol = terrain.section(kind_id).get("symbol")
        if symbol and symbol in symbols:
            why = msg("other terrain has the symbol “{name}” already", name=str(symbol))
            yield locate(terrain, [kind_id, "symbol"]).problem(why)
        symbols.append(symbol)


def unused_keys(tree: Mapping) -> Iterator[Problem]:
    weapons = tree.section("weapons")
    wording = tree.section("wording")
    for weapon_id in weapons:
        weapon = weapons.section(weapon_id)
        kind = str(weapon.get("kind")).lower()
        for key in UNUSED_KEYS.get(kind, ()):
            if weapon.get(key):
                why = msg(
                    "“{key}” has no effect on a weapon of the kind “{kind}”", key=key, kind=kind
                )
                yield weapon.places[key].problem(why, "warning")
    for key in wording:
        if key not in TERMS:
            why = suggest(msg("unknown key “{key}”", key=key), key, TERMS)
            yield wording.places[key].problem(why, "warning")
