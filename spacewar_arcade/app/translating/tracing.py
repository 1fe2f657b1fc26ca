"""Finds out which entries of the catalog a text on the screen was made from."""

from collections import OrderedDict
from typing import NamedTuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.catalogs import Translation
from spacewar_arcade.content.translation.languages import CatalogLanguage
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import PLACEHOLDER, Message, Text
from spacewar_arcade.workshop.all_content import DATA
from spacewar_arcade.workshop.translating.template import lookup_key

Source = Message | Text

_MOST_REMEMBERED = 20_000
_DEEPEST = 5  # A search for inner texts could go round in a circle, so it ends at this depth.
_MOST_SEARCHED = 2_000  # A text that was put together is searched for this many recent ones.


def key_of_source(source: Source) -> Key:
    """Returns the key that a text has in the template."""
    if isinstance(source, Text):
        return source.domain or DATA, source.source
    return source.context, source.id


def _has_own_words(source: Source) -> bool:
    """Says whether there is anything to translate. Some messages only wrap another text."""
    _context, english = key_of_source(source)
    return bool(english) and not PLACEHOLDER.fullmatch(english)


class _Origin(NamedTuple):
    text: str  # Holding the string keeps its id from going to another.
    source: Source
    revision: int


class TextTracer:
    """Remembers where recent strings came from.

    Strings are told apart by identity, since two entries can have the very same words. Only one
    that a view has joined to others is searched for the words of recent texts.
    """

    def __init__(self) -> None:
        self.revision = 0  # This goes up whenever a translation changes.
        self._origins: OrderedDict[int, _Origin] = OrderedDict()
        self._recent: OrderedDict[str, Source] = OrderedDict()
        self._searches: dict[tuple[str, bool], list[Source]] = {}

    def note(self, text: str, source: Source) -> str:
        """Returns an equal string that is known from now on."""
        if len(text) > 1:  # Python shares strings of one letter, so they cannot be told apart.
            text = f"{text} "[:-1]  # This makes a string of its own.
            self._origins[id(text)] = _Origin(text, source, self.revision)
            if len(self._origins) > _MOST_REMEMBERED:
                self._origins.popitem(last=False)
        if not _has_own_words(source):
            return text
        if self._recent.pop(text, None) != source:
            self._searches.clear()
        self._recent[text] = source
        if len(self._recent) > _MOST_SEARCHED:
            self._recent.popitem(last=False)
        return text

    def up_to_date(self, text: str) -> str:
        """Translates a string again if a screen has held it since before the last change."""
        origin = self._origins.get(id(text))
        if origin is None:
            return text
        self._origins.move_to_end(id(text))
        return text if origin.revision == self.revision else str(origin.source)

    def sources_of(self, text: str, is_verbatim: bool = False, depth: int = 0) -> list[Source]:
        """Returns the texts that a string shows, with each one before those that are put in it."""
        origin = self._origins.get(id(text))
        outermost = [origin.source] if origin else self._search(text, is_verbatim)
        return [inner for source in outermost for inner in self._with_inner(source, depth)]

    def _with_inner(self, source: Source, depth: int) -> list[Source]:
        found = [source] if _has_own_words(source) else []
        if isinstance(source, Text) or depth == _DEEPEST:
            return found
        for _name, value in source.params:
            if isinstance(value, Message | Text):
                found += self._with_inner(value, depth + 1)
            elif not isinstance(value, int | float):
                found += self.sources_of(str(value), depth=depth + 1)
        return found

    def _search(self, text: str, is_verbatim: bool) -> list[Source]:
        if (text, is_verbatim) not in self._searches:
            pieces = [piece for piece in list(self._recent) if piece in text]
            places: dict[int, Source] = {}
            rest = text
            for piece in sorted(pieces, key=len, reverse=True):
                before, found, after = rest.partition(piece)
                if found and _stands_alone(before, piece, after, is_verbatim):
                    places[len(before)] = self._recent[piece]
                    rest = before + "\0" * len(piece) + after
            self._searches[text, is_verbatim] = [places[place] for place in sorted(places)]
        return self._searches[text, is_verbatim]


def _stands_alone(before: str, piece: str, after: str, is_verbatim: bool) -> bool:
    """Says whether a piece is a text of its own here, and not by chance a part of another."""
    if not any(map(str.isalpha, piece)) or (len(piece) == 1 and piece.isascii()):
        return False
    if is_verbatim:  # A name or a hint can hold any word, so there a space is no border.
        before = before.rstrip(" ")
        after = after.lstrip(" ")
    # Scripts without capitals, such as Chinese and Arabic, join words without a space.
    neighbours = before[-1:] + after[:1]
    return not any(letter.islower() or letter.isupper() for letter in neighbours)


class DraftLanguage(CatalogLanguage):
    """A language whose texts are traced, and in which what is being typed shows at once."""

    is_tracing = True

    def __init__(self, library: Library, code: str, tracer: TextTracer) -> None:
        super().__init__(library, code)
        self._tracer = tracer
        self._drafts: dict[tuple[Key, str], Translation | None] = {}
        tracer.revision += 1

    def show(self, key: Key, translation: Translation | None) -> None:
        """Shows a translation in place of the catalogs'. With None, the text is English."""
        self._drafts[lookup_key(key)] = translation
        self._tracer.revision += 1

    def find(self, key: Key, domain: str) -> Translation | None:
        if (key, domain) in self._drafts:
            return self._drafts[key, domain]
        return super().find(key, domain)

    def translation_of(self, key: Key) -> Translation | None:
        return self.find(*lookup_key(key))

    def traced(self, text: str, source: Source) -> str:
        return self._tracer.note(text, source)

    def up_to_date(self, text: str) -> str:
        return self._tracer.up_to_date(text)

    def format(self, value: object) -> str:
        return self.up_to_date(super().format(value))
