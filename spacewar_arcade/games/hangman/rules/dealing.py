"""Picks the next word: harder with each round, and none twice until the list is used up.

A word is given by its index in the setup, whose words are sorted with the easiest first. Each round
has a band of words that are about as hard. The first seat to reach a round gets one of those, and
the later seats get the nearest that are left.
"""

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
    round_index = len(state.runs[seat].rounds)
    used = state.used if len(state.used) < len(setup.words) else ()
    dealt = [played.word for run in state.runs for played in run.rounds]  # in this match
    pool = _free_words(setup, used, dealt)
    target = _word_of_first_to_reach(state, round_index)
    if target is None:
        band = _band(setup, sorted({*pool, *dealt}), round_index)
        free = [word for word in pool if band[0] <= word <= band[-1]]
        target = rng.choice(free if free else band)
    # The random fraction decides between two words that are equally near.
    word = min(pool, key=lambda word: abs(word - target) + rng.random())
    return word, (*used, word)


def _free_words(setup: Setup, used: Sequence[int], dealt: list[int]) -> list[int]:
    """Returns the words that may be dealt, the easiest first."""
    unused = sorted(set(range(len(setup.words))).difference(used))
    # When a list starts afresh in mid-game, this match's words are avoided, or at least its last.
    for avoided in (set(dealt), set(dealt[-1:])):
        fresh = [word for word in unused if word not in avoided]
        if fresh:
            return fresh
    return unused


def _word_of_first_to_reach(state: State, round_index: int) -> int | None:
    for run in state.runs:
        if len(run.rounds) > round_index:
            return run.rounds[round_index].word
    return None


def _band(setup: Setup, stock: list[int], round_index: int) -> list[int]:
    """Returns those words of the stock that are as hard as a round asks for."""
    seats = len(setup.names)
    # The hardest words are reached in this many rounds, which a short list makes fewer.
    rounds_in_list = len(setup.words) // seats
    steps = max(1, min(setup.numbers.hardest_round, rounds_in_list))

    least_width = max(_NARROWEST_CHOICE, min(_WIDEST_CHOICE, len(stock) // 4))
    words_needed = seats * (setup.rounds or 0)
    if seats > 1 and words_needed > len(setup.words) / 2:
        least_width = seats  # A wider choice would leave the last seat the leftovers.
    width = min(len(stock), max(least_width, len(stock) // steps))

    # The band slides from the easy end to the hard one, and stays there.
    last_step = steps - 1
    start = 0
    if last_step:
        start = (len(stock) - width) * min(round_index, last_step) // last_step
    return stock[start : start + width]
