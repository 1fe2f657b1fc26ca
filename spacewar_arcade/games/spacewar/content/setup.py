"""Makes a battle's setup."""

from collections.abc import Sequence
from dataclasses import astuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.field import field_of
from spacewar_arcade.games.spacewar.rules.hulls import read_mask
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, suggest

SEATS = 4
FIRST_SENTRY_SEAT = 2


def make_setup(
    library: Library,
    theme_id: str,
    entrants: Sequence[Entrant],
    *,
    teams: bool = False,
    pixel_perfect: bool = False,
    theme: Theme | None = None,
) -> Setup:
    """Raises InputError for a battle that cannot be fought. `theme` saves loading it again."""
    theme = theme or load_theme(library, theme_id)
    if why := refusal(theme, entrants):
        raise InputError(why)
    masks = {}
    if pixel_perfect:
        for race in {race for entrant in entrants for race in theme.races_in(entrant.race)}:
            if picture := library.find(theme.race(race).picture):
                masks[race] = read_mask(picture)
    return Setup(theme_id, theme, tuple(entrants), teams, masks)


def refusal(theme: Theme, entrants: Sequence[Entrant]) -> Message | None:
    if not theme.races:
        return msg("this theme has no races; it is only a base for others")
    if len(entrants) > SEATS or sum(entrant.race != SENTRY for entrant in entrants) < 2:
        return msg("A battle needs two to four ships, and two that are not sentries.")
    for entrant in entrants:
        if entrant.race == SENTRY and not theme.sentry:
            return msg("this theme has no sentry gun")
        if entrant.race not in (*theme.choices, SENTRY):
            why = msg("there is no race “{name}”", name=entrant.race)
            return suggest(why, entrant.race, theme.choices)
        if entrant.at and entrant.at not in field_of(theme.rules.field).centres:
            return msg("That is outside the field.")
        if (entrant.speed or 0) < 0 or min(astuple(entrant.stats) if entrant.stats else (0,)) < 0:
            return msg("A ship's figures cannot be below zero.")
        if not 0 <= entrant.rank < len(theme.rules.ranks):
            return msg("there is no rank “{name}”", name=str(entrant.rank))
    return None
