"""An order while a player is still making it up."""

from typing import Literal

from spacewar_arcade.games.spacewar.rules.field import Hex, Point, along, direction
from spacewar_arcade.games.spacewar.rules.movement import point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from spacewar_arcade.games.spacewar.rules.turns import destination_refusal
from spacewar_arcade.i18n import Message, msg

Step = Literal["move", "aim", "ready"]


class Draft:
    """A destination that only an idle ship can reach holds fire without forgetting the weapon."""

    def __init__(self, seen: Observation, chosen: Action = Action.PHASERS) -> None:
        self.seen = seen
        self.chosen = chosen
        self.destination: Hex | None = None
        self.target: Hex | None = None
        self._moving = True
        self._helms = {action: seen.helm(action) for action in Action}

    @property
    def action(self) -> Action:
        if self.destination and not self._helms[self.chosen].can_reach(self.destination):
            return Action.NONE
        return self.chosen

    @property
    def step(self) -> Step:
        if self._moving:
            return "move"
        return "aim" if self.action.is_aimed and self.target is None else "ready"

    @property
    def jumps(self) -> bool:
        return self.is_jump(self.destination) if self.destination else False

    def is_jump(self, place: Hex) -> bool:
        helm = self._helms[
            self.chosen if self._helms[self.chosen].can_reach(place) else Action.NONE
        ]
        return helm.can_jump and not helm.can_fly(place)

    @property
    def flights(self) -> list[Hex]:
        return self._helms[self.chosen].flights

    @property
    def extras(self) -> list[Hex]:
        """Hexes that take a jump, or that it can fly to only by holding fire."""
        helm = self._helms[self.chosen]
        return [p for p in self.seen.field.hexes if self.can_reach(p) and not helm.can_fly(p)]

    def can_reach(self, place: Hex) -> bool:
        return any(self._helms[action].can_reach(place) for action in (self.chosen, Action.NONE))

    def choose(self, action: Action) -> None:
        self.chosen = action
        if self.destination and not self._helms[action].can_reach(self.destination):
            self.destination, self._moving = None, True

    def pick(self, place: Hex) -> Message | None:
        """Takes the hex as the destination or the target, or says why not."""
        if not self._moving and self.action.is_aimed:
            self.target = place
        elif self.can_reach(place):
            self.destination, self._moving = place, False
        else:
            return destination_refusal(self._helms[self.chosen], place)
        return None

    def move_again(self) -> None:
        self._moving = True

    def aim_again(self) -> None:
        if self.destination:
            self._moving, self.target = False, None

    def step_back(self) -> None:
        if self.step == "ready" and self.action.is_aimed:
            self.aim_again()
        else:
            self.move_again()

    @property
    def missing(self) -> Message | None:
        if self.destination is None:
            return msg("Choose where to move first.")
        if self.action.is_aimed and self.target is None:
            return msg("Choose a hex to fire at.")
        return None

    @property
    def order(self) -> Order | None:
        if self.missing or self.destination is None:
            return None
        return Order(self.destination, self.action, self.target if self.action.is_aimed else None)

    def lines_of_fire(self, destination: Hex, target: Hex) -> list[tuple[Point, Point]]:
        """From where the ship will be when it fires, through the target, to the field's edge."""
        theme, field, helm = self.seen.theme, self.seen.field, self._helms[self.chosen]
        if not (self.chosen.is_aimed and helm.can_reach(destination)):
            return []
        phasers = theme.rules.phasers
        ticks = [theme.rules.torpedo.tick]
        if self.chosen == Action.PHASERS:
            ticks = [phasers.tick, phasers.tick + phasers.pulses - 1]
        start, end, jumps = (
            field.centres[helm.at],
            field.centres[destination],
            self.is_jump(destination),
        )
        lines = []
        for tick in ticks:
            muzzle = point_at(theme, start, end, jumps, tick)
            way = direction(muzzle, field.centres[target])
            lines.append((muzzle, along(muzzle, way, field.to_edge(muzzle, way))))
        return lines
