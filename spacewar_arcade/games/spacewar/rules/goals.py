"""A mission's conditions: how far each has come, and whether it is won.

Every condition has a count, such as turns held or ships gone, and is met once that reaches what it
needs. A met condition stays met, except for “unhurt” and “within”, which start met and can lapse.
"""

from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.ships.outfit import ability_ids
from spacewar_arcade.games.spacewar.rules.state import MissionProgress, Ship, State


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


def _is_out_of_the_fight(ship: Ship) -> bool:
    """Whether a ship is lost, or obeys its enemy and so is as good as lost to its side."""
    return ship.is_lost or ship.side != ship.identity.own_side


def _count(mission: Mission, state: State, turn: Turn, condition: Condition) -> int:
    """Returns a condition's count after a turn. One that simply holds or not counts 1 or 0."""
    before = count_of(mission, state.progress, condition)
    if is_met(mission, state.progress, condition) and not condition.can_lapse:
        return before
    if condition.turns is not None:
        return turn.number if condition.turns else 1  # Turn 0 has always come.
    if condition.defeated is not None:
        side = [ship for ship in state.seated_ships if ship.identity.own_side == condition.defeated]
        return sum(map(_is_out_of_the_fight, side))
    if condition.holds:
        return before + 1 if is_true_now(mission, state, turn, condition) else before
    return 1 if is_true_now(mission, state, turn, condition) else 0


def progress_after(mission: Mission, state: State, turn: Turn) -> MissionProgress:
    """Counts a turn on top of the state's progress, which is still that of the turn before."""
    counts = (_count(mission, state, turn, condition) for condition in mission.conditions)
    return MissionProgress(tuple(counts))


def is_true_now(mission: Mission, state: State, turn: Turn, condition: Condition) -> bool:
    """Judges a condition for this turn alone. It is not for `turns` or `defeated`."""
    if condition.within:
        return turn.number <= condition.within
    if condition.variable:
        return state.variables.get(condition.variable, 0) >= (condition.at_least or 0)
    if condition.holds:
        place = Hex(*condition.holds)
        sides_there = {
            ship.identity.side
            for ship in state.seated_ships
            if ship.alive and distance(ship.position.at, place) <= 1
        }
        return sides_there == {condition.side}
    seat = mission.seat_of(condition.ship_id)
    ship = state.ships[seat]
    if condition.unhurt:
        return ship.tally.taken == 0
    if condition.below is not None:
        return ship.shields < condition.below
    if condition.has:
        return condition.has in ability_ids(state.setup.theme, ship.identity.race, ship.outfit)
    if condition.hit:
        return any(hit.seat == seat and hit.cause == "weapon" for hit in turn.hits)
    if condition.destroyed:
        return ship.is_lost
    return ship.alive and ship.position.at == condition.reaches


def is_won(state: State) -> bool | None:
    """Returns whether the player's side has won the mission, or None while it goes on."""
    mission = state.setup.mission
    assert mission
    if state.turn == 1:
        return None
    ships = list(zip(state.seated_ships, mission.ships, strict=True))
    if all(ship.is_lost for ship, entry in ships if entry.pilot == PLAYER):
        return False
    if any(is_met(mission, state.progress, condition) for condition in mission.lose):
        return False
    met = [is_met(mission, state.progress, condition) for condition in mission.win]
    if any(met) and (all(met) or not mission.win_all):
        return True
    enemies = (
        ship
        for ship, entry in ships
        if entry.side != mission.own_side and not ship.identity.is_sentry
    )
    if not mission.win and all(map(_is_out_of_the_fight, enemies)):
        return True
    if state.turn > (mission.limit or state.setup.theme.rules.turn.limit):
        return False
    return None


def medals(mission: Mission, progress: MissionProgress) -> list[bool]:
    return [is_met(mission, progress, condition) for condition in mission.medals]
