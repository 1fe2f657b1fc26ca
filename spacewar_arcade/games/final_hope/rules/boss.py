"""The boss. It aims, dives, lies spent, and clears the ground around it with a blast."""

from typing import Literal

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.final_hope.rules.levels.model import BossPlan

Act = Literal["roam", "aim", "dive", "spent", "swell", "beaten"]
BOSS_SIGHT, BOSS_RADIUS, BLAST_RADIUS = 520, 46, 175
_SECONDS: dict[Act, float] = {"roam": 2.4, "aim": 0.95}
_SWELLS = 1.1  # seconds; never less, so that a run always gets clear
_ROAMING = 130


class Boss:
    def __init__(self, plan: BossPlan, route: list[Vec2d]) -> None:
        self.plan, self.route = plan, route
        self.at = self.target = route[0]
        self.act: Act = "roam"
        self.hits = 0
        self.time = 0.0  # in this act
        self.has_struck = False  # in this dive
        self._next = 0

    @property
    def share(self) -> float:
        """Of this act."""
        if self.act == "swell":
            return self.time / _SWELLS
        pace = 1 + self.plan.haste * self.hits
        return self.time * pace / _SECONDS.get(self.act, self.plan.rests)

    def _begin(self, act: Act) -> Act:
        self.act, self.time, self.has_struck = act, 0, False
        return act

    def _reaches(self, place: Vec2d, speed: float) -> bool:
        way = place - self.at
        self.at += way.normalized() * min(way.length, speed * TICK)
        return way.length <= speed * TICK

    def step(self, runner: Vec2d) -> Act | None:
        """Returns the act that begins now, if one does."""
        self.time += TICK
        is_due = self.share >= 1
        match self.act:
            case "roam":
                if self._reaches(self.route[self._next], _ROAMING):
                    self._next = (self._next + 1) % len(self.route)
                if is_due and self.at.get_distance(runner) < BOSS_SIGHT:
                    self.target = runner
                    return self._begin("aim")
            case "aim" if is_due:
                return self._begin("dive")
            case "dive" if self._reaches(self.target, self.plan.speed):
                return self._begin("spent")
            case "spent" if is_due:
                return self._begin("swell")
            case "swell" if is_due:
                return self._begin("roam")
        return None

    def take_hit(self) -> None:
        self.hits += 1
        self._begin("beaten" if self.hits == self.plan.hits else "swell")
