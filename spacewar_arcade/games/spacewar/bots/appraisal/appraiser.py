"""Answers what verbs ask of a bot. The rules' `Appraiser` says what each answer means."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from spacewar_arcade.games.spacewar.bots.appraisal import variables
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import (
    Forecast,
    ShipKey,
    expected_gain,
    key_of,
)
from spacewar_arcade.games.spacewar.bots.appraisal.outlook import HORIZON, WEIGHTS, Outlook
from spacewar_arcade.games.spacewar.bots.appraisal.spawns import spawn_worth
from spacewar_arcade.games.spacewar.bots.ship_values import whole_worth
from spacewar_arcade.games.spacewar.rules import outfit
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.effects.field_verbs import course_of_current
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Status, Tally

_PUSH = 2  # what being pushed one hex costs a ship
_STAYING = 0.4  # the chance that a ship is still on new terrain when that begins to count
_COVER = 3  # what it is worth to be on terrain that hides
_NEXT_USE = 0.8  # A variable's reward comes only with a later order, so it counts this much.
_MOST_THRESHOLDS = 3  # of a variable that are looked at
_MOST_THOROUGH = 20  # changes that are judged with shots in a turn. Any others are judged without.
# At depth 0 a change is judged by all that follows from it, and at depth 1 by its triggers alone.
# At this depth it counts for nothing.
_DEEPEST = 2


def forecast_of(seen: Observation) -> Forecast:
    return Forecast(seen, BotAppraiser(seen))


class BotAppraiser:
    def __init__(self, seen: Observation, depth: int = 0) -> None:
        self._seen = seen
        self._depth = depth
        self._thorough_left = _MOST_THOROUGH if depth == 0 else 0
        self._answers: dict[tuple[ShipKey, object], float] = {}

    def _outlook_in(self, seen: Observation) -> Outlook:
        return Outlook(Forecast(seen, BotAppraiser(seen, self._depth + 1)))

    @cached_property
    def _outlook(self) -> Outlook:
        return self._outlook_in(self._seen)

    def _once(self, ship: SeenShip, question: object, answer: Callable[[], float]) -> float:
        """Works an answer out when it is first asked for, unless the question lies too deep."""
        if self._depth >= _DEEPEST:
            return 0
        key = key_of(ship), question
        if key not in self._answers:
            self._answers[key] = answer()
        return self._answers[key]

    def _difference(self, ship: SeenShip, changed: SeenShip) -> FloatArray:
        """Returns how much better the changed ship would fare, in each of the coming turns."""
        outlook = self._outlook
        if self._thorough_left <= 0:
            return outlook.left_alone(changed) - outlook.left_alone(ship)
        self._thorough_left -= 1
        return outlook.in_battle(changed) - outlook.in_battle(ship)

    def _gain(self, ship: SeenShip, changed: SeenShip, turns: slice = slice(None)) -> float:
        gain = float(self._difference(ship, changed)[turns] @ WEIGHTS[turns])
        return max(gain, -whole_worth(ship))  # A ship can be lost only once.

    def ability_on(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        if self._depth > 0:
            # An outlook repeats a shot turn after turn, and each adds one turn to the status.
            ship = _without(ship, ability_id)
            turns = 1
        question = "give", ability_id, turns
        gain = self._once(ship, question, lambda: self._given(ship, ability_id, turns))
        for condition, worth in variables.open_goals(self._seen, ship.identity.side):
            plan = self._seen.plan_of(ship.seat)
            if condition.has == ability_id and plan and plan.id == condition.ship:
                gain += worth
        return gain

    def _given(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        """A status that the ship has already can still gain a stack, and last for longer."""
        most_stacks = self._seen.theme.abilities[ability_id].stacks
        given = outfit.with_status(ship.outfit, Status(ability_id, turns), most_stacks)
        changed = replace(ship, outfit=given)
        old = outfit.status_of(ship.outfit, ability_id)
        turns_left = _turns_after_this(old)
        last = turns or HORIZON
        gain = 0.0
        if old and old.stacks < most_stacks:
            gain += self._gain(ship, changed, slice(min(turns_left, last)))
        if turns_left < last:
            gain += self._gain(_without(ship, ability_id), changed, slice(turns_left, last))
        return gain

    def status_on(self, ship: SeenShip, ability_id: str) -> float:
        turns = slice(_turns_after_this(outfit.status_of(ship.outfit, ability_id)))
        # In an outlook, a cure would seem to gain again in every turn, and so pay for the illness.
        if turns.stop == 0 or self._depth > 0:
            return 0
        free = _without(ship, ability_id)
        return self._once(ship, ("take", ability_id), lambda: self._gain(free, ship, turns))

    def push_of(self, ship: SeenShip, effect: Effect) -> float:
        if not effect.toward:
            return -_PUSH * abs(effect.push or 0)
        seen = self._seen
        _end, is_aground = course_of_current(seen.theme, seen.ground, ship.known.at, effect)
        return -seen.theme.rules.ship.collision_damage if is_aground else 0

    def reload_of(self, ship: SeenShip) -> float:
        return self._once(ship, "reload", lambda: self._gain(ship, replace(ship, tally=Tally())))

    def weapons_on(self, ship: SeenShip, weapon_ids: tuple[str, ...]) -> float:
        rearmed = replace(ship, outfit=replace(ship.outfit, weapons=weapon_ids))
        return self._once(ship, ("weapons", weapon_ids), lambda: self._gain(ship, rearmed))

    def spawn_by(self, ship: SeenShip, effect: Effect) -> float:
        return self._once(ship, effect, lambda: spawn_worth(self._outlook, ship, effect))

    def terrain_under(self, ship: SeenShip, kind_id: str) -> float:
        old_id = self._seen.ground.ids.get(ship.known.at, "")

        def gain() -> float:
            return _STAYING * (self._standing_on(ship, kind_id) - self._standing_on(ship, old_id))

        return self._once(ship, ("terrain", old_id, kind_id), gain)

    def _standing_on(self, ship: SeenShip, kind_id: str) -> float:
        terrain = self._seen.theme.terrain.get(kind_id)
        if terrain is None:
            return 0
        gain = expected_gain(self._outlook.forecast.of_terrain(ship, terrain), ship.identity.side)
        return gain + _COVER if terrain.hides else gain

    def variable_for(self, ship: SeenShip, name: str, value: int, is_added: bool) -> float:
        old = self._seen.variables.get(name, 0)
        new = old + value if is_added else value
        gain = 0.0
        for condition, worth in variables.open_goals(self._seen, ship.identity.side):
            if condition.variable == name:
                gain += worth * variables.share_of_way(old, new, condition.at_least or 0)
        if self._depth == 0:
            question = "variable", name, new
            gain += self._once(ship, question, lambda: self._unlocked(ship, name, new))
        return gain

    def _unlocked(self, ship: SeenShip, name: str, new: int) -> float:
        """Values a variable's way to the thresholds that effects wait for, as a charge's is."""
        seen = self._seen
        old = seen.variables.get(name, 0)
        thresholds = variables.thresholds_of(seen.theme, name)
        open_ones = [least for least in thresholds if least > min(old, new)]

        def next_turn_at(value: int) -> float:
            supposed = replace(seen, variables=seen.variables | {name: value})
            return float(self._outlook_in(supposed).in_battle(ship)[0])

        gain = 0.0
        for least in open_ones[:_MOST_THRESHOLDS]:
            if self._thorough_left > 0:
                self._thorough_left -= 1
                reward = next_turn_at(least) - next_turn_at(least - 1)
                gain += _NEXT_USE * reward * variables.share_of_way(old, new, least)
        return gain


def _turns_after_this(status: Status | None) -> int:
    if status is None:
        return 0
    return HORIZON if status.turns is None else status.turns - 1


def _without(ship: SeenShip, ability_id: str) -> SeenShip:
    return replace(ship, outfit=outfit.without_status(ship.outfit, ability_id))
