"""Builds an Observation up from what one seat may know."""

from dataclasses import replace

from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import (
    Grid,
    with_symbol,
)
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import (
    Order,
    Ship,
    Sighting,
    State,
)


class _Onlooker:
    """Says what one seat may know of each ship."""

    def __init__(self, state: State, seat: Seat, sees_all: bool) -> None:
        self._state = state
        self._seat = seat
        self._sees_all = sees_all
        self._side = state.ships[seat].side if seat >= 0 else None

    def shares_secrets_of(self, seat: Seat) -> bool:
        return self._sees_all or (self._seat >= 0 and self._state.sees_through(self._seat, seat))

    def has_spotted(self, seat: Seat) -> bool:
        return self._seat >= 0 and self._state.has_spotted(self._seat, seat)

    def sees(self, seat: Seat) -> bool:
        ship = self._state.ships[seat]
        if ship.is_waiting:
            return False
        is_in_plain_sight = ship.is_lost or not ship.cloaked
        return is_in_plain_sight or self.shares_secrets_of(seat) or self.has_spotted(seat)

    def _plans_of(self, seat: Seat) -> tuple[Order, ...]:
        order = self._state.orders[seat]
        if order and self._state.ships[seat].identity.plans and self.sees(seat):
            return order.plans
        return ()

    def _order_of(self, seat: Seat) -> Order | None:
        ship = self._state.ships[seat]
        if plans := self._plans_of(seat):
            return plans[0] if len(plans) == 1 else None
        if pursuit := ship.pursuit:
            # A seeker's course would point to a ship that only its own side has spotted.
            sees_quarry = pursuit.quarry is None or self.sees(pursuit.quarry)
            return pursuit.order if self.sees(seat) and sees_quarry else None
        # A ship with no pilot keeps no order secret, not even one that it is compelled to.
        mission = self._state.setup.mission
        entry = mission.entry_of(seat) if mission else None
        is_scripted = entry is not None and entry.pilot == NO_PILOT and self.sees(seat)
        is_ally = ship.side == self._side
        return self._state.orders[seat] if is_ally or is_scripted else None

    def _last_seen(self, ship: Ship) -> Sighting:
        for spotting in ship.spottings:
            if spotting.side == self._side:
                return spotting.sighting
        return ship.last_seen

    def ship(self, seat: Seat) -> SeenShip:
        ship = self._state.ships[seat]
        is_visible = self.sees(seat)
        tally = ship.tally
        if not self.shares_secrets_of(seat):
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
            last_seen=self._last_seen(ship),
            glimpse=ship.glimpse,
            tally=tally,
            is_waiting=ship.is_waiting,
            carrier=ship.carrier,
            is_doomed_aboard=ship.is_doomed_aboard,
            leg=ship.leg if is_visible else 0,
            order=self._order_of(seat),
            deeds=ship.deeds,
            outfit=ship.outfit if is_visible else ship.outfit_as_known,
            plans=self._plans_of(seat),
        )

    def grid(self) -> Grid:
        state = self._state
        grid = state.grid
        field = field_of(state.setup.theme.rules.field)
        for secret in reversed(state.secret_terrain):
            is_own_hex = any(
                ship.alive and ship.position.at == secret.at and ship.side == self._side
                for ship in state.ships
            )
            if not (is_own_hex or self.sees(secret.seat)):
                grid = with_symbol(field, grid, secret.at, secret.symbol)
        return grid

    def terrain_ages(self) -> tuple[tuple[Hex, int], ...]:
        secret_hexes = {
            secret.at for secret in self._state.secret_terrain if not self.sees(secret.seat)
        }
        return tuple((at, age) for at, age in self._state.terrain_ages if at not in secret_hexes)

    def variables(self) -> dict[str, int]:
        """Returns those that are not zero, so that it does not show which were touched unseen."""
        variables = dict(self._state.variables)
        for secret in self._state.secret_gains:
            if not self.sees(secret.seat):
                variables[secret.variable] -= secret.gain
        return {name: value for name, value in sorted(variables.items()) if value}


def observe(state: State, seat: Seat) -> Observation:
    result = outcome(state)
    setup = state.setup
    onlooker = _Onlooker(state, seat, sees_all=seat == ALL or result is not None)
    mines = [
        mine for mine in state.mines if not mine.is_secret or onlooker.shares_secrets_of(mine.seat)
    ]
    return Observation(
        seat=seat,
        theme_id=setup.theme_id,
        theme=setup.theme,
        turn=state.turn,
        teams=state.teams,
        teams_called_off=setup.teams and not state.teams,
        pixel_perfect=bool(setup.masks),
        ships=tuple(map(onlooker.ship, range(len(state.ships)))),
        order=state.orders[seat] if seat >= 0 else None,
        fallen=state.fallen,
        outcome=result,
        grid=onlooker.grid(),
        wear=state.wear,
        mines=tuple(mines),
        mission_id=setup.mission_id,
        mission=setup.mission,
        progress=state.progress,
        masks=setup.masks,
        is_assisted=setup.is_assisted,
        variables=onlooker.variables(),
        terrain_ages=onlooker.terrain_ages(),
        opening=state.opening if state.turn == 1 else (),
    )
