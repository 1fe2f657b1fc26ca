"""Answers what verbs ask of a bot. The rules' `Appraiser` says what each answer means."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from spacewar_arcade.games.spacewar.bots.appraisal import variables
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import (
    Effort,
    Forecast,
    ShipKey,
    expected_gain,
    key_of,
)
from spacewar_arcade.games.spacewar.bots.appraisal.outlook import HORIZON, WEIGHTS, Outlook
from spacewar_arcade.games.spacewar.bots.appraisal.spawns import spawn_worth
from spacewar_arcade.games.spacewar.bots.ship_values import whole_worth
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import Condition
from spacewar_arcade.games.spacewar.rules.effects.field_verbs import course_of_current
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships import outfit
from spacewar_arcade.games.spacewar.rules.ships.upgrades import stats_of
from spacewar_arcade.games.spacewar.rules.state import Outfit, Status, Tally

_PUSH = 2  # what being pushed one hex costs a ship
_A_PASSENGER = 10  # what it is worth to set a friend down
_STAYING = 0.4  # the chance that a ship is still on new terrain when that begins to count
_COVER = 3  # what it is worth to be on terrain that hides
_NEXT_USE = 0.8  # A variable's reward comes only with a later order, so it counts this much.
_MOST_THRESHOLDS = 2  # of a variable that are looked at
# At depth 0 a change is judged by all that follows from it. At depth 1 only a status and a spawned
# ship are, and the status by its triggers alone. At this depth nothing is.
_DEEPEST = 2
# A theme may have any number of effects, but a turn's time is limited. Once outlooks have followed
# this many, they leave shots out. After the second number, only shields and goals count.
_THOROUGH_EFFORT = 700
_MOST_EFFORT = 1400


def forecast_of(seen: Observation) -> Forecast:
    return Forecast(seen, BotAppraiser(seen, Effort()))


def rough_forecast_of(seen: Observation) -> Forecast:
    """Returns a quicker one, which is enough to guess where another ship will go."""
    return Forecast(seen, BotAppraiser(seen, Effort(), depth=1))


class BotAppraiser:
    def __init__(self, seen: Observation, effort: Effort, depth: int = 0) -> None:
        self._seen = seen
        self._effort = effort
        self._depth = depth
        self._answers: dict[tuple[ShipKey, object], float] = {}

    @cached_property
    def _outlook(self) -> Outlook:
        deeper = BotAppraiser(self._seen, self._effort, self._depth + 1)
        return Outlook(Forecast(self._seen, deeper, self._effort))

    @cached_property
    def _goals(self) -> dict[Condition, float]:
        return variables.open_goals(self._seen)

    def _sign_for(self, ship: SeenShip) -> int:
        """Returns 1 for the player's side, for which a goal's worth is given, and else -1."""
        mission = self._seen.mission
        return 1 if mission and ship.side == mission.own_side else -1

    def _cached(
        self, ship: SeenShip, question: object, answer: Callable[[], float], deepest: int = 0
    ) -> float:
        """Works an answer out when it is first asked for, unless it is asked below `deepest`."""
        if self._depth > deepest:
            return 0
        key = key_of(ship), question
        if key not in self._answers:
            # A deeper answer is one side of a comparison that has begun, so it is always given.
            is_too_late = self._depth == 0 and self._effort.spent > _MOST_EFFORT
            self._answers[key] = 0 if is_too_late else answer()
        return self._answers[key]

    @property
    def _is_thorough(self) -> bool:
        is_at_leisure = self._effort.spent < _THOROUGH_EFFORT and not self._effort.is_hurried
        return self._depth == 0 and is_at_leisure

    def _difference(self, ship: SeenShip, changed: SeenShip) -> FloatArray:
        """Returns how much better the changed ship would fare, in each of the coming turns."""
        outlook = self._outlook
        if self._is_thorough:
            return outlook.in_battle(changed) - outlook.in_battle(ship)
        return outlook.left_alone(changed) - outlook.left_alone(ship)

    def _gain(self, ship: SeenShip, changed: SeenShip, turns: slice = slice(None)) -> float:
        gain = float(self._difference(ship, changed)[turns] @ WEIGHTS[turns])
        return max(gain, -whole_worth(ship))  # A ship can be lost only once.

    def ability_on(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        if self._depth > 0:
            # An outlook repeats a shot turn after turn, and each adds one turn to the status.
            ship = _without(ship, ability_id)
            turns = 1
        elif ship.seat < len(self._seen.ships):
            # One answer serves for all of a ship's courses, so it is given for where it is now.
            ship = self._seen.ships[ship.seat]
        question = "give", ability_id, turns
        gain = self._cached(ship, question, lambda: self._given(ship, ability_id, turns), deepest=1)
        entry = self._seen.entry_of(ship.seat)
        for condition, worth in self._goals.items():
            if condition.has == ability_id and entry and entry.id == condition.ship:
                gain += self._sign_for(ship) * worth
        return gain

    def _given(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        """Values giving a status. One that is held can still gain a stack, and last longer."""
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
        if turns.stop == 0:
            return 0
        free = _without(ship, ability_id)
        return self._cached(ship, ("take", ability_id), lambda: self._gain(free, ship, turns))

    def push_of(self, ship: SeenShip, effect: Effect) -> float:
        if not effect.toward:
            return -_PUSH * abs(effect.push or 0)
        seen = self._seen
        _end, is_aground = course_of_current(seen.theme, seen.ground, ship.known.at, effect)
        return -seen.theme.rules.ship.collision_damage if is_aground else 0

    def passengers_of(self, ship: SeenShip) -> float:
        """Values having them back on the field, where friends can help and enemies harm."""
        aboard = [other for other in self._seen.ships if other.carrier == ship.seat]
        friends = sum(other.side == ship.side for other in aboard)
        enemies = len(aboard) - friends
        return _A_PASSENGER * (friends - enemies)

    def race_for(self, ship: SeenShip, race: str) -> float:
        stats = stats_of(self._seen.theme, race)
        changed = replace(ship, identity=replace(ship.identity, race=race, stats=stats))
        shields = stats.shields - ship.identity.stats.shields
        return shields + self._cached(ship, ("become", race), lambda: self._gain(ship, changed))

    def reload_of(self, ship: SeenShip) -> float:
        return self._cached(ship, "reload", lambda: self._gain(ship, replace(ship, tally=Tally())))

    def weapons_on(self, ship: SeenShip, weapon_ids: tuple[str, ...]) -> float:
        rearmed = replace(ship, outfit=replace(ship.outfit, weapons=weapon_ids))
        return self._cached(ship, ("weapons", weapon_ids), lambda: self._gain(ship, rearmed))

    def weapon_for(self, ship: SeenShip, weapon_id: str) -> float:
        theme = self._seen.theme
        learnt = outfit.with_weapon(theme, ship.identity.race, ship.outfit, weapon_id)
        return self.weapons_on(ship, tuple(outfit.weapons_of(theme, ship.identity.race, learnt)))

    def spawn_by(self, ship: SeenShip, effect: Effect) -> float:
        parent = replace(ship, outfit=Outfit())  # What it spawns does not hang on its statuses.
        question = "spawn", effect.spawn, effect.pilot, effect.turns, effect.side
        return self._cached(
            parent, question, lambda: spawn_worth(self._outlook, parent, effect), deepest=1
        )

    def terrain_under(self, ship: SeenShip, kind_id: str) -> float:
        old_id = self._seen.ground.ids.get(ship.known.at, "")

        def gain() -> float:
            return _STAYING * (self._standing_on(ship, kind_id) - self._standing_on(ship, old_id))

        return self._cached(ship, ("terrain", old_id, kind_id), gain)

    def _standing_on(self, ship: SeenShip, kind_id: str) -> float:
        terrain = self._seen.theme.terrain.get(kind_id)
        if terrain is None:
            return 0
        gain = expected_gain(self._outlook.forecast.of_terrain(ship, terrain), ship.side)
        return gain + _COVER if terrain.hides else gain

    def variable_for(self, ship: SeenShip, name: str, value: int, is_added: bool) -> float:
        old = self._seen.variables.get(name, 0)
        new = old + value if is_added else value
        gain = 0.0
        for condition, worth in self._goals.items():
            if condition.variable == name:
                share = variables.share_of_way(old, new, condition.at_least or 0)
                gain += self._sign_for(ship) * worth * share
        question = "variable", name, new
        return gain + self._cached(ship, question, lambda: self._unlocked(ship, name, new))

    def _unlocked(self, ship: SeenShip, name: str, new: int) -> float:
        """Values a variable's way to the thresholds that effects wait for, as a charge's is."""
        old = self._seen.variables.get(name, 0)
        thresholds = variables.thresholds_of(self._seen.theme, ship, name)
        open_ones = [least for least in thresholds if least > min(old, new)]
        gain = 0.0
        for least in open_ones[:_MOST_THRESHOLDS]:
            reward = self._cached(ship, (name, least), partial(self._reward_at, ship, name, least))
            gain += _NEXT_USE * reward * variables.share_of_way(old, new, least)
        return gain

    def _reward_at(self, ship: SeenShip, name: str, threshold: int) -> float:
        """Returns how much better the ship's next turn is at that value than just below it."""
        if not self._is_thorough:
            return 0
        fares = []
        for value in (threshold - 1, threshold):
            supposed = replace(self._seen, variables=self._seen.variables | {name: value})
            appraiser = BotAppraiser(supposed, self._effort, _DEEPEST)
            outlook = Outlook(Forecast(supposed, appraiser, self._effort))
            fares.append(outlook.in_battle(ship)[0])
        return float(fares[1] - fares[0])


def _turns_after_this(status: Status | None) -> int:
    if status is None:
        return 0
    return HORIZON if status.turns is None else status.turns - 1


def _without(ship: SeenShip, ability_id: str) -> SeenShip:
    return replace(ship, outfit=outfit.without_status(ship.outfit, ability_id))
