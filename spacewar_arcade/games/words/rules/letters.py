"""Alphabets, and folding text into one."""

import re
import string
import unicodedata
from collections import Counter
from functools import lru_cache

ENGLISH = string.ascii_uppercase
BLANK = "*"
MOST_LETTERS = 60  # a set of letters is one 64-bit number
LARGEST_BOARD = 21
LONGEST_WORD = LARGEST_BOARD
LARGEST_RACK = 9  # the tiles of a move are one such number too

# Letters that Unicode does not take apart into a plain one and an accent.
_SPELT_OUT = {"Œ": "OE", "Æ": "AE", "ß": "SS", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}


def without(tiles: str, taken: str) -> str:
    """Returns the tiles that are left when some are taken away, with like tiles together."""
    left = Counter(tiles) - Counter(taken)
    return "".join(left.elements())


def capital(letter: str) -> str:
    """Returns a letter's capital, which is always one letter: ß stays as it is."""
    upper = letter.upper()
    return upper if len(upper) == 1 else letter


@lru_cache(maxsize=4096)
def fold_letter(letter: str, alphabet: str) -> str:
    """Returns the alphabet's letters that stand for a letter, or else its capital."""
    if letter == "i" and "İ" in alphabet:  # Turkish
        return "İ"
    upper = capital(letter)
    if upper in alphabet:
        return upper
    if upper in "ßẞ":
        for sharp_s in "ßẞ":
            if sharp_s in alphabet:
                return sharp_s
    parts = unicodedata.normalize("NFKD", _SPELT_OUT.get(upper, upper))
    plain = "".join(capital(part) for part in parts if not unicodedata.combining(part))
    return plain if all(part in alphabet for part in plain) else upper


def fold(text: str, alphabet: str) -> str:
    """Puts text in capitals, and drops the accents that the alphabet does not have."""
    if text.isascii() and "İ" not in alphabet:
        return text.upper()
    return text.translate({ord(letter): fold_letter(letter, alphabet) for letter in set(text)})


# A tile is one character everywhere. One of several letters, such as CH, is a private-use
# character, and `long_tiles` say what each of those spells.
LongTiles = tuple[str, ...]
LONGEST_TILE = 3
_FIRST_LONG = 0xE000


def most_letters_in_a_word(long_tiles: LongTiles) -> int:
    return LONGEST_WORD * LONGEST_TILE if long_tiles else LONGEST_WORD


def long_tile(index: int) -> str:
    return chr(_FIRST_LONG + index)


def spelt(tiles: str, long_tiles: LongTiles, form: str = "{}") -> str:
    """Writes out each long tile as its letters, in the given `form`."""
    return tiles.translate(
        {_FIRST_LONG + n: form.format(letters) for n, letters in enumerate(long_tiles)}
    )


def without_brackets(text: str) -> str:
    return text.replace("[", "").replace("]", "")


def tiled(text: str, long_tiles: LongTiles) -> str:
    """Turns letters into tiles, taking the longest tile that fits at each place.

    No tile reaches across a bracket, so Z[S] is two tiles even where ZS is one.
    """
    if long_tiles:
        tiles = {letters: long_tile(n) for n, letters in enumerate(long_tiles)}
        pattern = "|".join(map(re.escape, sorted(tiles, key=len, reverse=True)))
        text = re.sub(pattern, lambda found: tiles[found[0]], text)
    return without_brackets(text)


def letters_of(alphabet: str, long_tiles: LongTiles) -> str:
    """Returns all the letters that an alphabet's tiles are written with."""
    return "".join(dict.fromkeys(spelt(alphabet, long_tiles)))
