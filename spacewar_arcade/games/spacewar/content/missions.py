"""Reads missions, and makes a battle's setup of one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.checks.findings import located, report
from spacewar_arcade.games.spacewar.content.checks.mission_checks import faults_in
from spacewar_arcade.games.spacewar.content.checks.neighbours import Neighbours
from spacewar_arcade.games.spacewar.content.maps import check_grid, load_map
from spacewar_arcade.games.spacewar.content.themes import lineage
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission, rows_in
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM, size_for
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.i18n import msg, nmsg
from spacewar_arcade.storage.problems import InputError, ProblemError

PATTERN = "themes/*/missions/*.yaml"


@dataclass(frozen=True)
class LoadedMission:
    """A mission, with all that it is played on."""

    id: str
    mission: Mission
    theme_id: str
    theme: Theme  # with a field of the map's size
    grid: Grid

    @property
    def playable_indexes(self) -> list[int]:
        """The indexes of the ships that people can take: the player's, and then the bots'."""
        ships = self.mission.ships
        piloted = [index for index, ship in enumerate(ships) if ship.is_piloted]
        return sorted(piloted, key=lambda index: ships[index].pilot != PLAYER)

    def setup(self, captains: Sequence[str] = ("",)) -> Setup:
        """Makes a battle in which the named captains have the first seats.

        The player's ships that are left over are dealt out to them in turn, as wingmen.
        """
        ships = self.mission.ships
        captains_ships = self.playable_indexes[: len(captains)]
        if len(captains_ships) < len(captains):
            why = nmsg(
                "This mission has a ship for {count} player only.",
                "This mission has ships for {count} players only.",
                len(captains_ships),
            )
            raise InputError(why)
        # `order` has the index of the mission's ship for each seat.
        order = [*captains_ships, *(n for n in range(len(ships)) if n not in captains_ships)]
        wingmen = [n for n in order[len(captains_ships) :] if ships[n].pilot == PLAYER]
        entrants = []
        for seat, index in enumerate(order):
            ship = ships[index]
            at = Hex(*ship.at) if ship.at else None
            entrant = Entrant(ship.race, ship.rank, at=at, speed=ship.speed, side=ship.side)
            if index in captains_ships:
                entrant = replace(entrant, captain=captains[seat] or None)
            elif index in wingmen:
                entrant = replace(entrant, commander=wingmen.index(index) % len(captains_ships))
            entrants.append(entrant)
        return Setup(
            self.theme_id,
            self.theme,
            tuple(entrants),
            map_id=self.mission.map or "",
            grid=self.grid,
            mission_id=self.id,
            mission=self.mission.model_copy(update={"ships": tuple(ships[n] for n in order)}),
        )


def players_of(setup: Setup, captains: Sequence[Player]) -> list[Player | None]:
    """Returns who plays each seat: the captains, and then the bots that the mission names."""
    assert setup.mission
    players: list[Player | None] = list(captains)
    for ship in setup.mission.ships[len(captains) :]:
        has_bot = ship.is_piloted and ship.pilot != PLAYER
        players.append(Player(ship.pilot) if has_bot else None)
    return players


def with_mission_field(theme: Theme, mission: Mission, grid: Grid) -> Theme:
    """Returns the theme with a field of the mission's size."""
    if grid:
        return theme.sized_for(grid)
    if mission.map == RANDOM:
        return theme.with_field(*size_for(theme.rules.field, len(mission.ships)))
    return theme


def _with_grid(
    library: Library, tree: Mapping, mission: Mission, theme_id: str, theme: Theme
) -> tuple[Mission, Grid]:
    """Returns the mission, with its map's music if it has none of its own, and its grid."""
    if mission.grid is not None:
        if mission.map:
            why = msg("a mission has either “map” or “grid”")
            raise ProblemError(tree.places["grid"].problem(why))
        grid = rows_in(mission.grid)
        check_grid(library, tree, grid, theme)
        return mission, grid
    if not mission.map or mission.map == RANDOM:
        return mission, ()
    quiet = Library(library.roots, library.mounts)  # The map's warnings are not the mission's.
    try:
        named_map = load_map(quiet, theme_id, theme, mission.map)
    except InputError as error:
        raise ProblemError(tree.places["map"].problem(error.message)) from None
    if mission.music is None:
        mission = mission.model_copy(update={"music": named_map.music})
    return mission, named_map.rows


def checked_mission(
    library: Library,
    tree: Mapping,
    mission_id: str,
    mission: Mission,
    theme_id: str,
    theme: Theme,
    is_refitted: bool = False,
) -> LoadedMission:
    """Finds a mission's map and checks the mission on it. Raises ProblemError."""
    mission, grid = _with_grid(library, tree, mission, theme_id, theme)
    theme = with_mission_field(theme, mission, grid)
    campaigns = Neighbours(library, partial(lineage, library, theme_id), "campaigns")
    report(library, located(tree, faults_in(mission, theme, grid, campaigns, is_refitted)))
    return LoadedMission(mission_id, mission, theme_id, theme, grid)


def read_mission(
    library: Library, name: str, within: tuple[str, Theme] | None = None
) -> LoadedMission:
    theme_id, theme = within or parts.theme_around(library, name)
    tree = body(load_yaml(library, name), "mission")
    mission_id = PurePosixPath(name).stem
    return checked_mission(
        library, tree, mission_id, validate(tree, Mission, library), theme_id, theme
    )


def load_mission(library: Library, theme_id: str, theme: Theme, mission_id: str) -> LoadedMission:
    why = msg("there is no mission “{name}”", name=mission_id)
    name = parts.name_of(library, theme_id, "missions", mission_id, why)
    return read_mission(library, name, (theme_id, theme))


def load_missions(library: Library, theme_id: str, theme: Theme) -> Shelf[LoadedMission]:
    names = parts.names_in(library, theme_id, "missions")
    shelf = Shelf.of(
        names, lambda mission_id: read_mission(library, names[mission_id], (theme_id, theme))
    )
    return shelf.in_order(lambda found: found.mission.order)


def themes_with_missions(library: Library, themes: Shelf[Theme]) -> Shelf[Theme]:
    return themes.only(lambda theme_id: bool(parts.names_in(library, theme_id, "missions")))
