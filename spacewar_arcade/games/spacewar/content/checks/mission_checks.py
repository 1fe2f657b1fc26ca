"""Whether a mission can be played in its theme and on its map."""

from collections.abc import Iterator
from typing import NamedTuple

from spacewar_arcade.games.spacewar.content.checks.theme_checks import no_race
from spacewar_arcade.games.spacewar.content.checks.winnable import why_unwinnable
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.data.mission import (
    NO_PILOT,
    PLAYER,
    Condition,
    Mission,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.numbers import Place
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, Weapon
from spacewar_arcade.games.spacewar.rules.deployment import starts_in
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import Severity, suggest

Where = tuple[str | int, ...]  # the keys and indexes that lead to a value in the file


class MissionFinding(NamedTuple):
    where: Where
    why: Message
    severity: Severity = "error"


def faults_in(
    mission: Mission, theme: Theme, grid: Grid, is_refitted: bool = False
) -> list[MissionFinding]:
    """Returns what is wrong with a mission.

    `is_refitted` says that a campaign changes its ships.
    """
    checks = _Checks(mission, theme, grid)
    found = list(checks.ships())
    if not found:  # Otherwise the rest would only repeat a fault in the ships.
        found = list(checks.goals())
    if any(finding.severity == "error" for finding in found):
        return found
    if why := why_unwinnable(mission, theme, is_refitted):
        found.append(MissionFinding(("win",) if mission.win else ("ships",), why, "warning"))
    return found


class _Checks:
    """Finds the faults of one mission: `ships` those of its ships, and `goals` all the rest."""

    def __init__(self, mission: Mission, theme: Theme, grid: Grid) -> None:
        self.mission = mission
        self.theme = theme
        self.ground = ground_of(theme, grid)
        self.starts = starts_in(grid)
        self.ids = [ship.id for ship in mission.ships if ship.id]

    def _outside(self, place: Place) -> Message | None:
        if self.mission.map == RANDOM:
            return msg("a random map has no places that a mission can name")
        if place in self.ground.field.centres:
            return None
        return msg("{place} is outside the field", place=str(list(place)))

    def _blocked(self, place: Place) -> Message | None:
        if place not in self.ground.walls:
            return self._outside(place)
        name = self.ground.terrain[Hex(*place)].name
        return msg("{place} is blocked: {name}", place=str(list(place)), name=name)

    def _engine_of(self, race: str) -> int:
        engine = self.theme.race(race).engine
        return self.theme.rules.ship.engine if engine is None else engine

    def _can_reach(self, ship: MissionShip, goal: Place) -> bool:
        theme = self.theme
        start: Place | None = ship.at
        if start is None and ship.side in self.starts:
            start = self.starts[ship.side][0]
        races = theme.races_in(ship.race)
        is_mobile = any(self._engine_of(race) > 0 for race in races if race != SENTRY)
        can_jump = any(ability.jump for race in races for ability in theme.abilities_of(race))
        if goal in self.ground.walls and not self.ground.terrain[Hex(*goal)].strength:
            return False
        if start in (None, goal) or can_jump:
            return True
        return is_mobile and start in self.ground.steps_to(Hex(*goal))

    def ships(self) -> Iterator[MissionFinding]:
        taken: set[Place] = set()
        for index, ship in enumerate(self.mission.ships):
            yield from self._names(index, ship)
            yield from self._start(index, ship, taken)
        yield from self._players_ships()

    def _names(self, index: int, ship: MissionShip) -> Iterator[MissionFinding]:
        """Checks a ship's race, pilot, rank and id."""
        theme = self.theme
        races = [*theme.choices, *theme.ship_ids]
        pilots = [PLAYER, NO_PILOT, *BOTS]
        if ship.race not in races or not theme.races:
            yield MissionFinding(("ships", index, "race"), no_race(ship.race, races))
        if ship.pilot not in pilots:
            why = suggest(msg("there is no bot “{name}”", name=ship.pilot), ship.pilot, pilots)
            yield MissionFinding(("ships", index, "pilot"), why)
        if ship.rank >= len(theme.rules.ranks):
            why = msg("there is no rank “{name}”", name=ship.rank)
            yield MissionFinding(("ships", index, "rank"), why)
        earlier_ids = [other.id for other in self.mission.ships[:index]]
        if ship.id and ship.id in earlier_ids:
            why = msg("the id “{name}” is already taken", name=ship.id)
            yield MissionFinding(("ships", index, "id"), why)

    def _start(self, index: int, ship: MissionShip, taken: set[Place]) -> Iterator[MissionFinding]:
        """Checks the hex that a ship starts on, and adds that to `taken`."""
        if ship.at is None:
            return
        where = ("ships", index, "at")
        if why := self._blocked(ship.at):
            yield MissionFinding(where, why)
        elif not self.mission.is_late(ship):
            if ship.at in taken:
                yield MissionFinding(where, msg("another ship starts there"))
            taken.add(ship.at)

    def _players_ships(self) -> Iterator[MissionFinding]:
        ships = [ship for ship in self.mission.ships if ship.pilot == PLAYER]
        are_all_late = all(self.mission.is_late(ship) for ship in ships)
        has_sentry = any(ship.race == SENTRY for ship in ships)
        if are_all_late or has_sentry:
            why = msg("a mission needs a ship with “pilot: player” from the start, and no sentry")
            yield MissionFinding(("ships",), why)
        elif len({ship.side for ship in ships}) > 1:
            yield MissionFinding(("ships",), msg("the player’s ships must all be on one side"))

    def goals(self) -> Iterator[MissionFinding]:
        mission = self.mission
        actions = [*self.theme.weapons, HOLD_FIRE, SELF_DESTRUCT]
        for n, ship in enumerate(mission.ships):
            for leg, place in enumerate(ship.route):
                if why := self._blocked(place) or self._out_of_reach([ship], [place], place):
                    yield MissionFinding(("ships", n, "route", leg), why)
            yield from self._orders(n, ship)
        for n, action in enumerate(mission.actions):
            if action not in actions:
                why = suggest(msg("there is no weapon “{name}”", name=action), action, actions)
                yield MissionFinding(("actions", n), why)
        for key in ("win", "lose", "medals"):
            for n, condition in enumerate(getattr(mission, key)):
                yield from self._condition((key, n), condition)
        for n, event in enumerate(mission.events):
            yield from self._condition(("events", n, "when"), event.when)
            for ship_id in event.arrives:
                if why := self._no_ship(ship_id):
                    yield MissionFinding(("events", n, "arrives"), why)
        if not mission.win and all(ship.side == mission.own_side for ship in mission.ships):
            yield MissionFinding(("ships",), msg("with no enemy, a mission needs “win”"))

    def _orders(self, n: int, ship: MissionShip) -> Iterator[MissionFinding]:
        theme = self.theme
        carried: dict[str, Weapon] = {}
        for race in theme.races_in(ship.race):
            carried |= theme.weapons_of(race)
        known = [*carried, HOLD_FIRE, SELF_DESTRUCT]
        named = [("cycle", turn, action) for turn, action in enumerate(ship.cycle)]
        named += [("orders", turn, step.fire) for turn, step in enumerate(ship.orders) if step.fire]
        for key, turn, action in named:
            if action not in known:
                why = msg("This ship has no weapon “{name}”.", name=action)
                yield MissionFinding(("ships", n, key, turn), suggest(why, action, known))
        if ship.orders and ship.pilot != NO_PILOT:
            yield MissionFinding(
                ("ships", n, "orders"), msg("only a ship with “pilot: none” has orders")
            )
        for turn, step in enumerate(ship.orders):
            where = ("ships", n, "orders", turn)
            weapon = carried.get(step.fire or "")
            bad_move = step.to and self._blocked(step.to)
            bad_target = step.at and self._outside(step.at)
            if fault := bad_move or bad_target:
                yield MissionFinding(where, fault)
            elif weapon and weapon.is_aimed and not step.at:
                yield MissionFinding(where, msg("“{key}” is missing", key="at"))

    def _no_ship(self, name: str | None) -> Message | None:
        if name is None or name in self.ids:
            return None
        return suggest(msg("no ship has the id “{name}”", name=name), name, self.ids)

    def _out_of_reach(
        self, ships: list[MissionShip], hexes: list[Place], goal: Place
    ) -> Message | None:
        if any(self._can_reach(ship, place) for ship in ships for place in hexes):
            return None
        return msg("{place} cannot be reached from where the ship starts", place=str(list(goal)))

    def _condition(self, where: Where, condition: Condition) -> Iterator[MissionFinding]:
        side = condition.named_side
        ships = self.mission.ships_in(condition)
        goal = condition.place
        if condition.can_lapse and "medals" not in where:
            yield MissionFinding(
                where, msg("“unhurt” and “within” hold from the start: use them as medals")
            )
        elif why := self._no_ship(condition.ship_id) or (goal and self._outside(goal)):
            yield MissionFinding(where, why)
        elif side is not None and not ships:
            yield MissionFinding(where, msg("no ship is on side {number}", number=side))
        elif goal:
            radius = 1 if condition.holds else 0
            near: list[Place] = [*self.ground.field.within(Hex(*goal), radius)]
            if why := self._out_of_reach(ships, near, goal):
                yield MissionFinding(where, why)
            elif condition.reaches and ships[0].pilot == NO_PILOT and goal not in ships[0].route:
                why = msg("{place} is not on the route of this ship", place=str(list(goal)))
                yield MissionFinding(where, why, "warning")
