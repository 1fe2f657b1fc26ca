"""Shows the chalkboard and the keys. The screens of a game and of a lesson build on this."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from arcade import key

from spacewar_arcade.games.hangman.drawing.effects import BoardAnimations
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import BuyHint, Event, GoOn, Guess, Guessed
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.help_pages import letter_keys
from spacewar_arcade.games.hangman.views.play.chalkboard import Chalkboard
from spacewar_arcade.games.hangman.views.play.saying import say_word_button
from spacewar_arcade.games.hangman.views.play.spelling_board import SpellingBoard
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.widgets import Button, Centre, Column, Row, Widget

_KEYS_FOR_ANOTHER_ROW = (36, 60, 80, 100)  # Past each of these, the keyboard gets taller.
_KEYBOARD_SHARE = 0.21  # of the window's height
# These are in points.
_TALLEST_KEYBOARD = 124
_EXTRA_ROW_HEIGHT = 20
SeenT = TypeVar("SeenT", bound=Observation)


class BoardView(MatchView[Any, Event, SeenT], HangmanScreen):
    reads_writing = True

    def __init__(self, flow: MatchFlow[Any, Event, SeenT]) -> None:
        super().__init__(flow)
        self.effects = BoardAnimations(self._sound)
        self.particles = Particles()
        self.last_guess: Guessed | None = None
        self._board: Chalkboard | SpellingBoard | None = None
        self.reset_focus()

    @property
    def numbers(self) -> HangmanNumbers:
        return self.seen.numbers

    @property
    def is_watching(self) -> bool:
        return False

    @property
    def is_skipping(self) -> bool:
        return False

    def reset_focus(self) -> None:
        """Puts the focus on the board, or on the button that leads on once the word is over."""
        self.layer.focus_key = "go-on" if self.seen.board.is_over else "board"

    def hint_key_words(self) -> str:
        return pgettext("key does", "Hint, for the bonus")

    def _sound(self, name: str) -> None:
        if not self.is_skipping:
            self.window.speaker.effect(f"assets/sounds/hangman/{name}.wav")

    def make_board(self) -> Chalkboard | SpellingBoard:
        return Chalkboard(self.seen, self.picture, self.effects, self._hurry)

    def board_and_keys(self, keys: Widget, gap: float) -> Widget:
        self._board = self.make_board()
        letters = len(self.seen.alphabet.letters)
        more_rows = len([count for count in _KEYS_FOR_ANOTHER_ROW if letters > count])
        height = min(_KEYBOARD_SHARE * self.window.area.height, _TALLEST_KEYBOARD)
        height += _EXTRA_ROW_HEIGHT * more_rows
        return Column(self._board.growing(), keys.sized(height=height), gap=gap)

    def go_on_button(self, text: str, undo: Widget | None = None) -> Widget:
        """Makes the buttons that take the keyboard's place when a word is over."""
        button = Button("go-on", text, self.go_on, icon="play", primary=True)
        say = say_word_button(self.seen)
        buttons = Row(
            undo.growing(2) if undo else None, say.growing(2), button.growing(3), align="fill"
        )
        two_lines = look().height_of("\n", BODY) + GAP
        return Centre(buttons.sized(height=max(56, two_lines)), width=700 if undo else 500)

    def letter_keys(self) -> str:
        alphabet = self.seen.alphabet
        if "a" in alphabet.letters:
            return letter_keys()
        return f"{alphabet.upper(alphabet.letters[0])}–{alphabet.upper(alphabet.letters[-1])}"

    def button_commands(self) -> dict[str, Command]:
        board = self.seen.board
        has_hint_to_buy = board.has_hidden_hint and not board.is_over
        if self.is_handing_over or self.is_watching or not has_hint_to_buy:
            return {}
        buy = partial(self.play, BuyHint())
        return {"righttrigger": Command(self.hint_key_words(), buy)}

    def handle_letter(self, letter: str) -> bool:
        if not letter.isspace() and letter.isprintable():
            self.guess(letter[0])  # İ arrives as i and a dot
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if self.is_handing_over or symbol not in (key.F2, key.SPACE):
            return False
        if symbol == key.SPACE:
            self._hurry()
        elif not (self.is_watching or self.seen.board.is_over):
            self.play(BuyHint())
        return True

    def guess(self, letter: str) -> None:
        if not (self.is_handing_over or self.is_watching or self.seen.board.is_over):
            self.play(Guess(letter))

    def play(self, move: Any) -> None:
        super().play(move)
        if not (isinstance(move, GoOn) or self.seen.board.is_over):
            self.window.block_input(0)  # a quick player's next click counts

    def _hurry(self) -> None:
        if self.effects.are_running:
            self.effects.finish()
            self.refresh()
        elif self.seen.board.is_over and not self.is_watching:
            self.go_on()

    def go_on(self) -> None:
        if self.table.outcome:
            self.flow.show_result()
        else:
            self.play(GoOn())

    def table_changed(self) -> None:
        super().table_changed()
        if self.table.has_jumped:
            self.effects.finish()
            self.last_guess = None
        if self.seen.board.is_over:
            self.layer.focus_key = "go-on"
        elif not self.seen.board.guessed:
            self.layer.focus_key = "board"

    def animate(self, events: Sequence[Event]) -> None:
        for event in events:
            self.effects.start(event, self.seen.board)
        guesses = [event for event in events if isinstance(event, Guessed)]
        self.last_guess = guesses[0] if guesses else None
        if self.is_skipping:
            self.effects.finish()
            return
        if self.window.reduced_motion:
            self.effects.stroke.finish()
            self.effects.wipe.finish()
        if self.last_guess:
            self._sparkle(self.last_guess)

    def _sparkle(self, guess: Guessed) -> None:
        """Throws sparks from the letters that were found, or from all of a solved word."""
        sparkle = self.window.emitter("hangman-sparkle")
        if self._board and sparkle:
            for place, slot in self._board.slots.items():
                if self.seen.board.is_solved or place in guess.places:
                    self.particles.emit(sparkle, (slot.x, slot.y))

    def _shed_dust(self, seconds: float) -> None:
        if not (self._board and self._board.chalk_tip):
            return
        if dust := self.window.emitter("hangman-dust"):
            self.particles.emit(dust, self._board.chalk_tip, seconds=seconds)

    def advance(self, seconds: float) -> None:
        paced = seconds * self.window.home.display.values.animation_speed / 100
        if self.effects.are_running or len(self.particles):
            self.window.redraw()
            self.particles.advance(seconds)
            self._shed_dust(seconds)
            if self.effects.advance(paced):
                self.refresh()
        if not self.table.outcome:  # the last word stays up until the player has read it
            super().advance(seconds)

    def paint_live(self, canvas: Canvas) -> None:
        canvas.dots(self.particles.points())
