"""Messages that wait to be dealt with. The addresses that they came from take turns."""

from collections import deque
from typing import Any

from spacewar_arcade.net.links import Link
from spacewar_arcade.net.rates import RateLimits

_MOST_WAITING = 256  # messages from one address
_SECONDS_AT_ONCE = 3  # An address that has rested may cause this much work at a stretch.


class FairQueue:
    """An address gets at most `share` of the time. Past that its messages wait."""

    def __init__(self, share: float) -> None:
        self._waiting: dict[str, deque[tuple[Link, Any]]] = {}
        self._work = RateLimits(share, _SECONDS_AT_ONCE)

    def put(self, link: Link, message: Any) -> None:
        waiting = self._waiting.setdefault(link.origin, deque())
        is_the_end = message is None  # It frees the link's seat, so it is never dropped.
        if is_the_end or len(waiting) < _MOST_WAITING:
            waiting.append((link, message))
        else:
            link.cut()

    def take(self) -> tuple[Link, Any] | None:
        rested = (origin for origin in self._waiting if not self._work.of(origin).is_in_debt)
        origin = next(rested, None)
        if origin is None:
            return None
        waiting = self._waiting.pop(origin)
        first = waiting.popleft()
        if waiting:
            self._waiting[origin] = waiting  # The address goes to the back of the line.
        return first

    def charge(self, origin: str, seconds: float) -> None:
        self._work.of(origin).spend(seconds)
