"""The steps that a run takes. Each returns a new run.

A run's phase says what it waits for: a story page to be read, a place on the map to be picked
(`travel`), a fight to end (`after_fight`), a dilemma to be settled (`choose`), or a reward to be
chosen or bought (`take`). At a stop, its dilemma comes first, then the fight that this may lead to,
and then its rewards.
"""

import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from spacewar_arcade.games.spacewar.campaign import at_rest, offers
from spacewar_arcade.games.spacewar.campaign.fights import FLAGSHIP
from spacewar_arcade.games.spacewar.campaign.model import Cost, LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.sector import make_sector
from spacewar_arcade.games.spacewar.campaign.state import SKIPPED, CampaignRun, FleetShip
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Status


def begin(
    loaded: LoadedCampaign,
    seed: int,
    race: str = "",
    difficulty: str = "",
    visited: Iterable[str] = (),
) -> CampaignRun:
    """Starts a run. Its map avoids `visited`, the places of earlier runs."""
    campaign = loaded.campaign
    rng = Random(f"{seed}/sector")
    sector = make_sector(campaign, rng, visited)
    fleet: tuple[FleetShip, ...] = ()
    first_hull = ""
    if campaign.starts:
        first_hull = race or campaign.starts[0].race
        fleet = (_new_vessel(loaded, first_hull, rng, fleet=()),)
    difficulty = difficulty or campaign.usual_difficulty
    run = CampaignRun(uuid.uuid4().hex, loaded, seed, difficulty, sector, fleet, first_hull)
    run = replace(run, variables=loaded.variables_at_start())
    start = next((start for start in campaign.starts if start.race == first_hull), None)
    for reward_id in start.rewards if start else ():
        run = with_reward(run, reward_id)
    return _onward(run)


def _new_vessel(
    loaded: LoadedCampaign, race_id: str, rng: Random, fleet: tuple[FleetShip, ...]
) -> FleetShip:
    """Makes a ship with a random captain, and if possible a name that the fleet lacks."""
    theme = loaded.theme
    race = theme.race(race_id)
    names = [name for name in race.ships if all(name != vessel.name for vessel in fleet)]
    return FleetShip(
        race_id, rng.choice(names or theme.ships), rng.choice(race.captains or theme.captains)
    )


def _onward(run: CampaignRun) -> CampaignRun:
    """Leaves the present place behind, for the next stage whose `if` holds or for victory."""
    run = replace(run, draw=None, offer=(), offered=(*run.offered, *run.offer))
    while len(run.path) < len(run.sector):
        if at_rest.holds(run, run.next_stage.checks):
            return replace(run, phase="story" if run.next_stage.story else "route")
        run = replace(run, path=(*run.path, SKIPPED))
    return replace(run, phase="won")


def after_story(run: CampaignRun) -> CampaignRun:
    return replace(run, phase="route")


def after_scene(run: CampaignRun) -> CampaignRun:
    return replace(run, scene=())


def ending_index(run: CampaignRun) -> int:
    """Returns which of `endings` a won run has come to. The plain `ending` counts as the last."""
    endings = run.campaign.endings
    holding = (index for index, ending in enumerate(endings) if at_rest.holds(run, ending.checks))
    return next(holding, len(endings))


def ending_of(run: CampaignRun) -> tuple[SceneLine, ...]:
    """Returns the story that a won run ends with."""
    stories = [*(ending.story for ending in run.campaign.endings), run.campaign.ending]
    return stories[ending_index(run)]


def travel(run: CampaignRun, place: int) -> CampaignRun:
    """Moves the run to one of its `ways_on`."""
    run = replace(run, path=(*run.path, place), phase="fight")
    if run.stop is None:
        return run
    if run.stop.choices:
        return replace(run, phase="dilemma")
    return _open_shop_or_offers(run)


def _open_shop_or_offers(run: CampaignRun) -> CampaignRun:
    """Opens the stop's shop or shows its offers. After a dilemma, it may have neither."""
    stop = run.stop
    assert stop
    if run.draw and (offer := offers.drawn_offer(run, run.draw)):
        return replace(run, phase="choice", offer=offer)
    if stop.shop:
        return replace(run, phase="shop", offer=offers.stock_of(run, stop))
    if stop.choices and not (stop.offers or stop.prizes):
        return _onward(run)
    return replace(run, phase="choice", offer=offers.offer_of(run, stop))


def _after_paying(run: CampaignRun, cost: Cost) -> CampaignRun:
    left = {name: run.variables.get(name, 0) - amount for name, amount in cost.items()}
    return replace(run, variables=run.variables | left)


def _after_earning(run: CampaignRun, pay: Cost) -> CampaignRun:
    return _after_paying(run, {name: -amount for name, amount in pay.items()})


def choose(run: CampaignRun, index: int | None, drop: str = "") -> CampaignRun:
    """Settles a stop's dilemma by that one of its choices. None is for when all are barred.

    `drop` is what to give up, if the choice's reward needs room.
    """
    assert run.stop
    if index is None:
        return _open_shop_or_offers(run)
    choice = run.stop.choices[index]
    run = replace(_after_paying(run, choice.cost), scene=(*run.scene, *choice.story))
    run = replace(at_rest.after_effects(run, choice.effects), draw=choice.draws)
    if choice.reward and offers.why_useless(run, choice.reward) is None:
        run = with_reward(run, choice.reward, drop)
    if choice.mission:
        return replace(run, phase="fight", detour=choice.mission)
    return _open_shop_or_offers(run)


def _least_useful_first(run: CampaignRun, part_ids: tuple[str, ...]) -> tuple[str, ...]:
    """Sorts weapons or abilities for giving up, with those of the main family last."""
    family = run.main_family
    prized = [reward.weapon or reward.ability for reward in run.rewards if reward.family == family]
    return tuple(sorted(part_ids, key=lambda key: family is not None and key in prized))


def in_the_way_of(run: CampaignRun, reward_id: str) -> tuple[str, ...]:
    """Returns the weapons, or the abilities, of which one must go to make room for a reward."""
    reward = run.campaign.rewards[reward_id]
    if reward.replaces:
        return (reward.replaces,)
    if reward.weapon and len(run.flagship_weapons()) >= MOST_CARRIED:
        return _least_useful_first(run, run.flagship_weapons())
    if reward.ability and run.slots is not None and len(run.abilities_won) >= run.slots:
        return _least_useful_first(run, run.abilities_won)
    return ()


def _with_room_for(run: CampaignRun, reward_id: str, drop: str) -> CampaignRun:
    in_the_way = in_the_way_of(run, reward_id)
    if not in_the_way:
        return run
    gone = drop if drop in in_the_way else in_the_way[0]
    if run.campaign.rewards[reward_id].weapon:
        return replace(run, dropped=(*run.dropped, gone))
    return replace(run, dropped_abilities=(*run.dropped_abilities, gone))


def _mended(fleet: tuple[FleetShip, ...], repair: int) -> tuple[FleetShip, ...]:
    return tuple(replace(ship, damage=max(0, ship.damage - repair)) for ship in fleet)


def pay_for_no_prize(run: CampaignRun) -> Cost:
    """Returns what the player gets for leaving the present offer. At a stop that is nothing."""
    return {} if run.stop else run.campaign.pay.no_prize


def take(run: CampaignRun, reward_id: str | None, drop: str = "") -> CampaignRun:
    """Takes or buys one of the offered rewards, or with None moves on. A shop stays open.

    `drop` is what to give up for it.
    """
    if reward_id is None:
        return _onward(_after_earning(run, pay_for_no_prize(run)))
    run = _after_paying(run, offers.price_of(run, reward_id))
    run = with_reward(run, reward_id, drop)
    if run.phase != "shop":
        return _onward(run)
    left = tuple(other for other in run.offer if other != reward_id)
    return replace(run, offer=left, offered=(*run.offered, reward_id))


def with_reward(run: CampaignRun, reward_id: str, drop: str = "") -> CampaignRun:
    """Gives the fleet a reward, and leaves the run where it is."""
    reward = run.campaign.rewards[reward_id]
    run = _with_room_for(run, reward_id, drop)
    if run.fleet and not reward.gives_nothing:  # Walking on costs no toll.
        flagship, *wingmen = run.fleet
        if reward.hull:  # It comes with weapons of its own.
            outfit = replace(flagship.outfit, weapons=None)
            flagship = replace(flagship, race=reward.hull, outfit=outfit)
        if reward.wingman:
            wingmen.append(_new_vessel(run.charter, reward.wingman, run.luck("wingman"), run.fleet))
        fleet = _mended((flagship, *wingmen), reward.repair)
        run = _after_toll(replace(run, taken=(*run.taken, reward_id), fleet=fleet))
    else:
        run = replace(run, taken=(*run.taken, reward_id))
    return at_rest.after_effects(run, reward.effects)


def _after_toll(run: CampaignRun) -> CampaignRun:
    """Damages the flagship by the toll of the stop, if it is at one, but never destroys it."""
    toll = run.stop.toll if run.stop else 0
    flagship, *wingmen = run.fleet
    most_survived = max(0, run.shields_of(0) - 1)
    flagship = replace(flagship, damage=min(flagship.damage + toll, most_survived))
    return replace(run, fleet=(flagship, *wingmen))


def repair_for(run: CampaignRun, medals: int) -> int:
    return run.level.repair + run.campaign.medal_repair * medals


def pay_for(run: CampaignRun, medals: int, is_elite: bool) -> dict[str, int]:
    """Returns what a win adds to the run's variables."""
    pay = run.campaign.pay
    earned = Counter(pay.win)
    for _medal in range(medals):
        earned.update(pay.medal)
    if is_elite:
        earned.update(pay.elite)
    return dict(earned)


def _damage_of(ship: SeenShip) -> int:
    return max(0, ship.identity.stats.shields - max(0, ship.shields))


def mended_after(run: CampaignRun, seen: Observation) -> int:
    """Returns how much of the flagship's damage is mended after that win."""
    assert seen.mission
    medals = sum(goals.medals(seen.mission, seen.progress))
    return min(repair_for(run, medals), _damage_of(seen.ships[0]))


def _after_battle(theme: Theme, vessel: FleetShip, ship: SeenShip) -> FleetShip:
    """Returns a ship with its damage, its lasting statuses, and the new ones that are `kept`."""

    def is_kept(status: Status) -> bool:
        return theme.abilities[status.ability].kept

    from_before = [status for status in vessel.outfit.statuses if not is_kept(status)]
    from_the_fight = [
        replace(status, by=None) for status in ship.outfit.statuses if is_kept(status)
    ]
    lasting = tuple(status for status in (*from_before, *from_the_fight) if status.turns is None)
    race = ship.identity.race  # An effect may have made it another.
    if race not in (FLAGSHIP, vessel.race):
        vessel = replace(vessel, race=race, outfit=replace(vessel.outfit, weapons=None))
    return replace(vessel, damage=_damage_of(ship), outfit=replace(vessel.outfit, statuses=lasting))


def _with_recruits(
    run: CampaignRun, fleet: tuple[FleetShip, ...], seen: Observation
) -> tuple[FleetShip, ...]:
    """Adds the spawned ships that join the fleet, as far as it has room for wingmen."""
    for ship in seen.ships:
        who = ship.identity
        is_own = who.side == seen.ships[0].side and who.race in run.theme.races
        has_room = 0 < len(fleet) <= run.campaign.wingmen
        if who.spawning and who.spawning.joins and ship.shields >= 0 and is_own and has_room:
            recruit = _new_vessel(run.charter, who.race, run.luck(f"recruit/{ship.seat}"), fleet)
            fleet = (*fleet, _after_battle(run.theme, recruit, ship))
    return fleet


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
        _after_battle(run.theme, vessel, ship)
        for vessel, ship in zip(run.fleet, seen.ships[: len(run.fleet)], strict=True)
        if ship.shields >= 0 or ship.seat == 0
    )
    run = replace(run, variables={name: seen.variables.get(name, 0) for name in run.variables})
    if not is_won:
        return replace(run, fleet=fleet, losses=run.losses + 1, phase="lost")
    fleet = _mended(_with_recruits(run, fleet, seen), repair_for(run, medals))
    run = replace(run, fleet=fleet, wins=run.wins + 1, medals=run.medals + medals, detour="")
    run = _after_earning(run, pay_for(run, medals, run.node.is_elite))
    if run.stop:
        return _open_shop_or_offers(run)
    if offer := offers.prizes_of_win(run):
        return replace(run, phase="choice", offer=offer)
    return _onward(run)
