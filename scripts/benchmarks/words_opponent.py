"""Answers for a bot in `words_match`, from whichever checkout is on its PYTHONPATH.

It reads pickles of a bot's name, an Observation and a seed. For each it writes a pickle of the move
and the processor's seconds.
"""

import pickle
import sys
import time
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.search import loading


def main() -> None:
    loading.kernel()
    while True:
        try:
            bot, seen, seed = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        seen = replace(seen, setup=with_lexicon(seen.setup))
        started = time.process_time()
        move = finish(GAME.bot(bot)(seen, Random(seed)))
        pickle.dump((move, time.process_time() - started), sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
