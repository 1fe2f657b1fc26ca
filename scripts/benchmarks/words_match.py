"""Two bots of the word game in pairs of games, each pair with one bag and the seats swapped."""

import argparse
import math
import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import think
from spacewar_arcade.engine.simulation import wilson_interval
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.search import loading


def play(rules: str, bots: list[str], seed: int, game: int) -> tuple[int, list[float]]:
    """The first bot's lead, and the seconds of each of its decisions."""
    own, seconds, _kernel = game % 2, [], loading.kernel()
    seated = bots[::-1] if own else bots
    match = Match(GAME, make_setup(Library(), rules), list(map(Player, seated)), seed + game // 2)
    while match.to_act:
        seat, started = min(match.to_act), time.perf_counter()
        move = finish(think(match, seat, GAME.bot(seated[seat])))
        seconds += [time.perf_counter() - started] * (seat == own)
        match.play(seat, move)
    return match.state.scores[own] - match.state.scores[1 - own], seconds


def report(leads: list[int], seconds: list[float]) -> None:
    pairs = [(one + other) / 2 for one, other in zip(leads[::2], leads[1::2], strict=True)]
    lead, error = statistics.mean(pairs), 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
    won, drawn = sum(own > 0 for own in leads), leads.count(0)
    low, high = wilson_interval(won, len(leads))
    print(
        f"{len(leads)} games: {won} won, {drawn} drawn, {won / len(leads):.1%} "
        f"({low:.1%} to {high:.1%}); "
        f"lead {lead:+.1f} ({lead - error:+.1f} to {lead + error:+.1f}); "
        f"a decision {statistics.mean(seconds):.2f} s, at most {max(seconds):.2f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--processes", type=int, help="1 leaves a bot both cores")
    asked = parser.parse_args()
    leads, seconds, games = [], [], 2 * asked.pairs
    with ProcessPoolExecutor(asked.processes, multiprocessing.get_context("spawn")) as pool:
        for lead, own in pool.map(partial(play, asked.rules, asked.bots, asked.seed), range(games)):
            leads.append(lead)
            seconds += own
            if len(leads) % 40 == 0 or len(leads) == games:
                report(leads, seconds)


if __name__ == "__main__":
    main()
