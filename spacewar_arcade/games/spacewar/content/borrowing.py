"""Copies ships from one theme's YAML tree into another's, for `borrow`."""

from spacewar_arcade.content.yaml.tree import Mapping, Scalar, Sequence, merge
from spacewar_arcade.games.spacewar.content.checks.theme_checks import names_in, no_race
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.storage.problems import Problem


def borrow(
    into: Mapping, lender: Mapping, lender_id: str, race: str, at: Scalar, problems: list[Problem]
) -> Mapping:
    """Returns a copy of `into` with one of the lender's races, or with all if `race` is empty.

    A ship brings its weapons, abilities and colours, but none of its theme's numbers. `at` is the
    entry of `borrow` that asks for it.
    """
    ships = {**lender.section("races"), SENTRY: lender.get(SENTRY)}
    on_offer = {key: ship for key, ship in ships.items() if isinstance(ship, Mapping)}
    if race and race not in on_offer:
        problems.append(at.place.problem(no_race(race, list(on_offer))))
        return into
    into = into.without()  # With no keys, this makes a copy.
    races = into.section("races").without()
    wanted = [race] if race else [key for key in on_offer if key != SENTRY]
    for race_id in wanted:
        ship = _with_colours(on_offer[race_id], lender)
        for key in ("abilities", "weapons"):
            _bring(key, ship, into, lender, lender_id)
        if race_id == SENTRY:
            into.put(SENTRY, ship, at.place)
        else:
            clashes = races.get(race_id, ship) != ship
            races.put(f"{lender_id}.{race_id}" if clashes else race_id, ship, at.place)
    into.put("races", races, at.place)
    if emitters := _emitters_needed(into, lender):
        into.put("emitters", merge(emitters, into.section("emitters")), at.place)
    return into


def _with_colours(ship: Mapping, lender: Mapping) -> Mapping:
    """Returns a copy of a ship, with its theme's colours for the shots that have none."""
    ship = ship.without()
    for key in standard.KINDS:  # These are also the keys of a ship's colours.
        if key not in ship:
            ship.put(key, lender[key], lender.places[key])
    return ship


def _emitters_needed(theme: Mapping, lender: Mapping) -> Mapping:
    """Returns those of the lender's emitters that the theme's weapons name."""
    weapons = theme.section("weapons").values()
    named = {str(weapon.get("emitter")) for weapon in weapons if isinstance(weapon, Mapping)}
    emitters = lender.section("emitters")
    unused = emitters.keys() - named
    return emitters.without(*unused)


def _bring(key: str, ship: Mapping, into: Mapping, lender: Mapping, lender_id: str) -> None:
    """Copies the abilities or the weapons that a ship names."""
    known = into.section(key).without()
    names = Sequence(ship.place)
    for name in names_in(ship.get(key)):
        is_standard = key == "weapons" and name in standard.KINDS
        definition = None if is_standard else lender.section(key).get(name)
        # Two themes may mean different things by one id.
        clashes = definition is not None and known.get(name, definition) != definition
        local_id = f"{lender_id}.{name}" if clashes else str(name)
        if definition is not None:
            known.put(local_id, definition, name.place)
        names.append(Scalar.at(local_id, name.place))
    if key in ship:
        ship.put(key, names, ship.place)
        into.put(key, known, ship.place)
