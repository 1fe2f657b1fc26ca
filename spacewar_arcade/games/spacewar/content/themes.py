"""Loads themes: the defaults, then what a theme extends, what it borrows, and its own file."""

import glob
import posixpath
import re
from functools import cached_property, partial

from spacewar_arcade.content.headings import FileHeading, peek, read_heading
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import FEW, Shelf
from spacewar_arcade.content.yaml.tree import Mapping, Scalar, merge
from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.games.spacewar.content.borrowing import borrow
from spacewar_arcade.games.spacewar.content.checks.effect_checks import faults_of_theme
from spacewar_arcade.games.spacewar.content.checks.findings import located, report
from spacewar_arcade.games.spacewar.content.checks.neighbours import Neighbours
from spacewar_arcade.games.spacewar.content.checks.theme_checks import (
    bad_references,
    names_in,
    unused_keys,
)
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.theme import Defaults, Theme
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

PATTERN = "themes/*/theme.yaml"
DEFAULTS_PATTERN = "rules/spacewar/*.yaml"
DEFAULTS_FILES = ("rules/spacewar/standard.yaml", "rules/spacewar/look.yaml")
MAX_CHAIN = 16  # Themes may build on each other this many deep.
_NOT_INHERITED = ("name", "description", "order", "featured", "hidden", "extends", "borrow")
_REMOVABLE = (
    "races",
    "groups",
    "weapons",
    "abilities",
    "terrain",
    "variables",
    "speakers",
    "characters",
)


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
    written = loader.rules_file(name)
    if posixpath.basename(name) not in map(posixpath.basename, DEFAULTS_FILES):
        why = msg("the game reads rules only from {names}", names=", ".join(DEFAULTS_FILES))
        library.warnings.append(written.place.problem(why, "warning"))
    return validate(merge(loader.defaults, written), Defaults, library)


class _ThemeHeading(FileHeading):
    hidden: bool = False


def load_shelf(library: Library) -> Shelf[Theme]:
    """Lists the themes that are not mere bases. Ask for one with `get` or `first_playable`."""
    loader = _Loader(library)

    def read(theme_id: str) -> Theme:
        theme = loader.theme(PATTERN.replace("*", theme_id))
        if not theme.is_playable:
            raise InputError(msg("No theme with races is installed."))
        return theme

    names = {theme_id: PATTERN.replace("*", theme_id) for theme_id in sorted(theme_ids(library))}
    headings = {
        theme_id: read_heading(library, name, _ThemeHeading) for theme_id, name in names.items()
    }
    if len(names) <= FEW:
        return Shelf.listing(headings, read, few=FEW)
    # So many are not all read at once, and bases must then be told by their looks.
    listed = {}
    for theme_id, heading in headings.items():
        # One with no heading is broken. It stays, so that its fault is told.
        if heading is None or (not heading.hidden and _may_have_races(library, names[theme_id])):
            listed[theme_id] = heading
    return Shelf.listing(listed, read, few=0)


def _may_have_races(library: Library, name: str) -> bool:
    text = read_yaml_text(library.copies(name)[-1], warnings=[])
    return bool(re.search(r"\b(races|extends|borrow)\W?\s*:", text))


def offered_first(shelf: Shelf[Theme]) -> str:
    """Returns the id of the theme for a player who has yet to choose one."""
    return shelf.first_playable(
        *(theme_id for theme_id, heading in shelf.headings.items() if heading.featured)
    )


def lineage(library: Library, theme_id: str) -> list[str]:
    """Returns the theme's id and those that it extends. It has the maps and missions of all."""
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


def _overruled(below: Mapping, written: Mapping) -> Mapping:
    """Drops from `below` each number of a standard weapon that `written` gives under `rules`."""
    below = below.without()  # With no keys, this makes a copy.
    weapons = below.section("weapons").without()
    for weapon in standard.KINDS.keys() & weapons.keys():
        given = []
        for key, (section, name) in standard.keys_in_rules(weapon).items():
            if name in written.section("rules").section(section):
                given.append(key)
        weapons[weapon] = weapons.section(weapon).without(*given)
        below["weapons"] = weapons
    return below


def _without_removed(tree: Mapping, below: Mapping) -> Mapping:
    """Takes out each inherited race, weapon or other such part that a theme sets to null."""
    for key in _REMOVABLE:
        section = tree.section(key)
        removed = [name for name in below.section(key) if name in section and section[name] is None]
        if removed:
            tree[key] = section.without(*removed)
    return tree


def _no_theme(theme_id: str, known: list[str]) -> Message:
    return suggest(msg("there is no theme “{name}”", name=theme_id), theme_id, known)


class _Loader:
    """Builds themes from their layers, and keeps the trees that several themes share."""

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
        problems: list[Problem] = []
        tree = self._tree(name, chain=(), problems=problems)
        if not problems:  # Otherwise each race of a missing parent would be reported too.
            problems += bad_references(tree)
            self._library.warnings += unused_keys(tree)
        theme = validate(tree, Theme, self._library, *problems)
        homes = partial(self._homes_of_parts, name, tree)
        neighbours = Neighbours(self._library, homes, "missions", "campaigns")
        found = located(tree, faults_of_theme(theme, neighbours))
        # What is doubtful in an inherited or borrowed part is told with the theme that it is from.
        own_file = tree.place.path
        told = [
            problem for problem in found if problem.severity == "error" or problem.path == own_file
        ]
        report(self._library, told)
        return theme

    def _homes_of_parts(self, name: str, tree: Mapping) -> set[str]:
        """Returns the ids of a theme, of those that it extends, and of those it borrows from."""
        files: set[str] = set()
        for section in map(tree.section, ("weapons", "abilities", "terrain")):
            files.update(section.section(key).place.name for key in section)
        homes = {file.split("/")[1] for file in files if file.startswith("themes/")}
        return homes.union(lineage(self._library, name.split("/")[1]))

    def _tree(self, name: str, chain: tuple[str, ...], problems: list[Problem]) -> Mapping:
        """Merges a theme's layers. `chain` has the themes that led here, to notice a circle."""
        written = body(load_yaml(self._library, name), "theme")
        written = self._with_emitter_files(name, written)
        below = self._layers_below(written, (*chain, name), problems)
        tree = merge(_overruled(below, written), written)
        return _without_removed(tree, below)

    def _layers_below(
        self, written: Mapping, chain: tuple[str, ...], problems: list[Problem]
    ) -> Mapping:
        """Returns the theme that is extended, or else the defaults, with all that is borrowed."""
        below = self.defaults
        parent = written.get("extends")
        if isinstance(parent, Scalar):
            base = self._other_theme(parent, at=parent, chain=chain, problems=problems)
            if base:
                below = base.without(*_NOT_INHERITED)
        for wanted in names_in(written.get("borrow")):
            # It is written THEME or THEME/RACE. A question mark makes it optional.
            theme_id, _slash, race = wanted.replace("?", "").partition("/")
            if "?" in wanted and theme_id not in self._known:
                continue
            if lender := self._other_theme(theme_id, wanted, chain, problems):
                below = borrow(below, lender, theme_id, race, wanted, problems)
        return below

    def _with_emitter_files(self, name: str, written: Mapping) -> Mapping:
        """Adds the files in the theme's `emitters/`, as if they were written under `emitters`."""
        folder = f"{posixpath.dirname(name)}/emitters"
        emitters = Mapping(written.place)
        names = self._library.names(f"{glob.escape(folder)}/*.yaml")
        # A theme that is not installed has its files only beside it.
        beside = written.place.path.parent.glob("emitters/[!.]*.yaml")
        for file in sorted({*map(posixpath.basename, names), *(path.name for path in beside)}):
            tree = body(load_yaml(self._library, f"{folder}/{file}"), "emitter")
            emitters.put(file.removesuffix(".yaml"), tree, tree.place)
        layer = Mapping(written.place)
        layer.put("emitters", emitters, written.place)
        return merge(layer, written) if emitters else written

    def _other_theme(
        self, theme_id: str, at: Scalar, chain: tuple[str, ...], problems: list[Problem]
    ) -> Mapping | None:
        """Returns the tree of a theme that is extended or borrowed from, or notes why not."""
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
                    raise ProblemError(*problems, *inner)
                self._trees[name] = tree
            return self._trees[name]
        problems.append(at.place.problem(why))
        return None


def theme_asked_for(library: Library, theme_id: str | None) -> tuple[str, Theme]:
    """Returns the id and the theme that was asked for, or else the first that can be played."""
    if theme_id:
        theme = load_theme(library, theme_id)
        if theme.hidden:
            raise InputError(
                msg("the theme “{name}” is hidden, so it cannot be played", name=theme_id)
            )
        return theme_id, theme
    shelf = load_shelf(library)
    if first := shelf.first_playable():
        return first, shelf.playable[first]
    if shelf.broken:
        raise ProblemError(*shelf.problems)
    raise InputError(msg("No theme with races is installed."))
