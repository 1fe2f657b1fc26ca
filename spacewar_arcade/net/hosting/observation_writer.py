"""Turns one match's Observations into JSON, again and again.

Most of an Observation never changes, such as SpaceWar's theme. That part is written only once.
"""

import json
from dataclasses import is_dataclass
from typing import Any

from spacewar_arcade.storage.codec import to_text

_LARGE = 4000  # characters of JSON


class ObservationWriter:
    def __init__(self, seen_type: Any) -> None:
        self._seen_type = seen_type
        self._field = ""  # the largest of the first Observation, if it is worth keeping
        self._value: object = None
        self._member = ""  # that field as JSON, with its name
        self._has_looked = False

    def _keep_largest_field(self, seen: Any, text: str) -> None:
        self._has_looked = True
        if not is_dataclass(seen) or len(text) < _LARGE:
            return
        members = {
            name: json.dumps(value, separators=(",", ":"))
            for name, value in json.loads(text).items()
        }
        largest = max(members, key=lambda name: len(members[name]))
        if len(members) > 1 and len(members[largest]) >= _LARGE:
            self._field = largest
            self._value = getattr(seen, largest)
            self._member = f"{json.dumps(largest)}:{members[largest]}"

    def text(self, seen: Any) -> str:
        if self._field and getattr(seen, self._field) is self._value:
            still_open = to_text(self._seen_type, seen, without=self._field).removesuffix("}")
            return f"{still_open},{self._member}}}"
        text = to_text(self._seen_type, seen)
        if not self._has_looked:
            self._keep_largest_field(seen, text)
        return text
