"""A run through generated levels, as pure steps, and the file that keeps it between them."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random

from pydantic import ValidationError

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.stored import read_value
from spacewar_arcade.games.final_hope.endless.generator import generate
from spacewar_arcade.games.final_hope.endless.plan import Upgrade, read_plan
from spacewar_arcade.games.final_hope.info import MODE
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.tuning import Tuning, read_tuning
from spacewar_arcade.storage.folders import Folders

VERSION = 1
MAX_BYTES = 100_000


@dataclass(frozen=True)
class Run:
    id: str
    seed: int
    day: date | None = None  # whose daily run it is
    cleared: int = 0
    points: int = 0
    upgrades: tuple[str, ...] = ()
    losses: int = 0
    is_choosing: bool = False  # an upgrade
    is_assisted: bool = False
    version: int = VERSION

    @classmethod
    def new(cls, seed: int | None, day: date | None = None) -> "Run":
        seed = day.toordinal() if day else secrets.randbits(32) if seed is None else seed
        return cls(secrets.token_hex(16), seed, day)

    def after_win(self, points: int) -> "Run":
        return replace(
            self, cleared=self.cleared + 1, points=self.points + points, is_choosing=True
        )

    def with_upgrade(self, *upgrades: str) -> "Run":
        return replace(self, upgrades=(*self.upgrades, *upgrades), is_choosing=False)


def variant_of(day: date | None) -> str:
    return f"{MODE}daily/{day}" if day else f"{MODE}endless"


def path_of(folders: Folders, is_daily: bool) -> Path:
    return folders.saves / "final-hope" / ("daily.json" if is_daily else "endless.json")


def read_run(path: Path) -> Run:
    """Raises ProblemError."""
    run = read_value(path, Run, VERSION, MAX_BYTES)
    return replace(run, cleared=max(0, run.cleared))


class Endless:
    """The rules of a run. Mods have no say in a daily one. Raises ProblemError."""

    def __init__(self, library: Library, is_daily: bool) -> None:
        library = Library() if is_daily else library
        self.plan, self._standard = read_plan(library), read_tuning(library)

    def taken(self, run: Run) -> list[Upgrade]:
        return [self.plan.upgrades[own] for own in run.upgrades if own in self.plan.upgrades]

    def lives(self, run: Run) -> int:
        return self.plan.lives + sum(upgrade.lives for upgrade in self.taken(run)) - run.losses

    def after_loss(self, run: Run, points: int) -> tuple[Run, bool]:
        """And whether it goes on."""
        if self.lives(run) > 0:
            return replace(run, losses=run.losses + 1), True
        return replace(run, points=run.points + points), False

    def after_leaving(self, run: Run) -> Run:
        """In mid-level, which must be no free way round a loss."""
        lost, goes_on = self.after_loss(run, 0)
        return lost if goes_on else replace(run, is_assisted=True)

    def _tuned(self, run: Run) -> Tuning:
        rules = self._standard
        for upgrade in self.taken(run):
            rules = _upgraded(rules, upgrade) or rules
        return rules

    def offers(self, run: Run) -> dict[str, Upgrade]:
        rules = self._tuned(run)
        left = [
            (own, upgrade)
            for own, upgrade in self.plan.upgrades.items()
            if run.upgrades.count(own) < upgrade.most and _upgraded(rules, upgrade)
        ]
        rng = Random(f"{run.seed}/offers/{run.cleared}")
        return dict(rng.sample(left, min(len(left), self.plan.choices)))

    def site(self, run: Run) -> Site:
        """The timer is that of a runner without upgrades, so each one is a gain."""
        site = generate(self.plan, self._standard, run.seed, run.cleared + 1)
        time = site.level.time + sum(upgrade.seconds for upgrade in self.taken(run))
        site.level = site.level.model_copy(update={"rules": self._tuned(run), "time": time})
        return site


def _upgraded(rules: Tuning, upgrade: Upgrade) -> Tuning | None:
    """None if a number would leave its range."""
    changed = {key: getattr(rules, key) + more for key, more in upgrade.adds.items()}
    try:
        return Tuning.model_validate(dict(rules) | changed)
    except ValidationError:
        return None
