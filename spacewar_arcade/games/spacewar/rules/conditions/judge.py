"""Judges conditions and works counts out. The rules, the bots and campaigns all ask here."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count, Crowd
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.bearings import (
    arcs_toward,
    is_on_far_side,
    points_toward,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground


class ShipFacts(NamedTuple):
    """All that a condition can ask about one ship."""

    race: str
    shields: int
    ability_ids: Sequence[str]
    full_shields: int = 0
    terrain: str = OPEN_TERRAIN
    speed: int = 0
    has_jumped: bool = False
    is_unseen: bool = False
    heading: Point = Point(0, 0)
    at: Hex = Hex(1, 1)
    side: int = 1
    is_spawned: bool = False
    action: str = HOLD_FIRE


class ShipLookup(NamedTuple):
    """Finds the other ships that a condition can ask about. It looks only when one does ask."""

    named: Callable[[str], ShipFacts | None]  # by a role such as `self`, or by a mission's id
    everyone: Callable[[], Sequence[ShipFacts]]
    ground: Ground | None = None


ALONE = ShipLookup(named=lambda _name: None, everyone=tuple)


class Judge:
    def __init__(
        self, theme: Theme, variables: Mapping[str, int], lookup: ShipLookup = ALONE
    ) -> None:
        self._theme = theme
        self._variables = variables
        self._ships = lookup

    def all_hold(self, checks: Sequence[Check], ship: ShipFacts) -> bool:
        return all(self._holds(check, ship) for check in checks)

    def count(self, count: Count, reached: ShipFacts) -> int:
        ship = self._ships.named(count.of) if count.of else reached
        if count.variable:
            return max(0, self._variables.get(count.variable, 0))
        if ship is None:
            return 0
        if count.has:
            return ship.ability_ids.count(count.has)
        if count.missing:
            return max(0, ship.full_shields - ship.shields) // count.missing
        if count.near:
            return self._size_of(count.near, ship)
        if count.hexes == "moved":
            return ship.speed
        return distance(self._source_for(ship).at, ship.at)

    def _source_for(self, ship: ShipFacts) -> ShipFacts:
        return self._ships.named("self") or ship

    def _holds(self, check: Check, reached: ShipFacts) -> bool:
        ship = self._ships.named(check.of) if check.of else reached
        if ship is None:
            return False
        return (
            check.holds_for(self._variables)
            and self._is_such_a_ship(check, ship)
            and self._has_moved_so(check, ship)
            and self._stands_so(check, ship)
            and not (check.unless and self.all_hold(check.unless, ship))
        )

    def _is_such_a_ship(self, check: Check, ship: ShipFacts) -> bool:
        percent = check.below_percent
        answers = (
            check.has is None or ship.ability_ids.count(check.has) >= check.stacks_needed,
            check.below is None or ship.shields < check.below,
            percent is None or 100 * ship.shields < percent * ship.full_shields,
            check.race is None or self._is_of_race(ship.race, check.race),
            check.side is None or ship.side == check.side,
            check.spawned is None or ship.is_spawned == check.spawned,
        )
        return all(answers)

    def _is_of_race(self, race: str, wanted: str) -> bool:
        races = self._theme.races_in(wanted)
        return race in races or self._theme.race(race).counts_as in races

    def _has_moved_so(self, check: Check, ship: ShipFacts) -> bool:
        answers = (
            check.terrain is None or ship.terrain == check.terrain,
            check.speed is None or ship.speed >= check.speed,
            check.heading is None or points_toward(self._theme, ship.heading, check.heading),
            check.jumped is None or ship.has_jumped == check.jumped,
            check.unseen is None or ship.is_unseen == check.unseen,
            check.used is None or ship.action == check.used,
        )
        return all(answers)

    def _stands_so(self, check: Check, ship: ShipFacts) -> bool:
        """Judges what a condition says of where the ship is among the others."""
        if check.near and self._size_of(check.near, ship) < check.ships_needed:
            return False
        if check.away is None and check.arc is None and check.clear is None:
            return True
        source = self._source_for(ship).at
        if check.away is not None and distance(source, ship.at) < check.away:
            return False
        if check.arc and check.arc not in arcs_toward(self._theme, ship.at, ship.heading, source):
            return False
        ground = self._ships.ground
        if check.clear is None or ground is None:
            return True
        return ground.is_in_line(source, ship.at, "shots") == check.clear

    def _size_of(self, crowd: Crowd, ship: ShipFacts) -> int:
        return len(self.members_of(crowd, ship))

    def members_of(self, crowd: Crowd, ship: ShipFacts) -> list[ShipFacts]:
        """Returns a crowd's ships. Unseen ones are left out, lest that give them away."""
        around = [
            other
            for other in self._ships.everyone()
            if 0 < distance(ship.at, other.at) <= crowd.within and not other.is_unseen
        ]
        if crowd.ships == "allies":
            around = [other for other in around if other.side == ship.side]
        if crowd.ships == "enemies":
            around = [other for other in around if other.side != ship.side]
        if crowd.clear and (ground := self._ships.ground):
            around = [other for other in around if ground.is_in_line(other.at, ship.at, "shots")]
        if crowd.opposite:
            source = self._source_for(ship)
            around = [
                other
                for other in around
                if is_on_far_side(self._theme, source.at, ship.at, other.at)
            ]
        return [other for other in around if self.all_hold(crowd.checks, other)]
