"""Where a ship may be that has kept to hiding terrain for several turns.

Every hex that hides has a chance. Turn by turn, the chances spread as the ship could have moved,
most of all away from the searcher. They fall where the searcher's shots have found nothing.
"""

import numpy as np

from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.movement import point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import PastOrder, Position

_LURKING = 2  # A ship that has been unseen for more turns than this is taken to stay so.
_MEMORY = 10  # turns, after which it could be anywhere
_STAYS = 0.4  # the chance that it does not move in a turn
_MISSED = 0.15  # A hex that a shot has crossed keeps this share of its chance.
_LINE_WIDTH = 0.6  # hexes to each side of a shot's line
_SHYNESS = 0.5  # Each hex farther from the searcher adds this to the logarithm of a move's chance.
_USUAL_SPEED = 3  # A ship that moves is taken to go up to this fast.


def is_lurking(seen: Observation, ship: SeenShip) -> bool:
    """Whether it has long been unseen, and only terrain can have hidden it."""
    if ship.position or seen.turn - ship.last_seen.turn <= _LURKING + 1:
        return False
    has_cloak = any(ability.cloak for ability in seen.abilities(ship.seat))
    return not has_cloak and any(map(seen.ground.hides, seen.ground.terrain))


def shyness(hexes_from_searcher: FloatArray) -> FloatArray:
    """Returns how gladly a lurking ship goes to each hex, as a factor on its chance."""
    return np.asarray(np.exp(_SHYNESS * (hexes_from_searcher - hexes_from_searcher.max())))


def guesses(
    seen: Observation, ship: SeenShip, count: int, rng: np.random.Generator
) -> list[Position]:
    search = _Search(seen, ship)
    chances = search.chances()
    # Evenly spaced draws stand for the chances better than separate ones do.
    draws = (rng.random() + np.arange(count)) / count
    rows = np.minimum(np.searchsorted(np.cumsum(chances), draws), len(chances) - 1)
    fastest = min(_USUAL_SPEED, ship.identity.stats.engine)
    speeds = rng.integers(0, fastest + 1, count)
    return [
        Position(search.hideouts[row], int(speed), ship.known.heading)
        for row, speed in zip(rows, speeds, strict=True)
    ]


class _Search:
    """Its arrays have an entry for each hex that hides."""

    def __init__(self, seen: Observation, ship: SeenShip) -> None:
        self._seen = seen
        self._ship = ship
        self._rules = seen.field.rules
        ground = seen.ground
        self.hideouts = [place for place in ground.terrain if ground.hides(place)]
        self._centres = np.array([self._centre(place) for place in self.hideouts])
        # This table has a row for the hex that a move starts on, and a column for its end.
        apart = paths.hexes_long(self._rules, self._centres[:, None] - self._centres)
        self._can_move = apart < ship.identity.stats.engine + 0.5

    def _centre(self, place: Hex) -> complex:
        return complex(*self._seen.field.centres[place])

    def _hexes_from(self, point: complex) -> FloatArray:
        return paths.hexes_long(self._rules, self._centres - point)

    def chances(self) -> FloatArray:
        seen = self._seen
        assert seen.me
        known_turn, chances = self._last_known()
        deeds = {deed.turn: deed for deed in seen.me.deeds}
        for turn in range(max(known_turn + 1, seen.turn - _MEMORY), seen.turn):
            deed = deeds.get(turn)
            chances = self._moved(chances, deed.start.at if deed else seen.me.known.at)
            if deed:
                chances = chances * np.where(self._is_crossed(deed), _MISSED, 1)
            chances = chances / chances.sum()
        return chances

    def _last_known(self) -> tuple[int, FloatArray]:
        """Returns the last turn in which anything was seen of it, and the chances at its end."""
        ship = self._ship
        turn = ship.last_seen.turn
        point = self._centre(ship.known.at)
        if ship.glimpse:
            turn = ship.glimpse.turn
            point = complex(*ship.glimpse.at)
        chances = np.exp(-self._hexes_from(point)) + 1e-6
        if self._seen.turn - turn > _MEMORY:
            chances = np.ones(len(self.hideouts))
        return turn, chances / chances.sum()

    def _moved(self, chances: FloatArray, searcher: Hex) -> FloatArray:
        moves = self._can_move * shyness(self._hexes_from(self._centre(searcher)))
        moves /= moves.sum(axis=1, keepdims=True)
        return np.asarray(_STAYS * chances + (1 - _STAYS) * chances @ moves)

    def _is_crossed(self, deed: PastOrder) -> np.ndarray:
        """Whether the searcher's shot of that turn passed through each hex."""
        theme = self._seen.theme
        weapon = theme.weapons.get(deed.action)
        if weapon is None or deed.aim is None:
            return np.full(len(self.hideouts), False)
        centres = self._seen.field.centres
        start = centres[deed.start.at]
        muzzle = point_at(theme, start, centres[deed.end], jumps=False, tick=weapon.tick)
        way = paths.unit(paths.regular(self._rules, np.array(complex(*deed.aim))))
        ahead = paths.regular(self._rules, self._centres - complex(*muzzle)) * way.conj()
        is_in_range = (ahead.real > 0) & (ahead.real < (weapon.range or np.inf))
        return np.asarray(is_in_range & (np.abs(ahead.imag) < _LINE_WIDTH))
