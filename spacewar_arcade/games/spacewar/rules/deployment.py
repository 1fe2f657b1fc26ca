"""Puts a battle's ships on the field."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from spacewar_arcade.games.spacewar.rules import shown_plans
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, Ground, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM, make_map
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.state import (
    Identity,
    Outfit,
    Position,
    Setup,
    Ship,
    Sighting,
    State,
    Stats,
    Status,
)
from spacewar_arcade.i18n import Text

_ELBOW_ROOM = 2  # Ships of one side start this many hexes apart, where they can.


def deploy(setup: Setup, rng: Random) -> State:
    theme = setup.theme
    races = [rng.choice(theme.races_in(entrant.race)) for entrant in setup.entrants]
    # A team game that would have only one team becomes a free-for-all.
    team_of = _sides(setup, races, teams=True)
    crewed_teams = {team for team, race in zip(team_of, races, strict=True) if race != SENTRY}
    teams = setup.teams and len(crewed_teams) > 1
    sides = _sides(setup, races, teams)
    grid, places = _lay_out(setup, sides, rng)
    taken = {entrant.captain for entrant in setup.entrants if entrant.captain}
    taken |= {entrant.ship for entrant in setup.entrants if entrant.ship}
    ships = []
    for seat, race in enumerate(races):
        identity = _identity(setup, seat, race, sides[seat], taken, rng)
        ships.append(_ship(setup, seat, identity, places[seat]))
    starts = {name: variable.start for name, variable in setup.declared_variables.items()}
    orders = (None,) * len(ships)
    return State(setup, teams, tuple(ships), orders, grid=grid, variables=starts | setup.variables)


def _identity(
    setup: Setup, seat: int, race_id: str, side: int, taken_names: set[str], rng: Random
) -> Identity:
    theme = setup.theme
    entrant = setup.entrants[seat]
    race = theme.race(race_id)
    if race_id == SENTRY:
        stats = upgrades.sentry_stats(theme)
        captain: Text | str = race.name
        name: Text | str = _name(race.ships, (race.name,), taken_names, rng)
    else:
        stats = entrant.stats or _stats(setup, seat, race_id, rng)
        captain = entrant.captain or _name(race.captains, theme.captains, taken_names, rng)
        name = entrant.ship or _name(race.ships, theme.ships, taken_names, rng)
    if setup.mission:
        entry = setup.mission.ships[seat]
        name = entry.name or name
        if entry.shields is not None:
            stats = replace(stats, shields=entry.shields)
    identity = Identity(race_id, entrant.rank, captain, name, stats, side, entrant.commander)
    if plans := shown_plans.plan_count(setup, seat, race_id):
        character = shown_plans.character_of(setup, seat, race_id)
        return replace(identity, plans=plans, character=character)
    return identity


def _ship(setup: Setup, seat: int, identity: Identity, at: Hex) -> Ship:
    rules = setup.theme.rules
    speed = setup.entrants[seat].speed
    if identity.is_sentry:
        speed = 0
    elif speed is None:
        speed = rules.ship.speed
    toward_middle = Point(0.0, 1.0 if at.row <= rules.field.rows / 2 else -1.0)
    position = Position(at, speed, toward_middle)
    shields = identity.stats.shields
    is_late = False
    outfit = Outfit()
    if mission := setup.mission:
        entry = mission.ships[seat]
        shields -= entry.damage
        is_late = mission.is_late(entry)
        stacks = Counter(entry.abilities)
        statuses = tuple(Status(name, entry.lasts.get(name), stacks[name]) for name in stacks)
        outfit = Outfit(statuses, entry.weapons)
    last_seen = Sighting(turn=0, position=position)
    return Ship(
        identity,
        position,
        max(0, shields),
        last_seen,
        is_waiting=is_late,
        outfit=outfit,
        outfit_as_known=outfit,
    )


def _stats(setup: Setup, seat: int, race: str, rng: Random) -> Stats:
    theme = setup.theme
    entrant = setup.entrants[seat]
    if entrant.build:
        return upgrades.fitted(theme, race, entrant.build)
    is_planned = seat in (setup.planners or ())
    build = upgrades.spend(theme, race, entrant.rank, None if is_planned else rng)
    return upgrades.fitted(theme, race, build)


def _sides(setup: Setup, races: Sequence[str], teams: bool) -> list[int]:
    """Returns each seat's side.

    A ship that is put on no side has one of its own, or in a team game that of its race.
    """
    given = {entrant.side for entrant in setup.entrants} - {None}
    # Sides that people give are numbered from 1.
    first_spare = 1 if given else 0
    spare = (side for side in count(first_spare) if side not in given)
    sides: list[int] = []
    by_race: dict[str, int] = {}
    for entrant, race in zip(setup.entrants, races, strict=True):
        if entrant.commander is not None:
            sides.append(sides[entrant.commander])
        elif entrant.side is not None:
            sides.append(entrant.side)
        else:
            new_side = next(spare)
            if teams and race != SENTRY:
                sides.append(by_race.setdefault(race, new_side))
            else:
                sides.append(new_side)
    return sides


def starts_in(grid: Grid) -> dict[int, list[Hex]]:
    """Returns the starts that a map marks with digits, by side."""
    found: dict[int, list[Hex]] = {}
    for row, symbols in enumerate(grid, 1):
        for column, symbol in enumerate(symbols, 1):
            if symbol.isdigit():
                found.setdefault(int(symbol), []).append(Hex(row, column))
    return dict(sorted(found.items()))


def _without_starts(row: str) -> str:
    return "".join(OPEN if symbol.isdigit() else symbol for symbol in row)


def _lay_out(setup: Setup, sides: Sequence[int], rng: Random) -> tuple[Grid, list[Hex]]:
    """Returns the terrain, and the hex on which each ship starts."""
    entrants = setup.entrants
    fleet_sizes = Counter(sides)
    grid = tuple(_without_starts(row) for row in setup.grid)
    corners = ground_of(setup.theme, grid).field.corners
    if setup.map_id == RANDOM:
        grid, made_starts = make_map(setup.theme, list(fleet_sizes.values()), rng)
        starts = dict(zip(fleet_sizes, made_starts, strict=True))
    elif grid:
        starts = _starts_by_side(setup, sides, starts_in(setup.grid))
    elif setup.has_sides or len(entrants) > len(corners):
        starts = _starts_by_side(setup, sides, {n: [at] for n, at in enumerate(corners, 1)})
    else:  # As in the original game, each seat has its corner.
        return grid, [Hex(*(entrant.at or corners[n])) for n, entrant in enumerate(entrants)]
    return grid, _places(setup, ground_of(setup.theme, grid), sides, starts)


def _places(
    setup: Setup, ground: Ground, sides: Sequence[int], starts: dict[int, list[Hex]]
) -> list[Hex]:
    """Returns each seat's hex: the one that it asks for, or else one by its side's starts."""
    places = {seat: Hex(*entrant.at) for seat, entrant in enumerate(setup.entrants) if entrant.at}
    # Sides with no start come last, so that they can keep away from all the others.
    for seat in sorted(range(len(sides)), key=lambda seat: sides[seat] not in starts):
        if seat not in places:
            side_starts = starts.setdefault(sides[seat], [])
            places[seat] = _place(ground, side_starts, taken=list(places.values()))
    return [places[seat] for seat in range(len(sides))]


def _starts_by_side(
    setup: Setup, sides: Sequence[int], marked: dict[int, list[Hex]]
) -> dict[int, list[Hex]]:
    """Gives a numbered side the starts with its number, and shares out the rest in order."""
    starts = {}
    for entrant in setup.entrants:
        if entrant.side and entrant.side in marked:
            starts[entrant.side] = marked.pop(entrant.side)
    unmarked = [side for side in dict.fromkeys(sides) if side not in starts]
    # There may be more sides than starts, or fewer.
    return starts | dict(zip(unmarked, marked.values(), strict=False))


def _place(ground: Ground, side_starts: list[Hex], taken: Sequence[Hex]) -> Hex:
    """Returns a free start of the ship's side, or else a hex near those.

    A side with no start gets one far from all ships, which is added to `side_starts`.
    """
    if unused := [place for place in side_starts if place not in taken]:
        return unused[0]
    # Only hexes that are joined to this one are used, so that no ship is walled in.
    if side_starts:
        origin = side_starts[0]
    elif taken:
        origin = taken[0]
    else:
        origin = next(at for at in ground.field.hexes if ground.is_open(at))
    free = [at for at in ground.steps_to(origin) if ground.is_open(at) and at not in taken]
    if not free:  # The field is full, so ships must share a hex.
        free = list(side_starts or taken or [origin])

    def room(place: Hex) -> int:
        return min((distance(place, other) for other in taken), default=0)

    def is_plain(place: Hex) -> bool:
        return place not in ground.terrain

    if side_starts:  # `free` has the nearest hexes first, and `max` takes the first of equals.
        return max(free, key=lambda at: (min(_ELBOW_ROOM, room(at)), is_plain(at)))
    side_starts.append(max(free, key=lambda at: (is_plain(at), room(at))))
    return side_starts[0]


def _name(names: Sequence[Text], spare: Sequence[Text], taken: set[str], rng: Random) -> Text:
    """Picks a name that no other ship has, if there is one, and adds it to `taken`."""
    unused = [name for name in names if name.source not in taken]
    unused_spare = [name for name in spare if name.source not in taken]
    name = rng.choice(unused or unused_spare or names or spare)
    taken.add(name.source)
    return name
