"""How `sim` decides between fights.

It decides at random, but keeps to its main family of rewards, and seeks repairs when it is worn.
"""

from random import Random

from spacewar_arcade.games.spacewar.campaign import offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun

_WORN = 0.4  # the share of its shields lost, from which it wants repairs


def _is_worn(run: CampaignRun) -> bool:
    return bool(run.fleet) and run.fleet[0].damage > _WORN * run.shields_of(0)


def _damage(run: CampaignRun) -> int:
    return run.fleet[0].damage


def _is_of_main_family(run: CampaignRun, reward_id: str) -> bool:
    family = run.campaign.rewards[reward_id].family
    return family is not None and family == run.main_family


def _least_wanted(run: CampaignRun, reward_id: str) -> str | None:
    """Returns what to give up for a reward, or None if all that is in the way is worth more."""
    in_the_way = runs.in_the_way_of(run, reward_id)
    if len(in_the_way) <= 1:
        return in_the_way[0] if in_the_way else ""
    rewards = run.campaign.rewards
    prized = [
        key for key in run.rewards_aboard if _is_of_main_family(run, key) or rewards[key].rare
    ]
    kept = [rewards[key].weapon or rewards[key].ability for key in prized]
    return next((part for part in reversed(in_the_way) if part not in kept), None)


def _after_taking(run: CampaignRun, rng: Random) -> CampaignRun:
    offer = [key for key in run.offer if not offers.why_not_take(run, key)]
    offer = rng.sample(offer, len(offer))
    repairs = [key for key in offer if run.campaign.rewards[key].repair]
    if repairs and _is_worn(run):
        return min((runs.take(run, reward_id) for reward_id in repairs), key=_damage)
    others = [key for key in offer if key not in repairs]
    for reward_id in sorted(others, key=lambda key: not _is_of_main_family(run, key)):
        drop = _least_wanted(run, reward_id)
        if drop is not None:
            return runs.take(run, reward_id, drop)
    return runs.take(run, None)


def _after_choosing(run: CampaignRun, rng: Random) -> CampaignRun:
    indexes = offers.open_choices(run)
    outcomes = [runs.choose(run, index) for index in rng.sample(indexes, len(indexes))]
    if not outcomes:
        return runs.choose(run, None)
    if _is_worn(run):
        return min(outcomes, key=lambda after: (_damage(after), after.phase == "fight"))
    return outcomes[0]


def _can_mend(run: CampaignRun, way: int) -> bool:
    stop = run.campaign.stops.get(run.sector[len(run.path)][way].stop)
    if stop is None:
        return False
    effects = [effect for choice in stop.choices for effect in choice.effects]
    sells_repairs = any(run.campaign.rewards[key].repair for key in stop.offers)
    return sells_repairs or any(effect.repair for effect in effects)


def _next_place(run: CampaignRun, rng: Random) -> int:
    ways = rng.sample(run.ways_on, len(run.ways_on))
    column = run.sector[len(run.path)]
    if not _is_worn(run):
        return ways[0]

    def safety(way: int) -> tuple[bool, bool, bool]:
        """Best is a place that mends, then any stop, and then a fight with no elite."""
        return _can_mend(run, way), bool(column[way].stop), not column[way].is_elite

    return max(ways, key=safety)


def decided(run: CampaignRun, rng: Random) -> CampaignRun:
    """Returns the run after one step that is no fight."""
    run = runs.after_scene(run)
    if run.phase in ("choice", "shop"):
        return _after_taking(run, rng)
    if run.phase == "dilemma":
        return _after_choosing(run, rng)
    return runs.travel(run, _next_place(run, rng))
