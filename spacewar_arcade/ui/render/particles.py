"""Particles as numpy arrays, one pool for each emitter."""

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.content.appearance.emitters import Emitter
from spacewar_arcade.content.fields import RGB

MOST = 30_000  # A pool holds this many particles, and then the oldest make way.
# A pool has a column for each particle, and these rows.
_AT = slice(0, 2)
_VELOCITY = slice(2, 4)
_TINT = slice(4, 7)
_AGE = 7
_LIFE = 8
_SIZE = 9
_SCALE = 10
_ROWS = 11
_TINY = 1e-6  # This stands in for a fade of 0, which would divide by zero.
_SHORTEST_LIFE = 1e-3  # So does this, in seconds, for a life of 0.

Array = NDArray[np.float32]


class Particles:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = np.random.default_rng(seed)
        self._pools: dict[Emitter, Array] = {}

    def __len__(self) -> int:
        return sum(pool.shape[1] for pool in self._pools.values())

    def clear(self) -> None:
        self._pools.clear()

    def emit(
        self,
        emitter: Emitter,
        at: tuple[float, float],
        *,
        angle: float = 0,
        tint: RGB = (255, 255, 255),
        scale: float = 1,
        seconds: float | None = None,
        since: tuple[float, float] | None = None,
    ) -> None:
        """Adds a burst, or with `seconds` that much of a stream along the way from `since`."""
        rng = self._rng
        # A stream rounds its count up or down at random, so that a thin one still flows.
        count = emitter.count if seconds is None else int(emitter.count * seconds + rng.random())
        new = np.zeros((_ROWS, count), np.float32)
        # Each particle starts at a random point of the way from `at` back to `since`.
        way = np.subtract(since or at, at)
        new[_AT] = np.reshape(at, (2, 1)) + np.outer(way, rng.random(count))
        headings = angle + np.radians(emitter.angle + emitter.spread * (rng.random(count) - 0.5))
        speeds = rng.uniform(*emitter.velocity, count) * scale
        new[_VELOCITY] = np.cos(headings) * speeds, np.sin(headings) * speeds
        new[_TINT] = np.reshape(tint, (3, 1)) / 255
        new[_LIFE] = np.maximum(rng.uniform(*emitter.time, count), _SHORTEST_LIFE)
        new[_SIZE] = rng.uniform(*emitter.size, count) * scale
        new[_SCALE] = scale
        old = self._pools.get(emitter)
        pool = new if old is None else np.hstack((old, new))
        self._pools[emitter] = pool[:, -MOST:]

    def advance(self, seconds: float) -> None:
        for emitter, pool in list(self._pools.items()):
            pool[_AGE] += seconds
            alive = pool[_AGE] < pool[_LIFE]
            if not alive.any():
                del self._pools[emitter]
                continue
            if not alive.all():
                pool = pool[:, alive]
                self._pools[emitter] = pool
            pool[_VELOCITY] *= np.exp(-emitter.drag * seconds)
            pool[_VELOCITY] += np.outer(emitter.gravity, pool[_SCALE] * seconds)
            pool[_AT] += pool[_VELOCITY] * seconds

    def points(self) -> Array:
        """Returns a row for each particle: x, y, a size and a premultiplied colour."""
        rows = [np.zeros((0, 7), np.float32)]
        for emitter, pool in self._pools.items():
            # `spent` and `alpha` have a value for each particle, which fades as its life ends.
            spent = pool[_AGE] / pool[_LIFE]
            alpha = np.minimum(1, (1 - spent) / max(emitter.fade, _TINY))
            # The emitter's colours are spread evenly over a life. `ramp` has a row each for
            # red, green and blue, and a column for each particle.
            stops = np.linspace(0, 1, len(emitter.colour))
            ramp = [np.interp(spent, stops, part) for part in np.transpose(emitter.colour) / 255]
            colour = np.array(ramp) * pool[_TINT] * alpha
            # A glowing particle hides nothing, and only adds its light.
            opacity = np.zeros_like(alpha) if emitter.glow else alpha
            rows.append(np.vstack((pool[_AT], pool[_SIZE], colour, opacity)).T)
        return np.ascontiguousarray(np.vstack(rows), np.float32)
