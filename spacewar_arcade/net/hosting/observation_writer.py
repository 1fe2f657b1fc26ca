"""Turns one match's Observations into JSON, again and again.

Most of an Observation never changes, such as SpaceWar's theme. That part is written only once, and
need not be sent again to a seat that has it.
"""

import json
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.storage.codec import compact, to_text, with_members

_LARGE = 2000  # characters of JSON


class WrittenObservation(NamedTuple):
    text: str
    left_out: str = ""  # the field that is as it was in the seat's last Observation


class ObservationWriter:
    def __init__(self, seen_type: Any) -> None:
        self._seen_type = seen_type
        self._field = ""  # the largest of the first Observation, if it is worth keeping
        self._value: object = None
        self._value_text = ""  # that field as JSON
        self._has_looked = False
        self._holders: set[Seat] = set()  # the seats whose last Observation had that value

    def _keep_largest_field(self, seen: Any, text: str) -> None:
        self._has_looked = True
        if not is_dataclass(seen) or len(text) < _LARGE:
            return
        members = {name: compact(value) for name, value in json.loads(text).items()}
        largest = max(members, key=lambda name: len(members[name]))
        if len(members) > 1 and len(members[largest]) >= _LARGE:
            self._field = largest
            self._value = getattr(seen, largest)
            self._value_text = members[largest]

    def _has_kept_value(self, seen: Any) -> bool:
        if not self._field:
            return False
        value = getattr(seen, self._field)
        return value is self._value or bool(value == self._value)

    def write(self, seat: Seat, seen: Any, may_leave_out: bool) -> WrittenObservation:
        """Returns an Observation as JSON. It must be sent, since the seat now counts as told."""
        if not self._has_kept_value(seen):
            text = to_text(self._seen_type, seen)
            self._holders.discard(seat)
            if not self._has_looked:
                self._keep_largest_field(seen, text)
                self._holders.add(seat)
            return WrittenObservation(text)
        rest = to_text(self._seen_type, seen, without=self._field)
        if may_leave_out and seat in self._holders:
            return WrittenObservation(rest, left_out=self._field)
        self._holders.add(seat)
        return WrittenObservation(with_members(rest, {self._field: self._value_text}))
