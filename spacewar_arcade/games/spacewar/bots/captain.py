"""`easy`, `normal` and `hard`: one way of thinking, with more or less skill."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

import numpy as np

from spacewar_arcade.games.spacewar.bots.deliberation import Deliberation
from spacewar_arcade.games.spacewar.bots.plans.plan_maker import PlanMaker
from spacewar_arcade.games.spacewar.bots.skill import Skill
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order


@dataclass(frozen=True)
class Captain:
    """A bot. Calling it with an Observation works out an order, or the plans that it shows."""

    skill: Skill

    def __call__(self, seen: Observation, rng: Random) -> Generator[None, None, Order]:
        assert seen.me
        luck = np.random.default_rng(rng.getrandbits(64))
        if seen.me.identity.plans:
            return PlanMaker(self.skill, seen, luck).order()
        return Deliberation(self.skill, seen, luck).order()
