"""Finds the ships that an effect reaches: `to`, `within`, `if` and `nearest`, in that order."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import GROUPS, OPEN_TERRAIN, Check, Effect
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.effects.bearings import points_toward
from spacewar_arcade.games.spacewar.rules.effects.verb import Occasion
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, distance


class ShipFacts(NamedTuple):
    """All that a condition can ask about a ship. Bots fill it in from what they see."""

    race: str
    shields: int
    ability_ids: Sequence[str]
    terrain: str = OPEN_TERRAIN
    speed: int = 0
    has_jumped: bool = False
    is_unseen: bool = False
    heading: Point = Point(0, 0)


def _is_of_race(theme: Theme, race: str, wanted: str) -> bool:
    races = theme.races_in(wanted)
    return race in races or theme.race(race).counts_as in races


def _holds(check: Check, theme: Theme, ship: ShipFacts, variables: Mapping[str, int]) -> bool:
    answers = (
        check.has is None or ship.ability_ids.count(check.has) >= check.stacks_needed,
        check.below is None or ship.shields < check.below,
        check.race is None or _is_of_race(theme, ship.race, check.race),
        check.terrain is None or ship.terrain == check.terrain,
        check.speed is None or ship.speed >= check.speed,
        check.heading is None or points_toward(theme, ship.heading, check.heading),
        check.jumped is None or ship.has_jumped == check.jumped,
        check.unseen is None or ship.is_unseen == check.unseen,
        check.holds_for(variables),
        not (check.unless and all_hold(check.unless, theme, ship, variables)),
    )
    return all(answers)


def all_hold(
    checks: Sequence[Check], theme: Theme, ship: ShipFacts, variables: Mapping[str, int]
) -> bool:
    return all(_holds(check, theme, ship, variables) for check in checks)


def passes(arena: Arena, checks: Sequence[Check], fighter: Fighter) -> bool:
    if not checks:
        return True
    facts = ShipFacts(
        race=fighter.ship.identity.race,
        shields=fighter.shields,
        ability_ids=fighter.ability_ids,
        terrain=arena.ground.ids.get(fighter.after.at, OPEN_TERRAIN),
        speed=fighter.after.speed,
        has_jumped=fighter.jumps,
        heading=fighter.after.heading,
        is_unseen=arena.is_unseen(fighter),
    )
    return all_hold(checks, arena.theme, facts, arena.variables)


def _group(arena: Arena, occasion: Occasion, group: str) -> list[Fighter]:
    source = occasion.source
    ships = [fighter for fighter in arena.fighters if not fighter.is_wreck]
    if occasion.origin.kind != "event":  # An event is no ship, so there is none to leave out.
        ships = [fighter for fighter in ships if fighter is not source]
    if group == "allies":
        return [fighter for fighter in ships if fighter.side == source.side]
    if group == "enemies":
        return [fighter for fighter in ships if fighter.side != source.side]
    return ships


def _named(arena: Arena, occasion: Occasion, name: str) -> list[Fighter]:
    if name == "self":
        return [occasion.source]
    if name == "other":
        return [occasion.other] if occasion.other else []
    if name in GROUPS:
        return _group(arena, occasion, name)
    # A theme's weapon may name a ship that only one of its missions has.
    mission = arena.state.setup.mission
    plans = mission.ships if mission else ()
    return [arena.fighter(seat) for seat, plan in enumerate(plans) if plan.id == name]


def _chained(ships: list[Fighter], start: Fighter, leaps: int, within: int | None) -> list[Fighter]:
    """Returns the ships that something leaps to, each the nearest to the one before."""
    chain: list[Fighter] = []
    last = start
    while len(chain) < leaps:
        gaps = {ship: distance(last.after.at, ship.after.at) for ship in ships if ship not in chain}
        in_reach = [ship for ship, gap in gaps.items() if within is None or gap <= within]
        if not in_reach:
            break
        last = min(in_reach, key=gaps.__getitem__)
        chain.append(last)
    return chain


def reached(arena: Arena, occasion: Occasion, effect: Effect) -> list[Fighter]:
    """Returns them in the order of their seats, or with `nearest` the nearest first."""
    ships = _named(arena, occasion, effect.to or occasion.usual_target)
    centre = occasion.source
    if effect.around == "other" and occasion.other:
        centre = occasion.other
        if effect.to in GROUPS:  # What spreads from a ship does not reach that ship again.
            ships = [ship for ship in ships if ship is not centre]

    def hexes_away(ship: Fighter) -> int:
        return distance(centre.after.at, ship.after.at)

    if effect.chain:
        passing = [ship for ship in ships if passes(arena, effect.checks, ship)]
        return _chained(passing, centre, effect.chain, effect.within)
    if effect.within is not None:
        ships = [ship for ship in ships if hexes_away(ship) <= effect.within]
    ships = [ship for ship in ships if passes(arena, effect.checks, ship)]
    if effect.nearest:
        return sorted(ships, key=hexes_away)[: effect.nearest]
    return ships
