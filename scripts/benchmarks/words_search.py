"""Times the word search on other boards and alphabets, and counts the endgames that it proves."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from random import Random

from scripts.benchmarks.words_magpie import find_best, least_seconds, playout_seconds
from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.bots.expert import hard, rank_moves
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search import loading
from spacewar_arcade.games.words.search.searcher import Searcher
from spacewar_arcade.games.words.search.word_index import index_of

_GAMES = 5
_ENDGAMES = 40
_FIRST_ENDGAME_SEED = 1000


def turns_of(rules: str, seed: int) -> Iterator[Observation]:
    match = Match(GAME, make_setup(Library(), rules), [Player("hard")] * 2, seed)
    while match.to_act:
        seen = match.observe(min(match.to_act))
        yield seen
        match.play(seen.seat, finish(hard(seen, Random(seed))))


def time_rules(rules: str) -> None:
    lexicon = lexicon_of(make_setup(Library(), rules).lexicon)
    started = time.process_time()
    index = finish(index_of(lexicon))
    building = time.process_time() - started
    megabytes = sum(array.nbytes for array in index) / 1e6
    turns = [seen for seed in range(_GAMES) for seen in turns_of(rules, seed) if seen.bag_size > 7]
    searcher = Searcher.of(turns[0])
    medians = []
    for blanks in range(3):
        times = []
        for seen in turns:
            if BLANK not in seen.rack:
                letters = Random(1).sample(seen.rack, len(seen.rack) - blanks)
                rack = "".join(letters) + BLANK * blanks
                board = searcher.encode_board(seen.board)
                times.append(least_seconds(partial(find_best, searcher, board, rack)))
        medians.append(f"{statistics.median(times) * 1e6:.0f}")
    playout = statistics.median(playout_seconds(seen, searcher) for seen in turns[::4])
    print(
        f"{rules}: an index of {megabytes:.0f} MB in {building:.2f} s; the best move with no, one "
        f"and two blanks in {', '.join(medians)} µs; a playout in {playout * 1e6:.0f} µs"
    )


def count_proofs() -> None:
    """Values the first position with an empty bag in each game, as the review does."""
    times = []
    best_proved = 0
    proved = 0
    valued = 0
    for seed in range(_FIRST_ENDGAME_SEED, _FIRST_ENDGAME_SEED + _ENDGAMES):
        seen = next(filter(is_endgame, turns_of("classic", seed)), None)
        if seen is None:
            continue
        started = time.process_time()
        best, _played = finish(rank_moves(seen))
        times.append(time.process_time() - started)
        best_proved += best[0].is_proved
        proved += sum(option.is_proved for option in best)
        valued += len(best)
    print(
        f"{len(times)} endgames: the first move's value is proved in {best_proved}, "
        f"and {proved} of all {valued} values; "
        f"a median of {statistics.median(times):.2f} s, at most {max(times):.2f}"
    )


def main() -> None:
    loading.kernel()
    for rules in ("classic", "grand", "french", "spanish-club"):
        time_rules(rules)
    count_proofs()


if __name__ == "__main__":
    main()
