"""The whole state of one run through a campaign. `run.py` has the steps that change it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Literal

from spacewar_arcade.games.spacewar.campaign.model import (
    Campaign,
    Difficulty,
    Draw,
    LoadedCampaign,
    Reward,
    Stage,
    Stop,
)
from spacewar_arcade.games.spacewar.campaign.sector import MapNode, Sector
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.ships.outfit import own_weapons
from spacewar_arcade.games.spacewar.rules.state import Outfit
from spacewar_arcade.i18n import Text

Phase = Literal["story", "route", "fight", "dilemma", "choice", "shop", "won", "lost"]
SKIPPED = -1  # In a run's path, this stands for a stage whose `if` did not hold.
_POINTS_FOR_A_WIN = 100
_POINTS_FOR_A_MEDAL = 25


def _place_of(weapon: str, places: list[str]) -> int:
    """Returns a weapon's index among those. One of an earlier hull is not there, and goes last."""
    return places.index(weapon) if weapon in places else len(places)


@dataclass(frozen=True)
class FleetShip:
    """One ship of the player's fleet, as it is kept between fights."""

    race: str
    name: Text
    captain: Text
    damage: int = 0
    outfit: Outfit = field(default_factory=Outfit)  # what effects gave it between fights

    @property
    def status_ids(self) -> tuple[str, ...]:
        """The abilities that it was given. One that is stacked is there as often."""
        statuses = self.outfit.statuses
        return tuple(status.ability for status in statuses for _stack in range(status.stacks))


@dataclass(frozen=True)
class CampaignRun:
    """The whole state of a run. Each step returns a new one."""

    id: str
    charter: LoadedCampaign  # The campaign with its theme and missions; saves use this key.
    seed: int
    difficulty: str
    sector: Sector
    fleet: tuple[
        FleetShip, ...
    ]  # the player's own first; none where missions are played as written
    first_hull: str = ""
    day: date | None = None  # whose daily run it is
    phase: Phase = "route"
    path: tuple[int, ...] = ()  # the place in each column so far
    taken: tuple[str, ...] = ()  # rewards
    dropped: tuple[str, ...] = ()  # weapons, to make room
    dropped_abilities: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()  # the rewards to choose from now
    offered: tuple[str, ...] = ()  # the rewards of all earlier offers
    wins: int = 0
    losses: int = 0
    medals: int = 0
    turns: int = 0
    variables: dict[str, int] = field(default_factory=dict)
    detour: str = ""  # the mission to which a choice at this stop has led
    draw: Draw | None = None  # what a choice at this stop has earned, and is yet to be offered
    scene: tuple[SceneLine, ...] = ()  # It is shown before whatever the phase asks for.

    @property
    def campaign(self) -> Campaign:
        return self.charter.campaign

    @property
    def theme(self) -> Theme:
        return self.charter.theme

    def mission(self, mission_id: str) -> Mission:
        return self.charter.sites[mission_id].mission

    @property
    def level(self) -> Difficulty:
        return self.campaign.difficulties.get(self.difficulty) or Difficulty(name=Text(""))

    @property
    def node(self) -> MapNode:
        return self.sector[len(self.path) - 1][self.path[-1]]

    @property
    def places_so_far(self) -> list[MapNode]:
        return [self.sector[column][row] for column, row in enumerate(self.path) if row != SKIPPED]

    @property
    def stop(self) -> Stop | None:
        """The stop that the run is at. There is none at a mission's place, or at first."""
        return self.campaign.stops.get(self.node.stop) if self.path else None

    @property
    def mission_id(self) -> str:
        return self.detour or self.node.mission

    @property
    def stage(self) -> Stage:
        return self.campaign.stages[len(self.path) - 1]

    @property
    def next_stage(self) -> Stage:
        return self.campaign.stages[len(self.path)]

    @property
    def ways_on(self) -> tuple[int, ...]:
        """The places in the next column to which the fleet can travel."""
        if self.path and self.path[-1] != SKIPPED:
            return self.node.exits
        return tuple(range(len(self.sector[len(self.path)])))

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def points(self) -> int:
        points = _POINTS_FOR_A_WIN * self.wins + _POINTS_FOR_A_MEDAL * self.medals
        if self.phase == "won" and self.fleet:
            points += self.shields_of(0) - self.fleet[0].damage
        return points

    @property
    def rewards(self) -> list[Reward]:
        return [self.campaign.rewards[reward_id] for reward_id in self.taken]

    @property
    def flagship(self) -> Race:
        """The player's own ship as a race: its hull, with all that has been won."""
        theme = self.theme
        hull = self.fleet[0].race
        rewards = self.rewards
        race = theme.race(hull)
        stats = upgrades.stats_of(theme, hull)
        built_in = [key for key in race.abilities if key not in self.dropped_abilities]
        shields_won = sum(reward.shields for reward in rewards)
        changes = {
            "counts_as": hull,
            "weapons": self.flagship_weapons(),
            "abilities": tuple(dict.fromkeys((*built_in, *self.abilities_won))),
            "shields": stats.shields + self.level.shields + shields_won,
            "engine": stats.engine + sum(reward.engine for reward in rewards),
        }
        return race.model_copy(update=changes)

    @property
    def abilities_won(self) -> tuple[str, ...]:
        won = dict.fromkeys(reward.ability for reward in self.rewards if reward.ability)
        return tuple(ability for ability in won if ability not in self.dropped_abilities)

    @property
    def slots(self) -> int | None:
        """The most abilities that can be won, if there is a limit."""
        if self.campaign.slots is None:
            return None
        return self.campaign.slots + sum(reward.slots for reward in self.rewards)

    @property
    def rewards_aboard(self) -> list[str]:
        """The ids of the prizes that the fleet has won and still has."""
        aboard = (*self.flagship_weapons(), *self.abilities_won) if self.fleet else ()
        wingmen = [vessel.race for vessel in self.fleet[1:]]
        kept = []
        for reward_id in dict.fromkeys(self.taken):
            reward = self.campaign.rewards[reward_id]
            if (reward.weapon or reward.ability) in aboard or reward.wingman in wingmen:
                kept.append(reward_id)
        return kept

    @property
    def main_family(self) -> str | None:
        """The family of which the fleet has most. Of equals, it is the one that it had first."""
        families = (self.campaign.rewards[key].family for key in self.rewards_aboard)
        counts = Counter(filter(None, families))
        return max(counts, key=counts.__getitem__, default=None)

    def flagship_weapons(self) -> tuple[str, ...]:
        """Returns the weapons that were won, after as many of the hull's own as have room."""
        won = dict.fromkeys(reward.weapon for reward in self.rewards if reward.weapon)
        kept = [weapon for weapon in won if weapon not in self.dropped][-MOST_CARRIED:]
        vessel = self.fleet[0]
        of_hull = own_weapons(self.theme, vessel.race, vessel.outfit)
        built_in = [weapon for weapon in of_hull if weapon not in (*kept, *self.dropped)]
        room = MOST_CARRIED - len(kept)
        # An upgrade stands where the weapon that it replaces stood.
        replaced = {reward.weapon: reward.replaces for reward in self.rewards if reward.replaces}
        places = [*of_hull, *won]
        carried = (*built_in[:room], *kept)
        if not replaced:
            return carried
        return tuple(sorted(carried, key=lambda key: _place_of(replaced.get(key) or key, places)))

    def shields_of(self, index: int) -> int:
        """Returns the full shields of that ship of the fleet."""
        theme = self.theme
        race = self.flagship if index == 0 else theme.race(self.fleet[index].race)
        return theme.rules.ship.shields if race.shields is None else race.shields

    def luck(self, purpose: str) -> Random:
        """Returns a generator that depends only on the seed, the purpose and the way so far."""
        return Random(f"{self.seed}/{purpose}/{self.path}/{self.losses}")
