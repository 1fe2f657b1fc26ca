"""How a ship with no pilot follows its route."""

from spacewar_arcade.games.spacewar.rules.data.mission import Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.events import Flight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, crossed, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.state import Ship

_CUT_OFF = 1000  # steps


def waypoint(plan: MissionShip, leg: int) -> Hex | None:
    return Hex(*plan.route[leg]) if leg < len(plan.route) else None


def leg_after(mission: Mission, ship: Ship, flight: Flight) -> int:
    """A waypoint is passed by a course that touches it. The last must be stopped on."""
    plan, leg = mission.ships[flight.seat], ship.leg
    assert flight.start
    assert flight.end
    passed = {ship.position.at, *(at for side in crossed(flight.start, flight.end) for at in side)}
    while leg < len(plan.route) - (not plan.patrols) and plan.route[leg] in passed:
        passed.remove(Hex(*plan.route[leg]))
        leg += 1
    return leg % len(plan.route) if plan.route else 0


def course(helm: Helm, plan: MissionShip, leg: int) -> Hex:
    """To the next waypoint, or through it if the ship is too fast to stop there."""
    goal = waypoint(plan, leg) or helm.at
    is_last = leg + 1 >= len(plan.route) and not plan.patrols
    then = goal if is_last else waypoint(plan, (leg + 1) % len(plan.route)) or goal

    def steps(start: Hex, end: Hex) -> float:
        return min(helm.ground.steps(start, end, False), _CUT_OFF + distance(start, end))

    def cost(place: Hex) -> tuple[float, int, float]:
        speed = distance(helm.at, place)
        if place == goal:
            return -_CUT_OFF * 3, 0, 0
        if not is_last and any(goal in side for side in crossed(helm.at, place)):
            return steps(place, then) - _CUT_OFF * 2, speed, 0
        overshoot = max(0, speed - helm.change - steps(place, goal))
        centres = helm.field.centres
        straightness = abs(complex(*centres[place]) - complex(*centres[goal]))
        return steps(place, goal) + 2 * overshoot, speed, straightness

    return min(helm.flights, key=cost)
