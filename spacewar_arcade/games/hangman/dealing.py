"""Which word comes next: harder with each round, and none twice until the list is used up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from spacewar_arcade.games.hangman.alphabet import Alphabet
from spacewar_arcade.games.hangman.state import State, Word

_LEAST_CHOICE = (3, 10)  # a quarter of a short list, within these, so that games differ


def by_difficulty(words: Sequence[Word], alphabet: Alphabet) -> list[Word]:
    """The easiest first. A word is as hard as a guess at a common letter is likely to miss it."""
    keys = {word: set(alphabet.keys(word.text)) - {" "} for word in words}
    counts = Counter(key for own in keys.values() for key in own)
    return sorted(words, key=lambda word: -sum(counts[key] for key in keys[word]))


def still_used(played: Iterable[str], words: set[str]) -> set[str]:
    """Of the words played so far, in order, those since the list was last used up."""
    used: set[str] = set()
    for word in played:
        if word in words:
            # A word that came twice shows that the list was shorter then, and was used up.
            if word in used or len(used) == len(words):
                used.clear()
            used.add(word)
    return used if len(used) < len(words) else set()


def deal(state: State, seat: int, rng: Random) -> tuple[int, tuple[int, ...]]:
    """A seat's next word, and the words that are then used."""
    setup, round = state.setup, len(state.runs[seat].rounds)
    used = state.used if len(state.used) < len(setup.words) else ()
    pool = sorted(set(range(len(setup.words))).difference(used))
    # When a list starts afresh in mid-game, what was just on the board comes last.
    seen = [played.word for run in state.runs for played in run.rounds]
    for recent in (set(seen), set(seen[-1:])):
        if fresh := [word for word in pool if word not in recent]:
            pool = fresh
            break
    rival = next((run.rounds[round].word for run in state.runs if run.rounds[round:]), None)
    if rival is None:
        steps = max(1, min(setup.numbers.hardest_round, len(setup.words) // len(state.runs)))
        least = max(_LEAST_CHOICE[0], min(_LEAST_CHOICE[1], len(pool) // 4))
        width = min(len(pool), max(least, len(pool) // steps))
        start = (len(pool) - width) * min(round, steps - 1) // max(1, steps - 1)
        word = rng.choice(pool[start : start + width])
    else:
        word = min(pool, key=lambda word: (word == rival, abs(word - rival) + rng.random()))
    return word, (*used, word)
