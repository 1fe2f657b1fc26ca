"""What hits what, for many courses and targets at once. It ignores shots that meet each other."""

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.bots.courses import Courses, Floats
from spacewar_arcade.games.spacewar.rules.numbers import Numbers


def _ways(muzzles: Floats, targets: Floats) -> Floats:
    ways = targets[None] - muzzles[:, None]
    ways[..., 0] += ~ways.any(axis=2)  # a shot at oneself goes to the right
    return np.asarray(ways / np.linalg.norm(ways, axis=2, keepdims=True), np.float32)


def _meet(
    gaps: list[Floats], closing: list[Floats], half: float, ticks: float
) -> NDArray[np.bool_]:
    """Whether a gap, shrinking that much a tick, is ever within `half` on both axes at once."""
    enter, leave = np.zeros((), np.float32), np.full((), ticks, np.float32)
    for gap, speed in zip(gaps, closing, strict=True):
        per_unit = 1 / (speed + np.float32(1.3e-6))
        middle, spread = gap * per_unit, np.abs(per_unit) * np.float32(half)
        enter, leave = np.maximum(enter, middle - spread), np.minimum(leave, middle + spread)
    return enter < leave


def torpedo_hits(
    rules: Numbers, shooter: Courses, targets: Floats, victim: Courses, berth: float = 0
) -> Floats:
    """0 or 1, by the shooter's course, the target and the victim's course.

    A shot that passes within `berth` of the victim counts as a hit.
    """
    launch = rules.torpedo.tick
    muzzles = shooter.at(launch, rules.turn)
    steps = _ways(muzzles, targets) * np.float32(rules.torpedo.speed)
    origin, drift = victim.line(rules.turn)
    # The torpedo takes its first step on the tick it is launched.
    there = origin + drift * (launch - 1)
    gaps = [(there[None, :, axis] - muzzles[:, None, axis])[:, None] for axis in (0, 1)]
    closing = [steps[:, :, None, axis] - drift[:, axis] for axis in (0, 1)]
    # A torpedo moves in steps, and so can skip a corner that its line crosses.
    half = (rules.ship.size + rules.torpedo.size) / 2 - rules.torpedo.speed / 10 + berth
    return _meet(gaps, closing, half, rules.turn.ticks - launch + 1).astype(np.float32)


def phaser_hits(
    rules: Numbers, shooter: Courses, targets: Floats, victim: Courses, berth: float = 0
) -> Floats:
    """The share of the volley that lands, judged from an early pulse and a late one."""
    hits = np.zeros((len(shooter), len(targets), len(victim)), np.float32)
    for part in (0.25, 0.75):
        tick = rules.phasers.tick + part * (rules.phasers.pulses - 1)
        muzzles = shooter.at(tick, rules.turn)
        ways = _ways(muzzles, targets)
        gaps = (victim.at(tick, rules.turn)[None] - muzzles[:, None]).transpose(0, 2, 1)
        aside = np.abs((ways[..., ::-1] * np.array([1, -1], np.float32)) @ gaps)
        half = (
            np.abs(ways).sum(axis=2, keepdims=True) * rules.ship.size / 2 + rules.phasers.width / 2
        )
        hits += (aside < half + berth) & (ways @ gaps > -rules.ship.size / 2)
    hits /= 2
    return hits


def collisions(rules: Numbers, ours: Courses, theirs: Courses) -> NDArray[np.bool_]:
    (here, step), (there, drift) = ours.line(rules.turn), theirs.line(rules.turn)
    gaps = [there[None, :, axis] - here[:, None, axis] for axis in (0, 1)]
    closing = [step[:, None, axis] - drift[None, :, axis] for axis in (0, 1)]
    return _meet(gaps, closing, rules.ship.size, rules.turn.ticks)
