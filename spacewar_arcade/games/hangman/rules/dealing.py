"""Picks the next word: harder with each round, and none twice until the list is used up."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random

from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.state import Setup, State, Word

# A round's word is picked from a quarter of a short list, within these limits, so games differ.
_NARROWEST_CHOICE = 3
_WIDEST_CHOICE = 10


def by_difficulty(words: Sequence[Word], alphabet: Alphabet) -> list[Word]:
    """Sorts words with the easiest first. Those with many common letters are easy."""
    keys = {word: set(alphabet.keys(word.text)) - {" "} for word in words}
    counts = Counter(key for word_keys in keys.values() for key in word_keys)
    return sorted(words, key=lambda word: -sum(counts[key] for key in keys[word]))


def still_used(played: Iterable[str], words: Collection[str]) -> set[str]:
    """Returns those of the played words that came since the list was last used up."""
    used: set[str] = set()
    for word in played:
        if word in words:
            # A word that came twice shows that the list was shorter then, and was used up.
            if word in used or len(used) == len(words):
                used.clear()
            used.add(word)
    return used if len(used) < len(words) else set()


def deal(state: State, seat: int, rng: Random) -> tuple[int, tuple[int, ...]]:
    """Picks a seat's next word. Returns its index, and those of the words used by then."""
    setup = state.setup
    round = len(state.runs[seat].rounds)
    used = state.used if len(state.used) < len(setup.words) else ()
    pool = sorted(set(range(len(setup.words))).difference(used))
    # When a list starts afresh in mid-game, what was just on the board comes last.
    seen = [played.word for run in state.runs for played in run.rounds]
    for recent in (set(seen), set(seen[-1:])):
        if fresh := [word for word in pool if word not in recent]:
            pool = fresh
            break
    # The first to reach a round sets how hard it is.
    reached = (run for run in state.runs if len(run.rounds) > round)
    target = next((run.rounds[round].word for run in reached), None)
    if target is None:
        band = _band(setup, sorted({*pool, *seen}), round)
        free = [word for word in pool if band[0] <= word <= band[-1]]
        target = rng.choice(free or band)
    word = min(pool, key=lambda word: abs(word - target) + rng.random())
    return word, (*used, word)


def _band(setup: Setup, stock: list[int], round: int) -> list[int]:
    """Returns those words of the stock that are as hard as a round asks for."""
    seats = len(setup.names)
    count = len(setup.words)
    steps = max(1, min(setup.numbers.hardest_round, count // seats))
    least = max(_NARROWEST_CHOICE, min(_WIDEST_CHOICE, len(stock) // 4))
    if seats > 1 and 2 * seats * (setup.rounds or 0) > count:
        least = seats  # a wider choice would leave the last seat the leftovers
    width = min(len(stock), max(least, len(stock) // steps))
    start = (len(stock) - width) * min(round, steps - 1) // max(1, steps - 1)
    return stock[start : start + width]
