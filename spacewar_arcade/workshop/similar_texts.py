"""Finds the text that is most like another among thousands, without comparing it with them all."""

from collections import Counter, defaultdict
from difflib import get_close_matches

_PIECE = 3  # Texts are indexed by their runs of this many letters.
_MOST_PIECES = 24  # Of a text's pieces, the rarest say enough about it.
_MOST_COMPARED = 6


def _pieces(text: str) -> list[str]:
    padded = f" {text.casefold()} "
    runs = (padded[start : start + _PIECE] for start in range(len(padded) - _PIECE + 1))
    return list(dict.fromkeys(runs))


class SimilarTexts:
    def __init__(self) -> None:
        # The values are dictionaries and not sets, so that ties end alike in every run.
        self._texts_by_piece: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, text: str) -> None:
        for piece in _pieces(text):
            self._texts_by_piece[piece][text] = None

    def remove(self, text: str) -> None:
        for piece in _pieces(text):
            del self._texts_by_piece[piece][text]

    def closest(self, text: str, least_likeness: float) -> str | None:
        """Returns the text that is most like this one, if difflib finds it alike enough."""
        holders = [self._texts_by_piece.get(piece) for piece in _pieces(text)]
        rarest_first = sorted(filter(None, holders), key=len)
        shared_pieces = Counter[str]()
        for texts in rarest_first[:_MOST_PIECES]:
            shared_pieces.update(texts.keys())

        def rough_likeness(other: str) -> float:
            return shared_pieces[other] / (len(other) + len(text))

        most_shared = [other for other, _count in shared_pieces.most_common(5 * _MOST_COMPARED)]
        likeliest = sorted(most_shared, key=rough_likeness, reverse=True)[:_MOST_COMPARED]
        matches = get_close_matches(text, likeliest, n=1, cutoff=least_likeness)
        return matches[0] if matches else None
