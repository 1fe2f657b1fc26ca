"""Finds the ships that an effect reaches: by `to`, `within` and `if`, and then a few of those."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.conditions.judge import Judge, ShipFacts, ShipLookup
from spacewar_arcade.games.spacewar.rules.data.checks import GROUPS, SPAWNED, Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.effects.verb import Occasion
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance


def _judge(arena: Arena, occasion: Occasion) -> Judge:
    def named(name: str) -> ShipFacts | None:
        ships = _named(arena, occasion, name)
        return arena.facts_of(ships[0]) if ships else None

    def everyone() -> list[ShipFacts]:
        return [arena.facts_of(fighter) for fighter in _on_the_field(arena)]

    return Judge(arena.theme, arena.variables, ShipLookup(named, everyone, arena.ground))


def passes(arena: Arena, occasion: Occasion, checks: Sequence[Check], fighter: Fighter) -> bool:
    if not checks:
        return True
    return _judge(arena, occasion).all_hold(checks, arena.facts_of(fighter))


def times_for(arena: Arena, occasion: Occasion, count: Count | None, fighter: Fighter) -> int:
    """Returns what an effect's `per` comes to on that ship."""
    if count is None:
        return 1
    return _judge(arena, occasion).count(count, arena.facts_of(fighter))


def _on_the_field(arena: Arena) -> list[Fighter]:
    return [fighter for fighter in arena.fighters if not fighter.is_wreck]


def _group(arena: Arena, source: Fighter, group: str, with_source: bool) -> list[Fighter]:
    ships = [fighter for fighter in _on_the_field(arena) if with_source or fighter is not source]
    if group == "allies":
        return [fighter for fighter in ships if fighter.side == source.side]
    if group == "enemies":
        return [fighter for fighter in ships if fighter.side != source.side]
    return ships


def _named(arena: Arena, occasion: Occasion, name: str) -> list[Fighter]:
    source = occasion.source
    if name == "self":
        return [source]
    if name == "other":
        return [occasion.other] if occasion.other else []
    if name in GROUPS:
        # An event is no ship, and a hex is no shelter, so then nobody is left out.
        with_source = occasion.origin.kind == "event" or occasion.aim is not None
        return _group(arena, source, name, with_source)
    # A theme's weapon may name a ship that only one of its missions has.
    mission = arena.state.setup.mission
    if mission and (seats := mission.seats_with_id(name)):
        return [arena.fighter(seat) for seat in seats]
    if name == SPAWNED:
        return [
            fighter for fighter in _on_the_field(arena) if fighter.identity.owner == source.seat
        ]
    seat = {"giver": occasion.giver, "owner": source.identity.owner}.get(name)
    return [] if seat is None else [arena.fighter(seat)]


def _chained(ships: list[Fighter], start: Hex, leaps: int, within: int | None) -> list[Fighter]:
    """Returns the ships that something leaps to, each the nearest to the one before."""
    chain: list[Fighter] = []
    last = start
    while len(chain) < leaps:
        gaps = {ship: distance(last, ship.after.at) for ship in ships if ship not in chain}
        in_reach = [ship for ship, gap in gaps.items() if within is None or gap <= within]
        if not in_reach:
            break
        chain.append(min(in_reach, key=gaps.__getitem__))
        last = chain[-1].after.at
    return chain


def _a_few_of(arena: Arena, effect: Effect, ships: list[Fighter], centre: Hex) -> list[Fighter]:
    if effect.nearest:
        ships = sorted(ships, key=lambda ship: distance(centre, ship.after.at))[: effect.nearest]
    if effect.weakest:
        standing = [ship for ship in ships if ship.shields >= 0]
        ships = sorted(standing, key=lambda ship: ship.shields)[: effect.weakest]
    if effect.random and len(ships) > effect.random:
        ships = arena.luck.sample(ships, effect.random)
    return ships


def reached(arena: Arena, occasion: Occasion, effect: Effect) -> list[Fighter]:
    """Returns the ships that an effect reaches, by seat or with `nearest` the nearest first."""
    within = effect.within
    area = occasion.hex_for(effect) if effect.is_area else None
    if area:
        ships = _named(arena, occasion, effect.to or "all")
        centre = area
        if within is None and effect.to in (None, *GROUPS):  # One ship is reached wherever it is.
            within = 0
    else:
        from_the_source = replace(occasion, aim=None)
        ships = _named(arena, from_the_source, effect.to or occasion.usual_target)
        centre = occasion.source.after.at
    if effect.around == "other" and occasion.other:
        centre = occasion.other.after.at
        if effect.to in GROUPS:  # What spreads from a ship does not reach that ship again.
            ships = [ship for ship in ships if ship is not occasion.other]
    if within is not None and not effect.chain:
        ships = [ship for ship in ships if distance(centre, ship.after.at) <= within]
    ships = [ship for ship in ships if passes(arena, occasion, effect.checks, ship)]
    if effect.chain:
        return _chained(ships, centre, effect.chain, within)
    return _a_few_of(arena, effect, ships, centre)
