"""The boss. It aims, dives, lies spent, and clears the ground around it with a blast."""

from typing import Literal

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.levels.model import BOSS_SIGHT, BossPlan

# The boss does these in turn. It can be rammed while it lies spent, and swells before its blast.
BossPhase = Literal["roam", "aim", "dive", "spent", "swell", "beaten"]
BOSS_RADIUS = 46
BLAST_RADIUS = 175
# These phases last this long before the first hit. Each hit makes them shorter.
_SECONDS: dict[BossPhase, float] = {"roam": 2.4, "aim": 0.95}
_SWELL_SECONDS = 1.1  # Hits never shorten this, so a runner can always get clear.
_ROAMING_SPEED = 130


class Boss:
    def __init__(self, plan: BossPlan, route: list[Vec2d]) -> None:
        self.plan = plan
        self.route = route
        self.at = route[0]
        self.target = route[0]  # This is where it dives to.
        self.phase: BossPhase = "roam"
        self.hits = 0
        self.time = 0.0  # This counts the seconds of the current phase.
        self.has_struck = False  # A dive hurts the runner only once.
        self._next_stop = 0

    @property
    def share(self) -> float:
        """Returns the share of the current phase that has passed."""
        if self.phase == "swell":
            return self.time / _SWELL_SECONDS
        pace = 1 + self.plan.haste * self.hits
        return self.time * pace / _SECONDS.get(self.phase, self.plan.rests)

    @property
    def is_attacking(self) -> bool:
        return self.phase in ("aim", "dive", "swell")

    @property
    def is_beaten(self) -> bool:
        return self.phase == "beaten"

    def _begin(self, phase: BossPhase) -> BossPhase:
        self.phase = phase
        self.time = 0
        self.has_struck = False
        return phase

    def _move_toward(self, place: Vec2d, speed: float) -> bool:
        """Flies toward a place for one tick, and returns whether it has arrived."""
        way = place - self.at
        self.at += way.normalized() * min(way.length, speed * TICK)
        return way.length <= speed * TICK

    def step(self, runner: Vec2d) -> BossPhase | None:
        """Moves the boss on by a tick. Returns the phase that begins now, if one does."""
        self.time += TICK
        is_due = self.share >= 1
        match self.phase:
            case "roam":
                if self._move_toward(self.route[self._next_stop], _ROAMING_SPEED):
                    self._next_stop = (self._next_stop + 1) % len(self.route)
                if is_due and self.at.get_distance(runner) < BOSS_SIGHT:
                    self.target = runner
                    return self._begin("aim")
            case "aim" if is_due:
                return self._begin("dive")
            case "dive":
                if self._move_toward(self.target, self.plan.speed):
                    return self._begin("spent")
            case "spent" if is_due:
                return self._begin("swell")
            case "swell" if is_due:
                return self._begin("roam")
        return None

    def take_hit(self) -> None:
        self.hits += 1
        self._begin("beaten" if self.hits == self.plan.hits else "swell")
