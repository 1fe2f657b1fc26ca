"""What each of the expedition's prizes is worth, over many ships and fights.

A setting is a starting ship and a fight. `hard` plays it with each prize and with none, and is
scored by the shields that it keeps; a loss keeps none.
"""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, product

from spacewar_arcade.api import Library
from spacewar_arcade.games.spacewar.campaign import offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.reader import load_campaign
from spacewar_arcade.games.spacewar.campaign.sector import Node
from spacewar_arcade.games.spacewar.campaign.sim import fought
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME

STAGE = 7  # whose toughness the enemies have


@cache
def charter() -> LoadedCampaign:
    return load_campaign(Library(), "frontier", load_theme(Library(), "frontier"), "expedition")


def kept(race: str, mission: str, reward: str | None, seeds: int) -> float | None:
    """None if that ship would not be offered it."""
    scores = []
    for seed in range(seeds):
        run = runs.begin(charter(), seed, race)
        run = replace(run, sector=((Node(mission),),) * (STAGE + 1), path=(0,) * STAGE)
        if reward and offers.why_useless(run, reward):
            return None
        run = runs.take(run, reward)
        worn = replace(run.fleet[0], damage=60)  # so that no repair is wasted
        run = fought(GAME, replace(run, fleet=(worn, *run.fleet[1:])), "hard")
        scores.append(0 if run.losses else run.shields_of(0) - run.fleet[0].damage)
    return statistics.mean(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds, campaign = parser.parse_args().seeds, charter().campaign
    prizes = {own: reward.prize for own, reward in campaign.rewards.items() if reward.prize}
    starts = [start.race for start in campaign.starts]
    settings = [(starts[n % len(starts)], mission) for n, mission in enumerate(charter().sites)]
    jobs = [(*setting, own, seeds) for setting, own in product(settings, [None, *prizes])]
    with ProcessPoolExecutor() as pool:
        results = pool.map(kept, *zip(*jobs, strict=True))
        scores = {job[:3]: s for job, s in zip(jobs, results, strict=True) if s is not None}
    offered, best = Counter[str](), Counter[str]()
    for setting, offer in product(settings, combinations(prizes, 3)):
        found = {own: scores[key] for own in offer if (key := (*setting, own)) in scores}
        if len({prizes[own] for own in found}) == 3:
            offered.update(offer)
            best[max(found, key=found.__getitem__)] += 1
    print(f"{len(settings)} settings, {seeds} seeds each")
    for own in prizes:
        gains = [scores[*s, own] - scores[*s, None] for s in settings if (*s, own) in scores]
        error = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
        share = best[own] / offered[own]
        print(
            f"{own:12} {statistics.mean(gains):+4.0f} ±{error:2.0f}, best in {share:.0%} of offers"
        )


if __name__ == "__main__":
    main()
