"""Undo and redo, for every editor."""

from collections import deque
from typing import Generic, TypeVar

State = TypeVar("State")
MOST_STEPS = 200


class History(Generic[State]):
    """Keeps the states before and after the present one. A state is never changed in place."""

    def __init__(self, most_steps: int = MOST_STEPS) -> None:
        self._earlier: deque[State] = deque(maxlen=most_steps)
        self._later: list[State] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def record(self, before: State, joins: bool = False) -> None:
        """Notes a change. One that `joins` is undone with the last, as the parts of a drag are."""
        # After an undo, the last change is no longer the one that it would belong to.
        if not joins or self._later:
            self._earlier.append(before)
        self._later.clear()

    def undo(self, present: State) -> State:
        """Returns the state to go back to."""
        self._later.append(present)
        return self._earlier.pop()

    def redo(self, present: State) -> State:
        """Returns the state that was last undone."""
        self._earlier.append(present)
        return self._later.pop()

    def clear(self) -> None:
        self._earlier.clear()
        self._later.clear()
