"""One run through a campaign, and the steps that it takes.

A run's phase says what it waits for: a story page to be read, a place on the map to be picked
(`travel`), a fight to end (`after_fight`), or a reward to be chosen (`take`).
"""

import uuid
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Literal

from spacewar_arcade.games.spacewar.campaign.model import (
    Campaign,
    Difficulty,
    LoadedCampaign,
    Prize,
    Reward,
    Stage,
)
from spacewar_arcade.games.spacewar.campaign.sector import Node, Sector, make_sector
from spacewar_arcade.games.spacewar.rules import goals, upgrades
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import Message, Text, msg

Phase = Literal["story", "route", "fight", "choice", "won", "lost"]
_MOST_OFFERED = 3  # rewards to choose from
_POINTS_FOR_A_WIN = 100
_POINTS_FOR_A_MEDAL = 25


@dataclass(frozen=True)
class Vessel:
    """One ship of the player's fleet, as it is kept between fights."""

    race: str
    name: Text
    captain: Text
    damage: int = 0


@dataclass(frozen=True)
class CampaignRun:
    """The whole state of a run. Each step returns a new one."""

    id: str
    charter: LoadedCampaign  # The campaign with its theme and missions; saves use this key.
    seed: int
    difficulty: str
    sector: Sector
    fleet: tuple[Vessel, ...]  # the player's own first; none where missions are played as written
    first_hull: str = ""
    day: date | None = None  # whose daily run it is
    phase: Phase = "route"
    path: tuple[int, ...] = ()  # the place in each column so far
    taken: tuple[str, ...] = ()  # rewards
    dropped: tuple[str, ...] = ()  # weapons, to make room
    offer: tuple[str, ...] = ()  # the rewards to choose from now
    offered: tuple[str, ...] = ()  # the rewards of all earlier offers
    wins: int = 0
    losses: int = 0
    medals: int = 0
    turns: int = 0

    @property
    def campaign(self) -> Campaign:
        return self.charter.campaign

    @property
    def level(self) -> Difficulty:
        return self.campaign.difficulties.get(self.difficulty) or Difficulty(name=Text(""))

    @property
    def node(self) -> Node:
        return self.sector[len(self.path) - 1][self.path[-1]]

    @property
    def stage(self) -> Stage:
        return self.campaign.stages[len(self.path) - 1]

    @property
    def next_stage(self) -> Stage:
        return self.campaign.stages[len(self.path)]

    @property
    def ways_on(self) -> tuple[int, ...]:
        """The places in the next column to which the fleet can travel."""
        if self.path:
            return self.node.exits
        return tuple(range(len(self.sector[0])))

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
        theme = self.charter.theme
        hull = self.fleet[0].race
        rewards = self.rewards
        race = theme.race(hull)
        stats = upgrades.fitted(theme, hull, upgrades.base_stats(theme.rules))
        abilities_won = [reward.ability for reward in rewards if reward.ability]
        shields_won = sum(reward.shields for reward in rewards)
        changes = {
            "weapons": self.flagship_weapons(),
            "abilities": tuple(dict.fromkeys((*race.abilities, *abilities_won))),
            "shields": stats.shields + self.level.shields + shields_won,
            "engine": stats.engine + sum(reward.engine for reward in rewards),
        }
        return race.model_copy(update=changes)

    def flagship_weapons(self) -> tuple[str, ...]:
        """Returns the weapons that were won, after as many of the hull's own as have room."""
        won = dict.fromkeys(reward.weapon for reward in self.rewards if reward.weapon)
        kept = [weapon for weapon in won if weapon not in self.dropped][-MOST_CARRIED:]
        of_hull = self.charter.theme.weapons_of(self.fleet[0].race)
        built_in = [weapon for weapon in of_hull if weapon not in (*kept, *self.dropped)]
        room = MOST_CARRIED - len(kept)
        return (*built_in[:room], *kept)

    def shields_of(self, index: int) -> int:
        """Returns the full shields of that ship of the fleet."""
        theme = self.charter.theme
        race = self.flagship if index == 0 else theme.race(self.fleet[index].race)
        return theme.rules.ship.shields if race.shields is None else race.shields

    def luck(self, purpose: str) -> Random:
        """Returns a generator that depends only on the seed, the purpose and the way so far."""
        return Random(f"{self.seed}/{purpose}/{self.path}/{self.losses}")


def begin(charter: LoadedCampaign, seed: int, race: str = "", difficulty: str = "") -> CampaignRun:
    campaign = charter.campaign
    rng = Random(f"{seed}/sector")
    sector = make_sector(campaign, rng)
    fleet: tuple[Vessel, ...] = ()
    first_hull = ""
    if campaign.starts:
        first_hull = race or campaign.starts[0].race
        fleet = (_new_vessel(charter, first_hull, rng, fleet=()),)
    difficulty = difficulty or campaign.usual_difficulty
    run = CampaignRun(uuid.uuid4().hex, charter, seed, difficulty, sector, fleet, first_hull)
    return _onward(run)


def _new_vessel(
    charter: LoadedCampaign, race_id: str, rng: Random, fleet: tuple[Vessel, ...]
) -> Vessel:
    """Makes a ship with a random captain, and if possible a name that the fleet lacks."""
    theme = charter.theme
    race = charter.theme.race(race_id)
    names = [name for name in race.ships if all(name != vessel.name for vessel in fleet)]
    return Vessel(
        race_id, rng.choice(names or theme.ships), rng.choice(race.captains or theme.captains)
    )


def _onward(run: CampaignRun) -> CampaignRun:
    """Leaves the present place behind, for the next stage or for victory."""
    run = replace(run, offer=(), offered=(*run.offered, *run.offer))
    if len(run.path) == len(run.sector):
        return replace(run, phase="won")
    return replace(run, phase="story" if run.next_stage.story else "route")


def after_story(run: CampaignRun) -> CampaignRun:
    return replace(run, phase="route")


def travel(run: CampaignRun, place: int) -> CampaignRun:
    """Moves the run to one of its `ways_on`."""
    run = replace(run, path=(*run.path, place), phase="fight")
    if run.node.mission:
        return run
    stop = run.campaign.stops[run.node.stop]
    offers = [reward_id for reward_id in stop.offers if is_of_use(run, reward_id)]
    prizes = [reward_id for reward_id in _prizes(run, promised=None) if reward_id not in offers]
    drawn = prizes[: stop.prizes]
    return replace(run, phase="choice", offer=(*offers, *drawn)[:_MOST_OFFERED])


def why_useless(run: CampaignRun, reward_id: str) -> Message | None:
    """Says why the fleet cannot take a reward now. Returns None if it can."""
    reward = run.campaign.rewards[reward_id]
    ship = run.flagship
    only_mends = reward.repair and not (reward.prize or reward.shields or reward.engine)
    if only_mends and not any(vessel.damage for vessel in run.fleet):
        return msg("Nothing needs mending.")
    if reward.weapon in run.dropped:
        return msg("You gave this weapon up.")
    is_carried = reward.weapon in (ship.weapons or ()) or reward.ability in ship.abilities
    if is_carried or reward.hull == run.fleet[0].race:
        return msg("You have this already.")
    if reward.wingman and len(run.fleet) > run.campaign.wingmen:
        return msg("Your fleet is full.")
    return None


def is_of_use(run: CampaignRun, reward_id: str) -> bool:
    return why_useless(run, reward_id) is None


def _prizes(run: CampaignRun, promised: Prize | None) -> list[str]:
    """Orders the useful prizes: the promised kind, one of each other kind, and then the rest.

    Within each of these, the prizes that were offered least so far come first.
    """
    rewards = run.campaign.rewards
    useful = [key for key, reward in rewards.items() if reward.prize and is_of_use(run, key)]
    run.luck("prizes").shuffle(useful)
    useful.sort(key=run.offered.count)
    first_of_kind: dict[Prize | None, str] = {}
    for key in useful:
        first_of_kind.setdefault(rewards[key].prize, key)

    def precedence(key: str) -> int:
        if key == first_of_kind.get(promised):
            return 0
        return 1 if key in first_of_kind.values() else 2

    return sorted(useful, key=precedence)


def needs_room(run: CampaignRun, reward_id: str) -> bool:
    is_full = len(run.flagship_weapons()) >= MOST_CARRIED
    return is_full and bool(run.campaign.rewards[reward_id].weapon)


def _mended(fleet: tuple[Vessel, ...], repair: int) -> tuple[Vessel, ...]:
    return tuple(replace(ship, damage=max(0, ship.damage - repair)) for ship in fleet)


def take(run: CampaignRun, reward_id: str | None, drop: str = "") -> CampaignRun:
    """Takes one of the offered rewards, or nothing. `drop` is the weapon to give up for it."""
    if reward_id is None:
        return _onward(run)
    reward = run.campaign.rewards[reward_id]
    if reward.gives_nothing:  # It costs no toll, just as taking nothing does not.
        return _onward(replace(run, taken=(*run.taken, reward_id)))
    if needs_room(run, reward_id):
        if not drop:
            drop = run.flagship_weapons()[0]
        run = replace(run, dropped=(*run.dropped, drop))
    flagship, *wingmen = run.fleet
    if reward.hull:
        flagship = replace(flagship, race=reward.hull)
    if reward.wingman:
        wingmen.append(_new_vessel(run.charter, reward.wingman, run.luck("wingman"), run.fleet))
    fleet = _mended((flagship, *wingmen), reward.repair)
    run = replace(run, taken=(*run.taken, reward_id), fleet=fleet)
    return _onward(_after_toll(run))


def _after_toll(run: CampaignRun) -> CampaignRun:
    """Damages the flagship by the toll of the stop, if it is at one, but never destroys it."""
    toll = run.campaign.stops[run.node.stop].toll if run.node.stop else 0
    flagship, *wingmen = run.fleet
    most_survived = max(0, run.shields_of(0) - 1)
    flagship = replace(flagship, damage=min(flagship.damage + toll, most_survived))
    return replace(run, fleet=(flagship, *wingmen))


def repair_for(run: CampaignRun, medals: int) -> int:
    return run.level.repair + run.campaign.medal_repair * medals


def _damage_of(ship: SeenShip) -> int:
    return max(0, ship.identity.stats.shields - max(0, ship.shields))


def mended_after(run: CampaignRun, seen: Observation) -> int:
    """Returns how much of the flagship's damage is mended after that win."""
    assert seen.mission
    medals = sum(goals.medals(seen.mission, seen.progress))
    return min(repair_for(run, medals), _damage_of(seen.ships[0]))


def after_fight(run: CampaignRun, seen: Observation) -> CampaignRun:
    """Counts a finished fight, in which the run's fleet had the first seats."""
    assert seen.outcome
    assert seen.mission
    run = replace(run, turns=run.turns + seen.turn - 1)
    is_won = 0 in seen.outcome.winners
    medals = sum(goals.medals(seen.mission, seen.progress))
    if not (is_won or run.campaign.one_life):
        return replace(run, losses=run.losses + 1)
    fleet = tuple(
        replace(vessel, damage=_damage_of(ship))
        for vessel, ship in zip(run.fleet, seen.ships, strict=False)
        if ship.alive or ship.seat == 0
    )
    if not is_won:
        return replace(run, fleet=fleet, losses=run.losses + 1, phase="lost")
    fleet = _mended(fleet, repair_for(run, medals))
    run = replace(run, fleet=fleet, wins=run.wins + 1, medals=run.medals + medals)
    if run.node.prize:
        offer = _prizes(run, run.node.prize)[:_MOST_OFFERED]
        if offer:
            return replace(run, phase="choice", offer=tuple(offer))
    return _onward(run)
