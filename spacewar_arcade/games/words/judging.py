"""Whether a word may be played, and what a player is told of it."""

import re
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons import family
from spacewar_arcade.games.words.content.lexicons.definitions import Definition, define
from spacewar_arcade.games.words.content.lexicons.source import find_source, installed_source
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of, name_of
from spacewar_arcade.games.words.content.variants import DEFAULT, load_variant
from spacewar_arcade.games.words.rules.letters import fold, letters_of, without_brackets
from spacewar_arcade.games.words.rules.lexicon import Grade, LexiconName

# How clubs' lists mark a word that is not for every table.
_UNFIT_LABELS = re.compile("offensive|vulgar|obscen|derogatory|taboo|slur|sexual|pejorative", re.I)


def fit_definition(library: Library, name: LexiconName, word: str) -> Definition | None:
    """None where the family filter catches the word, its root or a word of its meaning."""
    found, lexicon = define(library, name, word), lexicon_of(name)
    if found is None:
        return None
    letters = letters_of(name.alphabet, name.long_tiles)
    said = sorted(set(re.findall(r"\w+", fold(f"{word} {found.root} {found.meaning}", letters))))
    grades = (lexicon.grade(lexicon.tiles_of(one, name.long_tiles)) for one in said)
    is_unfit = Grade.FILTERED in grades
    if not (found.is_screened or is_unfit):  # its list may lack the words that it uses
        caught = family.filtered(said, installed_source(library, "english").filters, letters, [])
        is_unfit = bool(caught or _UNFIT_LABELS.search(found.meaning))
    return None if is_unfit else found


def judge(
    library: Library, written: list[str], rules: str | None, words: str | None
) -> list[dict[str, Any]]:
    variant = load_variant(library, rules or DEFAULT)
    source = find_source(library, words) if words else variant.words
    name, letters = name_of(source, variant.rules), variant.rules.letters
    lexicon = lexicon_of(name, library.warnings)
    asked = {typed: fold(typed.strip(), letters) for typed in written}
    tiles_of = {typed: lexicon.tiles_of(word, name.long_tiles) for typed, word in asked.items()}
    unlisted = {without_brackets(asked[typed]) for typed in asked if tiles_of[typed] not in lexicon}
    caught = family.filtered(sorted(unlisted), source.filters, letters, library.warnings)

    def verdict(typed: str) -> dict[str, Any]:
        word = without_brackets(asked[typed])
        tiles = tiles_of[typed]
        passes = word not in caught and lexicon.grade(tiles) != Grade.FILTERED
        found = fit_definition(library, name, word) if passes else None
        return {
            "word": word,
            "valid": tiles in lexicon,
            "family": passes,
            "definition": found and found.meaning,
        }

    return list(map(verdict, written))
