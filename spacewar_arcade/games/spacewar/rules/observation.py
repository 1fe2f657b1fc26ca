"""What one seat knows of a battle. Views and bots see nothing else."""

from dataclasses import dataclass

from spacewar_arcade.engine.rules import ALL, Outcome, Seat
from spacewar_arcade.games.spacewar.rules.field import Field, Hex, field_of
from spacewar_arcade.games.spacewar.rules.fight import sees_through
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import (
    Action,
    Glimpse,
    Identity,
    Order,
    Position,
    Sighting,
    State,
    Tally,
)
from spacewar_arcade.games.spacewar.rules.theme import Theme


@dataclass(frozen=True)
class SeenShip:
    seat: Seat
    identity: Identity
    shields: int
    cloaked: bool
    position: Position | None  # None while its cloak hides it
    last_seen: Sighting
    glimpse: Glimpse | None
    tally: Tally

    @property
    def alive(self) -> bool:
        return self.shields >= 0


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

    @property
    def field(self) -> Field:
        return field_of(self.theme.rules.field)

    @property
    def me(self) -> SeenShip | None:
        return self.ships[self.seat] if self.seat >= 0 else None

    @property
    def enemies(self) -> list[SeenShip]:
        """The living ships of other sides, sentries included."""
        side = self.me.identity.side if self.me else None
        return [ship for ship in self.ships if ship.alive and ship.identity.side != side]

    def helm(self, action: Action, seat: Seat | None = None) -> Helm:
        """What a ship, by default one's own, can do from where it is or was last seen."""
        ship = self.ships[self.seat if seat is None else seat]
        return Helm(self.theme, ship.identity, ship.position or ship.last_seen.position, action)

    def reach(self, seat: Seat) -> set[Hex]:
        """Every hex a visible ship could fly to this turn, whatever its action."""
        if not (self.ships[seat].alive and self.ships[seat].position):
            return set()
        actions = (Action.NONE, Action.PHASERS)
        return {place for action in actions for place in self.helm(action, seat).flights}

    def ships_at(self, place: Hex) -> list[SeenShip]:
        return [s for s in self.ships if s.alive and s.position and s.position.at == place]


def observe(state: State, seat: Seat) -> Observation:
    result = outcome(state)
    me = state.ships[seat] if seat >= 0 else None
    sees_all = seat == ALL or result is not None
    ships = []
    for other, ship in enumerate(state.ships):
        visible = sees_all or not (ship.cloaked and ship.alive) or (me and sees_through(me, ship))
        ships.append(
            SeenShip(
                seat=other,
                identity=ship.identity,
                shields=ship.shields,
                cloaked=ship.cloaked,
                position=ship.position if visible else None,
                last_seen=ship.last_seen,
                glimpse=ship.glimpse,
                tally=ship.tally,
            )
        )
    return Observation(
        seat=seat,
        theme_id=state.setup.theme_id,
        theme=state.setup.theme,
        turn=state.turn,
        teams=state.teams,
        teams_called_off=state.setup.teams and not state.teams,
        pixel_perfect=bool(state.setup.masks),
        ships=tuple(ships),
        order=state.orders[seat] if me else None,
        fallen=state.fallen,
        outcome=result,
    )
