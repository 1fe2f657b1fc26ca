"""What a level asks for beside its quota: relays to keep lit, a cart, a storm and a boss."""

from typing import Literal, NamedTuple

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.boss import Boss
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.things import Cart, Outpost, Storm

CART_REACH = 120  # The cart rolls while the runner is this near.
_LOW_SECONDS = 9  # An outlying relay wants power when it has only this many seconds left.


class Errand(NamedTuple):
    what: Literal["relay", "outpost", "cart", "boss"]
    at: Vec2d


class Goals:
    """Holds the state of a level's goals. The world moves them on, in each of its ticks."""

    def __init__(self, level_map: LevelMap) -> None:
        level = level_map.level
        self._relay = level_map.relay
        self.outposts = [Outpost(level_map.place(relay.at), relay) for relay in level.relays]
        self.cart = Cart(level.cart, level_map.places(level.cart.route)) if level.cart else None
        self.boss = Boss(level.boss, level_map.places(level.boss.route)) if level.boss else None
        self.storm = Storm(level.storm, level_map.width, level_map.height) if level.storm else None
        self.feeding: Vec2d | None = None  # This is where the runner gives power in this tick.

    @property
    def are_met(self) -> bool:
        """Says whether the main relay is open to deliveries."""
        if self.cart and self.cart.ahead:
            return False
        if self.boss and not self.boss.is_beaten:
            return False
        return all(outpost.is_lit for outpost in self.outposts)

    def errand(self, carries_enough: bool) -> Errand:
        """Returns where power is wanted next. `carries_enough` means enough to fill the relay."""
        if not (carries_enough and self.are_met):
            dark_first = sorted(self.outposts, key=lambda outpost: outpost.is_lit)
            for outpost in dark_first:
                if not outpost.lasts(_LOW_SECONDS):
                    return Errand("outpost", outpost.at)
        if self.cart and self.cart.ahead:
            return Errand("cart", self.cart.at)
        if self.boss and not self.boss.is_beaten:
            return Errand("boss", self.boss.at)
        return Errand("relay", self._relay)

    @property
    def least_power(self) -> float:
        """Returns the least power that it still takes to meet the goals."""
        power = sum(outpost.room for outpost in self.outposts if not outpost.is_lit)
        if self.boss:
            power += self.boss.plan.cost * (self.boss.plan.hits - self.boss.hits)
        return power

    @property
    def is_overrun(self) -> bool:
        """Says whether the storm has held the runner too long, or has reached a dark relay."""
        storm = self.storm
        if storm is None:
            return False
        if storm.held_for > storm.plan.grace:
            return True
        dark_outposts = [outpost.at for outpost in self.outposts if not outpost.is_lit]
        return any(storm.covers(at) for at in (self._relay, *dark_outposts))
