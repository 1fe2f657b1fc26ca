"""One run through a campaign, and the steps that it takes."""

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
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import Message, Text, msg

Phase = Literal["story", "route", "fight", "choice", "won", "lost"]
_OFFERED = 3
_FOR_A_FIGHT, _FOR_A_MEDAL = 100, 25  # points


@dataclass(frozen=True)
class Vessel:
    race: str
    name: Text
    captain: Text
    damage: int = 0


@dataclass(frozen=True)
class CampaignRun:
    id: str
    charter: LoadedCampaign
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
    offer: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()  # so far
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
    def next_stage(self) -> Stage:
        return self.campaign.stages[len(self.path)]

    @property
    def ways_on(self) -> tuple[int, ...]:
        return self.node.exits if self.path else tuple(range(len(self.sector[0])))

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def points(self) -> int:
        left = self.shields_of(0) - self.fleet[0].damage if self.fleet else 0
        earned = _FOR_A_FIGHT * self.wins + _FOR_A_MEDAL * self.medals
        return earned + left * (self.phase == "won")

    @property
    def rewards(self) -> list[Reward]:
        return [self.campaign.rewards[own] for own in self.taken]

    @property
    def flagship(self) -> Race:
        """Its hull, with all that has been won."""
        theme, hull, rewards = self.charter.theme, self.fleet[0].race, self.rewards
        race, stats = (
            theme.race(hull),
            upgrades.fitted(theme, hull, upgrades.base_stats(theme.rules)),
        )
        found = list(
            dict.fromkeys(r.weapon for r in rewards if r.weapon and r.weapon not in self.dropped)
        )[-MOST_CARRIED:]
        own = [weapon for weapon in theme.weapons_of(hull) if weapon not in (*found, *self.dropped)]
        abilities = (*race.abilities, *(r.ability for r in rewards if r.ability))
        changes = {
            "weapons": (*own[: MOST_CARRIED - len(found)], *found),
            "abilities": tuple(dict.fromkeys(abilities)),
            "shields": stats.shields + self.level.shields + sum(r.shields for r in rewards),
            "engine": stats.engine + sum(r.engine for r in rewards),
        }
        return race.model_copy(update=changes)

    def shields_of(self, ship: int) -> int:
        """When it is whole."""
        theme = self.charter.theme
        own = (theme.race(self.fleet[ship].race) if ship else self.flagship).shields
        return theme.rules.ship.shields if own is None else own

    def luck(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{purpose}/{self.path}/{self.losses}")


def begin(charter: LoadedCampaign, seed: int, race: str = "", difficulty: str = "") -> CampaignRun:
    campaign, rng = charter.campaign, Random(f"{seed}/sector")
    sector, difficulty = make_sector(campaign, rng), difficulty or campaign.usual_difficulty
    fleet = [_vessel(charter, race or start.race, rng, ()) for start in campaign.starts[:1]]
    return _onward(
        CampaignRun(
            uuid.uuid4().hex,
            charter,
            seed,
            difficulty,
            sector,
            tuple(fleet),
            "".join(ship.race for ship in fleet),
        )
    )


def _vessel(
    charter: LoadedCampaign, race_id: str, rng: Random, fleet: tuple[Vessel, ...]
) -> Vessel:
    theme, race = charter.theme, charter.theme.race(race_id)
    names = [name for name in race.ships if all(name != one.name for one in fleet)]
    return Vessel(
        race_id, rng.choice(names or theme.ships), rng.choice(race.captains or theme.captains)
    )


def _onward(run: CampaignRun) -> CampaignRun:
    run = replace(run, offer=(), offered=(*run.offered, *run.offer))
    if len(run.path) == len(run.sector):
        return replace(run, phase="won")
    return replace(run, phase="story" if run.next_stage.story else "route")


def after_story(run: CampaignRun) -> CampaignRun:
    return replace(run, phase="route")


def travel(run: CampaignRun, place: int) -> CampaignRun:
    """To one of `ways_on`."""
    run = replace(run, path=(*run.path, place), phase="fight")
    if run.node.mission:
        return run
    stop = run.campaign.stops[run.node.stop]
    offers = [own for own in stop.offers if is_of_use(run, own)]
    drawn = [own for own in _prizes(run, None) if own not in offers][: stop.prizes]
    return replace(run, phase="choice", offer=(*offers, *drawn)[:_OFFERED])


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
    """One of each kind first, and those that were offered least before others."""
    rewards = run.campaign.rewards
    useful = [own for own in rewards if rewards[own].prize and is_of_use(run, own)]
    run.luck("prizes").shuffle(useful)
    useful.sort(key=run.offered.count)
    first = {rewards[own].prize: own for own in reversed(useful)}
    return sorted(useful, key=lambda own: (own != first.get(promised), own not in first.values()))


def needs_room(run: CampaignRun, reward_id: str) -> bool:
    is_full = len(run.flagship.weapons or ()) >= MOST_CARRIED
    return is_full and bool(run.campaign.rewards[reward_id].weapon)


def _mended(fleet: tuple[Vessel, ...], repair: int) -> tuple[Vessel, ...]:
    return tuple(replace(ship, damage=max(0, ship.damage - repair)) for ship in fleet)


def take(run: CampaignRun, reward_id: str | None, drop: str = "") -> CampaignRun:
    """One of `offer`, or nothing. `drop` is the weapon to give up, if one must go."""
    if reward_id is None:
        return _onward(run)
    reward, (own, *wing) = run.campaign.rewards[reward_id], run.fleet
    if reward.gives_nothing:  # It costs no toll, just as taking nothing does not.
        return _onward(replace(run, taken=(*run.taken, reward_id)))
    if needs_room(run, reward_id):
        run = replace(run, dropped=(*run.dropped, drop or (run.flagship.weapons or "")[0]))
    if reward.wingman:
        wing.append(_vessel(run.charter, reward.wingman, run.luck("wingman"), run.fleet))
    fleet = _mended((replace(own, race=reward.hull or own.race), *wing), reward.repair)
    run = replace(run, taken=(*run.taken, reward_id), fleet=fleet)
    toll = run.campaign.stops[run.node.stop].toll if run.node.stop else 0
    damage = max(0, min(fleet[0].damage + toll, run.shields_of(0) - 1))
    return _onward(replace(run, fleet=(replace(fleet[0], damage=damage), *fleet[1:])))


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
    """The fleet has the first seats."""
    assert seen.outcome
    assert seen.mission
    run = replace(run, turns=run.turns + seen.turn - 1)
    is_won, medals = 0 in seen.outcome.winners, sum(goals.medals(seen.mission, seen.progress))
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
    offer = _prizes(run, run.node.prize)[:_OFFERED] if run.node.prize else []
    return replace(run, phase="choice", offer=tuple(offer)) if offer else _onward(run)
