"""The rules of a lesson: every word comes once, and a missed one returns until it is solved."""

import unicodedata
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.games.hangman.rules.observation import Observation, RoundBoard
from spacewar_arcade.games.hangman.rules.state import (
    BuyHint,
    Dealt,
    Event,
    GoOn,
    Guess,
    Guessed,
    Hanged,
    HintBought,
    Solved,
    Word,
)
from spacewar_arcade.games.hangman.rules.turns import check_guess, check_hint
from spacewar_arcade.i18n import Text, msg

Rotation = Literal["letter", "word"]
LONGEST_SECRET = 48
_SEAT = 0  # To the engine, the whole class is one player.
_BACK_AFTER = 3  # other words, so that a missed one is recalled and not just copied


class Pupil(NamedTuple):
    name: str
    team: str = ""
    figure: int = 0


@dataclass(frozen=True)
class Setup:
    numbers: HangmanNumbers
    list_id: str
    title: Text
    alphabet: Alphabet
    words: tuple[Word, ...]
    pupils: tuple[Pupil, ...] = ()  # none in practice
    rotation: Rotation = "letter"
    first_turn: int = 0


@dataclass(frozen=True)
class WordAttempt:
    word: Word
    guessed: str = ""
    by: tuple[int, ...] = ()  # the pupil of each guess
    has_seen_hint: bool = False


@dataclass(frozen=True)
class State:
    setup: Setup
    waiting: tuple[Word, ...]
    tries: tuple[WordAttempt, ...]
    turns: int = 0
    is_ended: bool = False  # early, by the teacher


@dataclass(frozen=True)
class SkipPupil:
    """Skips the turn of a pupil who is away."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Secret:
    """Adds the teacher's own word, which comes next."""

    word: str
    kind: Literal["secret"] = "secret"


@dataclass(frozen=True)
class End:
    kind: Literal["end"] = "end"


Move = Annotated[Guess | BuyHint | GoOn | SkipPupil | Secret | End, Field(discriminator="kind")]
Transition = tuple[State, tuple[Event, ...]]


@dataclass(frozen=True)
class LessonObservation(Observation):
    solved: int
    to_come: int  # words, with the one on the board until it is solved
    pupil: Pupil | None
    next_pupil: Pupil | None
    teams: tuple[tuple[str, int], ...]  # each with its right letters


def board_of(setup: Setup, tried: WordAttempt, number: int = 1) -> RoundBoard:
    cells = setup.alphabet.cells(tried.word.text)
    limit = setup.numbers.guesses.at_first
    pattern = tuple(cell.shown if cell.key in tried.guessed else None for cell in cells)
    wrong = "".join(key for key in tried.guessed if key not in {cell.key for cell in cells})
    is_over = None not in pattern or len(wrong) == limit
    hint = ""
    if is_over:
        hint = tried.word.hint
    elif tried.has_seen_hint:
        hint = tried.word.clue
    return RoundBoard(
        round=number,
        pattern=pattern,
        guessed=tried.guessed,
        wrong=wrong,
        limit=limit,
        has_hint=bool(tried.word.hint),
        hint=hint or None,
        bonus_each=0,
        word=tried.word.text if is_over else None,
    )


def pupil_at(setup: Setup, turn: int) -> int:
    """Returns the index of the pupil who has that turn. Teams take turns, as do their members."""
    teams: dict[str, list[int]] = {}
    for index, pupil in enumerate(setup.pupils):
        teams.setdefault(pupil.team, []).append(index)
    if not teams:
        return 0
    times_around, team_index = divmod(turn, len(teams))
    members = list(teams.values())[team_index]
    return members[times_around % len(members)]


def _board(state: State) -> RoundBoard:
    return board_of(state.setup, state.tries[-1], len(state.tries))


def _now_and_next(state: State) -> tuple[Pupil | None, Pupil | None]:
    """A finished word stays under the name of the pupil who finished it."""
    setup = state.setup
    if not setup.pupils:
        return None, None
    due = setup.pupils[pupil_at(setup, state.turns)]
    if _board(state).is_over:
        return setup.pupils[state.tries[-1].by[-1]], due
    return due, setup.pupils[pupil_at(setup, state.turns + 1)]


def _with_try(state: State, tried: WordAttempt) -> State:
    return replace(state, tries=(*state.tries[:-1], tried))


def _next_word(state: State) -> Transition:
    state = replace(
        state, waiting=state.waiting[1:], tries=(*state.tries, WordAttempt(state.waiting[0]))
    )
    return state, (Dealt(_SEAT, len(state.tries)),)


def _guess(state: State, typed: str) -> Transition:
    setup = state.setup
    tried = state.tries[-1]
    word = tried.word
    letter = check_guess(setup.alphabet, _board(state), typed)
    places = tuple(n for n, key in enumerate(setup.alphabet.keys(word.text)) if key == letter)
    by = (*tried.by, pupil_at(setup, state.turns))
    state = _with_try(state, replace(tried, guessed=tried.guessed + letter, by=by))
    board = _board(state)
    if setup.rotation == "letter" or board.is_over:
        state = replace(state, turns=state.turns + 1)
    has_teams = any(pupil.team for pupil in setup.pupils)
    guessed = Guessed(_SEAT, letter, places, points=1 if has_teams and places else 0)
    if board.is_solved:
        return state, (guessed, Solved(_SEAT, word.text, bonus=0))
    if board.is_over:
        waiting = (*state.waiting[:_BACK_AFTER], word, *state.waiting[_BACK_AFTER:])
        return replace(state, waiting=waiting), (guessed, Hanged(_SEAT, word.text))
    return state, (guessed,)


def _secret(state: State, typed: str) -> Transition:
    """Adds a secret word. A refusal never repeats the word, since the class is watching."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    alphabet = state.setup.alphabet
    keys = alphabet.keys(text).replace(" ", "")
    if len(keys) < 2 or len(text) > LONGEST_SECRET:
        raise IllegalMove(msg("A secret word needs two letters or more."))
    if any(map(str.isdigit, text)) or not set(keys) <= set(alphabet.letters):
        raise IllegalMove(msg("That word has a letter which is not on this keyboard."))
    if state.tries[-1].guessed:
        return replace(state, waiting=(Word(text), *state.waiting)), ()
    waiting = (Word(text), state.tries[-1].word, *state.waiting)
    return _next_word(replace(state, waiting=waiting, tries=state.tries[:-1]))


def words_solved(state: State) -> int:
    solved = 0
    for tried in state.tries:
        keys = state.setup.alphabet.keys(tried.word.text)
        if set(keys) <= {" ", *tried.guessed}:
            solved += 1
    return solved


def _team_points(state: State) -> dict[str, int]:
    """Counts each team's right letters."""
    setup = state.setup
    points = {pupil.team: 0 for pupil in setup.pupils if pupil.team}
    if not points:
        return points
    for tried in state.tries:
        keys = setup.alphabet.keys(tried.word.text)
        for letter, by in zip(tried.guessed, tried.by, strict=True):
            if letter in keys:
                points[setup.pupils[by].team] += 1
    return points


class LessonRules(Rules[Setup, State, Move, Event, LessonObservation]):
    def start(self, setup: Setup, rng: Random) -> State:
        words = tuple(rng.sample(setup.words, len(setup.words)))
        state, _events = _next_word(State(setup, waiting=words, tries=(), turns=setup.first_turn))
        return state

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset() if state.is_ended else frozenset({_SEAT})

    def play(self, state: State, seat: Seat, move: Move, rng: Random) -> Transition:
        board = _board(state)
        match move:
            case End():
                return replace(state, is_ended=True), ()
            case Secret():
                return _secret(state, move.word)
            case SkipPupil():
                return replace(state, turns=state.turns + 1), ()
            case GoOn() if not board.is_over:
                raise IllegalMove(msg("Finish this word first."))
            case GoOn() if state.waiting:
                return _next_word(state)
            case GoOn():
                return replace(state, is_ended=True), ()
            case _ if board.is_over:
                raise IllegalMove(msg("This round is over."))
            case BuyHint():
                check_hint(board)
                tried = replace(state.tries[-1], has_seen_hint=True)
                return _with_try(state, tried), (HintBought(_SEAT, tried.word.clue),)
            case _:
                return _guess(state, move.letter)

    def observe(self, state: State, seat: Seat) -> LessonObservation:
        setup = state.setup
        board = _board(state)
        now, then = _now_and_next(state)
        return LessonObservation(
            playing=_SEAT,
            board=board,
            standings=(),
            rounds=None,
            numbers=setup.numbers,
            list_id=setup.list_id,
            title=setup.title,
            alphabet=setup.alphabet,
            vocabulary=(),
            solved=words_solved(state),
            to_come=len(state.waiting) + (0 if board.is_over else 1),
            pupil=now,
            next_pupil=then,
            teams=tuple(_team_points(state).items()),
        )

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=(_SEAT,), scores=(0,)) if state.is_ended else None


RULES = LessonRules()
