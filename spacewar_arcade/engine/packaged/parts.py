"""The optional parts of a `Game`, as they are for every packaged game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.packaged.contract import Seen
from spacewar_arcade.engine.packaged.rules import Setup
from spacewar_arcade.engine.packaged.variants import Variants
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.engine.parts.record import Record
from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tally import one_for_each_match
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.scores import Result


class PackagedRecord(Record):
    def __init__(self, variants: Variants) -> None:
        self._variants = variants

    def own_games(self, results: Sequence[Result]) -> list[Result]:
        return one_for_each_match(results)

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        return self._variants.titles(library)


class PackagedScoring(Scoring[Setup, Any, Any, Seat, Seen]):
    def variant(self, seen: Seen) -> str:
        return seen.variant_id

    def title(self, setup: Setup) -> Text:
        name: Text = setup.variant.name
        return name


class PackagedHosting(Hosting[Any, Setup, Any, Seat, Seen]):
    def __init__(self, variants: Variants) -> None:
        self._variants = variants

    def note_rule_files(self, library: NotingLibrary, options: Any) -> Any:
        self._variants.load(library, options.rules)
        return options

    def is_valid_position(
        self, seen: Seen, events: Sequence[Seat], seats: int, is_due: bool
    ) -> bool:
        named_seats = [seat for seat in (seen.seat, seen.turn, *events) if seat is not None]
        has_a_move = bool(seen.moves) or not is_due
        return has_a_move and all(0 <= seat < seats for seat in named_seats)
