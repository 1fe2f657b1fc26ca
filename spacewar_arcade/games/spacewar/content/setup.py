"""Making a battle's setup, and putting its ships on the field."""

from collections.abc import Sequence
from dataclasses import astuple
from random import Random

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.field import Hex, Point, field_of
from spacewar_arcade.games.spacewar.rules.hulls import read_mask
from spacewar_arcade.games.spacewar.rules.state import (
    Entrant,
    Identity,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
)
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.upgrades import random_stats
from spacewar_arcade.i18n import Message, Text, msg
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


def deploy(setup: Setup, rng: Random) -> State:
    theme = setup.theme
    field = field_of(theme.rules.field)
    races = [rng.choice(theme.races_in(entrant.race)) for entrant in setup.entrants]
    teams = setup.teams and len(set(races) - {SENTRY}) > 1
    taken = {name for entrant in setup.entrants for name in (entrant.captain, entrant.ship) if name}
    ships = []
    for seat, (entrant, race_id) in enumerate(zip(setup.entrants, races, strict=True)):
        race, is_sentry = theme.race(race_id), race_id == SENTRY
        if is_sentry:
            stats = Stats(theme.rules.sentry.shields, 0, theme.rules.sentry.torpedo, 0)
            captain: Text | str = race.name
            name: Text | str = _name(race.ships, (race.name,), taken, rng)
        else:
            stats = entrant.stats or random_stats(theme.rules, entrant.rank, rng)
            captain = entrant.captain or _name(race.captains, theme.captains, taken, rng)
            name = entrant.ship or _name(race.ships, theme.ships, taken, rng)
        side = races.index(race_id) if teams and not is_sentry else seat
        at = entrant.at or field.corners[seat]
        heading = Point(0.0, 1.0 if at[0] <= field.rules.rows / 2 else -1.0)
        speed = theme.rules.ship.speed if entrant.speed is None else entrant.speed
        position = Position(Hex(*at), 0 if is_sentry else speed, heading)
        identity = Identity(race_id, entrant.rank, captain, name, stats, side)
        ships.append(Ship(identity, position, stats.shields, Sighting(0, position)))
    return State(setup, teams, tuple(ships), (None,) * len(ships))


def _name(own: Sequence[Text], spare: Sequence[Text], taken: set[str], rng: Random) -> Text:
    unused = [[name for name in names if name.source not in taken] for names in (own, spare)]
    name = rng.choice(unused[0] or unused[1] or own or spare)
    taken.add(name.source)
    return name
