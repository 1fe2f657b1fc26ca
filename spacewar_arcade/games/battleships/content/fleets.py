"""Finds and reads fleets."""

from pathlib import PurePosixPath

from spacewar_arcade.content.headings import FileHeading, read_heading
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest

KIND = "fleet"
PATTERN = "rules/battleships/*.yaml"
STANDARD = "standard"


def fleet_ids(library: Library) -> list[str]:
    return [PurePosixPath(name).stem for name in library.names(PATTERN)]


def _file_of(fleet_id: str) -> str:
    return PATTERN.replace("*", fleet_id)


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
    known = fleet_ids(library)
    if fleet_id not in known:
        raise InputError(suggest(msg("there is no fleet “{name}”", name=fleet_id), fleet_id, known))
    return read_fleet(library, _file_of(fleet_id))


class _FleetHeading(FileHeading):
    rows: int = Fleet.model_fields["rows"].default
    columns: int = Fleet.model_fields["columns"].default


def _heading(library: Library, fleet_id: str) -> FileHeading | None:
    """Reads a fleet's name and size, and orders it so that smaller seas come first."""
    found = read_heading(library, _file_of(fleet_id), _FleetHeading)
    if found is None:
        return None
    return found.model_copy(update={"order": found.rows * found.columns})


def load_shelf(library: Library) -> Shelf[Fleet]:
    """Lists the fleets. Each is read whole only when `get` or `first_playable` asks for it."""
    headings = {fleet_id: _heading(library, fleet_id) for fleet_id in fleet_ids(library)}
    return Shelf.listing(headings, lambda fleet_id: read_fleet(library, _file_of(fleet_id)))
