"""Checks that a position from a host makes sense.

It can have the right types and still be one that no match comes to, which could crash a view.
"""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.net.protocol import PositionMessage

_SEAT_FIELDS = ("seat", "by", "stopped_by")


def _seats_named(value: object) -> Iterator[object]:
    """Yields the value of every field that holds a seat, however deep it lies."""
    if isinstance(value, tuple | list):
        for item in value:
            yield from _seats_named(item)
    elif is_dataclass(value):
        for field in fields(value):
            inner = getattr(value, field.name)
            if field.name in _SEAT_FIELDS:
                yield inner
            else:
                yield from _seats_named(inner)


def check_position(
    game: TurnGame, position: PositionMessage, sitters: int, seen: Any, events: Sequence[Any]
) -> None:
    """Raises ValueError unless a match could come to that position."""
    seat = position.seat
    seats = len(position.players)
    named = _seats_named([events, getattr(seen, "turns", ())])
    if not (
        getattr(seen, "seat", seat) == seat
        and getattr(seen, "outcome", position.outcome) == position.outcome
        and bool(position.to_act) != bool(position.outcome)
        and seat < sitters <= seats
        and set(named) <= {None, *range(seats)}
        and game.hosting.is_valid_position(seen, events, seats, seat in position.to_act)
    ):
        raise ValueError("senseless")
