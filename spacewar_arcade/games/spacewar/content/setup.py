"""Makes a battle's setup."""

from collections.abc import Sequence
from dataclasses import astuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.checks.findings import no_such
from spacewar_arcade.games.spacewar.content.maps import load_map
from spacewar_arcade.games.spacewar.content.masks import read_mask
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM, size_for
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError

FIRST_SENTRY_SEAT = 2  # The first two seats are captains'.
_SIDES = range(100)


def make_setup(
    library: Library,
    theme_id: str,
    entrants: Sequence[Entrant],
    *,
    teams: bool = False,
    pixel_perfect: bool = False,
    map_id: str | None = None,
    theme: Theme | None = None,
) -> Setup:
    """Makes a battle, or raises InputError if it cannot be fought. `theme` saves loading it."""
    theme = theme or load_theme(library, theme_id)
    grid: Grid = ()
    if map_id == RANDOM:
        theme = theme.with_field(*size_for(theme.rules.field, len(entrants)))
    elif map_id:
        found = load_map(library, theme_id, theme, map_id)
        grid = found.rows
        theme = theme.sized_for(grid)
        if found.music is not None:
            theme = theme.model_copy(update={"music": found.music})
    if why := why_not_fight(theme, entrants, grid) or _too_few(entrants):
        raise InputError(why)
    masks = masks_of(library, theme, entrants) if pixel_perfect else {}
    return Setup(theme_id, theme, tuple(entrants), teams, masks, map_id or "", grid)


def masks_of(library: Library, theme: Theme, entrants: Sequence[Entrant]) -> dict[str, Mask]:
    races = {race for entrant in entrants for race in theme.races_in(entrant.race)}
    pictures = {race: library.find(theme.race(race).picture) for race in races}
    return {race: read_mask(picture) for race, picture in pictures.items() if picture}


def _is_captain(entrant: Entrant) -> bool:
    return entrant.race != SENTRY and entrant.commander is None


def _too_few(entrants: Sequence[Entrant]) -> Message | None:
    captains = [entrant for entrant in entrants if _is_captain(entrant)]
    if len(entrants) > MOST_SHIPS or len(captains) < 2:
        return msg("A battle needs two to twelve seats, and players or bots in two of them.")
    if len({entrant.side for entrant in captains}) == 1 and captains[0].side is not None:
        return msg("Everyone is on one side.")
    return None


def why_not_fight(theme: Theme, entrants: Sequence[Entrant], grid: Grid) -> Message | None:
    """Says why these ships cannot fight in that theme and on that grid, or returns None."""
    if not theme.races:
        return msg("this theme has no races; it is only a base for others")
    for seat, entrant in enumerate(entrants):
        earlier_captains = [n for n in range(seat) if _is_captain(entrants[n])]
        if entrant.commander is not None and entrant.commander not in earlier_captains:
            return msg("A wingman needs a leader in an earlier seat.")
        if entrant.side is not None and entrant.side not in _SIDES:
            return msg("sides are written as numbers, such as 1,1,2,2")
        if entrant.race == SENTRY and not theme.sentry:
            return msg("this theme has no sentry gun")
        if entrant.race not in (*theme.choices, SENTRY):
            return no_such("race", entrant.race, theme.choices)
        if entrant.at and entrant.at not in field_of(theme.rules.field).centres:
            return msg("That is outside the field.")
        if entrant.at in ground_of(theme, grid).walls:
            return msg("Something is in the way.")
        figures = astuple(entrant.stats) if entrant.stats else ()
        if any(figure < 0 for figure in (entrant.speed or 0, *figures)):
            return msg("A ship's figures cannot be below zero.")
        if not 0 <= entrant.rank < len(theme.rules.ranks):
            return msg("there is no rank “{name}”", name=str(entrant.rank))
    return None
