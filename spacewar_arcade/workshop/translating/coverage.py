"""How much of the game, and of each of its parts, a language covers."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.content.translation.languages import CatalogLanguage
from spacewar_arcade.content.translation.po_files import Key, parse_po
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_text
from spacewar_arcade.workshop.translating.parts import Part, all_parts, parts_of
from spacewar_arcade.workshop.translating.template import lookup_key, template

TextsByPart = list[tuple[Part, set[Key]]]


@dataclass(frozen=True)
class TextCount:
    translated: int
    total: int

    @property
    def share(self) -> float:
        """The share is rounded down to a whole percent, so that 100% means every text."""
        whole_percent = 100 * self.translated // self.total
        return whole_percent / 100


@dataclass(frozen=True)
class PartCoverage(TextCount):
    part: Part


@dataclass(frozen=True)
class Coverage(TextCount):
    language: str
    parts: list[PartCoverage]  # A text counts in every part that shows it.


def texts_by_part(library: Library) -> TextsByPart:
    """Lists the texts of the code and of all content. That is slow, so keep the result."""
    parts = all_parts()
    keys: dict[str, set[Key]] = {part.id: set() for part in parts}
    for key, entry in template(library).items():
        for part in parts_of(entry, parts):
            keys[part.id].add(key)
    return [(part, keys[part.id]) for part in parts if keys[part.id]]


def coverage(library: Library, code: str, texts: TextsByPart) -> Coverage:
    """Counts the texts that a language has, or that the one it falls back to has."""
    language = CatalogLanguage(Library(library.roots, library.mounts), code)
    all_keys = {key for _part, keys in texts for key in keys}
    translated = {key for key in all_keys if language.find(*lookup_key(key))}
    parts = [PartCoverage(len(keys & translated), len(keys), part) for part, keys in texts]
    return Coverage(len(translated), len(all_keys), code, parts)


def catalogs_of(library: Library, code: str) -> list[Path]:
    """Returns every installed catalog of a language, with those of themes."""
    names = [*library.names(languages.PATTERN), *library.names(f"themes/*/{languages.PATTERN}")]
    paths = [path for name in names for path in library.copies(name)]
    return [path for path in paths if tidy(path.parent.parent.name) == code]


def count_fuzzy(catalogs: Iterable[Path]) -> int:
    """Counts the entries that are marked as needing work, and so are not used."""
    count = 0
    for path in catalogs:
        with suppress(ProblemError):  # Checking the file tells of that.
            text = read_text(path, warnings=[])
            if "fuzzy" in text:  # Parsing is slow, and most catalogs have none.
                count += len(parse_po(text, path, faults=[]).fuzzy_entries())
    return count
