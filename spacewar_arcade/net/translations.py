"""Text travels untranslated, with its mod's catalogs, so that each reads their own language."""

from collections.abc import Iterable
from typing import TypeAlias

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import CatalogLanguage, language_codes
from spacewar_arcade.engine.phrase import PhraseText
from spacewar_arcade.i18n import Text

# By language: the domain, the source and the translation of each text.
Catalogs: TypeAlias = dict[PhraseText, tuple[tuple[PhraseText, PhraseText, PhraseText], ...]]


class TranslationFinder:
    """Finds the translations that this computer has of some texts, in every language."""

    def __init__(self, library: Library) -> None:
        # A copy keeps the warnings about other languages' catalogs out of the player's library.
        quiet = Library(library.roots, library.mounts)
        codes = language_codes(quiet)
        self._languages = [CatalogLanguage(quiet, code) for code in codes]

    def catalogs(self, texts: Iterable[Text]) -> Catalogs:
        wanted = list(dict.fromkeys(texts))
        catalogs: Catalogs = {}
        for language in self._languages:
            entries = []
            for text in wanted:
                if known := language.find(("data", text.source), text.domain):
                    entries.append((text.domain, text.source, known.forms[0]))
            if entries:
                catalogs[language.code] = tuple(entries)
        return catalogs
