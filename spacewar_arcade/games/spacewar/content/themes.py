"""Loads themes: the defaults, then what a theme extends, what it borrows, and its own file."""

import posixpath
from collections.abc import Iterator

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.tree import Mapping, Node, Scalar, Sequence, merge
from spacewar_arcade.content.yaml_reader import load_yaml
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Defaults, Theme
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

PATTERN = "themes/*/theme.yaml"
DEFAULTS_PATTERN = "rules/spacewar/*.yaml"
DEFAULTS_FILES = ("rules/spacewar/standard.yaml", "rules/spacewar/look.yaml")
MAX_CHAIN = 16
_NOT_INHERITED = ("name", "description", "order", "hidden", "extends", "borrow")


def theme_ids(library: Library) -> list[str]:
    return [name.split("/")[1] for name in library.names(PATTERN)]


def load_theme(library: Library, theme_id: str) -> Theme:
    known = theme_ids(library)
    if theme_id not in known:
        raise InputError(_no_theme(theme_id, known))
    return read_theme(library, PATTERN.replace("*", theme_id))


def read_theme(library: Library, name: str) -> Theme:
    path = library.find(name)
    if path and path.parent.parent.name == "themes" and path.name != posixpath.basename(PATTERN):
        why = msg("the game finds a theme only if its file is named theme.yaml")
        library.warnings.append(Problem(path, 1, why, "warning"))
    return _Loader(library).theme(name)


def read_defaults(library: Library, name: str) -> Defaults:
    loader = _Loader(library)
    own = loader.rules_file(name)
    if posixpath.basename(name) not in map(posixpath.basename, DEFAULTS_FILES):
        why = msg("the game reads rules only from {names}", names=", ".join(DEFAULTS_FILES))
        library.warnings.append(own.place.problem(why, "warning"))
    return validate(merge(loader.defaults, own), Defaults, library)


def load_shelf(library: Library) -> Shelf[Theme]:
    """Without those that are only bases for others."""
    loader = _Loader(library)
    shelf = Shelf.of(theme_ids(library), lambda own: loader.theme(PATTERN.replace("*", own)))
    shelf.playable = {own: theme for own, theme in shelf.playable.items() if theme.is_playable}
    return shelf.in_order(lambda theme: theme.order)


def _no_theme(theme_id: str, known: list[str]) -> Message:
    return suggest(msg("there is no theme “{name}”", name=theme_id), theme_id, known)


class _Loader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._defaults: Mapping | None = None
        self._trees: dict[str, Mapping] = {}

    def rules_file(self, name: str) -> Mapping:
        return body(load_yaml(self._library, name), "spacewar-rules")

    @property
    def defaults(self) -> Mapping:
        if self._defaults is None:
            self._defaults = merge(*map(self.rules_file, DEFAULTS_FILES))
        return self._defaults

    def theme(self, name: str) -> Theme:
        found: list[Problem] = []
        tree = self._tree(name, (), found)
        if not found:  # or else each race of a missing parent would be reported too
            found += _bad_references(tree)
        return validate(tree, Theme, self._library, *found)

    def _tree(self, name: str, chain: tuple[str, ...], found: list[Problem]) -> Mapping:
        own = body(load_yaml(self._library, name), "theme")
        chain, below = (*chain, name), self.defaults
        parent = own.get("extends")
        if isinstance(parent, Scalar) and (base := self._other(parent, parent, chain, found)):
            below = base.without(*_NOT_INHERITED)
        for wanted in _names(own.get("borrow")):
            theme_id, _, race = wanted.replace("?", "").partition("/")
            if "?" in wanted and theme_id not in theme_ids(self._library):
                continue
            if lender := self._other(theme_id, wanted, chain, found):
                below = _borrow(below, lender, theme_id, race, wanted, found)
        tree = merge(below, own)
        for key in ("races", "groups"):  # null takes an inherited one away
            gone = [name for name in below.section(key) if tree.section(key).get(name, "") is None]
            if gone and key in tree:
                tree[key] = tree.section(key).without(*gone)
        return tree

    def _other(
        self, theme_id: str, at: Scalar, chain: tuple[str, ...], found: list[Problem]
    ) -> Mapping | None:
        name = PATTERN.replace("*", theme_id)
        known = theme_ids(self._library)
        if name in chain or len(chain) >= MAX_CHAIN:
            circle = " → ".join(posixpath.basename(posixpath.dirname(n)) for n in (*chain, name))
            why = msg("themes build on each other without end: {chain}", chain=circle)
        elif theme_id not in known:
            why = _no_theme(str(theme_id), known)
        else:
            if name not in self._trees:
                inner: list[Problem] = []
                tree = self._tree(name, chain, inner)
                if inner:
                    raise ProblemError(*found, *inner)
                self._trees[name] = tree
            return self._trees[name]
        found.append(at.place.problem(why))
        return None


def _names(node: Node) -> list[Scalar]:
    items = node if isinstance(node, Sequence) else [node]
    return [item for item in items if isinstance(item, Scalar)]


def _borrow(
    into: Mapping, lender: Mapping, lender_id: str, race: str, at: Scalar, found: list[Problem]
) -> Mapping:
    """A borrowed ship brings its abilities and colours, but none of its theme's numbers."""
    ships = {**lender.section("races"), SENTRY: lender.get(SENTRY)}
    on_offer = {key: ship for key, ship in ships.items() if isinstance(ship, Mapping)}
    if race and race not in on_offer:
        found.append(at.place.problem(_no_race(race, list(on_offer))))
        return into
    into = into.without()
    races, abilities = into.section("races").without(), into.section("abilities").without()
    for race_id in [race] if race else [key for key in on_offer if key != SENTRY]:
        ship = on_offer[race_id].without()
        for key in ("phasers", "torpedo"):
            if key not in ship:
                ship.put(key, lender[key], lender.places[key])
        names = Sequence(ship.place)
        for name in _names(ship.get("abilities")):
            ability = lender.section("abilities").get(name)
            # Two themes may mean different things by one id.
            clashes = abilities.get(name, ability) != ability
            local = f"{lender_id}.{name}" if clashes else str(name)
            if ability is not None:
                abilities.put(local, ability, name.place)
            names.append(Scalar.at(local, name.place))
        ship.put("abilities", names, ship.place)
        if race_id == SENTRY:
            into.put(SENTRY, ship, at.place)
        else:
            clashes = races.get(race_id, ship) != ship
            races.put(f"{lender_id}.{race_id}" if clashes else race_id, ship, at.place)
    into.put("races", races, at.place)
    into.put("abilities", abilities, at.place)
    return into


def _no_race(race: str, known: list[str]) -> Message:
    return suggest(msg("there is no race “{name}”", name=str(race)), race, known)


def _bad_references(tree: Mapping) -> Iterator[Problem]:
    races, groups, abilities = map(tree.section, ("races", "groups", "abilities"))
    for ship in (*map(races.section, races), tree.section(SENTRY)):
        for name in _names(ship.get("abilities")):
            if name not in abilities:
                why = msg("there is no ability “{name}”", name=str(name))
                yield name.place.problem(suggest(why, name, abilities))
    for group in map(groups.section, groups):
        for name in _names(group.get("races")):
            if name not in races:
                yield name.place.problem(_no_race(name, list(races)))
    taken = [(races, key) for key in races if key in groups or key == SENTRY]
    for section, key in taken + [(groups, key) for key in groups if key == SENTRY]:
        yield section.places[key].problem(msg("the id “{name}” is already taken", name=key))


def theme_asked_for(library: Library, theme_id: str | None) -> tuple[str, Theme]:
    """The theme asked for, or else the first that can be played."""
    if theme_id:
        theme = load_theme(library, theme_id)
        if theme.hidden:
            raise InputError(
                msg("the theme “{name}” is hidden, so it cannot be played", name=theme_id)
            )
        return theme_id, theme
    shelf = load_shelf(library)
    for first in shelf.playable.items():
        return first
    if shelf.broken:
        raise ProblemError(*shelf.problems)
    raise InputError(msg("No theme with races is installed."))
