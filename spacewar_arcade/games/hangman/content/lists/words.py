"""Checks the words of a list one by one, and reports each that it leaves out."""

import re
import unicodedata

from spacewar_arcade.games.hangman.content.lists.picture_names import split_hint
from spacewar_arcade.games.hangman.content.tables.sheet import Sheet, TableEntry
from spacewar_arcade.games.hangman.rules.alphabet import (
    COMPOUND_LETTERS,
    JOINERS,
    PLAIN_SIGNS,
    is_mark,
)
from spacewar_arcade.games.hangman.rules.state import LONGEST_WORD
from spacewar_arcade.i18n import Message, cmsg, msg

LONGEST_HINT = 300

_SHOWN = " -'.,!?¡¿&/·\""
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Word processors curl apostrophes, vary hyphens and leave invisible characters behind.
_TIDY = str.maketrans(
    PLAIN_SIGNS
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
    | dict.fromkeys("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", "")
)
# Joiners are part of the spelling in Arabic letters and in the scripts of South Asia.
_STRAY_JOINERS = re.compile(f"(?<![\u0600-\u109f\u1780-\u18af])[{JOINERS}]+")
_BETWEEN_COMPOUNDS = re.compile(f"[^{''.join(COMPOUND_LETTERS)}]+")


def checked_entry(entry: TableEntry, sheet: Sheet) -> TableEntry | None:
    """Returns an entry tidied up, or None after a warning if it cannot be played."""
    word = entry.word
    hint = entry.hint
    if word.isascii() and word.isalpha() and 2 <= len(word) <= LONGEST_WORD and not hint:
        return entry  # as nearly all entries of a very long list are
    word = _tidy(word)
    hint, picture = split_hint(_CONTROL.sub(" ", hint))
    hint = " ".join(hint.split())
    if why := _fault(word):
        sheet.warn(entry.line, why)
        return None
    if len(hint) > LONGEST_HINT:
        cut = cmsg("the hint was cut to the limit of {limit} letters", limit=LONGEST_HINT)
        sheet.warn(entry.line, cut)
        hint = hint[: LONGEST_HINT - 1] + "…"
    return TableEntry(entry.line, word, hint, picture)


def _tidy(word: str) -> str:
    if not word.isascii() or "`" in word:
        word = word.translate(_TIDY)
        word = _BETWEEN_COMPOUNDS.sub(lambda part: unicodedata.normalize("NFKC", part[0]), word)
        word = _STRAY_JOINERS.sub("", word)
    return " ".join(word.split())


def _is_shown(sign: str) -> bool:
    """Tells whether a sign may stand in a word, as a hyphen or Hebrew's maqaf may."""
    if sign in _SHOWN or sign in JOINERS:
        return True
    is_general_sign = "\u2000" <= sign < "\u3000"  # punctuation, arrows and symbols
    is_of_a_script = sign >= "\u0370" and not is_general_sign  # Greek is the first after Latin.
    return is_of_a_script and unicodedata.category(sign) in ("Pd", "Po")  # dashes and other marks


def _fault(word: str) -> Message | None:
    if not word:
        return msg("this entry was skipped: it has no word")
    if len(word) > LONGEST_WORD:
        return cmsg(
            "“{word}” was skipped: it is longer than the limit of {limit} letters",
            limit=LONGEST_WORD,
            word=word[:LONGEST_WORD] + "…",
        )
    if not word.isalpha():
        for sign in word:
            if not (sign.isalpha() or _is_shown(sign) or is_mark(sign)):
                return msg(
                    "“{word}” was skipped: “{sign}” is not a letter",
                    word=_CONTROL.sub("?", word),
                    sign=_CONTROL.sub("?", sign),
                )
    letters = sum(map(str.isalpha, unicodedata.normalize("NFD", word)))  # Korean has them in blocks
    has_vowel_mark = any(map(is_mark, word[:3]))  # In India's scripts a mark is a vowel.
    fewest = 1 if has_vowel_mark else 2
    if letters < fewest:
        return msg("“{word}” was skipped: a word needs two letters", word=word)
    return None
