"""How a game's stored results read in a player's record, and in the computer's top tens."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.tally import with_opponents
from spacewar_arcade.i18n import Message, msg, number
from spacewar_arcade.storage.scores import Result

TOP = 10  # A top list has this many places.
_POINTS = msg("Points")


def rounded(value: float) -> str:
    return number(round(value))


@dataclass(frozen=True)
class Measure:
    """The number by which the results of one variant are compared."""

    title: Message = _POINTS
    # It gives None for a result that has no such number, as a lost battle has no shots to win.
    of: Callable[[Result], int | None] = lambda result: result.points
    is_lower_better: bool = False
    shown: Callable[[float], str] = rounded

    def best_first(self, results: Iterable[Result]) -> list[Result]:
        """Sorts the results that have this number. Of two equal ones, the earlier comes first."""
        measured = [result for result in results if self.of(result) is not None]
        return sorted(
            measured, key=lambda result: self.of(result) or 0, reverse=not self.is_lower_better
        )

    def text_of(self, result: Result) -> str:
        return self.shown(self.of(result) or 0)


@dataclass(frozen=True)
class RecordFact:
    """One figure of a record, such as the average score."""

    title: Message
    text: str


@dataclass(frozen=True)
class MedalCount:
    count: int
    picture: str | None = None  # Without one, the medal is a star.


@dataclass(frozen=True)
class TopList:
    title: Message
    results: Sequence[Result]
    note: Callable[[Result], str] | None = None  # If given, it takes the place of the variant's.


def unassisted(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if not result.assisted]


def whole_number(result: Result, key: str) -> int | None:
    """Returns a number from a result's detail, or None if it is missing or damaged."""
    value = result.detail.get(key)
    return value if type(value) is int else None


class Record:
    """The defaults suit a game for points against an opponent.

    Wherever a method takes `games`, they are what `own_games` returned, the oldest first.
    """

    also_stored_as: Sequence[str] = ()  # These are further game ids that its results may have.

    def own_games(self, results: Sequence[Result]) -> list[Result]:
        """Turns a player's results into their finished games. One played alone has no opponent."""
        return with_opponents(results)

    def variant_of(self, result: Result) -> str:
        """Returns the id of the results with which this one is compared."""
        return result.variant

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        """Names variants, in the order in which to list them. One left out goes by its id."""
        return {}

    def measure(self, variant: str) -> Measure:
        return Measure()

    def notes(self, library: Library, variant: str) -> Callable[[Result], str]:
        """Returns a function that says a few words about a result, beside its points."""
        return lambda result: ""

    def facts(self, games: Sequence[Result]) -> list[RecordFact]:
        """Returns the figures that are particular to this game."""
        return []

    def medals(self, games: Sequence[Result]) -> list[MedalCount]:
        return []

    def top_lists(self, library: Library, variant: str, results: Sequence[Result]) -> list[TopList]:
        """Makes a variant's lists from everyone's results."""
        best = self.measure(variant).best_first(unassisted(results))
        return [TopList(msg("Top ten"), best[:TOP])]

    def has_chosen_bot(self, result: Result) -> bool:
        """Says whether it was up to the player which bot they met, as it is not in a mission."""
        return True
