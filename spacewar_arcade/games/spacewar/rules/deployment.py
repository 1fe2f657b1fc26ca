"""Puts a battle's ships on the field."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, Ground, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM, make_map
from spacewar_arcade.games.spacewar.rules.state import (
    Identity,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
)
from spacewar_arcade.i18n import Text


def deploy(setup: Setup, rng: Random) -> State:
    theme, mission = setup.theme, setup.mission
    races = [rng.choice(theme.races_in(entrant.race)) for entrant in setup.entrants]
    teams = setup.teams and len(set(_sides(setup, races, True)) - _sentries(races)) > 1
    sides = _sides(setup, races, teams)
    grid, places = _lay_out(setup, sides, rng)
    taken = {name for entrant in setup.entrants for name in (entrant.captain, entrant.ship) if name}
    ships = []
    for seat, (entrant, race_id) in enumerate(zip(setup.entrants, races, strict=True)):
        race, is_sentry = theme.race(race_id), race_id == SENTRY
        if is_sentry:
            stats = upgrades.sentry_stats(theme)
            captain: Text | str = race.name
            name: Text | str = _name(race.ships, (race.name,), taken, rng)
        else:
            stats = entrant.stats or _stats(setup, seat, race_id, rng)
            captain = entrant.captain or _name(race.captains, theme.captains, taken, rng)
            name = entrant.ship or _name(race.ships, theme.ships, taken, rng)
        if plan := mission and mission.ships[seat]:
            name = plan.name or name
            stats = stats if plan.shields is None else replace(stats, shields=plan.shields)
        at = places[seat]
        heading = Point(0.0, 1.0 if at.row <= theme.rules.field.rows / 2 else -1.0)
        speed = theme.rules.ship.speed if entrant.speed is None else entrant.speed
        position = Position(at, 0 if is_sentry else speed, heading)
        who = Identity(race_id, entrant.rank, captain, name, stats, sides[seat], entrant.commander)
        is_late = bool(mission and plan and mission.is_late(plan))
        shields = max(0, stats.shields - (plan.damage if plan else 0))
        ships.append(Ship(who, position, shields, Sighting(0, position), is_waiting=is_late))
    return State(setup, teams, tuple(ships), (None,) * len(ships), grid=grid)


def _stats(setup: Setup, seat: int, race: str, rng: Random) -> Stats:
    theme, entrant = setup.theme, setup.entrants[seat]
    if entrant.build:
        return upgrades.fitted(theme, race, entrant.build)
    is_planned = seat in (setup.planners or ())
    build = upgrades.spend(theme, race, entrant.rank, None if is_planned else rng)
    return upgrades.fitted(theme, race, build)


def _sentries(races: Sequence[str]) -> set[int]:
    return {seat for seat, race in enumerate(races) if race == SENTRY}


def _sides(setup: Setup, races: Sequence[str], teams: bool) -> list[int]:
    """A ship that is put on no side has one of its own, or in a team game its race's."""
    given = {entrant.side for entrant in setup.entrants} - {None}
    spare = (side for side in count(bool(given)) if side not in given)
    sides: list[int] = []
    by_race: dict[str, int] = {}
    for entrant, race in zip(setup.entrants, races, strict=True):
        if entrant.commander is not None:
            sides.append(sides[entrant.commander])
        elif entrant.side is not None:
            sides.append(entrant.side)
        else:
            own = next(spare)
            sides.append(by_race.setdefault(race, own) if teams and race != SENTRY else own)
    return sides


def starts_in(grid: Grid) -> dict[int, list[Hex]]:
    found: dict[int, list[Hex]] = {}
    for row, symbols in enumerate(grid, 1):
        for column, symbol in enumerate(symbols, 1):
            if symbol.isdigit():
                found.setdefault(int(symbol), []).append(Hex(row, column))
    return dict(sorted(found.items()))


def _lay_out(setup: Setup, sides: Sequence[int], rng: Random) -> tuple[Grid, list[Hex]]:
    """The terrain, and where each ship starts."""
    fleets, entrants = Counter(sides), setup.entrants
    grid = tuple("".join(OPEN if s.isdigit() else s for s in row) for row in setup.grid)
    corners = ground_of(setup.theme, grid).field.corners
    if setup.map_id == RANDOM:
        grid, made = make_map(setup.theme, list(fleets.values()), rng)
        starts = dict(zip(fleets, made, strict=True))
    elif (
        grid or entrants[4:] or any(e.side is not None or e.commander is not None for e in entrants)
    ):
        marked = starts_in(setup.grid) if grid else {n: [at] for n, at in enumerate(corners, 1)}
        starts = {e.side: marked.pop(e.side) for e in entrants if e.side and e.side in marked}
        unmarked = [side for side in fleets if side not in starts]
        starts |= zip(unmarked, marked.values(), strict=False)
    else:
        return grid, [Hex(*(e.at or corner)) for e, corner in zip(entrants, corners, strict=False)]
    ground = ground_of(setup.theme, grid)
    places = {seat: Hex(*entrant.at) for seat, entrant in enumerate(entrants) if entrant.at}
    for seat in sorted(range(len(sides)), key=lambda seat: sides[seat] not in starts):
        if seat not in places:
            places[seat] = _place(ground, starts.setdefault(sides[seat], []), [*places.values()])
    return grid, [places[seat] for seat in range(len(sides))]


def _place(ground: Ground, own: list[Hex], taken: Sequence[Hex]) -> Hex:
    """A start of its side, or else a hex near those; with none, one far from all ships."""
    if unused := [place for place in own if place not in taken]:
        return unused[0]
    known = own or taken or [next(filter(ground.is_open, ground.field.hexes))]
    free = [at for at in ground.steps_to(known[0]) if ground.is_open(at) and at not in taken]

    def room(place: Hex) -> int:
        return min((distance(place, other) for other in taken), default=0)

    def is_plain(place: Hex) -> bool:
        return place not in ground.terrain

    if own:  # `free` has the nearest first
        return max(free or known, key=lambda at: (min(2, room(at)), is_plain(at)))
    own.append(max(free or known, key=lambda at: (is_plain(at), room(at))))
    return own[0]


def _name(own: Sequence[Text], spare: Sequence[Text], taken: set[str], rng: Random) -> Text:
    unused = [[name for name in names if name.source not in taken] for names in (own, spare)]
    name = rng.choice(unused[0] or unused[1] or own or spare)
    taken.add(name.source)
    return name
