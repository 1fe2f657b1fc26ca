"""An enemy that will read my plans before it chooses, and the courses that are left to it.

Its courses have weights, which say how gladly it would fly each. A plan is good if it makes the
courses with the greatest weights dangerous. Those then lose weight, so that my next plan, and the
next ship's, go for the ones that are left.
"""

import numpy as np

from spacewar_arcade.games.spacewar.bots.fire_lines.shown_fire import FireReader
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip, softmax
from spacewar_arcade.games.spacewar.bots.skill import Skill
from spacewar_arcade.games.spacewar.bots.surroundings import Surroundings
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.movement import straight_ahead
from spacewar_arcade.games.spacewar.rules.ships import arms

_SHYNESS = 7  # So many points of harm make a course a third as welcome, to one who reads well.
_APPETITE = 12  # A shot that is worth so many points makes a course three times as welcome.
_DRIFT = 1.5  # A poor planner expects its enemy within about so many hexes of straight ahead.
_LEAST_TEAMWORK = 0.25  # Even a poor planner aims its plans at different courses.


class Quarry:
    def __init__(
        self, surroundings: Surroundings, other: ImaginedShip, skill: Skill, cuts_off: float
    ) -> None:
        self._surroundings = surroundings
        self._other = other
        teamwork = skill.teamwork + cuts_off
        self._shyness = _SHYNESS / max(_LEAST_TEAMWORK, teamwork)
        liking = np.log(other.chances + 1e-12)
        if teamwork:
            liking = liking - self._shown_danger() * teamwork / _SHYNESS
        else:
            liking = liking - self._hexes_from_straight_ahead() / _DRIFT
        if skill.cunning:
            liking = liking + skill.cunning * self._its_shots() / _APPETITE
        other.chances = softmax(liking, temperature=1)

    def _shown_allies(self) -> list[ImaginedShip]:
        return [other for other in self._surroundings.others if other.is_ally and other.orders]

    def _shown_danger(self) -> FloatArray:
        """Returns the harm that the plans before mine do on each of its courses."""
        other = self._other
        allies = self._shown_allies()
        danger = np.zeros(len(other.courses))
        reader = FireReader(self._surroundings.forecast, other.ship, other.courses, allies)
        for ally in allies:
            danger += reader.fire_of(ally).at_me.harm.mean(axis=0)
        return danger

    def _hexes_from_straight_ahead(self) -> FloatArray:
        field = self._surroundings.seen.field
        ahead = complex(*straight_ahead(field, self._other.ship.known))
        return paths.hexes_long(field.rules, self._other.courses.end - ahead)

    def _its_shots(self) -> FloatArray:
        """Guesses the damage that it could deal from each course, by range and arcs alone."""
        seen = self._surroundings.seen
        turn = seen.theme.rules.turn
        rules = seen.field.rules
        ship = self._other.ship
        courses = self._other.courses
        here = np.array([complex(*seen.field.centres[self._surroundings.me.known.at])])
        best = np.zeros(len(courses))
        for weapon in seen.ready(ship.seat).values():
            if not weapon.is_aimed:
                continue
            power = arms.power(seen.theme, ship.identity.stats, weapon)
            allies_places = [ally.courses.at(weapon.tick, turn) for ally in self._shown_allies()]
            for places in (here, *allies_places):
                gaps = places - courses.at(weapon.tick, turn)[:, None]
                can_hit = paths.bears(rules, weapon, courses.heading[:, None], gaps)
                if weapon.range:
                    can_hit &= paths.hexes_long(rules, gaps) <= weapon.range
                best = np.maximum(best, power * can_hit.mean(axis=1))
        return np.asarray(best * courses.armed)

    def relief(self, harms: FloatArray, plans: int) -> FloatArray:
        """Returns how welcome each course stays, from 1 down, under one of that many plans."""
        return np.exp(-np.maximum(0, harms) / (plans * self._shyness))

    def pressure(self, relief: FloatArray, plans: int) -> FloatArray:
        """Values each row of `relief`, in points of shields.

        It is a soft minimum of the harm: a shot that the quarry can easily dodge is worth little.
        """
        return -plans * self._shyness * np.log(relief @ self._other.chances + 1e-9)

    def note_plan(self, relief: FloatArray) -> None:
        weights = self._other.chances * relief + 1e-12
        self._other.chances = weights / weights.sum()
