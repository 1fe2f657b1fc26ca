"""Puts a battle's ships on the field."""

from collections.abc import Sequence
from random import Random

from spacewar_arcade.games.spacewar.rules.field import Hex, Point, field_of
from spacewar_arcade.games.spacewar.rules.state import (
    Identity,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
)
from spacewar_arcade.games.spacewar.rules.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.upgrades import random_stats
from spacewar_arcade.i18n import Text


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
