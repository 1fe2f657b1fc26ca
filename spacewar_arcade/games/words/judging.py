"""Whether a word may be played, and what a player is told of it."""

import re
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons import family
from spacewar_arcade.games.words.content.lexicons.definitions import Definition, define
from spacewar_arcade.games.words.content.lexicons.source import find_source
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of, name_of
from spacewar_arcade.games.words.content.variants import DEFAULT, load_variant
from spacewar_arcade.games.words.rules.letters import fold
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon


def fit_definition(
    library: Library, lexicon_id: str, lexicon: Lexicon, word: str
) -> Definition | None:
    """None where the family filter catches the word, its root or a word of its meaning."""
    found = define(library, lexicon_id, word)
    said = fold(f"{word} {found.root} {found.meaning}", lexicon.alphabet) if found else ""
    is_unfit = any(lexicon.grade(one) == Grade.FILTERED for one in re.findall(r"\w+", said))
    return None if is_unfit else found


def judge(
    library: Library, written: list[str], rules: str | None, words: str | None
) -> list[dict[str, Any]]:
    variant = load_variant(library, rules or DEFAULT)
    source = find_source(library, words) if words else variant.words
    alphabet = variant.rules.alphabet
    lexicon = lexicon_of(name_of(source, alphabet), library.warnings)
    asked = [fold(word.strip(), alphabet) for word in written]
    unlisted = sorted({word for word in asked if word not in lexicon})
    caught = family.filtered(unlisted, source.filters, alphabet, library.warnings)

    def verdict(word: str) -> dict[str, Any]:
        passes = word not in caught and lexicon.grade(word) != Grade.FILTERED
        found = fit_definition(library, source.id, lexicon, word) if passes else None
        return {
            "word": word,
            "valid": word in lexicon,
            "family": passes,
            "definition": found and found.meaning,
        }

    return list(map(verdict, asked))
