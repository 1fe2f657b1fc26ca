"""What draws a captain: pickups, and a mission's places, ships and clock."""

from dataclasses import dataclass, field

from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast, expected_gain
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Mission
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, neighbours
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots import routes

_KEY_SHIP_WEIGHT = 2.5  # how much more a ship counts on which the mission hangs
# What each step nearer to a goal is worth, in points of shields.
_TO_REACH = 7
_TO_HOLD = 5
_TO_HUNT = 2
_TO_GUARD = 1.5
_PICKUP_A_STEP = 0.15  # as a share of the pickup's worth
_A_STEP_ASIDE = 1  # A pickup must be worth this much for each step to it.
# What being there is worth.
_ARRIVING = 200
_HOLDING = 14
_ESCORT_RADIUS = 3  # A captain comes within this many hexes of a ship that it hunts or guards.
# These are factors on its boldness, when the mission ends after some turns.
_WHEN_TIME_WINS = 0.45
_WHEN_TIME_LOSES = 1.4
_WHEN_RUNNING = 0.2  # its appetite, when it wins by getting to a place


@dataclass(frozen=True)
class Attraction:
    """A place that draws a captain toward it."""

    place: Hex
    strength: float
    radius: int = 0  # within which it has arrived
    reward: float = 0  # for being there


@dataclass
class Priorities:
    weights: dict[int, float] = field(default_factory=dict)  # of ships, by seat
    attractions: list[Attraction] = field(default_factory=list)
    boldness: float = 1  # a factor on its wish to close in and fire
    appetite: float = 1  # a factor on the worth of hurting an enemy

    def weight_of(self, ship: SeenShip) -> float:
        return self.weights.get(ship.seat, 1)


def _best_pickup(forecast: Forecast, me: SeenShip) -> list[Attraction]:
    """Returns the one hex, if any, whose effects are most worth the way there."""
    ground = forecast.seen.ground
    attractions = {}
    for kind_id, terrain in forecast.seen.theme.terrain.items():
        if not terrain.effects:
            continue
        places = [at for at, found in ground.ids.items() if found == kind_id and ground.is_open(at)]
        steps = {at: ground.steps(at, me.known.at) for at in places}
        nearest = min(steps, key=steps.__getitem__, default=None)
        if nearest is None:
            continue
        gain = expected_gain(forecast.of_terrain(me, terrain), me.side)
        if gain > steps[nearest] * _A_STEP_ASIDE:
            strength = min(_TO_REACH, gain * _PICKUP_A_STEP)
            attraction = Attraction(nearest, strength, reward=strength)
            attractions[attraction] = gain / (1 + steps[nearest])
    if not attractions:
        return []
    return [max(reversed(attractions), key=attractions.__getitem__)]  # The last of equals wins.


def priorities_of(forecast: Forecast, me: SeenShip) -> Priorities:
    seen = forecast.seen
    priorities = Priorities(attractions=_best_pickup(forecast, me))
    mission = seen.mission
    if mission is None:
        return priorities
    entry = mission.entry_of(me.seat)
    waypoint = routes.waypoint(entry, me.leg) if entry else None
    if waypoint and waypoint != me.known.at:
        priorities.attractions.append(Attraction(waypoint, _TO_HOLD, reward=_HOLDING))
    is_players_side = me.side == mission.own_side
    for condition in mission.win:
        if not goals.is_met(mission, seen.progress, condition):
            _add_condition(priorities, seen, mission, me, condition, is_wanted=is_players_side)
    for condition in mission.lose:
        if not goals.is_met(mission, seen.progress, condition):
            _add_condition(priorities, seen, mission, me, condition, is_wanted=not is_players_side)
    return priorities


def _add_condition(
    priorities: Priorities,
    seen: Observation,
    mission: Mission,
    me: SeenShip,
    condition: Condition,
    is_wanted: bool,
) -> None:
    """Adds what one condition asks, which the captain's side either wants or wants to prevent."""
    if condition.turns:  # Time works for one side, and against the other.
        priorities.boldness *= _WHEN_TIME_WINS if is_wanted else _WHEN_TIME_LOSES
    elif condition.holds:
        post = Attraction(Hex(*condition.holds), _TO_HOLD, radius=1, reward=_HOLDING)
        priorities.attractions.append(post)
    elif condition.ship_id:
        ship = seen.ships[mission.seat_of(condition.ship_id)]
        is_friend = ship.side == me.side
        at = ship.known.at
        priorities.weights[ship.seat] = _KEY_SHIP_WEIGHT
        if ship is me and condition.reaches and is_wanted:
            if not mission.win_all:  # Getting there is all that it takes.
                priorities.appetite = _WHEN_RUNNING
            priorities.attractions.append(
                Attraction(Hex(*condition.reaches), _TO_REACH, reward=_ARRIVING)
            )
        elif ship is not me and ship.alive:
            strength = _TO_GUARD if is_friend else _TO_HUNT
            priorities.attractions.append(Attraction(at, strength, radius=_ESCORT_RADIUS))


def wall_before(seen: Observation, start: Hex, goal: Hex) -> Hex | None:
    """Returns the first wall that must be shot away on the quickest way to the goal, if any."""
    steps = seen.ground.steps_to(goal) if seen.ground.walls else {}
    place = start
    while steps.get(place, 0) and place not in seen.ground.walls:
        onward = [near for near in neighbours(place) if near in steps]
        place = min(onward, key=lambda near: steps[near])
    return place if place in seen.ground.walls else None
