"""Values a leave, the tiles that are kept after a move, in points of later turns."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from pydantic import FiniteFloat

from spacewar_arcade.games.words.rules.letters import BLANK, ENGLISH, fold
from spacewar_arcade.games.words.rules.rule_file import RuleFile

VERSION = 1
_VOWELS = "AEIOUΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯІЇЄ"  # noqa: RUF001


@dataclass(frozen=True)
class Leaves:
    """A leave is worth the sum of the terms that it has. Keys that are missing count 0.

    "E", "EE": having that many or more. "E+": each E, times the other tiles kept. "QU": a pair.
    "2/3": exactly two vowels and three consonants.
    """

    fits: str  # the `fingerprint` of the rules
    terms: dict[str, FiniteFloat]
    version: int = VERSION

    def worth(self, leave: str) -> float:
        return sum(self.terms.get(term, 0) * times for term, times in terms_of(leave))


@lru_cache(maxsize=256)
def is_vowel(letter: str) -> bool:
    return letter in _VOWELS or fold(letter, ENGLISH + _VOWELS)[0] in _VOWELS


@lru_cache(maxsize=4096)
def terms_of(leave: str) -> tuple[tuple[str, int], ...]:
    """Lists the keys of `Leaves.terms` that a leave has, each with how often it counts."""
    kinds = sorted(set(leave))
    vowels = sum(map(is_vowel, leave))
    consonants = len(leave) - vowels - leave.count(BLANK)
    copies = [(kind * n, 1) for kind in kinds for n in range(1, leave.count(kind) + 1)]
    company = [(f"{kind}+", leave.count(kind) * (len(leave) - 1)) for kind in kinds]
    pairs = [(first + second, 1) for first, second in combinations(kinds, 2)]
    return (*copies, *company, *pairs, (f"{vowels}/{consonants}", 1))


def fingerprint(rules: RuleFile, lexicon_id: str) -> str:
    """Returns a digest of everything that leave values depend on."""
    parts = dict(rules)
    keys = (
        "board",
        "rack_size",
        "distribution",
        "values",
        "full_rack_bonus",
        "word_bonus",
        "alphabet",
    )
    written = json.dumps([lexicon_id, *map(parts.get, keys), *rules.long_tiles])
    return hashlib.sha256(written.encode()).hexdigest()[:16]
