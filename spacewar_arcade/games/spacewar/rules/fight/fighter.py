"""The ships and the field while a turn runs, and the harm that comes to them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.events import Cause, Hit
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, distance, quarter_turns
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground, ground_of
from spacewar_arcade.games.spacewar.rules.movement import Helm, effects, scaled
from spacewar_arcade.games.spacewar.rules.state import Order, Position, Setup, Ship, State


class Shove(NamedTuple):
    """A push that a ship is due at the end of the turn."""

    by: Seat
    way: Point
    hexes: int  # Below 0, it pulls.


class Fighter:
    """One ship while a turn runs. Unlike the rest of the rules, it is changed in place."""

    def __init__(self, setup: Setup, ground: Ground, seat: Seat, ship: Ship, order: Order) -> None:
        theme = setup.theme
        who = ship.identity
        before = ship.position
        helm = Helm(theme, ground, who, before, order.action)
        centres = ground.field.centres
        self.seat = seat
        self.ship = ship
        self.order = order
        self.weapon = theme.weapons.get(order.action)
        self.jumps = helm.is_jump(order.destination)
        self.is_stranded = helm.is_stranded and order.destination == before.at
        self.effects = effects(theme.abilities_of(who.race), order.action, self.jumps)

        # These points are in field units. `at` moves from `start` to `end` as the ticks go by.
        self.start = centres[before.at]
        self.end = centres[order.destination]
        self.at = self.start
        self.aim = centres[order.target] if order.target else self.end
        speed = 0 if self.jumps else distance(before.at, order.destination)
        # This is its position for the next turn, unless it is pushed.
        self.after = Position(order.destination, speed, helm.heading(order.destination))

        # Ships collide by their boxes. Shots must touch the hull, which may have a finer shape.
        self.size = theme.size_of(who.race)
        self.box = hulls.square(self.size)
        turns = 0 if who.is_sentry else quarter_turns(self.after.heading)
        self.hull = hulls.hull_of(setup.masks.get(who.race), self.size, turns)

        self.shields = ship.shields
        self.killer: Seat | None = None
        self.shows_until = 0  # the tick up to which a hit reveals it, if it is cloaked
        self.glimpses: list[tuple[int, Point]] = []  # each such tick, and where it was
        self.shot: Point | None = None  # the way that it fired
        # They are kept by shooter and weapon, since a volley pushes only once.
        self.shoves: dict[tuple[Seat, str], Shove] = {}


class Arena:
    """All that a turn changes as it runs: the ships, the hits and the wear on terrain."""

    def __init__(self, state: State, orders: Sequence[Order | None]) -> None:
        self.theme = state.setup.theme
        self.rules = state.setup.theme.rules
        self.ground = ground_of(self.theme, state.grid)
        self.ships = state.ships
        self.fighters = [
            Fighter(state.setup, self.ground, seat, ship, order)
            for seat, (ship, order) in enumerate(zip(state.ships, orders, strict=True))
            if ship.alive and order
        ]
        self.wear = Counter(dict(state.wear))
        self.hits: list[Hit] = []
        self.tick = 0

    def harm(self, victim: Fighter, amount: int, cause: Cause, by: Seat, source: str = "") -> Hit:
        """Takes damage off a ship's shields, and returns the record of that hit."""
        amount = scaled(amount, victim.effects.damage_taken)
        if 0 <= victim.shields < amount:  # This is the blow that destroys it.
            victim.killer = None if cause == "explosion" or by == victim.seat else by
        victim.shields -= amount
        if cause not in ("terrain", "aground"):
            victim.shows_until = self.tick + self.rules.turn.glimpse_ticks
        return Hit(self.tick, cause, by, victim.seat, amount, victim.at, source)

    def is_out(self, seat: Seat) -> bool:
        """Whether the ship can fire no more, in a theme with the knockout rule."""
        return self.rules.turn.knockout and any(
            fighter.seat == seat and fighter.shields < 0 for fighter in self.fighters
        )

    def fighter_ending_at(self, place: Hex) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.after.at == place:
                return fighter
        return None

    def collide(self, a: Fighter, b: Fighter) -> None:
        damage = self.rules.ship.collision_damage
        self.hits.append(self.harm(a, damage, "collision", b.seat))
        self.hits.append(self.harm(b, damage, "collision", a.seat))

    def run_aground(self, fighter: Fighter, by: Seat) -> None:
        self.hits.append(self.harm(fighter, self.rules.ship.collision_damage, "aground", by))

    def wear_down(self, centre: Hex, radius: int, damage: int) -> None:
        """Damages any terrain within that many hexes that can be destroyed."""
        for place in self.ground.field.within(centre, radius):
            if place in self.ground.terrain and self.ground.terrain[place].strength:
                self.wear[place] += damage
