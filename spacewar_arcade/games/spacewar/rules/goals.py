"""A mission's conditions: how far each has come, and what follows from them.

Every condition has a count, such as turns held or ships gone, and is met once that reaches what it
needs. A met condition stays met, except for “unhurt” and “within”, which start met and can lapse.
"""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules import routes
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Event, Mission
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.state import MissionProgress, State


def needed(mission: Mission, condition: Condition) -> int:
    """Returns the count at which a condition is met."""
    if condition.defeated is not None:
        return sum(ship.side == condition.defeated for ship in mission.ships)
    return condition.lasting or condition.turns or 1


def count_of(mission: Mission, progress: MissionProgress, condition: Condition) -> int:
    if not progress.counts:  # No turn has been played yet.
        return 1 if condition.can_lapse else 0
    return progress.counts[mission.conditions.index(condition)]


def is_met(mission: Mission, progress: MissionProgress, condition: Condition) -> bool:
    return count_of(mission, progress, condition) >= needed(mission, condition)


def _count(mission: Mission, state: State, turn: Turn, condition: Condition) -> int:
    """Returns a condition's count after a turn. One that simply holds or not counts 1 or 0."""
    before = count_of(mission, state.progress, condition)
    if is_met(mission, state.progress, condition) and not condition.can_lapse:
        return before
    if condition.turns:
        return turn.number
    if condition.defeated is not None:
        return sum(
            ship.is_lost and ship.identity.side == condition.defeated for ship in state.ships
        )
    if condition.holds:
        place = Hex(*condition.holds)
        sides_there = {
            ship.identity.side
            for ship in state.ships
            if ship.alive and distance(ship.position.at, place) <= 1
        }
        return before + 1 if sides_there == {condition.side} else before
    return 1 if _is_true_now(mission, state, turn, condition) else 0


def _is_true_now(mission: Mission, state: State, turn: Turn, condition: Condition) -> bool:
    """Judges a condition that has nothing to count."""
    if condition.within:
        return turn.number <= condition.within
    seat = mission.seat_of(condition.ship_id)
    ship = state.ships[seat]
    if condition.unhurt:
        return ship.tally.taken == 0
    if condition.below is not None:
        return ship.shields < condition.below
    if condition.hit:
        return any(hit.seat == seat and hit.cause == "weapon" for hit in turn.hits)
    if condition.destroyed:
        return ship.is_lost
    return ship.alive and ship.position.at == condition.reaches


def after_turn(state: State, turn: Turn) -> tuple[State, Turn]:
    """Counts the turn, follows routes, and lets events happen and ships arrive."""
    mission = state.setup.mission
    if mission is None:
        return state, turn
    before = state.progress
    counts = (_count(mission, state, turn, condition) for condition in mission.conditions)
    state = replace(state, progress=MissionProgress(tuple(counts)))
    if is_won(state) is not None:
        return state, turn
    ships = list(state.ships)
    for flight in turn.flights:
        ship = ships[flight.seat]
        ships[flight.seat] = replace(ship, leg=routes.leg_after(mission, ship, flight))
    happened = [event for event in mission.events if is_met(mission, state.progress, event.when)]
    arrivals = _arrivals(mission, state, happened)
    for seat in arrivals:
        ships[seat] = replace(ships[seat], is_waiting=False)
    new_events = [event for event in happened if not is_met(mission, before, event.when)]
    said = tuple(event.say for event in new_events if event.say)
    return replace(state, ships=tuple(ships)), replace(turn, arrivals=arrivals, said=said)


def _arrivals(mission: Mission, state: State, happened: list[Event]) -> tuple[int, ...]:
    """Returns the seats of the waiting ships whose turn has come, and which no event keeps away."""
    called = {name for event in happened for name in event.arrives}
    awaited = {name for event in mission.events for name in event.arrives} - called
    seats = []
    for seat, plan in enumerate(mission.ships):
        if state.ships[seat].is_waiting and plan.arrives <= state.turn and plan.id not in awaited:
            seats.append(seat)
    return tuple(seats)


def is_won(state: State) -> bool | None:
    """Returns whether the player's side has won the mission, or None while it goes on."""
    mission = state.setup.mission
    assert mission
    if state.turn == 1:
        return None
    ships = list(zip(state.ships, mission.ships, strict=True))
    if all(ship.is_lost for ship, plan in ships if plan.pilot == PLAYER):
        return False
    if any(is_met(mission, state.progress, condition) for condition in mission.lose):
        return False
    met = [is_met(mission, state.progress, condition) for condition in mission.win]
    if any(met) and (all(met) or not mission.win_all):
        return True
    enemies = (
        ship
        for ship, plan in ships
        if plan.side != mission.own_side and not ship.identity.is_sentry
    )
    if not mission.win and all(ship.is_lost for ship in enemies):
        return True
    if state.turn > (mission.limit or state.setup.theme.rules.turn.limit):
        return False
    return None


def medals(mission: Mission, progress: MissionProgress) -> list[bool]:
    return [is_met(mission, progress, condition) for condition in mission.medals]
