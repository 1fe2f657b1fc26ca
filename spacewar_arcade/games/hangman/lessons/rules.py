"""The rules of a lesson: every word comes once, and a missed one returns after some others."""

import unicodedata
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.hangman.lessons import spelling, turn_order
from spacewar_arcade.games.hangman.lessons.observation import (
    SEAT,
    LessonObservation,
    current_board,
    next_word,
    observe,
    points_for,
)
from spacewar_arcade.games.hangman.lessons.state import (
    Answer,
    End,
    MarkAbsent,
    Move,
    Secret,
    Setup,
    SkipPupil,
    Spell,
    State,
    Undo,
    WordAttempt,
)
from spacewar_arcade.games.hangman.rules.state import (
    LONGEST_WORD,
    BuyHint,
    Dealt,
    Event,
    GoOn,
    Guessed,
    Hanged,
    HintBought,
    Solved,
    Word,
)
from spacewar_arcade.games.hangman.rules.turns import check_guess, check_hint
from spacewar_arcade.i18n import msg

Transition = tuple[State, tuple[Event, ...]]
SOMEONE_MUST_STAY = msg("At least one pupil must be here.")
NOTHING_TO_UNDO = msg("There is nothing to undo.")
_BACK_AFTER = 3  # other words, so that a missed one is recalled and not just copied
_SPARE_ROUNDS = 2  # A short list comes again this often at most, to give every pupil a word.


def _with_attempt(state: State, attempt: WordAttempt) -> State:
    return replace(state, tries=(*state.tries[:-1], attempt))


def _pass_turn(state: State) -> State:
    if not state.setup.pupils:
        return state
    return replace(state, order=turn_order.after_turn_of(state.order, turn_order.due(state)))


def _without(words: tuple[Word, ...], word: Word) -> tuple[Word, ...]:
    """Leaves out the first of that word, which may be there more than once."""
    index = words.index(word)
    return words[:index] + words[index + 1 :]


def _deal(state: State, word: Word) -> Transition:
    """Puts a waiting or a spare word on the board."""
    if word in state.waiting:
        state = replace(state, waiting=_without(state.waiting, word))
    else:
        state = replace(state, spare=_without(state.spare, word))
    state = replace(state, tries=(*state.tries, WordAttempt(word)))
    return state, (Dealt(SEAT, len(state.tries)),)


def _go_on(state: State) -> Transition:
    """Deals the next word, or ends the lesson if there is none."""
    word = next_word(state)
    if word is None:
        return replace(state, is_ended=True), ()
    return _deal(state, word)


def _after_guess(state: State, guess: str, places: tuple[int, ...], points: int) -> Transition:
    """Passes the turn on and queues a missed word, once a guess is in the state."""
    board = current_board(state)
    word = state.tries[-1].word
    if state.setup.rotation == "letter" or board.is_over:
        state = _pass_turn(state)
    has_teams = any(pupil.team for pupil in state.setup.pupils)
    guessed = Guessed(SEAT, guess, places, points if has_teams else 0)
    if board.is_solved:
        return state, (guessed, Solved(SEAT, word.text, bonus=0))
    if board.is_over:
        waiting = (*state.waiting[:_BACK_AFTER], word, *state.waiting[_BACK_AFTER:])
        return replace(state, waiting=waiting), (guessed, Hanged(SEAT, word.text))
    return state, (guessed,)


def _guess(state: State, typed: str) -> Transition:
    setup = state.setup
    if setup.is_spelling:
        raise IllegalMove(msg("Spell the whole word."))
    attempt = state.tries[-1]
    letter = check_guess(setup.alphabet, current_board(state), typed)
    places = setup.alphabet.places_of(letter, attempt.word.text)
    attempt = replace(
        attempt, guessed=attempt.guessed + letter, by=(*attempt.by, turn_order.due(state))
    )
    return _after_guess(_with_attempt(state, attempt), letter, places, points=1 if places else 0)


def _tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _spell(state: State, typed: str) -> Transition:
    setup = state.setup
    attempt = state.tries[-1]
    text = _tidy(typed)
    keys = spelling.keys_of(setup.alphabet, text)
    if not keys:
        raise IllegalMove(msg("Spell the whole word."))
    if any(spelling.keys_of(setup.alphabet, answer.text) == keys for answer in attempt.answers):
        raise IllegalMove(msg("“{word}” was tried already. It costs nothing.", word=text))
    answer = Answer(text, by=turn_order.due(state), after=len(attempt.guessed))
    points = points_for(setup, attempt, answer)
    places: tuple[int, ...] = ()
    if points:
        cells = setup.alphabet.cells(attempt.word.text)
        places = tuple(n for n, cell in enumerate(cells) if cell.key not in attempt.guessed)
    state = _with_attempt(state, replace(attempt, answers=(*attempt.answers, answer)))
    return _after_guess(state, text, places, points)


def _undo(state: State) -> State:
    """Gives the turn back, and leaves no trace of the guess in the points or the results."""
    attempt = state.tries[-1]
    if not attempt.is_begun:
        raise IllegalMove(NOTHING_TO_UNDO)
    if not current_board(state).guesses_left:
        state = replace(state, waiting=_without(state.waiting, attempt.word))
    if state.setup.pupils:
        state = replace(state, order=turn_order.back_to(state.order, attempt.last_pupil))
    if attempt.ends_with_answer:
        return _with_attempt(state, replace(attempt, answers=attempt.answers[:-1]))
    return _with_attempt(state, replace(attempt, guessed=attempt.guessed[:-1], by=attempt.by[:-1]))


def _mark_absent(state: State, names: tuple[str, ...]) -> State:
    if all(pupil.name in names for pupil in state.setup.pupils):
        raise IllegalMove(SOMEONE_MUST_STAY)
    return replace(state, absent=names)


def _add_secret(state: State, typed: str) -> Transition:
    """Adds a secret word. A refusal never repeats the word, since the class is watching."""
    text = _tidy(typed)
    alphabet = state.setup.alphabet
    keys = alphabet.keys(text).replace(" ", "")
    if len(keys) < 2 or len(text) > LONGEST_WORD:
        raise IllegalMove(msg("A secret word needs two letters or more."))
    if any(map(str.isdigit, text)) or not set(keys) <= set(alphabet.letters):
        raise IllegalMove(msg("That word has a letter which is not on this keyboard."))
    if state.tries[-1].is_begun:
        return replace(state, waiting=(Word(text), *state.waiting)), ()
    waiting = (Word(text), state.tries[-1].word, *state.waiting)
    return _deal(replace(state, waiting=waiting, tries=state.tries[:-1]), Word(text))


class LessonRules(Rules[Setup, State, Move, Event, LessonObservation]):
    def start(self, setup: Setup, rng: Random) -> State:
        missed = setup.words[: setup.missed_before]
        others = setup.words[setup.missed_before :]
        words = (*rng.sample(missed, len(missed)), *rng.sample(others, len(others)))
        needs_spares = setup.is_spelling and bool(setup.pupils) and len(words) > 1
        state = State(
            setup,
            waiting=words,
            tries=(),
            order=turn_order.first_order(setup.pupils),
            absent=setup.absent,
            spare=words * _SPARE_ROUNDS if needs_spares else (),
        )
        state, _events = _deal(state, words[0])
        return state

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset() if state.is_ended else frozenset({SEAT})

    def play(self, state: State, seat: Seat, move: Move, rng: Random) -> Transition:
        board = current_board(state)
        match move:
            case End():
                return replace(state, is_ended=True), ()
            case Secret():
                return _add_secret(state, move.word)
            case Undo():
                return _undo(state), ()
            case MarkAbsent():
                return _mark_absent(state, move.names), ()
            case SkipPupil():
                skipped = (*state.skipped, turn_order.due(state))
                return _pass_turn(replace(state, skipped=skipped)), ()
            case GoOn() if not board.is_over:
                raise IllegalMove(msg("Finish this word first."))
            case GoOn():
                return _go_on(state)
            case _ if board.is_over:
                raise IllegalMove(msg("This round is over."))
            case BuyHint():
                check_hint(board)
                attempt = replace(state.tries[-1], has_seen_hint=True)
                return _with_attempt(state, attempt), (HintBought(SEAT, attempt.word.clue),)
            case Spell():
                return _spell(state, move.word)
            case _:
                return _guess(state, move.letter)

    def observe(self, state: State, seat: Seat) -> LessonObservation:
        return observe(state)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=(SEAT,), scores=(0,)) if state.is_ended else None


RULES = LessonRules()
