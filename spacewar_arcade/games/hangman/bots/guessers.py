"""The computer's players. They know the list, as a class does, but never which word is up.

A word's keys are the letters of the keyboard that reveal it, one for each of its places.
"""

from collections import Counter
from functools import lru_cache
from random import Random

from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import GoOn, Guess, Move

_SLIPS = 0.45  # the share of `easy`'s guesses that ignore the pattern
_COMMON_BIAS = 1.5  # `easy` picks a letter by its count in the list, raised to this power


@lru_cache(maxsize=2)
def _spellings(vocabulary: tuple[str, ...], alphabet: Alphabet) -> dict[str, str]:
    return {word: alphabet.keys(word) for word in vocabulary}


def _fits(keys: str, shown: list[str | None], ruled_out: str) -> bool:
    if len(keys) != len(shown):
        return False
    for key, shown_key in zip(keys, shown, strict=True):
        if shown_key:
            if key != shown_key:
                return False
        elif key in ruled_out:
            return False
    return True


def candidates(seen: Observation) -> list[str]:
    """Returns the keys of each word of the list that could be the one on the board."""
    shown = [seen.alphabet.keys(cell) if cell else None for cell in seen.board.pattern]
    ruled_out = seen.board.guessed + " "  # A hidden place is neither of these.
    spellings = _spellings(seen.vocabulary, seen.alphabet)
    return [keys for keys in spellings.values() if _fits(keys, shown, ruled_out)]


def _untried(seen: Observation) -> list[str]:
    return [letter for letter in seen.alphabet.letters if letter not in seen.board.guessed]


def hard(seen: Observation, rng: Random) -> Move:
    """Guesses the letter that is in most of the words that fit the pattern."""
    if seen.board.is_over:
        return GoOn()
    counts = Counter(key for keys in candidates(seen) for key in set(keys))
    # The random fraction breaks ties.
    return Guess(max(_untried(seen), key=lambda letter: counts[letter] + rng.random()))


def easy(seen: Observation, rng: Random) -> Move:
    """Tries common letters, and works from the pattern only once half of the word shows."""
    board = seen.board
    if board.is_over:
        return GoOn()
    is_half_shown = 2 * board.pattern.count(None) <= len(board.pattern)
    if is_half_shown and rng.random() > _SLIPS:
        return hard(seen, rng)
    everything = "".join(_spellings(seen.vocabulary, seen.alphabet).values())
    letters = _untried(seen)
    weights = [1 + everything.count(letter) ** _COMMON_BIAS for letter in letters]
    return Guess(rng.choices(letters, weights)[0])
