"""An order while a player is still making it up."""

from itertools import compress
from typing import Literal

import numpy as np

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.geometry.paths import paths_from, trace, unit
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.i18n import Message, msg

# Cover stops a shot at a hex's edge. A shot that comes within this many hexes of a centre is there.
_NEAR_ENOUGH = 0.3
OrderStep = Literal["move", "aim", "ready"]


class PendingOrder:
    """Holds the action, destination and target that the player has picked so far.

    `chosen` is the selected action, and `action` is the one that will be ordered. They differ when
    the destination can be reached only by holding fire.
    """

    def __init__(self, seen: Observation, chosen: str = "", seat: int | None = None) -> None:
        """With no seat it is for the ship whose order is due; with one it is a guess."""
        ship = seen.me if seat is None else seen.ships[seat]
        assert ship
        self.seen = seen
        self.ship = ship
        self.weapons = seen.weapons(seat)
        actions = (*self.weapons, HOLD_FIRE, SELF_DESTRUCT)
        self.actions = [action for action in actions if seen.allows(action, ship.seat)]
        usable = [action for action in (chosen, *self.actions) if not self.why_not(action)]
        # A mine is laid only on purpose.
        self.chosen = next(
            action for action in usable if action == HOLD_FIRE or self._is_shot(action)
        )
        self.destination: Hex | None = None
        self.target: Hex | None = None
        self._moving = True
        self._fields_of_fire: dict[tuple[str, Hex], list[Hex]] = {}
        self._helms = {action: seen.helm(action, seat) for action in self.actions}

    def why_not(self, action: str) -> Message | None:
        return self.seen.why_not(action, self.ship.seat)

    @property
    def action(self) -> str:
        if self.destination and not self._helms[self.chosen].can_reach(self.destination):
            return HOLD_FIRE
        return self.chosen

    def _is_shot(self, action: str) -> bool:
        weapon = self.weapons.get(action)
        return bool(weapon and weapon.is_aimed)

    @property
    def is_aimed(self) -> bool:
        return self._is_shot(self.action)

    @property
    def helm(self) -> Helm:
        return self._helms[self.chosen]

    @property
    def step(self) -> OrderStep:
        if self._moving:
            return "move"
        return "aim" if self.is_aimed and self.target is None else "ready"

    @property
    def jumps(self) -> bool:
        return self.is_jump(self.destination) if self.destination else False

    def is_jump(self, place: Hex) -> bool:
        helm = self.helm if self.helm.can_reach(place) else self._helms[HOLD_FIRE]
        return helm.is_jump(place)

    @property
    def flights(self) -> list[Hex]:
        return self._helms[self.chosen].flights

    @property
    def extras(self) -> list[Hex]:
        """Hexes that take a jump, or that it can fly to only by holding fire."""
        idle = self._helms[HOLD_FIRE]
        return sorted({*idle.flights, *idle.jumps, *self.helm.jumps} - {*self.flights})

    def can_reach(self, place: Hex) -> bool:
        return any(self._helms[action].can_reach(place) for action in (self.chosen, HOLD_FIRE))

    def choose(self, action: str) -> None:
        self.chosen = action
        if self.destination and not self._helms[action].can_reach(self.destination):
            self.destination = None
            self._moving = True
        self._keep_target_if_it_bears()

    def _keep_target_if_it_bears(self) -> None:
        if self.destination and self.helm.why_not_aim(self.destination, self.target):
            self.target = None

    def pick(self, place: Hex) -> Message | None:
        """Takes the hex as the destination or the target, or says why not."""
        if not self._moving and self.is_aimed and self.destination:
            if why := self.helm.why_not_aim(self.destination, place):
                return why
            self.target = place
        elif self.can_reach(place):
            self.destination = place
            self._moving = False
            self._keep_target_if_it_bears()
        else:
            return self.helm.why_not_go(place)
        return None

    def field_of_fire(self, destination: Hex) -> list[Hex]:
        key = (self.chosen, destination)
        if key not in self._fields_of_fire:
            self._fields_of_fire[key] = field_of_fire(self.helm, destination)
        return self._fields_of_fire[key]

    def move_again(self) -> None:
        self._moving = True

    def aim_again(self) -> None:
        if self.destination:
            self._moving = False
            self.target = None

    def step_back(self) -> None:
        if self.step == "ready" and self.is_aimed:
            self.aim_again()
        else:
            self.move_again()

    @property
    def missing(self) -> Message | None:
        if self.destination is None:
            return msg("Choose where to move first.")
        if self.is_aimed and self.target is None:
            return msg("Choose a hex to fire at.")
        return None

    @property
    def order(self) -> Order | None:
        if self.missing or self.destination is None:
            return None
        return Order(self.destination, self.action, self.target if self.is_aimed else None)


def lines_of_fire(helm: Helm, destination: Hex, target: Hex) -> list[tuple[Point, ...]]:
    """Returns where the shots would go if they met no ship.

    For a beam, these are its first and its last pulse.
    """
    weapon = helm.weapon
    field = helm.field
    if not (weapon and weapon.is_aimed and helm.can_reach(destination)):
        return []
    if not helm.targets(destination, [target]):
        return []
    lines = []
    for tick in sorted({weapon.tick, weapon.last_tick}):
        muzzle = helm.muzzle(destination, tick)
        ticks = helm.theme.rules.turn.ticks
        for path in paths_from(helm.ground, weapon, ticks, muzzle, field.centres[target]):
            last = path.legs[-1]
            flown_at_edge = last.flown + max(0, field.to_edge(last.start, last.way))
            lines.append(path.points(min(path.length, flown_at_edge)))
    return lines


def field_of_fire(helm: Helm, destination: Hex) -> list[Hex]:
    """Returns the hexes that the weapon bears on, within its range and with no cover between."""
    weapon = helm.weapon
    field = helm.field
    if not (weapon and weapon.is_aimed and helm.can_reach(destination)):
        return []
    places = helm.targets(destination)
    muzzle = complex(*helm.muzzle(destination, weapon.tick))
    # These arrays have an entry for each place. Points are complex numbers, x + yj.
    offsets = np.array([complex(*field.centres[place]) for place in places], complex) - muzzle
    muzzles = np.full(len(places), muzzle)
    # It is traced as a beam, which goes straight and takes no time.
    straight = weapon.model_copy(update={"kind": "beam"})
    lengths = trace(helm.ground, straight, ticks=0, muzzles=muzzles, ways=unit(offsets)).total
    is_reached = lengths + field.rules.hex_width * _NEAR_ENOUGH >= np.abs(offsets)
    return list(compress(places, is_reached))
