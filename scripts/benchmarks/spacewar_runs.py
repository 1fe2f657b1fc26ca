"""Plays a campaign's runs with several players, and measures the choice that its turns offer.

The choices are those that `hard` meets in turns on which an enemy shows plans, by its own values.
A sensible order is a course that holds fire, or a course with the best use of one weapon, if that
does any good. It is close to the best if it is worth at most five points of shields less. The
safest order is not the best if the best expects more harm than another.
"""

import argparse
import os
import statistics
from collections import Counter
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from random import Random

import numpy as np

from scripts.benchmarks import spacewar_players
from spacewar_arcade.api import Library
from spacewar_arcade.engine.parts.simulation import SimResult
from spacewar_arcade.engine.simulation import wilson_interval
from spacewar_arcade.games.spacewar.api import Observation, Order, load_theme
from spacewar_arcade.games.spacewar.bots.deliberation import Deliberation
from spacewar_arcade.games.spacewar.bots.levels import HARD
from spacewar_arcade.games.spacewar.campaign.reader import load_campaign
from spacewar_arcade.games.spacewar.campaign.sim import CampaignSeries
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE

CLOSE = 5  # points of shields
FEW = 0.25  # of the sensible orders
SAME_HARM = 0.5  # points of shields


def _sensible_rows(thought: Deliberation, values: np.ndarray) -> list[int]:
    shots = thought.arsenal
    best: dict[tuple[int, str], int] = {}
    for row in np.argsort(values):  # A better one takes the place of a worse.
        best[shots.course[row], shots.action[row]] = row
    rows = []
    for (course, action), row in best.items():
        if action == HOLD_FIRE:
            is_sensible = thought.my_courses.may_hold[course]
        else:
            is_sensible = values[row] > values[best[course, HOLD_FIRE]]
        if is_sensible:
            rows.append(row)
    return rows


def note_choice(thought: Deliberation, counts: Counter[str]) -> None:
    values = thought.order_values()
    rows = _sensible_rows(thought, values)
    harms = thought.expected_harm()[thought.arsenal.course[rows]]
    values = values[rows]
    counts["turns"] += 1
    if np.mean(values >= values.max() - CLOSE) < FEW:
        counts["few are close to the best"] += 1
    if harms[values.argmax()] > harms.min() + SAME_HARM:
        counts["the safest is not the best"] += 1
    if harms.min() > SAME_HARM:
        counts["none is safe"] += 1


def measured(counts: Counter[str], seen: Observation, rng: Random) -> Generator[None, None, Order]:
    """Plays as `hard` does, and counts what it had to choose from."""
    thought = Deliberation(HARD.skill, seen, np.random.default_rng(rng.getrandbits(64)))
    order = yield from thought.order()
    if any(ship.plans for ship in seen.enemies):
        note_choice(thought, counts)
    return order


@cache
def _series(theme_id: str, campaign_id: str, difficulty: str) -> CampaignSeries:
    library = Library()
    loaded = load_campaign(library, theme_id, load_theme(library, theme_id), campaign_id)
    return CampaignSeries(GAME, loaded, "", difficulty)


def _with_means_to_heal(series: CampaignSeries) -> CampaignSeries:
    """Gives every start the rewards that regenerate, since there is no stalling without one."""
    campaign = series.loaded.campaign
    abilities = series.loaded.theme.abilities
    healing = [
        key
        for key, reward in campaign.rewards.items()
        if reward.ability and abilities[reward.ability].regeneration
    ]
    starts = tuple(
        start.model_copy(update={"rewards": (*start.rewards, *healing)})
        for start in campaign.starts
    )
    loaded = replace(series.loaded, campaign=campaign.model_copy(update={"starts": starts}))
    return replace(series, loaded=loaded)


def play(asked: argparse.Namespace, player: str, number: int) -> tuple[Counter[str], SimResult]:
    counts = Counter[str]()
    spacewar_players.register()
    BOTS["measured"] = partial(measured, counts)
    series = _series(asked.theme, asked.campaign, asked.difficulty)
    if player == "staller":
        series = _with_means_to_heal(series)
    result = series.play("measured" if player == "hard" else player, asked.seed + number, number)
    counts["finished"] = 1 if result.winners else 0
    counts["fights won"] = result.facts.wins
    return counts, result


def report(player: str, runs: int, counts: Counter[str]) -> None:
    finished = counts.pop("finished", 0)
    fights = counts.pop("fights won", 0)
    low, high = wilson_interval(finished, runs)
    share = f"{finished / runs:.0%} ({low:.0%} to {high:.0%})"
    print(f"{player}: finished {share} of {runs} runs, and won {fights / runs:.1f} fights a run")
    turns = counts.pop("turns", 0)
    for name, count in sorted(counts.items()):
        print(f"  {name} in {count / turns:.0%} of {turns} turns")


def report_builds(results: Sequence[SimResult]) -> None:
    """Tells what the finished runs were made of."""
    finished = [result.facts for result in results if result.winners]
    if not finished:
        return
    turns = statistics.median(facts.turns for facts in finished)
    offered = statistics.median(facts.offered for facts in finished)
    print(f"  a finished run has a median of {turns} turns, and sees {offered} rewards")
    print(f"  main families: {dict(Counter(facts.family for facts in finished).most_common())}")
    taken = Counter(reward for facts in finished for reward in set(facts.taken))
    shares = [f"{reward} {count / len(finished):.0%}" for reward, count in taken.most_common(3)]
    print(f"  commonest rewards: {', '.join(shares)}")
    pairs = [(a, b) for a, b in combinations(finished, 2) if a.family != b.family]
    if pairs:
        shared = statistics.mean(len(set(a.taken) & set(b.taken)) for a, b in pairs)
        each = statistics.mean(len(set(facts.taken)) for facts in finished)
        print(f"  two of different families share {shared:.1f} of their {each:.1f} rewards")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", default="frontier")
    parser.add_argument("--campaign", default="expedition")
    parser.add_argument("--difficulty", default="")
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; otherwise one a core")
    parser.add_argument("players", nargs="*", default=["hard", "blind", "chaser", "staller"])
    asked = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does
    with ProcessPoolExecutor(asked.jobs) as pool:
        for player in asked.players:
            runs = list(pool.map(partial(play, asked, player), range(asked.runs)))
            report(player, asked.runs, sum((counts for counts, _result in runs), Counter[str]()))
            report_builds([result for _counts, result in runs])


if __name__ == "__main__":
    main()
