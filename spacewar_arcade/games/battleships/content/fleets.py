"""Finds and reads fleets."""

from functools import partial
from pathlib import PurePosixPath

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml_reader import load_yaml
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest

KIND = "fleet"
PATTERN = "rules/battleships/*.yaml"
STANDARD = "standard"


def fleet_ids(library: Library) -> list[str]:
    return [PurePosixPath(name).stem for name in library.names(PATTERN)]


def read_fleet(library: Library, name: str) -> Fleet:
    tree = body(load_yaml(library, name), KIND)
    fleet = validate(tree, Fleet, library)
    if not fits(fleet.sea()):
        place = tree.places["ships"]
        why = msg(
            "these ships do not fit without touching, so they can be played only close-packed"
        )
        library.warnings.append(Problem(place.path, place.line, why, "warning"))
    return fleet


def load_fleet(library: Library, fleet_id: str) -> Fleet:
    if fleet_id not in (known := fleet_ids(library)):
        raise InputError(suggest(msg("there is no fleet “{name}”", name=fleet_id), fleet_id, known))
    return read_fleet(library, PATTERN.replace("*", fleet_id))


def load_shelf(library: Library) -> Shelf[Fleet]:
    shelf = Shelf.of(fleet_ids(library), partial(load_fleet, library))
    return shelf.in_order(lambda fleet: fleet.sea().size)
