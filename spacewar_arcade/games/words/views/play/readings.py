"""The keys that read a word game out."""

from collections.abc import Callable, Sequence

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.i18n import _, counted, number, pgettext
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.readings import Reading


def rack_reading(pending: PendingMove) -> str:
    on_rack = [piece.face for piece in pending.pieces if not piece.laid]
    return spoken.rack_words(pending.seen.rules, on_rack) or pgettext("square", "empty")


def game_readings(
    seen: Observation,
    pending: PendingMove,
    names: Sequence[str],
    seconds_left: Callable[[Seat], float],
) -> list[Reading]:
    cursor = pending.cursor or seen.rules.centre
    last = seen.rules.board_size - 1
    row, column = cursor
    square = min(row, last), min(column, last)  # The cursor may be past the edge.

    def scores() -> str:
        told = []
        for seat, name in enumerate(names):
            text = number(seen.scores[seat])
            if seen.seconds:
                text += f", {labels.clock_face(seconds_left(seat))}"
            told.append(_("{name}: {text}", name=name, text=text))
        return sentences([*told, counted("Bag: {count}", count=seen.bag_size)])

    return [
        Reading("1", _("Your rack"), lambda: rack_reading(pending)),
        Reading("2", _("Score"), scores),
        Reading("3", _("The last moves"), lambda: spoken.last_turns_words(seen, names)),
        Reading("4", _("The word being laid"), lambda: spoken.pending_words(pending)),
        Reading("5", _("This row"), lambda: spoken.line_words(seen, square, is_down=False)),
        Reading("6", _("This column"), lambda: spoken.line_words(seen, square, is_down=True)),
        Reading(
            "7", _("The words on the board"), lambda: spoken.board_words(seen.rules, seen.board)
        ),
    ]
