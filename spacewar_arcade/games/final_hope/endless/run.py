"""A run through generated levels, as pure steps."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Annotated

from pydantic import Field, ValidationError

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.daily import shipped_library
from spacewar_arcade.games.final_hope.content.tuning_file import read_tuning
from spacewar_arcade.games.final_hope.endless.generator import generate
from spacewar_arcade.games.final_hope.endless.plan import (
    EndlessPlan,
    RuleChange,
    RunnerUpgrade,
    read_plan,
)
from spacewar_arcade.games.final_hope.info import DAILY_RUN, ENDLESS_VARIANT
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.tuning import Tuning


@dataclass(frozen=True)
class RunRules:
    """The rules that a run began with. It keeps them, so that no change to a mod can spoil it."""

    plan: EndlessPlan
    tuning: Tuning

    @classmethod
    def read(cls, library: Library, is_daily: bool) -> "RunRules":
        """Reads the rules, without any mod if the run is a daily one. Raises ProblemError."""
        if is_daily:
            library = shipped_library()
        return cls(read_plan(library), read_tuning(library))


@dataclass(frozen=True)
class EndlessRun:
    id: str
    seed: int
    rules: RunRules | None  # It is None until the run is first played.
    day: date | None = None  # A daily run has its day here.
    cleared: Annotated[int, Field(ge=0)] = 0
    points: int = 0
    upgrades: tuple[str, ...] = ()
    losses: int = 0
    is_choosing: bool = False  # The player has yet to pick an upgrade.
    is_assisted: bool = False

    @classmethod
    def new(cls, seed: int | None, day: date | None = None) -> "EndlessRun":
        if day:
            seed = DAILY_RUN.seed(day)
        elif seed is None:
            seed = secrets.randbits(32)
        return cls(secrets.token_hex(16), seed, rules=None, day=day)

    def with_new_id(self) -> "EndlessRun":
        return replace(self, id=secrets.token_hex(16))

    def after_win(self, points: int) -> "EndlessRun":
        return replace(
            self, cleared=self.cleared + 1, points=self.points + points, is_choosing=True
        )

    def with_upgrade(self, *upgrades: str) -> "EndlessRun":
        """Ends the choice of an upgrade, and adds any that was taken."""
        return replace(self, upgrades=(*self.upgrades, *upgrades), is_choosing=False)


def variant_of(day: date | None) -> str:
    """Returns the variant of a run's result: that of the day's run, or of any endless one."""
    return DAILY_RUN.variant(day) if day else ENDLESS_VARIANT


@dataclass(frozen=True)
class GainedCombination:
    change: RuleChange
    partners: list[RunnerUpgrade]  # The run holds these parts of it already.


@dataclass(frozen=True)
class UpgradeOffer:
    """An upgrade, with what taking it would do to a run."""

    upgrade: RunnerUpgrade
    before: Tuning
    after: Tuning
    combinations: list[GainedCombination]
    is_held: bool  # The run has taken this upgrade before.


class RunProgression:
    """Works out a run's lives, offers and levels from its rules."""

    def __init__(self, rules: RunRules) -> None:
        self.plan = rules.plan
        self._standard = rules.tuning

    def taken(self, run: EndlessRun) -> list[RunnerUpgrade]:
        known = self.plan.upgrades
        return [known[upgrade_id] for upgrade_id in run.upgrades if upgrade_id in known]

    def lives(self, run: EndlessRun) -> int:
        return self.plan.lives + sum(upgrade.lives for upgrade in self.taken(run)) - run.losses

    def after_loss(self, run: EndlessRun, points: int) -> tuple[EndlessRun, bool]:
        """Returns the run after a lost level, and whether it goes on."""
        if self.lives(run) > 0:
            return replace(run, losses=run.losses + 1), True
        return replace(run, points=run.points + points), False

    def after_leaving(self, run: EndlessRun) -> EndlessRun:
        """Returns the run after a level was left, which must be no free way round a loss."""
        lost, goes_on = self.after_loss(run, points=0)
        return lost if goes_on else replace(run, is_assisted=True)

    def combinations(self, run: EndlessRun) -> list[RuleChange]:
        every = self.plan.combinations.values()
        return [combination for combination in every if combination.is_open_to(run.upgrades)]

    def _upgraded_tuning(self, run: EndlessRun) -> Tuning:
        rules = self._standard
        for change in (*self.taken(run), *self.combinations(run)):
            if upgraded := _upgraded(rules, change):
                rules = upgraded
        return rules

    def offers(self, run: EndlessRun) -> dict[str, UpgradeOffer]:
        """Returns the upgrades to choose from, by their ids."""
        rules = self._upgraded_tuning(run)
        left = []
        for upgrade_id, upgrade in self.plan.upgrades.items():
            is_used_up = run.upgrades.count(upgrade_id) >= upgrade.most
            if not is_used_up and upgrade.is_open_to(run.upgrades) and _upgraded(rules, upgrade):
                left.append(upgrade_id)
        rng = Random(f"{run.seed}/offers/{run.cleared}")
        if run.upgrades:
            chosen = rng.sample(left, min(len(left), self.plan.choices))
        else:
            chosen = self._first_choice(left, rng)
        return {upgrade_id: self.offer(run, upgrade_id) for upgrade_id in chosen}

    def _first_choice(self, left: list[str], rng: Random) -> list[str]:
        """Picks the upgrades that open a run, and others only if there are too few of those."""
        chosen: list[str] = []
        for opens in (True, False):
            group = [name for name in left if self.plan.upgrades[name].opens == opens]
            chosen += rng.sample(group, min(len(group), self.plan.choices - len(chosen)))
        return chosen

    def offer(self, run: EndlessRun, upgrade_id: str) -> UpgradeOffer:
        upgraded_run = run.with_upgrade(upgrade_id)
        held = self.combinations(run)
        gained = []
        for combination in self.combinations(upgraded_run):
            if combination not in held:
                others = [needed for needed in combination.needs if needed != upgrade_id]
                partners = [self.plan.upgrades[other] for other in others]
                gained.append(GainedCombination(combination, partners))
        return UpgradeOffer(
            self.plan.upgrades[upgrade_id],
            before=self._upgraded_tuning(run),
            after=self._upgraded_tuning(upgraded_run),
            combinations=gained,
            is_held=upgrade_id in run.upgrades,
        )

    def level_map(self, run: EndlessRun) -> LevelMap:
        """Makes the next level. Its timer suits a runner without upgrades, so each is a gain."""
        level_map = generate(self.plan, self._standard, run.seed, run.cleared + 1)
        time = level_map.level.time + sum(upgrade.seconds for upgrade in self.taken(run))
        level_map.level = level_map.level.model_copy(
            update={"rules": self._upgraded_tuning(run), "time": time}
        )
        return level_map


def _upgraded(rules: Tuning, upgrade: RuleChange) -> Tuning | None:
    """Returns the rules with an upgrade, or None if a number would leave its range."""
    changed = {key: getattr(rules, key) + more for key, more in upgrade.adds.items()}
    try:
        return Tuning.model_validate(dict(rules) | changed)
    except ValidationError:
        return None
