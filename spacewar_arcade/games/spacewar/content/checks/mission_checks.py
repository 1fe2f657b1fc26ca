"""Whether a mission can be played in its theme and on its map."""

from collections.abc import Iterator

from spacewar_arcade.games.spacewar.content.checks import effect_checks, variable_ranges
from spacewar_arcade.games.spacewar.content.checks.findings import Finding, no_such, unknown
from spacewar_arcade.games.spacewar.content.checks.neighbours import Neighbours
from spacewar_arcade.games.spacewar.content.checks.winnable import (
    may_be_carried_far,
    why_unwinnable,
)
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import (
    NO_PILOT,
    PLAYER,
    Condition,
    Mission,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.numbers import Place
from spacewar_arcade.games.spacewar.rules.data.references import Keys, effects_in_play, parts_in
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, Weapon
from spacewar_arcade.games.spacewar.rules.deployment import starts_in
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import suggest


def faults_in(
    mission: Mission, theme: Theme, grid: Grid, campaigns: Neighbours, is_refitted: bool = False
) -> list[Finding]:
    """Returns what is wrong with a mission.

    `is_refitted` says that a campaign changes its ships.
    """
    checker = _MissionChecker(mission, theme, grid, is_refitted)
    found = list(checker.ships())
    found += effect_checks.unknown_ids(mission, theme, theme.speakers | mission.speakers)
    if not found:  # Otherwise the rest would only repeat a fault in the ships.
        found = [*checker.goals(), *checker.effects()]
    if any(finding.severity == "error" for finding in found):
        return found
    read = {name for _keys, name in variable_ranges.variables_read_in(mission)}
    # A campaign checks the variables that it lists, and that spares reading its file once more.
    if not (is_refitted and read <= theme.variables.keys()):
        found += _warnings_about_variables(mission, theme, campaigns)
    if why := why_unwinnable(mission, theme, is_refitted):
        found.append(Finding(("win",) if mission.win else ("ships",), why, "warning"))
    return found


def _warnings_about_variables(
    mission: Mission, theme: Theme, campaigns: Neighbours
) -> Iterator[Finding]:
    """Warns of variables that nothing sets, and of events that wait for a value in vain."""
    reads = list(variable_ranges.variables_read_in(mission))
    if not reads:
        return
    ranges = variable_ranges.at_start(theme.variables | mission.variables)
    ranges = variable_ranges.widened(ranges, effects_in_play(theme, mission))
    unset = list(variable_ranges.never_set(reads, ranges, campaigns))
    yield from unset
    if unset:
        return
    # A campaign may bring any value along.
    ranges = {**ranges, **dict.fromkeys(campaigns.changed_variables, variable_ranges.ANY_VALUE)}
    never = msg("this condition can never hold")
    for keys, condition in parts_in(mission, Condition):
        if condition.variable:
            check = Check(variable=condition.variable, at_least=condition.at_least)
            if not variable_ranges.can_hold([check], ranges):
                yield Finding(keys, never, "warning")
    for index, event in enumerate(mission.events):
        if not variable_ranges.can_hold(event.checks, ranges):
            yield Finding(("events", index, "if"), never, "warning")


class _MissionChecker:
    """Finds the faults of one mission: those of its `ships`, its `goals` and its `effects`."""

    def __init__(self, mission: Mission, theme: Theme, grid: Grid, is_refitted: bool) -> None:
        self.is_refitted = is_refitted
        self.mission = mission
        self.theme = theme
        self.ground = ground_of(theme, grid)
        self.starts = starts_in(grid)
        self.ids = [ship.id for ship in mission.ships if ship.id]
        self.all_effects = effects_in_play(theme, mission)

    def _outside(self, place: Place) -> Message | None:
        if self.mission.map == RANDOM:
            return msg("a random map has no places that a mission can name")
        if place in self.ground.field.centres:
            return None
        return msg("{place} is outside the field", place=str(list(place)))

    def _blocked(self, place: Place, ship: MissionShip) -> Message | None:
        if place not in self.ground.opened(self._crossed_by(ship)).walls:
            return self._outside(place)
        name = self.ground.terrain[Hex(*place)].name
        return msg("{place} is blocked: {name}", place=str(list(place)), name=name)

    def _abilities_of(self, ship: MissionShip) -> list[Ability]:
        """Returns those that it may have at some time."""
        theme = self.theme
        races = [race for race in theme.races_in(ship.race) if race in theme.ship_ids]
        names = [name for race in races for name in theme.race(race).abilities]
        names += [*ship.abilities, *(effect.give for effect in self.all_effects if effect.give)]
        return [theme.abilities[name] for name in names if name in theme.abilities]

    def _crossed_by(self, ship: MissionShip) -> tuple[str, ...]:
        return tuple(kind for ability in self._abilities_of(ship) for kind in ability.crosses)

    def _engine_of(self, race: str) -> int:
        engine = self.theme.race(race).engine
        return self.theme.rules.ship.engine if engine is None else engine

    def _can_reach(self, ship: MissionShip, goal: Place) -> bool:
        theme = self.theme
        if any(effect.terrain for effect in self.all_effects):  # Any wall may give way.
            return True
        if self._crossed_by(ship) or any(effect.carry for effect in self.all_effects):
            return True
        start: Place | None = ship.at
        if start is None and ship.side in self.starts:
            start = self.starts[ship.side][0]
        races = theme.races_in(ship.race)
        is_mobile = any(self._engine_of(race) > 0 for race in races if race != SENTRY)
        if goal in self.ground.walls and not self.ground.terrain[Hex(*goal)].strength:
            return False
        if start in (None, goal) or may_be_carried_far(self.mission, theme, ship, self.is_refitted):
            return True
        return is_mobile and start in self.ground.steps_to(Hex(*goal))

    def ships(self) -> Iterator[Finding]:
        taken: set[Place] = set()
        for index, ship in enumerate(self.mission.ships):
            yield from self._names(index, ship)
            yield from self._start(index, ship, taken)
        yield from self._players_ships()

    def _names(self, index: int, ship: MissionShip) -> Iterator[Finding]:
        """Checks a ship's race, pilot, rank and id."""
        theme = self.theme
        races = [*theme.choices, *theme.ship_ids]
        pilots = [PLAYER, NO_PILOT, *BOTS.own_names]
        if ship.race not in races or not theme.races:
            yield Finding(("ships", index, "race"), no_such("race", ship.race, races))
        if ship.pilot not in pilots:
            why = suggest(msg("there is no bot “{name}”", name=ship.pilot), ship.pilot, pilots)
            yield Finding(("ships", index, "pilot"), why)
        if ship.rank >= len(theme.rules.ranks):
            why = msg("there is no rank “{name}”", name=ship.rank)
            yield Finding(("ships", index, "rank"), why)
        yield from unknown("ability", ship.abilities, ("ships", index, "lasts"), ship.lasts)
        earlier_ids = [other.id for other in self.mission.ships[:index]]
        if ship.id and ship.id in earlier_ids:
            why = msg("the id “{name}” is already taken", name=ship.id)
            yield Finding(("ships", index, "id"), why)

    def _start(self, index: int, ship: MissionShip, taken: set[Place]) -> Iterator[Finding]:
        """Checks the hex that a ship starts on, and adds that to `taken`."""
        if ship.at is None:
            return
        where = ("ships", index, "at")
        if why := self._blocked(ship.at, ship):
            yield Finding(where, why)
        elif not self.mission.is_late(ship):
            if ship.at in taken:
                yield Finding(where, msg("another ship starts there"))
            taken.add(ship.at)

    def _players_ships(self) -> Iterator[Finding]:
        ships = [ship for ship in self.mission.ships if ship.pilot == PLAYER]
        are_all_late = all(self.mission.is_late(ship) for ship in ships)
        has_sentry = any(ship.race == SENTRY for ship in ships)
        if are_all_late or has_sentry:
            why = msg("a mission needs a ship with “pilot: player” from the start, and no sentry")
            yield Finding(("ships",), why)
        elif len({ship.side for ship in ships}) > 1:
            yield Finding(("ships",), msg("the player’s ships must all be on one side"))

    def goals(self) -> Iterator[Finding]:
        mission = self.mission
        actions = [*self.theme.weapons, HOLD_FIRE, SELF_DESTRUCT]
        for index, ship in enumerate(mission.ships):
            for leg, place in enumerate(ship.route):
                if why := self._blocked(place, ship) or self._out_of_reach([ship], [place], place):
                    yield Finding(("ships", index, "route", leg), why)
            yield from self._orders(index, ship)
        for index, action in enumerate(mission.actions):
            if action not in actions:
                yield Finding(("actions", index), no_such("weapon", action, actions))
        for key in ("win", "lose", "medals"):
            for index, condition in enumerate(getattr(mission, key)):
                yield from self._condition((key, index), condition)
        for index, event in enumerate(mission.events):
            yield from self._condition(("events", index, "when"), event.when)
            for ship_id in event.arrives:
                if why := self._no_ship(ship_id):
                    yield Finding(("events", index, "arrives"), why)
        if not mission.win and all(ship.side == mission.own_side for ship in mission.ships):
            yield Finding(("ships",), msg("with no enemy, a mission needs “win”"))

    def effects(self) -> Iterator[Finding]:
        yield from effect_checks.unknown_ships(self.mission, self.ids)
        for keys, effect in parts_in(self.mission, Effect):
            if effect.at and (why := self._outside(effect.at)):
                yield Finding((*keys, "at"), why)
        for index, event in enumerate(self.mission.events):
            has_other = event.when.ship_id is not None
            where = ("events", index, "effects")
            yield from effect_checks.aimless_effects(where, event.effects, has_other)

    def _orders(self, index: int, ship: MissionShip) -> Iterator[Finding]:
        theme = self.theme
        carried: dict[str, Weapon] = {}
        if ship.weapons is None:
            for race in theme.races_in(ship.race):
                carried |= theme.weapons_of(race)
        given = [name for effect in self.all_effects for name in effect.weapons or ()]
        given += [effect.learn for effect in self.all_effects if effect.learn]
        given += [name for ability in self._abilities_of(ship) for name in ability.weapons or ()]
        carried |= {name: theme.weapons[name] for name in (*(ship.weapons or ()), *given)}
        known = [*carried, HOLD_FIRE, SELF_DESTRUCT]
        named = [("cycle", turn, action) for turn, action in enumerate(ship.cycle)]
        named += [("orders", turn, step.fire) for turn, step in enumerate(ship.orders) if step.fire]
        for key, turn, action in named:
            if action not in known:
                why = msg("This ship has no weapon “{name}”.", name=action)
                yield Finding(("ships", index, key, turn), suggest(why, action, known))
        if ship.orders and ship.pilot != NO_PILOT:
            yield Finding(
                ("ships", index, "orders"), msg("only a ship with “pilot: none” has orders")
            )
        for turn, step in enumerate(ship.orders):
            where = ("ships", index, "orders", turn)
            weapon = carried.get(step.fire or "")
            bad_move = step.to and self._blocked(step.to, ship)
            bad_target = step.at and self._outside(step.at)
            if fault := bad_move or bad_target:
                yield Finding(where, fault)
            elif weapon and weapon.is_aimed and not step.at:
                yield Finding(where, msg("“{key}” is missing", key="at"))

    def _no_ship(self, name: str | None) -> Message | None:
        if name is None or name in self.ids:
            return None
        return no_such("ship", name, self.ids)

    def _out_of_reach(
        self, ships: list[MissionShip], hexes: list[Place], goal: Place
    ) -> Message | None:
        if any(self._can_reach(ship, place) for ship in ships for place in hexes):
            return None
        return msg("{place} cannot be reached from where the ship starts", place=str(list(goal)))

    def _condition(self, where: Keys, condition: Condition) -> Iterator[Finding]:
        side = condition.named_side
        ships = self.mission.ships_in(condition)
        goal = condition.place
        if condition.can_lapse and "medals" not in where:
            yield Finding(
                where, msg("“unhurt” and “within” hold from the start: use them as medals")
            )
        elif why := self._no_ship(condition.ship_id) or (goal and self._outside(goal)):
            yield Finding(where, why)
        elif side is not None and not ships:
            yield Finding(where, msg("no ship is on side {number}", number=side))
        elif goal:
            radius = 1 if condition.holds else 0
            near: list[Place] = [*self.ground.field.within(Hex(*goal), radius)]
            if why := self._out_of_reach(ships, near, goal):
                yield Finding(where, why)
            elif condition.reaches and self._keeps_away(ships[0], goal):
                why = msg("{place} is not on the route of this ship", place=str(list(goal)))
                yield Finding(where, why, "warning")

    def _keeps_away(self, ship: MissionShip, place: Place) -> bool:
        """Whether a ship with no pilot has nothing that would take it to that place."""
        is_on_its_way = place in (*ship.route, *(step.to for step in ship.orders))
        if ship.pilot != NO_PILOT or is_on_its_way:
            return False
        return not may_be_carried_far(self.mission, self.theme, ship, self.is_refitted)
