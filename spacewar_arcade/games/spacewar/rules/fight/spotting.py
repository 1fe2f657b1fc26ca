"""The ability `sees`, by which one side sees a ship that is unseen to the others."""

from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.ships import outfit
from spacewar_arcade.games.spacewar.rules.state import Ship, Sighting, Spotting, State


def _sight_of(arena: Arena, fighter: Fighter) -> int:
    """Returns how many hexes far it sees the unseen.

    What it was just given counts too, since it is with the next orders that sight is of use.
    """
    theme = arena.theme
    given = outfit.ability_ids(theme, fighter.identity.race, fighter.outfit)
    sights = [0]
    for ability_id in (*fighter.ability_ids, *given):
        ability = theme.abilities[ability_id]
        if fighter.is_at_rest:  # There is no order for `when` to go by.
            is_at_work = ability.when == "always"
        else:
            is_at_work = outfit.is_at_work(ability, fighter.order.action, fighter.jumps)
        if is_at_work and ability_id not in fighter.switched_off:
            sights.append(ability.sees)
    return max(sights)


def _spotted(ship: Ship, sides: set[int], turn: int) -> Ship:
    older = [spotting for spotting in ship.spottings if spotting.side not in sides]
    new = [Spotting(side, Sighting(turn, ship.position)) for side in sorted(sides)]
    return replace(ship, spottings=(*older, *new))


def with_spottings(arena: Arena, state: State) -> State:
    """Notes on each unseen ship of the state after a turn which sides see it all the same."""
    if not any(ship.cloaked or ship.spottings for ship in state.ships):
        return state
    lookouts = [(fighter, _sight_of(arena, fighter)) for fighter in arena.fighters]
    lookouts = [(fighter, sight) for fighter, sight in lookouts if sight and fighter.shields >= 0]
    ships = []
    for ship in state.ships:
        if not ship.cloaked:
            ships.append(replace(ship, spottings=()))
            continue
        sides = {
            fighter.side
            for fighter, sight in lookouts
            if distance(fighter.after.at, ship.position.at) <= sight
            and arena.ground.is_in_line(fighter.after.at, ship.position.at, blocking="sight")
        }
        ships.append(_spotted(ship, sides - {ship.side}, state.turn - 1))
    return replace(state, ships=tuple(ships))
