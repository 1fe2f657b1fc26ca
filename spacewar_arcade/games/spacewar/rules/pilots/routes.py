"""How a ship with no pilot follows its route.

A route is a list of waypoints, and a ship's `leg` is the index of the one that it is making for.
"""

from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.mission import Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.events import Flight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, crossed, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.state import Ship

_CUT_OFF = 1000  # The way to a hex that cannot be reached counts as this many steps more.


class _CourseCost(NamedTuple):
    """Courses are compared by these, in this order. Lower is better."""

    steps: float
    speed: int = 0
    gap: float = 0  # field units from the waypoint


def waypoint(entry: MissionShip, leg: int) -> Hex | None:
    return Hex(*entry.route[leg]) if leg < len(entry.route) else None


def leg_after(mission: Mission, ship: Ship, flight: Flight) -> int:
    """Returns the index of the ship's next waypoint after a flight.

    A course passes a waypoint by touching it. The last one of a route stays the goal.
    """
    entry = mission.ships[flight.seat]
    leg = ship.leg
    assert flight.start
    assert flight.end
    passed = {ship.position.at}
    for hexes in crossed(flight.start, flight.end):
        passed.update(hexes)
    passable = len(entry.route) if entry.patrols else len(entry.route) - 1
    while leg < passable and entry.route[leg] in passed:
        passed.remove(Hex(*entry.route[leg]))
        leg += 1
    return leg % len(entry.route) if entry.route else 0


def course(helm: Helm, entry: MissionShip, leg: int) -> Hex:
    """Returns a destination at the next waypoint, or beyond it if the ship cannot stop there."""
    goal = waypoint(entry, leg) or helm.at  # With no route, it stays as near as it can.
    is_last = leg + 1 >= len(entry.route) and not entry.patrols
    next_goal = goal
    if entry.route and not is_last:
        next_goal = Hex(*entry.route[(leg + 1) % len(entry.route)])

    def steps(start: Hex, end: Hex) -> float:
        around_walls = helm.ground.steps(start, end, may_shoot=False)
        return min(around_walls, _CUT_OFF + distance(start, end))

    def cost_after_passing(place: Hex) -> _CourseCost:
        return _CourseCost(steps(place, next_goal), speed=distance(helm.at, place))

    def cost_of_coming_near(place: Hex) -> _CourseCost:
        speed = distance(helm.at, place)
        # A ship that comes too fast must fly past the waypoint, and as far back again.
        overshoot = max(0, speed - helm.change - steps(place, goal))
        centres = helm.field.centres
        gap = abs(complex(*centres[place]) - complex(*centres[goal]))
        return _CourseCost(steps(place, goal) + 2 * overshoot, speed, gap)

    def passes_goal(place: Hex) -> bool:
        return any(goal in hexes for hexes in crossed(helm.at, place))

    # Best is to end on the waypoint, then to pass through it, and then to come near.
    flights = helm.flights
    if goal in flights:
        return goal
    if not is_last and (passing := list(filter(passes_goal, flights))):
        return min(passing, key=cost_after_passing)

    return min(flights, key=cost_of_coming_near)
