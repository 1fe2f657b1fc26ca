"""How a ship with no pilot follows its route."""

from spacewar_arcade.games.spacewar.rules.data.mission import Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.events import Flight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, crossed, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.state import Ship

_CUT_OFF = 1000  # The way to a hex that cannot be reached counts as this many steps more.


def waypoint(plan: MissionShip, leg: int) -> Hex | None:
    return Hex(*plan.route[leg]) if leg < len(plan.route) else None


def leg_after(mission: Mission, ship: Ship, flight: Flight) -> int:
    """Returns the index of the ship's next waypoint after a flight.

    A course passes a waypoint by touching it. The last one of a route stays the goal.
    """
    plan = mission.ships[flight.seat]
    leg = ship.leg
    assert flight.start
    assert flight.end
    passed = {ship.position.at, *(at for side in crossed(flight.start, flight.end) for at in side)}
    passable = len(plan.route) if plan.patrols else len(plan.route) - 1
    while leg < passable and plan.route[leg] in passed:
        passed.remove(Hex(*plan.route[leg]))
        leg += 1
    return leg % len(plan.route) if plan.route else 0


def course(helm: Helm, plan: MissionShip, leg: int) -> Hex:
    """Returns a destination at the next waypoint, or beyond it if the ship cannot stop there."""
    goal = waypoint(plan, leg) or helm.at
    is_last = leg + 1 >= len(plan.route) and not plan.patrols
    next_goal = goal if is_last else waypoint(plan, (leg + 1) % len(plan.route)) or goal

    def steps(start: Hex, end: Hex) -> float:
        return min(helm.ground.steps(start, end, False), _CUT_OFF + distance(start, end))

    def cost(place: Hex) -> tuple[float, int, float]:
        """Best is to end on the waypoint, then to pass through it, and then to come near."""
        speed = distance(helm.at, place)
        if place == goal:
            return -_CUT_OFF * 3, 0, 0
        if not is_last and any(goal in side for side in crossed(helm.at, place)):
            return steps(place, next_goal) - _CUT_OFF * 2, speed, 0
        overshoot = max(0, speed - helm.change - steps(place, goal))
        centres = helm.field.centres
        gap = abs(complex(*centres[place]) - complex(*centres[goal]))
        return steps(place, goal) + 2 * overshoot, speed, gap

    return min(helm.flights, key=cost)
