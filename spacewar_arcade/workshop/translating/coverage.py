"""How much of the game, and of each of its parts, a language covers."""

from dataclasses import dataclass

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import CatalogLanguage
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.workshop.translating.parts import Part, all_parts, parts_of
from spacewar_arcade.workshop.translating.template import lookup_key, template

TextsByPart = list[tuple[Part, set[Key]]]


@dataclass(frozen=True)
class Count:
    translated: int
    total: int

    @property
    def share(self) -> float:
        """The share is rounded down to a whole percent, so that 100% means every text."""
        return 100 * self.translated // self.total / 100


@dataclass(frozen=True)
class PartCoverage(Count):
    part: Part


@dataclass(frozen=True)
class Coverage(Count):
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
