"""Text travels untranslated, with its mod's catalogs, so that each reads their own language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field, StrictInt

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import CatalogLanguage, language_codes
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.i18n import Message, Text

Line = Annotated[str, Field(max_length=2000)]
# By language: the domain, the source and the translation of each text.
Catalogs: TypeAlias = dict[Line, tuple[tuple[Line, Line, Line], ...]]


@dataclass(frozen=True)
class Phrase:
    """A text as it travels.

    With an `id` it is one of the program's, and with a `domain` it comes from a data file.
    With neither it is plain, and is not translated.
    """

    text: Line = ""
    domain: Line | None = None
    id: Line | None = None
    plural: Line | None = None
    context: Line | None = None
    params: "dict[Line, StrictInt | Phrase] | None" = None

    @classmethod
    def of(cls, value: object) -> "Phrase":
        if isinstance(value, Text):
            return cls(value.source, value.domain)
        if not isinstance(value, Message):
            return cls(str(value))
        params = {
            name: param if type(param) is int else cls.of(param) for name, param in value.params
        }
        return cls(id=value.id, plural=value.plural, context=value.context, params=params)

    @property
    def wording(self) -> Wording:
        if self.id is None:
            if self.domain is None:
                return self.text
            return Text(self.text, self.domain)
        params = tuple(
            (name, value.wording if isinstance(value, Phrase) else value)
            for name, value in (self.params or {}).items()
        )
        return Message(self.id, params, self.plural, self.context)


class Lender:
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
