"""Finds the encoding of a file that is not UTF-8. Excel saves CSV in that of its own country."""

import codecs
import re
from itertools import islice

from spacewar_arcade.games.hangman.content.lists.languages import Languages
from spacewar_arcade.games.hangman.content.lists.sheet import Sheet
from spacewar_arcade.i18n import msg

_USUAL = "Windows-1252"
# The first of equals wins.
_PAGES = (
    _USUAL,
    "Windows-1250",
    "Windows-1251",
    "Windows-1253",
    "Windows-1254",
    "MacRoman",
    "CP850",
)
_RUN = re.compile(rb"[A-Za-z\x80-\xff]+")
_JOINERS = re.compile("[\u2019\u2013\u2014…\xa0]")
_SIGNS = "\u2018“”„«»¿¡°€£•·№™®©²³¼½¾×÷ºª"
_SAMPLE = 3000  # words
_CONVINCING = 0.8  # the share of the accented words that must be in one language


def recoded(data: bytes, sheet: Sheet, languages: Languages) -> bytes:
    """As UTF-8 if an unusual encoding reads better. The rest is left to the common reader."""
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        start = data.rfind(b"\n", 0, error.start) + 1
    else:
        return data
    found = islice(_RUN.finditer(data, start), _SAMPLE)
    runs = {run[0] for run in found if not run[0].isascii()}
    shares = {page: _share(runs, page, languages) for page in _PAGES}
    best = max(_PAGES, key=shares.__getitem__)
    if best == _USUAL or shares[best] < _CONVINCING:
        return data
    guess = msg("the file is not UTF-8, so it was read as {encoding}", encoding=best)
    sheet.warn(data.count(b"\n", 0, start) + 1, guess)
    return data.decode(best, errors="replace").encode()


def _share(runs: set[bytes], page: str, languages: Languages) -> float:
    """How many of the words could be words of any one language."""
    spellings = [_letters(run.decode(page, errors="replace")) for run in runs]
    owned = (language.all_letters for language in languages.values())
    return max(sum(letters <= own for letters in spellings) for own in owned) / max(1, len(runs))


def _letters(text: str) -> set[str]:
    words = [word.strip(_SIGNS) for word in _JOINERS.split(text)]
    # A capital inside a word is kept, since it shows a wrong reading.
    plain = (word if word.isupper() else word[:1] for word in words)
    rest = (word[1:] for word in words if not word.isupper())
    return {*"".join(plain).replace("İ", "i").lower(), *"".join(rest)}
