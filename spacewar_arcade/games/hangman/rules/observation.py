"""Builds what a player may know. Everyone sees the same board, and nobody sees the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated

from pydantic import Field

from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.games.hangman.rules.state import Round, Setup, State
from spacewar_arcade.i18n import Text


@dataclass(frozen=True)
class RoundBoard:
    """A round as it stands."""

    round: int
    pattern: tuple[str | None, ...]  # a capital, a sign, or None for a letter still hidden
    guessed: str
    wrong: str
    limit: int  # the wrong guess that completes the picture
    has_hint: bool
    hint: str | None  # once it is bought
    bonus_each: int  # for each guess left
    word: str | None  # once the round is over
    # A hint's picture, by its name in the library. It shows when a written hint would.
    picture: Annotated[str | None, Field(exclude_if=lambda name: name is None)] = None

    @property
    def shows_hint(self) -> bool:
        return bool(self.hint or self.picture)

    @property
    def has_hidden_hint(self) -> bool:
        return self.has_hint and not self.shows_hint

    @property
    def wrong_guesses(self) -> tuple[str, ...]:
        return tuple(self.wrong)

    @property
    def guesses_left(self) -> int:
        return self.limit - len(self.wrong_guesses)

    @property
    def bonus(self) -> int:
        return self.bonus_each * self.guesses_left

    @property
    def is_solved(self) -> bool:
        return None not in self.pattern

    @property
    def is_over(self) -> bool:
        return self.is_solved or not self.guesses_left


@dataclass(frozen=True)
class Standing:
    name: str
    score: int
    words: tuple[str, ...]  # of the finished rounds
    hanged: bool
    figure: int | None = None

    @property
    def solved(self) -> int:
        return len(self.words) - 1 if self.hanged else len(self.words)


@dataclass(frozen=True)
class Observation:
    playing: Seat
    board: RoundBoard
    standings: tuple[Standing, ...]
    rounds: int | None
    numbers: HangmanNumbers
    list_id: str
    title: Text
    alphabet: Alphabet
    vocabulary: tuple[str, ...]  # the list, which is no secret

    def figure(self, seat: Seat) -> int:
        chosen = self.standings[seat].figure
        return seat if chosen is None else chosen

    @property
    def run_is_over(self) -> bool:
        return run_is_over(self.board, self.rounds)


def run_is_over(board: RoundBoard, rounds: int | None) -> bool:
    return not board.guesses_left or (board.is_solved and board.round == rounds)


def board_of(setup: Setup, rounds: Sequence[Round], reveal: bool = False) -> RoundBoard:
    """Returns the board of the last of a player's rounds."""
    played = rounds[-1]
    number = len(rounds)
    word = setup.words[played.word]
    cells = setup.alphabet.cells(word.text)
    keys = {cell.key for cell in cells}
    pattern = tuple(cell.shown if cell.key in played.guessed else None for cell in cells)
    wrong = "".join(letter for letter in played.guessed if letter not in keys)
    limit = setup.numbers.limit(number)
    is_revealed = reveal or None not in pattern or len(wrong) == limit
    hint = ""
    if is_revealed:
        hint = word.hint
    elif played.hint_bought:
        hint = word.clue
    picture = setup.pictures.get(word.text)
    return RoundBoard(
        round=number,
        pattern=pattern,
        guessed=played.guessed,
        wrong=wrong,
        limit=limit,
        has_hint=bool(word.hint or picture),
        hint=hint or None,
        bonus_each=0 if played.hint_bought else setup.numbers.points.bonus * number,
        word=word.text if is_revealed else None,
        picture=picture if is_revealed or played.hint_bought else None,
    )


def _standing(state: State, seat: Seat) -> Standing:
    setup = state.setup
    run = state.runs[seat]
    last = board_of(setup, run.rounds) if run.rounds else None
    finished = run.rounds if last and last.is_over else run.rounds[:-1]
    words = tuple(setup.words[played.word].text for played in finished)
    figure = setup.figures[seat] if seat < len(setup.figures) else None
    hanged = last is not None and not last.guesses_left
    return Standing(setup.names[seat], run.score, words, hanged, figure)


def observe(state: State, seat: Seat) -> Observation:
    setup = state.setup
    return Observation(
        playing=state.playing,
        board=board_of(setup, state.runs[state.playing].rounds, reveal=seat == ALL),
        standings=tuple(_standing(state, seat) for seat in range(len(state.runs))),
        rounds=setup.rounds,
        numbers=setup.numbers,
        list_id=setup.list_id,
        title=setup.title,
        alphabet=setup.alphabet,
        vocabulary=tuple(map(attrgetter("text"), setup.words)),
    )


def places(scores: Sequence[int]) -> list[int]:
    """Returns each seat's place. Equal scores share one, and the next is left out: 1, 2, 2, 4."""
    best_first = sorted(scores, reverse=True)
    return [best_first.index(score) + 1 for score in scores]
