"""What the orders that ships show will do: to me on each of my courses, and to one another.

A shot strikes the first ship in its way. So a ship can take cover behind another, shield one, or
step aside and let a shot through to the shooter's own ally.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.ballistics import Volleys
from spacewar_arcade.games.spacewar.bots.courses import Courses, joined
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.ship_values import harm
from spacewar_arcade.games.spacewar.bots.shots import lobbed_shots
from spacewar_arcade.games.spacewar.bots.shots.area_effects import device_shots
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.ships import arms

_MARGIN = 0.4  # field units of room that I leave a shot


@dataclass
class Blows:
    """What one ship's orders do to another. A row is an order, and a column the other's course."""

    damage: FloatArray
    harm: FloatArray  # with its effects and the ship's life. Help is below zero.


@dataclass
class ShownFire:
    """What one ship's orders do. Each array has a row for each order."""

    shooter: ImaginedShip
    at_me: Blows
    at_others: dict[int, Blows]  # by seat, if I keep out of the way
    # By seat, this is the share of that which I take upon myself, on each of my courses.
    shielded: dict[int, FloatArray]


class FireReader:
    """Follows shown orders past my courses, and past those of the ships that show theirs.

    All those courses are joined, mine first. Its tables have a column for each of them.
    """

    def __init__(
        self, forecast: Forecast, me: SeenShip, my_courses: Courses, shown: Sequence[ImaginedShip]
    ) -> None:
        self._forecast = forecast
        self._seen = forecast.seen
        self._me = me
        self._ships = [me, *(other.ship for other in shown)]
        self._courses = [my_courses, *(other.courses for other in shown)]
        self._all = joined(self._courses)
        counts = list(map(len, self._courses))
        edges = [0, *accumulate(counts)]
        self._columns = [slice(start, end) for start, end in pairwise(edges)]
        sizes = [self._seen.theme.size_of(ship.identity.race) for ship in self._ships]
        sizes[0] += 2 * _MARGIN
        self._sizes = np.repeat(sizes, counts)

    def fire_of(self, shooter: ImaginedShip) -> ShownFire:
        count = len(shooter.orders)
        landed = np.zeros((count, len(self._all)))  # how many pulses or projectiles do
        stopped = np.zeros((len(self._ships), count, len(self._courses[0])))  # how many I stop
        for row, volleys in self._volleys_of(shooter):
            self._follow(volleys, shooter, landed[row], stopped[:, row])
        blows = {}
        shielded = {}
        for index, victim in enumerate(self._ships):
            if victim is shooter.ship:
                continue
            hits = landed[:, self._columns[index]]
            blows[victim.seat] = self._blows(shooter, victim, self._courses[index], hits)
            shielded[victim.seat] = stopped[index] / (hits.mean(axis=1, keepdims=True) + 1e-9)
        self._add_devices(shooter, blows)
        at_me = blows.pop(self._me.seat)
        return ShownFire(shooter, at_me, blows, shielded)

    def _volleys_of(self, shooter: ImaginedShip) -> Iterator[tuple[int, Volleys]]:
        """Traces each order that fires at a hex, and yields it with its row."""
        seen = self._seen
        for row, order in enumerate(shooter.orders):
            weapon = seen.theme.weapons.get(order.action)
            if weapon and order.target and not lobbed_shots.is_only_lobbed(weapon):
                course = np.array([row])
                target = np.array([seen.field.hexes.index(order.target)])
                turn = seen.theme.rules.turn
                yield row, Volleys.of(seen.ground, turn, weapon, shooter.courses, course, target)

    def _follow(
        self, volleys: Volleys, shooter: ImaginedShip, landed: FloatArray, stopped: FloatArray
    ) -> None:
        """Adds one volley's hits to `landed`, and to `stopped` those that I would keep off."""
        # These have a row for each shot of the volley.
        contact = volleys.first_contacts(self._all, self._sizes)
        own_index = self._ships.index(shooter.ship)
        contact[:, self._columns[own_index]] = np.inf
        strikes = np.isfinite(contact) * self._chance_of_free_way(contact)
        hits = strikes
        if volleys.weapon.blast:
            hits = np.minimum(1, strikes + self._splash(volleys, contact, strikes))
        weight = volleys.pulses_a_sample
        landed += weight * hits.sum(axis=0)
        my_contact = contact[:, self._columns[0]]
        for index, columns in enumerate(self._columns[1:], start=1):
            if strikes[:, columns].any():
                # This has an axis for the shots, for my courses, and for the other ship's.
                am_first = my_contact[:, :, None] < contact[:, None, columns]
                kept_off = am_first * strikes[:, None, columns]
                stopped[index] += weight * kept_off.mean(axis=2).sum(axis=0)

    def _chance_of_free_way(self, contact: FloatArray) -> FloatArray:
        """Returns the chance that no shown ship stops a shot before it gets to each course."""
        chances = np.ones(contact.shape)
        for columns in self._columns[1:]:
            if np.isfinite(contact[:, columns]).any():
                is_first = contact[:, None, columns] < contact[:, :, None]
                blocks = is_first.mean(axis=2)
                blocks[:, columns] = 0  # A ship is never in its own way.
                chances *= 1 - blocks
        return chances

    def _splash(self, volleys: Volleys, contact: FloatArray, strikes: FloatArray) -> FloatArray:
        """Returns the chance that each course is in the blast, where a shot strikes elsewhere."""
        chances = np.zeros(contact.shape)
        flies_on = np.ones(len(contact))  # the chance that no shown ship stops the shot
        for columns in self._columns[1:]:
            share = 1 / (columns.stop - columns.start)
            for shot, course in np.argwhere(strikes[:, columns]):
                column = columns.start + course
                is_caught = volleys.caught_beside(self._all, column, contact[shot, column])
                is_caught[columns] = False
                chances[shot] += share * strikes[shot, column] * is_caught
                flies_on[shot] -= share * strikes[shot, column]
        chances += np.maximum(0, flies_on)[:, None] * volleys.caught_at_cover(self._all)
        return chances

    def _blows(
        self, shooter: ImaginedShip, victim: SeenShip, courses: Courses, hits: FloatArray
    ) -> Blows:
        theme = self._seen.theme
        damage = np.zeros(hits.shape)
        effects = np.zeros(hits.shape)
        for row, order in enumerate(shooter.orders):
            if order.action == SELF_DESTRUCT:
                damage[row] = stakes.explosion_damage(
                    self._seen, courses, shooter.ship, shooter.courses
                )[:, row]
            weapon = theme.weapons.get(order.action)
            if weapon and order.target and lobbed_shots.is_lobbed(weapon):
                place = self._seen.field.last_in_range(
                    shooter.ship.known.at, order.target, weapon.range
                )
                places = np.array([complex(*place)])
                lob_damage, lob_effects = lobbed_shots.blows(
                    self._forecast, shooter.ship, weapon, places, victim, courses
                )
                damage[row] = lob_damage[0]
                effects[row] = lob_effects[0]
            if not hits[row].any():
                continue
            strike = self._forecast.strike(shooter.ship, order.action, victim)
            each = arms.one_hit(theme, shooter.ship.identity.stats, theme.weapons[order.action])
            is_struck = np.minimum(1, hits[row])
            blow = hits[row] * each * shooter.courses.dealt[row] + is_struck * strike.damage
            damage[row] = np.maximum(damage[row], blow * courses.taken)
            effects[row] += is_struck * (strike.harm + strike.shove)
            if victim.side != shooter.ship.side:
                effects[row] += is_struck * strike.gain
        return Blows(damage, harm(damage, victim, courses.repair) + effects)

    def _add_devices(self, shooter: ImaginedShip, blows: dict[int, Blows]) -> None:
        actions = [order.action for order in shooter.orders]
        if not any(self._is_device(action) for action in actions):
            return
        victims = {
            ship.seat: courses
            for ship, courses in zip(self._ships, self._courses, strict=True)
            if ship is not shooter.ship
        }
        for uses in device_shots(self._forecast, shooter.ship, shooter.courses, victims):
            is_used = np.array([actions[row] == uses.action for row in uses.course], bool)
            for seat, harms in zip(victims, uses.harms, strict=True):
                blows[seat].harm[uses.course[is_used]] += harms[is_used]

    def _is_device(self, action: str) -> bool:
        weapon = self._seen.theme.weapons.get(action)
        return weapon is not None and weapon.kind == "device"
