"""Copies ships from one theme's YAML tree into another's, for `borrow`."""

import string
from collections.abc import Callable

from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence, merge
from spacewar_arcade.games.spacewar.content.checks.findings import no_such
from spacewar_arcade.games.spacewar.content.checks.theme_checks import names_in
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.storage.problems import Problem

Part = tuple[str, str]  # a section of a theme, and an id in it
# Wherever one of these keys stands, its value is an id in one of those sections, or a list of them.
_SECTIONS_BY_KEY = {
    "abilities": ("abilities",),
    "give": ("abilities",),
    "take": ("abilities",),
    "has": ("abilities",),
    "weapons": ("weapons",),
    "races": ("races",),
    "spawn": ("races", "groups"),
    "race": ("races", "groups"),
    "become": ("races",),
    "counts_as": ("races",),
    "terrain": ("terrain",),
    "immune": ("abilities",),
    "used": ("weapons",),
    "crosses": ("terrain",),
    "learn": ("weapons",),
    "move": ("terrain",),
    "over": ("terrain",),
    "becomes": ("terrain",),
    "spreads_to": ("terrain",),
    "character": ("characters",),
    "speaker": ("speakers",),
    "variable": ("variables",),
}
# Under one of these keys stands a mapping, whose own keys are ids in those sections.
_SECTIONS_BY_AMOUNTS_KEY = {
    "set": ("variables",),
    "add": ("variables",),
    "cost": ("abilities",),
    "resists": ("weapons", "abilities", "terrain"),
}


def borrow(
    into: Mapping, lender: Mapping, lender_id: str, race: str, at: Scalar, problems: list[Problem]
) -> Mapping:
    """Returns a copy of `into` with one of the lender's races, or with all if `race` is empty.

    A ship brings its weapons, abilities and colours, and all that their effects name, but none of
    its theme's numbers. `at` is the entry of `borrow` that asks for it.
    """
    ships = {**lender.section("races"), SENTRY: lender.get(SENTRY)}
    on_offer = [key for key, ship in ships.items() if isinstance(ship, Mapping)]
    if race and race not in on_offer:
        problems.append(at.place.problem(no_such("race", str(race), on_offer)))
        return into
    wanted = [race] if race else [key for key in on_offer if key != SENTRY]
    loan = _Loan(lender, lender_id, [("races", race_id) for race_id in wanted])
    loan.avoid_clashes_with(into)
    into = into.without()  # With no keys, this makes a copy.
    for part in loan.parts:
        section_key, _part_id = part
        definition = loan.definition_of(part)
        if part == ("races", SENTRY):
            if race == SENTRY or not into.get(SENTRY):  # A theme has but one sentry.
                into.put(SENTRY, definition, at.place)
            continue
        section = into.section(section_key).without()
        local_id = loan.local_id(part)
        if section_key == "terrain":
            _give_free_symbol(definition, section.without(local_id))
        section.put(local_id, definition, at.place)
        into.put(section_key, section, at.place)
    if emitters := _emitters_needed(into, lender):
        into.put("emitters", merge(emitters, into.section("emitters")), at.place)
    return into


class _Loan:
    """The parts of a theme that some of its ships need, and the ids that they get in another."""

    def __init__(self, lender: Mapping, lender_id: str, ships: list[Part]) -> None:
        self._lender = lender
        self._lender_id = lender_id
        self._renamed: set[Part] = set()
        self.parts = list(ships)

        def take_along(part: Part) -> str:
            if part not in self.parts:
                self.parts.append(part)
            return self.local_id(part)

        for part in self.parts:  # The list grows while it is gone through.
            self._with_ids(self._as_lent(part), take_along)

    def avoid_clashes_with(self, theme: Mapping) -> None:
        """Renames each part whose id means something else there, which may make others differ."""

        def clashes(part: Part) -> bool:
            section_key, part_id = part
            own = theme.section(section_key).get(part_id)
            if part in self._renamed or not isinstance(own, Mapping):
                return False
            return own.without("symbol") != self.definition_of(part).without("symbol")

        while clashing := list(filter(clashes, self.parts)):
            self._renamed.update(clashing)

    def local_id(self, part: Part) -> str:
        _section_key, part_id = part
        return f"{self._lender_id}.{part_id}" if part in self._renamed else part_id

    def definition_of(self, part: Part) -> Mapping:
        return self._with_ids(self._as_lent(part), self.local_id)

    def _as_lent(self, part: Part) -> Mapping:
        """Returns a part with all written out that it takes for granted in its own theme."""
        lender = self._lender
        section_key, part_id = part
        section = lender if part == ("races", SENTRY) else lender.section(section_key)
        definition = section.section(part_id).without()
        place = definition.place
        if section_key == "groups" and not definition.get("races"):
            races = (Scalar.at(race_id, place) for race_id in lender.section("races"))
            definition.put("races", Sequence(place, races), place)
        if section_key == "races":
            for key in standard.KINDS.keys() - definition.keys():  # These are its shots' colours.
                definition.put(key, lender[key], lender.places[key])
            for key in {"abilities", "weapons"} & definition.keys():
                definition[key] = Sequence(place, names_in(definition[key]))
        return definition

    def _id_for(self, name: str, sections: tuple[str, ...], id_of: Callable[[Part], str]) -> str:
        for section_key in sections:
            is_standard = section_key == "weapons" and name in standard.KINDS
            if name in self._lender.section(section_key) and not is_standard:
                return id_of((section_key, str(name)))
        if name == SENTRY and "races" in sections and self._lender.section(SENTRY):
            return id_of(("races", SENTRY))
        return str(name)

    def _with_ids(self, node: Mapping, id_of: Callable[[Part], str]) -> Mapping:
        """Returns a copy in which each of the lender's parts is named as `id_of` says."""
        copy = Mapping(node.place)
        for key, value in node.items():
            copy.put(key, self._value_with_ids(key, value, id_of), node.places[key])
        return copy

    def _value_with_ids(self, key: str, value: Node, id_of: Callable[[Part], str]) -> Node:
        if value is None:
            return None
        if key in _SECTIONS_BY_AMOUNTS_KEY and isinstance(value, Mapping):
            sections = _SECTIONS_BY_AMOUNTS_KEY[key]
            amounts = Mapping(value.place)
            for name, amount in value.items():
                amounts.put(self._id_for(name, sections, id_of), amount, value.places[name])
            return amounts
        if key in _SECTIONS_BY_KEY:
            names = names_in(value)
            ids = [self._id_for(name, _SECTIONS_BY_KEY[key], id_of) for name in names]
            if ids == names:
                return value
            renamed = [Scalar.at(new_id, value.place) for new_id in ids]
            is_single = isinstance(value, Scalar) and len(renamed) == 1
            return renamed[0] if is_single else Sequence(value.place, renamed)
        if isinstance(value, Mapping):
            return self._with_ids(value, id_of)
        if isinstance(value, Sequence):
            return Sequence(value.place, (self._value_with_ids("", item, id_of) for item in value))
        return value


def _give_free_symbol(terrain: Mapping, others: Mapping) -> None:
    """Changes the symbol of borrowed terrain, if other terrain has that already."""
    taken = [others.section(key).get("symbol") for key in others]
    if terrain.get("symbol") in taken:
        free = (letter for letter in string.ascii_letters if letter not in taken)
        terrain["symbol"] = Scalar.at(next(free, "?"), terrain.place)


def _emitters_needed(theme: Mapping, lender: Mapping) -> Mapping:
    """Returns those of the lender's emitters that the theme's weapons name."""
    weapons = theme.section("weapons").values()
    named = {str(weapon.get("emitter")) for weapon in weapons if isinstance(weapon, Mapping)}
    emitters = lender.section("emitters")
    unused = emitters.keys() - named
    return emitters.without(*unused)
