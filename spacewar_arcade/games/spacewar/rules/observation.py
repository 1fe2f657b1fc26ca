"""What one seat knows of a battle. Views and bots see nothing else."""

import dataclasses
from dataclasses import dataclass, replace

from spacewar_arcade.engine.rules import ALL, Outcome, Seat
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import Field, Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, Ground, ground_of
from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import (
    Glimpse,
    Identity,
    Mine,
    MissionProgress,
    Order,
    PastOrder,
    Position,
    Sighting,
    State,
    Tally,
)
from spacewar_arcade.i18n import Message, msg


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
    order: Order | None = None  # an ally's, once it is given
    deeds: tuple[PastOrder, ...] = ()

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

    @property
    def field(self) -> Field:
        return field_of(self.theme.rules.field)

    @property
    def ground(self) -> Ground:
        return ground_of(self.theme, self.grid)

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
            if ship.order is None:
                return ship
        return candidates[0]

    @property
    def enemies(self) -> list[SeenShip]:
        """The living ships of other sides, sentries included."""
        side = self.ships[self.seat].identity.side if self.seat >= 0 else None
        return [ship for ship in self.ships if ship.alive and ship.identity.side != side]

    @property
    def marks(self) -> set[Seat]:
        """The ships on whose destruction a mission turns."""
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
        return Helm(self.theme, self.ground, ship.identity, ship.known, action)

    def weapons(self, seat: Seat | None = None) -> dict[str, Weapon]:
        return self.theme.weapons_of(self._ship(seat).identity.race)

    def allows(self, action: str, seat: Seat) -> bool:
        """Whether the mission, if there is one, lets that ship take that action."""
        mission = self.mission
        if not (mission and mission.actions and mission.ships[seat].pilot == PLAYER):
            return True
        return action in (*mission.actions, HOLD_FIRE)  # it must be able to move while it reloads

    def why_not(self, action: str, seat: Seat | None = None) -> Message | None:
        """Says why a ship cannot take that action this turn, or returns None."""
        ship = self._ship(seat)
        weapons = self.weapons(seat)
        mission = self.mission
        if action not in (*weapons, HOLD_FIRE, SELF_DESTRUCT):
            return msg("This ship has no weapon “{name}”.", name=action)
        if not self.allows(action, ship.seat):
            return msg("Not in this mission.")
        plan = mission.ships[ship.seat] if mission else None
        if plan and plan.cycle and action not in (plan.action_in_cycle(self.turn), HOLD_FIRE):
            return msg("Not on this turn.")
        weapon = weapons.get(action)
        return arms.why_unready(weapon, ship.tally.use(action), self.turn) if weapon else None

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
        # Abilities tell only holding fire from attacking, so self-destruct stands for any weapon.
        actions = (HOLD_FIRE, SELF_DESTRUCT)
        return {place for action in actions for place in self.helm(action, seat).flights}

    def ships_at(self, place: Hex) -> list[SeenShip]:
        return [
            ship
            for ship in self.ships
            if ship.alive and ship.position and ship.position.at == place
        ]


def _seen_ship(state: State, seat: Seat, is_revealed: bool, is_ally: bool) -> SeenShip:
    """Returns what is known of a ship. With `is_revealed`, that includes what it hides."""
    ship = state.ships[seat]
    is_visible = (is_revealed or ship.is_lost or not ship.cloaked) and not ship.is_waiting
    tally = ship.tally
    if not is_revealed:
        known_uses = tally.uses | ship.as_known
        tally = replace(
            tally, uses={weapon: use for weapon, use in known_uses.items() if use.fired}
        )
    return SeenShip(
        seat=seat,
        identity=ship.identity,
        shields=ship.shields,
        cloaked=ship.cloaked,
        position=ship.position if is_visible else None,
        last_seen=ship.last_seen,
        glimpse=ship.glimpse,
        tally=tally,
        is_waiting=ship.is_waiting,
        leg=ship.leg if is_visible else 0,
        order=state.orders[seat] if is_ally else None,
        deeds=ship.deeds,
    )


def observe(state: State, seat: Seat) -> Observation:
    result = outcome(state)
    setup = state.setup
    sees_all = seat == ALL or result is not None
    side = state.ships[seat].identity.side if seat >= 0 else None
    sees_through = [
        sees_all or (seat >= 0 and state.sees_through(seat, other))
        for other in range(len(state.ships))
    ]
    ships = [
        _seen_ship(state, other, is_revealed, is_ally=state.ships[other].identity.side == side)
        for other, is_revealed in enumerate(sees_through)
    ]
    return Observation(
        seat=seat,
        theme_id=setup.theme_id,
        theme=setup.theme,
        turn=state.turn,
        teams=state.teams,
        teams_called_off=setup.teams and not state.teams,
        pixel_perfect=bool(setup.masks),
        ships=tuple(ships),
        order=state.orders[seat] if seat >= 0 else None,
        fallen=state.fallen,
        outcome=result,
        grid=state.grid,
        wear=state.wear,
        mines=tuple(mine for mine in state.mines if sees_through[mine.seat] or not mine.is_secret),
        mission_id=setup.mission_id,
        mission=setup.mission,
        progress=state.progress,
        masks=setup.masks,
        is_assisted=setup.is_assisted,
    )
