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
    game: TurnGame, position: PositionMessage, seats_in_lobby: int, seen: Any, events: Sequence[Any]
) -> None:
    """Raises ValueError unless a match could come to that position."""
    seat = position.seat
    seats = len(position.players)
    if not seat < seats_in_lobby <= seats:
        raise ValueError("The seats do not fit the lobby.")
    if getattr(seen, "seat", seat) != seat:
        raise ValueError("The observation is another seat's.")
    if getattr(seen, "outcome", position.outcome) != position.outcome:
        raise ValueError("The observation has another outcome.")
    if bool(position.to_act) == bool(position.outcome):
        raise ValueError("A match has either a seat to act or an outcome.")
    named = set(_seats_named([events, getattr(seen, "turns", ())]))
    if not named <= {None, *range(seats)}:
        raise ValueError("An event names a seat that the match lacks.")
    if not game.hosting.is_valid_position(seen, events, seats, seat in position.to_act):
        raise ValueError("The game's rules never come to this position.")
