"""Times the animations that follow a move. Play never waits for them."""

from collections.abc import Callable
from dataclasses import dataclass

from spacewar_arcade.games.hangman.rules.observation import RoundBoard
from spacewar_arcade.games.hangman.rules.state import (
    Dealt,
    Event,
    Guessed,
    Hanged,
    HintBought,
    Solved,
)

# These are in seconds.
_STROKE = 0.75
_LETTER = 0.9
_WIPE = 0.4
_BEFORE_COUNT = 0.7
_COUNT = 0.17  # for each guess that is counted into the bonus


@dataclass
class Tween:
    """Times one animation. A new one with no arguments has already finished."""

    seconds: float = 1
    age: float = 1

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)

    @property
    def is_running(self) -> bool:
        return self.age < self.seconds

    def finish(self) -> None:
        self.age = self.seconds


class BoardAnimations:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self.stroke = Tween()
        self.letters = Tween()
        self.wipe = Tween()
        self.count = Tween()
        self.found: Guessed | None = None
        self._to_count = 0

    @property
    def _tweens(self) -> tuple[Tween, ...]:
        return self.stroke, self.letters, self.wipe, self.count

    @property
    def are_running(self) -> bool:
        return any(tween.is_running for tween in self._tweens)

    @property
    def uncounted(self) -> int:
        """Returns how many of the guesses left have not yet been added to the bonus."""
        if not self.count.is_running:
            return 0
        seconds_counting = max(0, self.count.age - _BEFORE_COUNT)
        return self._to_count - int(seconds_counting / _COUNT)

    def start(self, event: Event, board: RoundBoard) -> None:
        match event:
            case Guessed(places=()):
                self.stroke = Tween(_STROKE, age=0)
                self._sound("wrong")
            case Guessed():
                self.found = event
                self.letters = Tween(_LETTER, age=0)
                self._sound("solved" if board.is_solved else "right")
            case Solved() if event.bonus:
                self._to_count = board.guesses_left
                self.count = Tween(_BEFORE_COUNT + _COUNT * board.guesses_left, age=0)
            case Hanged():
                self._sound("over")
            case HintBought():
                self._sound("hint")
            case Dealt():
                self.finish()
                self.wipe = Tween(_WIPE, age=0)
                self._sound("wipe")

    def advance(self, seconds: float) -> bool:
        """Moves the animations on. Returns whether the screen has to be built anew for that."""
        uncounted_before = self.uncounted
        was_drawing = self.stroke.is_running
        for tween in self._tweens:
            tween.age += seconds
        if self.uncounted != uncounted_before:
            self._sound("count")
            return True
        return was_drawing != self.stroke.is_running

    def finish(self) -> None:
        for tween in self._tweens:
            tween.finish()
