"""Making a battle's setup, and putting its ships on the field."""

from collections.abc import Sequence
from random import Random

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.spacewar.field import Point, field_of
from spacewar_arcade.games.spacewar.hulls import read_mask
from spacewar_arcade.games.spacewar.state import (
    Entrant,
    Identity,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
)
from spacewar_arcade.games.spacewar.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.themes import load_shelf, load_theme
from spacewar_arcade.games.spacewar.upgrades import random_stats
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest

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
        if not 0 <= entrant.rank < len(theme.rules.ranks):
            return msg("there is no rank “{name}”", name=str(entrant.rank))
    return None


def pick_theme(library: Library, theme_id: str | None) -> tuple[str, Theme]:
    """The theme asked for, or else the first that can be played."""
    if theme_id:
        return theme_id, load_theme(library, theme_id)
    shelf = load_shelf(library)
    for first in shelf.playable.items():
        return first
    if shelf.broken:
        raise ProblemError(*(problem for found in shelf.broken.values() for problem in found))
    raise InputError(msg("No theme with races is installed."))


def duels(library: Library, players: int, options: Options) -> list[Setup]:
    """One battle for each race, with every ship of that race."""
    theme_id, theme = pick_theme(library, options["theme"])
    if not 0 <= options["sentries"] <= SEATS - FIRST_SENTRY_SEAT:
        raise InputError(msg("Only the third and fourth seats can hold sentries."))
    sentries = [Entrant(SENTRY)] * options["sentries"]
    races = [options["race"]] if options["race"] else list(theme.races) or [""]
    return [
        make_setup(
            library,
            theme_id,
            [Entrant(race)] * players + sentries,
            teams=options["teams"],
            pixel_perfect=options["pixel_perfect"],
            theme=theme,
        )
        for race in races
    ]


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
        at = field.corners[seat if entrant.corner is None else entrant.corner]
        heading = Point(0.0, 1.0 if at.row == 1 else -1.0)
        position = Position(at, 0 if is_sentry else theme.rules.ship.speed, heading)
        identity = Identity(race_id, entrant.rank, captain, name, stats, side)
        ships.append(Ship(identity, position, stats.shields, Sighting(0, position)))
    return State(setup, teams, tuple(ships), (None,) * len(ships))


def _name(own: Sequence[Text], spare: Sequence[Text], taken: set[str], rng: Random) -> Text:
    unused = [[name for name in names if name.source not in taken] for names in (own, spare)]
    name = rng.choice(unused[0] or unused[1] or own or spare)
    taken.add(name.source)
    return name
