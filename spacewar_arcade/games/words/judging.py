"""Tells whether a word may be played, and what it means."""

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
from spacewar_arcade.games.words.rules.rule_file import DEFAULT_LEXICON

# Clubs' lists use these labels for words that are not fit for children.
_UNFIT_LABELS = re.compile("offensive|vulgar|obscen|derogatory|taboo|slur|sexual|pejorative", re.I)


def family_definition(library: Library, name: LexiconName, word: str) -> Definition | None:
    """Returns a word's definition, unless the family filter catches any word in it."""
    definition = define(library, name, word)
    if definition is None:
        return None
    lexicon = lexicon_of(name)
    letters = letters_of(name.alphabet, name.long_tiles)
    text = fold(f"{word} {definition.root} {definition.meaning}", letters)
    used_words = sorted(set(re.findall(r"\w+", text)))
    for used in used_words:
        if lexicon.grade(lexicon.tiles_of(used, name.long_tiles)) == Grade.FILTERED:
            return None
    if not definition.is_screened:
        # A player's own list may lack the words that its definitions use.
        filters = installed_source(library, DEFAULT_LEXICON).filters
        if family.caught_words(used_words, filters, letters, warnings=[]):
            return None
        if _UNFIT_LABELS.search(definition.meaning):
            return None
    return definition


def judge(
    library: Library, written: list[str], rules: str | None, words: str | None
) -> list[dict[str, Any]]:
    """Returns what the command `judge` prints of each written word."""
    variant = load_variant(library, rules or DEFAULT)
    source = find_source(library, words) if words else variant.words
    name = name_of(source, variant.rules)
    letters = variant.rules.letters
    lexicon = lexicon_of(name, library.warnings)
    asked = {typed: fold(typed.strip(), letters) for typed in written}
    tiles_of = {typed: lexicon.tiles_of(word, name.long_tiles) for typed, word in asked.items()}
    unlisted = {without_brackets(asked[typed]) for typed in asked if tiles_of[typed] not in lexicon}
    caught = family.caught_words(sorted(unlisted), source.filters, letters, library.warnings)

    def verdict(typed: str) -> dict[str, Any]:
        word = without_brackets(asked[typed])
        tiles = tiles_of[typed]
        passes = word not in caught and lexicon.grade(tiles) != Grade.FILTERED
        found = family_definition(library, name, word) if passes else None
        return {
            "word": word,
            "valid": tiles in lexicon,
            "family": passes,
            "definition": found.meaning if found else None,
        }

    return list(map(verdict, written))
