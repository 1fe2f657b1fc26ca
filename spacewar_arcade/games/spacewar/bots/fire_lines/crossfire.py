"""Refines the worth of my shots, where the ships that they may hit have shown their courses.

The tables of harm treat each ship as if it were alone. With known courses there is more to see: a
ship that is in the way, a blast that catches two, a push into a wall, two shots that meet, and a
kill that comes before the victim's own shot.
"""

from collections.abc import Sequence

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast, expected_gain
from spacewar_arcade.games.spacewar.bots.courses import Courses, field_arrays
from spacewar_arcade.games.spacewar.bots.fire_lines import interceptions
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.ship_values import harm, harm_of, importance
from spacewar_arcade.games.spacewar.bots.shots.arsenal import Shots
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.ships import arms

_PUSH_WAYS = 12  # Pushes are tried in this many directions.
# A ship whose middle is this many hexes beyond a blast's radius is still taken to be in it.
_BLAST_MARGIN = 0.3
_DOOMED = 0.15  # A hit on a ship that others are sure to destroy counts this much.
_SURE_TO_MEET = 0.6  # Shots that should meet may yet slip past each other.
_LEAST_SPEED = 1e-3


def adjust(
    forecast: Forecast,
    me: SeenShip,
    my_courses: Courses,
    shots: Shots,
    others: Sequence[ImaginedShip],
) -> None:
    """Changes the tables of harm of one weapon's shots, in place."""
    _Crossfire(forecast, me, my_courses, shots, others).adjust()


def _tick_of_impact(weapon: Weapon, gaps: FloatArray) -> FloatArray:
    if weapon.kind == "beam":
        return np.full(gaps.shape, weapon.tick)
    return weapon.tick + gaps / max(weapon.speed, _LEAST_SPEED)


class _Crossfire:
    """Adjusts one weapon's shots. Its lists have, for each other ship, shots by courses."""

    def __init__(
        self,
        forecast: Forecast,
        me: SeenShip,
        my_courses: Courses,
        shots: Shots,
        others: Sequence[ImaginedShip],
    ) -> None:
        self._forecast = forecast
        self._seen = forecast.seen
        self._turn = forecast.seen.theme.rules.turn
        self._me = me
        self._my_courses = my_courses
        self._shots = shots
        self._others = others
        self._weapon = self._seen.theme.weapons[shots.action]
        self._power = arms.power(self._seen.theme, me.identity.stats, self._weapon)
        tick = self._weapon.tick
        muzzles = my_courses.at(tick, self._turn)[shots.course]
        self._muzzles = muzzles
        self._offsets = [other.courses.at(tick, self._turn) - muzzles[:, None] for other in others]
        self._gaps = [np.abs(offsets) for offsets in self._offsets]
        self._hits = [harms != 0 for harms in shots.harms]
        self._shown = [index for index, other in enumerate(others) if other.orders]

    def adjust(self) -> None:
        struck = [index for index in self._shown if self._hits[index].any()]
        for index in struck:
            self._add_pushes(index)
            self._add_knockouts(index)
        for index in struck:
            self._shade_behind(index)
        if self._weapon.blast:
            self._add_splash()
        self._add_interceptions()
        for index in self._shown:
            other = self._others[index]
            is_doomed = other.ship.shields + other.courses.repair < 0
            if not other.is_ally:
                self._shots.harms[index][:, is_doomed] *= _DOOMED

    def _shade_behind(self, blocker: int) -> None:
        """Lowers the harm to ships behind one that is hit. Part of a fan gets by."""
        rows = np.flatnonzero(self._hits[blocker].any(axis=1))
        stops_at = np.where(self._hits[blocker][rows], self._gaps[blocker][rows], np.inf)
        for index, harms in enumerate(self._shots.harms):
            # An ally is given a wide berth, so a shot that counts as a hit on it may well fly on.
            if index != blocker and not self._others[blocker].is_ally:
                is_behind = stops_at[:, None, :] < self._gaps[index][rows][:, :, None]
                harms[rows] *= 1 - is_behind.mean(axis=2) / self._weapon.shots_a_volley**0.5

    def _add_interceptions(self) -> None:
        """Values the shots that meet a projectile, after which neither does harm."""
        weapon = self._weapon
        _places, centres = field_arrays(self._seen.field)
        ways = paths.unit(centres[self._shots.target] - self._muzzles)
        lengths = np.full(len(ways), np.inf)
        for hits, gaps in zip(self._hits, self._gaps, strict=True):
            lengths = np.minimum(lengths, np.where(hits, gaps, np.inf).min(axis=1))
        my_lines = interceptions.MyLines(weapon, self._muzzles, ways, lengths)
        lost = 1 / (weapon.pulses if weapon.kind == "beam" else weapon.shots**0.5)
        for index in self._shown:
            owner = self._others[index]
            for projectile in interceptions.projectiles_of(self._seen, owner):
                rows = np.flatnonzero(interceptions.meets(my_lines, projectile))
                column = projectile.column
                chance = owner.chances[column]
                averted = -owner.fire_values[self._shots.course[rows], column]
                self._shots.cost[rows] -= _SURE_TO_MEET * chance * averted / projectile.weapon.shots
                for other, harms in zip(self._others, self._shots.harms, strict=True):
                    if other is owner:
                        harms[rows, column] *= 1 - lost
                    elif not other.is_ally:
                        harms[rows] *= 1 - lost * chance

    def _add_splash(self) -> None:
        """Adds the harm of a blast to the ships beside the one that is struck."""
        rules = self._seen.field.rules
        for struck, first in enumerate(self._others):
            if not self._hits[struck].any():
                continue
            usual_gap = self._gaps[struck][self._hits[struck]].mean(keepdims=True)
            tick = min(self._turn.ticks, _tick_of_impact(self._weapon, usual_gap)[0])
            centres = first.courses.at(tick, self._turn)
            for index, other in enumerate(self._others):
                if index == struck:
                    continue
                apart = paths.hexes_long(
                    rules, centres[:, None] - other.courses.at(tick, self._turn)
                )
                is_near = apart < self._weapon.blast + _BLAST_MARGIN
                caught = (self._hits[struck] * first.chances) @ is_near
                splash = caught * self._harm_of_blast(other)
                harms = self._shots.harms[index]
                harms[:] = np.where(np.abs(splash) > np.abs(harms), splash, harms)

    def _harm_of_blast(self, other: ImaginedShip) -> FloatArray:
        strike = self._forecast.strike(self._me, self._shots.action, other.ship)
        damage = (self._power + strike.damage) * other.courses.taken
        harms = harm(damage, other.ship, other.courses.repair) + strike.harm
        return stakes.with_help_at_par(harms) if other.is_ally else harms

    def _add_knockouts(self, index: int) -> None:
        """Adds the worth of destroying a ship before its own shot lands, if knockouts count."""
        victim = self._others[index]
        weapon = self._weapon
        can_kill = self._power * self._weapon.shots_a_volley > victim.ship.shields
        if victim.is_ally or not (self._turn.knockout and can_kill):
            return
        harms = self._shots.harms[index]
        gaps = self._gaps[index]
        my_tick = _tick_of_impact(weapon, gaps) + weapon.last_tick - weapon.tick
        for column, order in enumerate(victim.orders):
            its_weapon = self._seen.theme.weapons.get(order.action)
            if its_weapon is None or its_weapon.kind == "mine":
                continue
            its_tick = np.full(len(gaps), float(self._turn.ticks))  # A device works last.
            if its_weapon.is_aimed:
                its_tick = _tick_of_impact(its_weapon, gaps[:, column])
            # Only a kill is worth more than all the shields that the victim has.
            kills = harms[:, column] > victim.ship.shields + 1
            is_in_time = my_tick[:, column] < its_tick - 1
            averted = -victim.fire_values[self._shots.course, column]
            harms[:, column] += kills * is_in_time * averted / victim.worth

    def _add_pushes(self, index: int) -> None:
        victim = self._others[index]
        hexes = sum(
            effect.push or 0
            for effect in self._weapon.all_effects
            if effect.to in (None, "other") and not effect.toward
        )
        if not hexes or victim.is_ally or victim.ship.identity.is_sentry:
            return
        harms = self._shots.harms[index]
        step = 2 * np.pi / _PUSH_WAYS
        ways = np.round(np.angle(self._offsets[index] * hexes) / step)
        for column, order in enumerate(victim.orders):
            survives = self._hits[index][:, column] & (harms[:, column] <= victim.ship.shields)
            for way in np.unique(ways[survives, column]):
                rows = survives & (ways[:, column] == way)
                heading = Point(np.cos(way * step), np.sin(way * step))
                damage, gain = self._push(victim, order.destination, heading, abs(hexes))
                total = harms[rows, column] + damage
                harms[rows, column] = harm(total, victim.ship, victim.courses.repair[column]) + gain

    def _push(
        self, victim: ImaginedShip, start: Hex, way: Point, hexes: int
    ) -> tuple[float, float]:
        """Returns the damage that a push does to its victim, and the worth of all else."""
        ground = self._seen.ground
        crash = self._seen.theme.rules.ship.collision_damage
        side = self._me.side
        end = start
        for place in ground.field.line(start, way, hexes):
            if place in ground.walls:
                return crash, 0
            if blocker := self._sure_to_end_at(place):
                worth = harm_of(crash, blocker.ship) * importance(blocker.ship)
                return crash, -worth if blocker.is_ally else worth
            if not ground.is_open(place):
                break
            end = place
        gain = 0.0
        for place, sign in ((end, 1), (start, -1)):
            if terrain := ground.terrain.get(place):
                gain += sign * expected_gain(self._forecast.of_terrain(victim.ship, terrain), side)
        return 0, gain

    def _sure_to_end_at(self, place: Hex) -> ImaginedShip | None:
        for index in self._shown:
            other = self._others[index]
            if all(order.destination == place for order in other.orders):
                return other
        return None
