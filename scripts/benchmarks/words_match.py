"""Plays two bots of the word game in pairs of games, each pair with one bag and the seats swapped.

To judge a change, let the second bot play from a checkout that does not have it.
"""

import argparse
import math
import os
import pickle
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from scripts.environment import ROOT
from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.simulation import wilson_interval
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Move

_PAIRS_A_REPORT = 20


class Contestant:
    """Asks a bot that runs in `words_opponent`."""

    def __init__(self, bot: str, checkout: Path) -> None:
        self.bot = bot
        self.seconds: list[float] = []  # of each decision
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("words_opponent.py")],
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def choice(self, seen: Observation, seed: int) -> Move:
        assert self.process.stdin
        assert self.process.stdout
        pickle.dump((self.bot, seen, seed), self.process.stdin)
        self.process.stdin.flush()
        answer: tuple[Move, float] = pickle.load(self.process.stdout)
        move, seconds = answer
        self.seconds.append(seconds)
        return move


def play(rules: str, seated: Sequence[Contestant], seed: int, from_bag: int) -> int:
    """Returns the first seat's lead. `hard` plays both until the bag is down to `from_bag`."""
    match = Match(GAME, make_setup(Library(), rules), [Player("hard")] * 2, seed)
    while match.to_act:
        seen = match.observe(min(match.to_act))
        move_seed = 1000 * seed + len(match.log)
        if seen.bag_size > from_bag:
            move = finish(GAME.bot("hard")(seen, Random(move_seed)))
        else:
            move = seated[seen.seat].choice(seen, move_seed)
        match.play(seen.seat, move)
    return int(match.state.scores[0] - match.state.scores[1])


def report(pairs: Sequence[tuple[int, int]], contestants: Sequence[Contestant]) -> None:
    """Prints how the first bot has done. `pairs` has its lead in each of the two games."""
    leads = [lead for pair in pairs for lead in pair]
    won = sum(lead > 0 for lead in leads)
    low, high = wilson_interval(won, len(leads))
    pair_leads = [statistics.mean(pair) for pair in pairs]
    lead = statistics.mean(pair_leads)
    error = 1.96 * statistics.stdev(pair_leads) / math.sqrt(len(pairs))
    times = " and ".join(
        f"{statistics.mean(each.seconds):.2f} s (at most {max(each.seconds):.2f})"
        for each in contestants
    )
    print(
        f"{len(leads)} games: {won} won, {leads.count(0)} drawn, {won / len(leads):.1%} "
        f"({low:.1%} to {high:.1%}); "
        f"lead {lead:+.1f} ({lead - error:+.1f} to {lead + error:+.1f}); "
        f"a decision took {times}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="of the second bot")
    parser.add_argument(
        "--from-bag", type=int, default=sys.maxsize, help="0 compares the endgames alone"
    )
    asked = parser.parse_args()
    first = Contestant(asked.bots[0], ROOT)
    second = Contestant(asked.bots[1], asked.checkout)
    pairs = []
    for seed in range(asked.seed, asked.seed + asked.pairs):
        lead = play(asked.rules, (first, second), seed, asked.from_bag)
        lead_when_second = -play(asked.rules, (second, first), seed, asked.from_bag)
        pairs.append((lead, lead_when_second))
        if len(pairs) % _PAIRS_A_REPORT == 0 or len(pairs) == asked.pairs:
            report(pairs, (first, second))
    for contestant in (first, second):
        contestant.process.communicate()


if __name__ == "__main__":
    main()
