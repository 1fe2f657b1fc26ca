"""Finds missions that no play can win. Where there is any doubt, a mission is taken as winnable.

It plays nothing. For each way to win, it works out the earliest turn on which the goals could be
met if all went perfectly, and compares that with the last turn before the mission is lost.
"""

import math
from collections.abc import Sequence

from spacewar_arcade.games.spacewar.content.equipment import Equipment
from spacewar_arcade.games.spacewar.rules.data.mission import (
    PLAYER,
    Condition,
    Mission,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.references import effects_in_play
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.i18n import Message, msg

NEVER = math.inf


def why_unwinnable(mission: Mission, theme: Theme, is_refitted: bool = False) -> Message | None:
    """Says why the mission cannot be won, or returns None.

    `is_refitted` says that a campaign changes the ships, so that their figures are unknown.
    """
    best_case = _BestCase(_with_ids(mission), theme, is_refitted)
    reasons = [best_case.obstacle(goals) for goals in best_case.ways_to_win()]
    if not all(reasons):
        return None
    return msg("this mission cannot be won: {problem}", problem=reasons[0])


def may_be_carried_far(
    mission: Mission, theme: Theme, ship: MissionShip, is_refitted: bool
) -> bool:
    """Whether an effect or a status may take a ship farther than its hull's engine would."""
    # A campaign may hand out anything that the theme holds.
    effects = effects_in_play(theme, mission) if is_refitted else Equipment(theme, mission).effects
    names = [*ship.abilities, *(effect.give for effect in effects if effect.give)]
    for race in theme.races_in(ship.race):
        names += theme.race(race).abilities
    abilities = [theme.abilities[name] for name in names]
    if any(ability.jump or ability.crosses or ability.engine > 0 for ability in abilities):
        return True
    # The pushes of the weapons that the mission's races carry are counted elsewhere.
    weapon_ids = [name for other in mission.ships for name in other.weapons or ()]
    for effect in effects:
        weapon_ids += effect.weapons or ()
        if effect.learn:
            weapon_ids.append(effect.learn)
        spawned = theme.races_in(effect.spawn) if effect.spawn else ()
        for race in spawned:
            if race in theme.ship_ids:
                weapon_ids += theme.weapons_of(race)
    if any(theme.weapons[name].push for name in weapon_ids):
        return True
    return any(effect.push or effect.move or effect.carry for effect in effects)


def _with_ids(mission: Mission) -> Mission:
    """Gives each ship that lacks an id one that no file can spell."""
    ships = (
        ship.model_copy(update={"id": ship.id or f"#{number}"})
        for number, ship in enumerate(mission.ships, 1)
    )
    return mission.model_copy(update={"ships": tuple(ships)})


class _BestCase:
    """Works out the earliest turn at whose end each thing can have happened."""

    def __init__(self, mission: Mission, theme: Theme, is_refitted: bool) -> None:
        self._mission = mission
        self._theme = theme
        self._is_refitted = is_refitted
        # One ship's arrival may call the next, so each round settles at least one more.
        self._arrivals = {ship.id: NEVER for ship in mission.ships}
        for _round in mission.ships:
            self._arrivals = {ship.id: self._first_turn(ship) for ship in mission.ships}

    def ways_to_win(self) -> list[Sequence[Condition]]:
        mission = self._mission
        if not mission.win:
            enemies = (ship for ship in mission.ships if ship.side != mission.own_side)
            targets = (ship.id for ship in enemies if ship.race != SENTRY)
            return [[Condition.model_construct(destroyed=target) for target in targets]]
        if mission.win_all:
            return [mission.win]
        return [[goal] for goal in mission.win]

    def obstacle(self, goals: Sequence[Condition]) -> Message | None:
        """Says why these goals cannot all be met while the mission goes on."""
        if self._loses(goals):
            return msg("what wins it also loses it, and a loss counts first")
        for goal in goals:
            if self._earliest(goal) == NEVER:
                ships = self._mission.ships_in(goal)
                absent = [ship.id for ship in ships if self._arrivals[ship.id] == NEVER]
                return msg("the ship “{name}” never arrives", name=absent[0])
        earliest = int(max(map(self._earliest, goals), default=1))
        if earliest > self._last_turn:
            return msg(
                "it is lost before its goal can be met, which takes until turn {number} at least",
                number=earliest,
            )
        return None

    @property
    def _last_turn(self) -> int:
        """The last turn in which it can be won. A win counts before the limit, but after a loss."""
        mission = self._mission
        if any(self._holds_at_once(loss) for loss in mission.lose):
            return 0
        limit = mission.limit or self._theme.rules.turn.limit
        return min([limit, *(loss.turns - 1 for loss in mission.lose if loss.turns)])

    def _holds_at_once(self, condition: Condition) -> bool:
        """Whether a condition is sure to be met on the first turn."""
        if condition.below is None or self._is_refitted:
            return False
        ship = self._mission.ships_in(condition)[0]
        if ship.shields is not None:
            return ship.shields < condition.below
        return not ship.rank and all(hull.shields < condition.below for hull in self._hulls(ship))

    def _hulls(self, ship: MissionShip) -> list[Stats]:
        """Returns the figures, before upgrades, of each race that the ship may turn out to be."""
        theme = self._theme
        return [upgrades.stats_of(theme, race) for race in theme.races_in(ship.race)]

    def _first_turn(self, ship: MissionShip) -> float:
        """Returns the earliest turn that a ship can take part in."""
        calls = [event.when for event in self._mission.events if ship.id in event.arrives]
        if not calls:
            return ship.arrives
        harmless_calls = [call for call in calls if not self._loses([call])]
        called = min(map(self._earliest, harmless_calls), default=NEVER)
        return max(ship.arrives, called + 1)

    def _earliest(self, condition: Condition) -> float:
        if condition.turns is not None:
            return condition.turns
        if condition.variable or condition.has:
            return 1
        ships = self._mission.ships_in(condition)
        arrivals = [self._arrivals[ship.id] for ship in ships]
        if condition.defeated is not None:
            return max(arrivals)
        if condition.below is not None and self._may_start_below(ships[0], condition.below):
            return 1  # This counts even while the ship is away.
        if condition.place is None:
            return arrivals[0]
        there = min(
            self._arrivals[ship.id] + self._turns_to_get_there(ship, condition) - 1
            for ship in ships
        )
        return there + (condition.lasting or 1) - 1

    def _may_start_below(self, ship: MissionShip, shields: int) -> bool:
        if self._is_refitted:
            return True
        whole = [hull.shields for hull in self._hulls(ship)]
        least = min(whole) if ship.shields is None else ship.shields
        return max(0, least - ship.damage) < shields

    def _turns_to_get_there(self, ship: MissionShip, condition: Condition) -> int:
        """Counts the turns to a condition's place, at top speed and with nothing in the way."""
        if self._is_refitted or ship.rank or not (ship.at and condition.place):
            return 1
        if may_be_carried_far(self._mission, self._theme, ship, self._is_refitted):
            return 1
        pushed = self._most_pushed()
        fastest = max(hull.engine for hull in self._hulls(ship)) + pushed
        hexes = distance(Hex(*ship.at), Hex(*condition.place))
        if condition.holds:  # The next hex is near enough.
            hexes -= 1
        turns = math.ceil(hexes / fastest) if fastest else hexes
        return max(1, turns)  # A condition is judged only at the end of a turn.

    def _most_pushed(self) -> int:
        """Returns how many hexes a ship could be pushed in a turn, if every weapon hit it."""
        hexes = 0
        for ship in self._mission.ships:
            for race in self._theme.races_in(ship.race):
                hexes += sum(abs(weapon.push) for weapon in self._theme.weapons_of(race).values())
        return hexes

    def _loses(self, met: Sequence[Condition]) -> bool:
        """Whether the mission is certainly lost once all of these are met."""
        mission = self._mission
        gone = set()
        for condition in met:
            if condition.needs_wrecks:
                gone |= {ship.id for ship in mission.ships_in(condition)}
        if all(ship.id in gone for ship in mission.ships if ship.pilot == PLAYER):
            return True
        for loss in mission.lose:
            is_met_by_wrecks = loss.needs_wrecks or loss.below is not None
            if is_met_by_wrecks and all(ship.id in gone for ship in self._mission.ships_in(loss)):
                return True
            if any(_implies(condition, loss) for condition in met):
                return True
        return False


def _implies(met: Condition, other: Condition) -> bool:
    if met.below is not None and other.below is not None:
        return met.ship == other.ship and met.below <= other.below
    if met.lasting and other.lasting:
        return (met.side, met.holds) == (other.side, other.holds) and met.lasting >= other.lasting
    return met == other
