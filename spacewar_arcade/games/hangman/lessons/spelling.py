"""Judges a whole word. Capitals do not count, but accents, spaces, hyphens and apostrophes do."""

import re
import unicodedata
from collections.abc import Iterable

from spacewar_arcade.games.hangman.rules.alphabet import PLAIN_SIGNS, Alphabet
from spacewar_arcade.games.hangman.rules.state import Word

_SAME_SPELLING = str.maketrans(
    PLAIN_SIGNS
    | dict.fromkeys('.,!?¡¿"', "")  # Nobody can hear a phrase's punctuation.
    | {"\u03c2": "\u03c3"}  # Greek has two small forms of one capital sigma.
)
_SHORTEST_HIDDEN = 3  # Blanking out a shorter word inside others would only garble a hint.


def spelling_of(alphabet: Alphabet, text: str) -> str:
    small = alphabet.lower(unicodedata.normalize("NFC", text))
    return " ".join(small.translate(_SAME_SPELLING).split())


def is_spelt_right(alphabet: Alphabet, typed: str, word: str) -> bool:
    return spelling_of(alphabet, typed) == spelling_of(alphabet, word)


def keys_of(alphabet: Alphabet, text: str) -> str:
    """Returns the keys that would find a word in an ordinary round, where E finds É too."""
    return alphabet.keys(spelling_of(alphabet, text)).replace(" ", "")


def extra_keys(alphabet: Alphabet, words: Iterable[str]) -> str:
    """Returns what it takes to spell the words, beyond the keys of the alphabet."""
    needed = {sign for word in words for sign in spelling_of(alphabet, word)}
    return "".join(sorted(needed - set(alphabet.letters)))


def hint_to_spell_by(word: Word) -> str:
    """Returns a hint from which the word cannot be copied, not even out of a longer word."""
    if len(word.text) < _SHORTEST_HIDDEN:
        return word.clue
    return re.sub(re.escape(word.text), "___", word.hint, flags=re.IGNORECASE)
