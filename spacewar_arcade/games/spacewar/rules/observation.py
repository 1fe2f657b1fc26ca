"""What one seat knows of a battle. Views and bots see nothing else."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.games.spacewar.rules.conditions.judge import Judge, ShipFacts, ShipLookup
from spacewar_arcade.games.spacewar.rules.conditions.words import conditions_text
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.characters import EnemyCharacter
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import (
    ANY_ATTACK,
    HOLD_FIRE,
    SELF_DESTRUCT,
    Weapon,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, HexField, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import (
    Grid,
    Ground,
    ground_of,
)
from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.rules.ships.outfit import abilities_of, ability_ids, weapons_of
from spacewar_arcade.games.spacewar.rules.state import (
    Glimpse,
    Identity,
    Mine,
    MissionProgress,
    Order,
    Outfit,
    PastOrder,
    Position,
    Sighting,
    Tally,
)
from spacewar_arcade.i18n import Message, Text, msg


@dataclass(frozen=True)
class SeenShip:
    seat: Seat
    identity: Identity
    shields: int
    cloaked: bool
    position: Position | None  # None while it is unseen, or has yet to arrive
    last_seen: Sighting
    glimpse: Glimpse | None
    tally: Tally
    is_waiting: bool = False
    leg: int = 0  # of its route, while it is seen
    order: Order | None = None  # an ally's once it is given, a seeker's, or an only plan
    deeds: tuple[PastOrder, ...] = ()
    outfit: Outfit = Outfit()  # noqa: RUF009
    plans: tuple[Order, ...] = ()  # the orders that it shows this turn, each as likely
    carrier: Seat | None = None  # the ship that it is aboard
    is_doomed_aboard: bool = False

    @property
    def side(self) -> int:
        return self.identity.side

    @property
    def alive(self) -> bool:
        return self.shields >= 0 and not self.is_waiting

    @property
    def known(self) -> Position:
        """Where it is, or was last seen."""
        return self.position or self.last_seen.position


@dataclass(frozen=True)
class Observation:
    seat: Seat
    theme_id: str
    theme: Theme
    turn: int
    teams: bool
    teams_called_off: bool  # a team game was asked for, but there was only one team
    pixel_perfect: bool
    ships: tuple[SeenShip, ...]
    order: Order | None  # the seat's own, once given
    fallen: tuple[Seat, ...]
    outcome: Outcome | None
    grid: Grid = ()
    wear: tuple[tuple[Hex, int], ...] = ()
    mines: tuple[Mine, ...] = ()
    mission_id: str = ""
    mission: Mission | None = None
    progress: MissionProgress = MissionProgress()  # noqa: RUF009
    masks: dict[str, Mask] = dataclasses.field(default_factory=dict)
    is_assisted: bool = False
    variables: dict[str, int] = dataclasses.field(default_factory=dict)
    terrain_ages: tuple[tuple[Hex, int], ...] = ()
    opening: tuple[SceneLine, ...] = ()  # what is said before the first orders

    @property
    def seated_ships(self) -> tuple[SeenShip, ...]:
        """The ships that are seats to the engine. Spawned ones come after them in `ships`."""
        return tuple(ship for ship in self.ships if not ship.identity.is_spawned)

    def entry_of(self, seat: Seat) -> MissionShip | None:
        """Returns what the mission says of a ship. A spawned one has no part in it."""
        return self.mission.entry_of(seat) if self.mission else None

    @property
    def variable_names(self) -> dict[str, Text]:
        """The names of the variables that players see, by id."""
        declared = self.theme.variables | (self.mission.variables if self.mission else {})
        return {key: variable.name for key, variable in declared.items() if variable.name}

    def seats_on(self, side: int) -> set[Seat]:
        return {ship.seat for ship in self.ships if ship.side == side}

    def character_of(self, seat: Seat) -> EnemyCharacter | None:
        """Returns the character of a ship that shows plans, if it has one."""
        return self.theme.characters.get(self.ships[seat].identity.character or "")

    def is_spotted(self, seat: Seat) -> bool:
        """Whether an ability of the seat's side shows it that unseen enemy."""
        ship = self.ships[seat]
        is_found_now = ship.last_seen.turn == self.turn - 1
        return ship.cloaked and is_found_now and ship.position is not None and ship in self.enemies

    @property
    def field(self) -> HexField:
        return field_of(self.theme.rules.field)

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.theme, self.grid)

    def __getstate__(self) -> dict[str, object]:
        """Another process has its own `ground`, with all that it has worked out about it."""
        return {name: value for name, value in vars(self).items() if name != "ground"}

    @property
    def fleet(self) -> list[SeenShip]:
        """The ships that the seat commands."""
        return [ship for ship in self.ships if self.seat in (ship.seat, ship.identity.commander)]

    @property
    def me(self) -> SeenShip | None:
        """The ship of the seat's fleet whose order is due."""
        fleet = self.fleet
        if not fleet:
            return None
        # When none is due, a living one stands in, and at last a lost one.
        candidates = [ship for ship in fleet if ship.alive] or fleet
        for ship in candidates:
            if not (ship.order or ship.plans):
                return ship
        return candidates[0]

    @property
    def enemies(self) -> list[SeenShip]:
        """The living ships of other sides, sentries included."""
        side = self.ships[self.seat].side if self.seat >= 0 else None
        return [ship for ship in self.ships if ship.alive and ship.side != side]

    @property
    def key_seats(self) -> set[Seat]:
        """The seats of the ships whose being hit or destroyed decides the mission."""
        mission = self.mission
        if not mission:
            return set()
        goals = (*mission.win, *mission.lose)
        return {mission.seat_of(goal.ship_id) for goal in goals if goal.destroyed or goal.hit}

    def _ship(self, seat: Seat | None) -> SeenShip:
        if seat is None:
            return self.me or self.ships[0]
        return self.ships[seat]

    def helm(self, action: str, seat: Seat | None = None) -> Helm:
        """Returns what a ship, by default `me`, can do from where it is or was last seen."""
        ship = self._ship(seat)
        may_aim_at = self.target_filter(action, ship)
        return Helm(
            self.theme, self.ground, ship.identity, ship.known, action, ship.outfit, may_aim_at
        )

    def target_filter(self, action: str, ship: SeenShip) -> Callable[[Hex], bool] | None:
        """Returns the test of a weapon's `target_if`, which judges the ship as if it were there."""
        weapon = self.theme.weapons.get(action)
        if not (weapon and weapon.target_if):
            return None
        judge = self.judge(ship)
        facts = self.facts_of(ship)
        terrain_ids = self.ground.ids

        @cache
        def may_aim_at(place: Hex) -> bool:
            there = facts._replace(at=place, terrain=terrain_ids.get(place, OPEN_TERRAIN))
            return judge.all_hold(weapon.target_if, there)

        return may_aim_at

    def weapons(self, seat: Seat | None = None) -> dict[str, Weapon]:
        ship = self._ship(seat)
        return weapons_of(self.theme, ship.identity.race, ship.outfit)

    def abilities(self, seat: Seat | None = None) -> tuple[Ability, ...]:
        """Returns a ship's own abilities and its statuses. A stacked one is there as often."""
        ship = self._ship(seat)
        return abilities_of(self.theme, ship.identity.race, ship.outfit)

    def is_disarmed(self, seat: Seat | None = None) -> bool:
        return any(ability.disarms for ability in self.abilities(seat))

    def allows(self, action: str, seat: Seat) -> bool:
        """Whether the mission, if there is one, lets that ship take that action."""
        entry = self.entry_of(seat)
        if not (self.mission and self.mission.actions and entry and entry.pilot == PLAYER):
            return True
        # It must be able to move while it reloads.
        return action in (*self.mission.actions, HOLD_FIRE)

    def why_not(self, action: str, seat: Seat | None = None) -> Message | None:
        """Says why a ship cannot take that action this turn, or returns None."""
        ship = self._ship(seat)
        weapons = self.weapons(seat)
        if action not in (*weapons, HOLD_FIRE, SELF_DESTRUCT):
            return msg("This ship has no weapon “{name}”.", name=action)
        if not self.allows(action, ship.seat):
            return msg("Not in this mission.")
        for ability in self.abilities(seat):
            if ability.disarms and action != HOLD_FIRE:
                return msg("{name}: it must hold its fire.", name=ability.name)
        entry = self.entry_of(ship.seat)
        if entry and entry.cycle and action not in (entry.action_in_cycle(self.turn), HOLD_FIRE):
            return msg("Not on this turn.")
        weapon = weapons.get(action)
        if weapon is None:
            return None
        why = arms.why_unready(weapon, ship.tally.use(action), self.turn)
        why = why or arms.why_unaffordable(self.theme, weapon, ship.outfit)
        if why or self._meets(ship, weapon.checks):
            return why
        failed = [check for check in weapon.checks if not self._meets(ship, [check])]
        return msg("Not now: {text}.", text=conditions_text(self.theme, failed))

    def facts_of(self, ship: SeenShip) -> ShipFacts:
        """Returns what conditions can ask about a ship, as it stands before its order."""
        who = ship.identity
        return ShipFacts(
            race=who.race,
            shields=ship.shields,
            ability_ids=ability_ids(self.theme, who.race, ship.outfit),
            full_shields=who.stats.shields,
            terrain=self.ground.ids.get(ship.known.at, OPEN_TERRAIN),
            speed=ship.known.speed,
            is_unseen=ship.cloaked,
            heading=ship.known.heading,
            at=ship.known.at,
            side=who.side,
            is_spawned=who.is_spawned,
        )

    def judge(self, source: SeenShip, other: SeenShip | None = None) -> Judge:
        """Returns a judge of conditions between those two ships, as they stand."""

        def named(name: str) -> ShipFacts | None:
            ship = {"self": source, "other": other}.get(name)
            if ship is None and self.mission and (seats := self.mission.seats_with_id(name)):
                ship = self.ships[seats[0]]
            return self.facts_of(ship) if ship else None

        @cache
        def everyone() -> list[ShipFacts]:
            return [self.facts_of(ship) for ship in self.ships if ship.alive]

        return Judge(self.theme, self.variables, ShipLookup(named, everyone, self.ground))

    def _meets(self, ship: SeenShip, checks: Sequence[Check]) -> bool:
        return not checks or self.judge(ship).all_hold(checks, self.facts_of(ship))

    def ready(self, seat: Seat | None = None) -> dict[str, Weapon]:
        """Returns the weapons that a ship can fire this turn."""
        return {
            weapon_id: weapon
            for weapon_id, weapon in self.weapons(seat).items()
            if not self.why_not(weapon_id, seat)
        }

    def reach(self, seat: Seat) -> set[Hex]:
        """Returns every hex that a visible ship could fly to this turn, whatever its action."""
        if not (self.ships[seat].alive and self.ships[seat].position):
            return set()

        actions = (HOLD_FIRE, ANY_ATTACK)
        return {place for action in actions for place in self.helm(action, seat).flights}

    def ships_at(self, place: Hex) -> list[SeenShip]:
        return [
            ship
            for ship in self.ships
            if ship.alive and ship.position and ship.position.at == place
        ]
