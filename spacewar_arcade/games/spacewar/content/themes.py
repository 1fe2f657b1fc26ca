"""Loads themes: the defaults, then what a theme extends, what it borrows, and its own file."""

import glob
import posixpath
import re
from functools import cached_property

from spacewar_arcade.content.headings import Heading, peek, read_heading
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import FEW, Shelf
from spacewar_arcade.content.yaml.tree import Mapping, Scalar, Sequence, merge
from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.games.spacewar.content.checks.theme_checks import (
    bad_references,
    names_in,
    no_race,
    unused_keys,
)
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Defaults, Theme
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

PATTERN = "themes/*/theme.yaml"
DEFAULTS_PATTERN = "rules/spacewar/*.yaml"
DEFAULTS_FILES = ("rules/spacewar/standard.yaml", "rules/spacewar/look.yaml")
MAX_CHAIN = 16
_NOT_INHERITED = ("name", "description", "order", "featured", "hidden", "extends", "borrow")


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


class _ThemeHeading(Heading):
    hidden: bool = False


def load_shelf(library: Library) -> Shelf[Theme]:
    """Without those that are only bases for others. Ask for a theme with `get` or `first_of`."""
    loader = _Loader(library)

    def read(theme_id: str) -> Theme:
        theme = loader.theme(PATTERN.replace("*", theme_id))
        if not theme.is_playable:
            raise InputError(msg("No theme with races is installed."))
        return theme

    names = {own: PATTERN.replace("*", own) for own in sorted(theme_ids(library))}
    headings = {own: read_heading(library, name, _ThemeHeading) for own, name in names.items()}
    if len(names) > FEW:  # They are not all read, so bases must be told by their looks.
        headings = {
            own: heading
            for own, heading in headings.items()
            if heading is None or (not heading.hidden and _may_have_races(library, names[own]))
        }
    return Shelf.listing(headings, read, few=FEW if len(names) <= FEW else 0)


def _may_have_races(library: Library, name: str) -> bool:
    text = read_yaml_text(library.copies(name)[-1], [])
    return bool(re.search(r"\b(races|extends|borrow)\W?\s*:", text))


def offered_first(shelf: Shelf[Theme]) -> str:
    """To a player who has yet to choose."""
    return shelf.first_of(*(own for own, heading in shelf.headings.items() if heading.featured))


def lineage(library: Library, theme_id: str) -> list[str]:
    """The theme, and those that it extends. It has the maps and the missions of all."""
    found = [theme_id]
    while library.find(name := PATTERN.replace("*", found[-1])):
        try:
            parent = peek(library, name, ("extends",)).get("extends")
        except ProblemError:  # It is reported when the theme itself is read.
            break
        if not isinstance(parent, Scalar) or parent in found:
            break
        found.append(str(parent))
    return found


def _overruled(below: Mapping, own: Mapping) -> Mapping:
    """Without the numbers of the standard weapons that the layer above gives under `rules`."""
    below, weapons = below.without(), below.section("weapons").without()
    for weapon in standard.KINDS.keys() & weapons.keys():
        keys = standard.keys_in_rules(weapon).items()
        given = [key for key, (part, name) in keys if name in own.section("rules").section(part)]
        weapons[weapon] = weapons.section(weapon).without(*given)
        below["weapons"] = weapons
    return below


def _no_theme(theme_id: str, known: list[str]) -> Message:
    return suggest(msg("there is no theme “{name}”", name=theme_id), theme_id, known)


class _Loader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._defaults: Mapping | None = None
        self._trees: dict[str, Mapping] = {}

    @cached_property
    def _known(self) -> list[str]:
        return theme_ids(self._library)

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
            found += bad_references(tree)
            self._library.warnings += unused_keys(tree)
        return validate(tree, Theme, self._library, *found)

    def _tree(self, name: str, chain: tuple[str, ...], found: list[Problem]) -> Mapping:
        own = body(load_yaml(self._library, name), "theme")
        own = self._with_emitter_files(name, own)
        chain, below = (*chain, name), self.defaults
        parent = own.get("extends")
        if isinstance(parent, Scalar) and (base := self._other(parent, parent, chain, found)):
            below = base.without(*_NOT_INHERITED)
        for wanted in names_in(own.get("borrow")):
            theme_id, _, race = wanted.replace("?", "").partition("/")
            if "?" in wanted and theme_id not in self._known:
                continue
            if lender := self._other(theme_id, wanted, chain, found):
                below = _borrow(below, lender, theme_id, race, wanted, found)
        tree = merge(_overruled(below, own), own)
        for key in ("races", "groups", "weapons", "terrain"):  # null takes an inherited one away
            gone = [name for name in below.section(key) if tree.section(key).get(name, "") is None]
            if gone and key in tree:
                tree[key] = tree.section(key).without(*gone)
        return tree

    def _with_emitter_files(self, name: str, own: Mapping) -> Mapping:
        """As if they were written under `emitters`."""
        folder, found = f"{posixpath.dirname(name)}/emitters", Mapping(own.place)
        names = self._library.names(f"{glob.escape(folder)}/*.yaml")
        beside = own.place.path.parent.glob("emitters/[!.]*.yaml")  # if it is not installed
        for file in sorted({*map(posixpath.basename, names), *(path.name for path in beside)}):
            tree = body(load_yaml(self._library, f"{folder}/{file}"), "emitter")
            found.put(file.removesuffix(".yaml"), tree, tree.place)
        layer = Mapping(own.place)
        layer.put("emitters", found, own.place)
        return merge(layer, own) if found else own

    def _other(
        self, theme_id: str, at: Scalar, chain: tuple[str, ...], found: list[Problem]
    ) -> Mapping | None:
        name = PATTERN.replace("*", theme_id)
        if name in chain or len(chain) >= MAX_CHAIN:
            circle = " → ".join(posixpath.basename(posixpath.dirname(n)) for n in (*chain, name))
            why = msg("themes build on each other without end: {chain}", chain=circle)
        elif theme_id not in self._known:
            why = _no_theme(str(theme_id), self._known)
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


def _borrow(
    into: Mapping, lender: Mapping, lender_id: str, race: str, at: Scalar, found: list[Problem]
) -> Mapping:
    """A borrowed ship brings all that is its own, but none of its theme's numbers."""
    ships = {**lender.section("races"), SENTRY: lender.get(SENTRY)}
    on_offer = {key: ship for key, ship in ships.items() if isinstance(ship, Mapping)}
    if race and race not in on_offer:
        found.append(at.place.problem(no_race(race, list(on_offer))))
        return into
    into = into.without()
    races = into.section("races").without()
    for race_id in [race] if race else [key for key in on_offer if key != SENTRY]:
        ship = on_offer[race_id].without()
        for key in standard.KINDS:  # which are also the keys of its colours
            if key not in ship:
                ship.put(key, lender[key], lender.places[key])
        for key in ("abilities", "weapons"):
            _bring(key, ship, into, lender, lender_id)
        if race_id == SENTRY:
            into.put(SENTRY, ship, at.place)
        else:
            clashes = races.get(race_id, ship) != ship
            races.put(f"{lender_id}.{race_id}" if clashes else race_id, ship, at.place)
    into.put("races", races, at.place)
    weapons = (w for w in into.section("weapons").values() if isinstance(w, Mapping))
    named = {str(weapon.get("emitter")) for weapon in weapons}
    if lent := lender.section("emitters").without(*lender.section("emitters").keys() - named):
        into.put("emitters", merge(lent, into.section("emitters")), at.place)
    return into


def _bring(key: str, ship: Mapping, into: Mapping, lender: Mapping, lender_id: str) -> None:
    """Copies the abilities or the weapons that a ship names."""
    known, names = into.section(key).without(), Sequence(ship.place)
    for name in names_in(ship.get(key)):
        is_standard = key == "weapons" and name in standard.KINDS
        thing = None if is_standard else lender.section(key).get(name)
        # Two themes may mean different things by one id.
        clashes = thing is not None and known.get(name, thing) != thing
        local = f"{lender_id}.{name}" if clashes else str(name)
        if thing is not None:
            known.put(local, thing, name.place)
        names.append(Scalar.at(local, name.place))
    if key in ship:
        ship.put(key, names, ship.place)
        into.put(key, known, ship.place)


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
    if first := shelf.first_of():
        return first, shelf.playable[first]
    if shelf.broken:
        raise ProblemError(*shelf.problems)
    raise InputError(msg("No theme with races is installed."))
