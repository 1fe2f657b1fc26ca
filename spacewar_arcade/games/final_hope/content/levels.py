"""Finds and reads levels."""

import os
from functools import cache, partial
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping, locate, merge
from spacewar_arcade.games.final_hope.content.mask_file import read_mask
from spacewar_arcade.games.final_hope.content.tuning_file import tuning_tree
from spacewar_arcade.games.final_hope.rules.levels.checks import check_level
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Level
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest

FOLDER = "assets/levels"
PATTERN = f"{FOLDER}/*.yaml"
LOOSE_PREFIX = "file/"  # The id of a level from outside the library starts with this.
_LOOSE = "assets/loose-level"  # The folder of such a file is mounted here.


def level_names(library: Library) -> dict[str, str]:
    """Returns each level's file by its id, in the order of play."""
    return {PurePosixPath(name).stem: name for name in library.names(PATTERN)}


def _no_such_level(level_id: str, library: Library) -> Message:
    return suggest(msg("there is no level “{name}”", name=level_id), level_id, level_names(library))


def _read(library: Library, name: str, standard: Mapping) -> tuple[Level, Mapping]:
    """Reads a level's file, with its own `rules` laid over the standard ones."""
    tree = body(load_yaml(library, name), "level")
    if tree.get("rules") is None or isinstance(tree["rules"], Mapping):
        rules = merge(standard, tree.section("rules"))
        tree.put("rules", rules, tree.places.get("rules", tree.place))
    return validate(tree, Level, library), tree


def read_level(library: Library, name: str) -> tuple[Level, NDArray[np.uint8], Mapping]:
    """Returns a level, its mask's pixels, and the YAML tree that knows its lines."""
    level, tree = _read(library, name, tuning_tree(library))
    try:
        return level, read_mask(library.copies(level.mask)[-1], level.scale), tree
    except Fault as fault:
        raise ProblemError(tree.places["mask"].problem(fault.message)) from None


def read_level_map(library: Library, name: str) -> LevelMap:
    """Reads a level with its map. Raises ProblemError if it cannot be won."""
    level, pixels, tree = read_level(library, name)
    level_map = LevelMap(PurePosixPath(name).stem, level, pixels)
    problems = []
    for finding in check_level(level_map):
        place = locate(tree, finding.where)
        problems.append(place.problem(finding.why, finding.severity))
    if level.after and level.after not in level_names(library):
        why = _no_such_level(level.after, library)
        problems.append(tree.places["after"].problem(why, "warning"))
    library.warnings += [problem for problem in problems if problem.severity == "warning"]
    errors = [problem for problem in problems if problem.severity == "error"]
    if errors:
        raise ProblemError(*errors)
    return level_map


def find_level_map(library: Library, wanted: str) -> tuple[LevelMap, Library]:
    """Reads a level by its id or path. Also returns a library in which its pictures are found."""
    names = level_names(library)
    if not os.path.isfile(wanted):
        if wanted not in names:
            raise InputError(_no_such_level(wanted, library))
        return read_level_map(library, names[wanted]), library
    path = Path(wanted).absolute()
    if path.stem in names and library.copies(names[path.stem])[-1].samefile(path):
        return read_level_map(library, names[path.stem]), library
    if path.match(PATTERN):
        library = library.with_root(path.parents[2])
        folder = FOLDER
    else:
        library = library.with_mount(_LOOSE, path.parent)
        folder = _LOOSE
    level_map = read_level_map(library, f"{folder}/{path.name}")
    # The id keeps its scores apart from those of an installed level of the same name.
    level_map.id = f"{LOOSE_PREFIX}{level_map.id}/{level_map.fingerprint}"
    return level_map, library


def load_shelf(library: Library) -> Shelf[Level]:
    """Lists the levels without reading their masks."""
    names = level_names(library)
    standard = cache(partial(tuning_tree, library))  # It is read once, when first needed.

    def read(level_id: str) -> Level:
        level, _tree = _read(library, names[level_id], standard())
        return level

    return Shelf.of(names, read)


def tutorial_in(shelf: Shelf[Level]) -> str | None:
    for level_id, level in shelf.playable.items():
        if level.tutorial:
            return level_id
    return None


def missions_in(shelf: Shelf[Level]) -> list[str]:
    tutorial = tutorial_in(shelf)
    return [level_id for level_id in shelf.playable if level_id != tutorial]


def acts_in(shelf: Shelf[Level]) -> dict[int, list[str]]:
    """Returns the ids of each act's levels, in order."""
    acts: dict[int, list[str]] = {}
    for level_id, level in shelf.playable.items():
        if level.act:  # A level of act 0 is in no act.
            acts.setdefault(level.act, []).append(level_id)
    return dict(sorted(acts.items()))
