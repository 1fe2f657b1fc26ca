"""Works out the board of a lesson, and what else its screen may know."""

from dataclasses import dataclass
from itertools import islice

from spacewar_arcade.games.hangman.lessons import spelling, turn_order
from spacewar_arcade.games.hangman.lessons.state import Answer, Pupil, Setup, State, WordAttempt
from spacewar_arcade.games.hangman.rules.observation import Observation, RoundBoard
from spacewar_arcade.games.hangman.rules.state import Word

SEAT = 0  # To the engine, the whole class is one player.


@dataclass(frozen=True)
class LessonBoard(RoundBoard):
    wrong_words: tuple[str, ...] = ()

    @property
    def wrong_guesses(self) -> tuple[str, ...]:
        return (*self.wrong, *self.wrong_words)


@dataclass(frozen=True)
class LessonObservation(Observation):
    board: LessonBoard
    solved: int
    to_come: int  # words, with the one on the board until it is solved
    has_next_word: bool  # Without one, a missed word has to wait for the next lesson.
    pupil: Pupil | None
    next_pupil: Pupil | None
    teams: tuple[tuple[str, int], ...]  # each with its points
    pupils: tuple[Pupil, ...]
    absent: tuple[str, ...]
    language: str
    last_guess: str  # the letter or the whole word that Undo would take back
    dictation: str  # A spelling turn's word is only for the voice and the teacher.

    @property
    def is_spelling(self) -> bool:
        return bool(self.dictation)


def solves(setup: Setup, attempt: WordAttempt, answer: Answer) -> bool:
    alphabet = setup.alphabet
    if setup.is_spelling:
        return spelling.is_spelt_right(alphabet, answer.text, attempt.word.text)
    return spelling.keys_of(alphabet, answer.text) == spelling.keys_of(alphabet, attempt.word.text)


def points_for(setup: Setup, attempt: WordAttempt, answer: Answer) -> int:
    """Scores a whole word: one point in a spelling turn, and otherwise the letters it finds."""
    if not solves(setup, attempt, answer):
        return 0
    if setup.is_spelling:
        return 1
    return len(set(setup.alphabet.keys(attempt.word.text)) - {" ", *attempt.guessed})


def board_of(setup: Setup, attempt: WordAttempt, number: int = 1) -> LessonBoard:
    word = attempt.word
    cells = setup.alphabet.cells(word.text)
    keys = {cell.key for cell in cells}
    wrong = "".join(key for key in attempt.guessed if key not in keys)
    wrong_answers = [answer for answer in attempt.answers if not solves(setup, attempt, answer)]
    wrong_words = tuple(answer.text for answer in wrong_answers)
    has_right_answer = len(wrong_answers) < len(attempt.answers)
    limit = 1 if setup.is_spelling else setup.numbers.guesses.at_first

    pattern: tuple[str | None, ...]
    if has_right_answer:
        pattern = tuple(cell.shown for cell in cells)
    elif setup.is_spelling and not attempt.answers:
        pattern = (None,)  # Not even the word's length shows.
    else:
        pattern = tuple(cell.shown if cell.key in attempt.guessed else None for cell in cells)
    is_over = None not in pattern or len(wrong) + len(wrong_words) == limit

    hint = ""
    if is_over:
        hint = word.hint
    elif setup.is_spelling:
        hint = spelling.hint_to_spell_by(word)
    elif attempt.has_seen_hint:
        hint = word.clue
    picture = setup.pictures.get(word.text)
    shows_picture = is_over or setup.is_spelling or attempt.has_seen_hint
    return LessonBoard(
        round=number,
        pattern=pattern,
        guessed=attempt.guessed,
        wrong=wrong,
        limit=limit,
        has_hint=bool(word.hint or picture),
        hint=hint or None,
        bonus_each=0,
        word=word.text if is_over else None,
        picture=picture if shows_picture else None,
        wrong_words=wrong_words,
    )


def current_board(state: State) -> LessonBoard:
    return board_of(state.setup, state.tries[-1], len(state.tries))


def words_solved(state: State) -> int:
    return len([attempt for attempt in state.tries if board_of(state.setup, attempt).is_solved])


def words_to_come(state: State) -> int:
    """Counts the unsolved words, and the spare ones that it takes to give every pupil a turn."""
    count = len(state.waiting)
    if not current_board(state).is_over:
        count += 1
    if state.spare:
        count = max(count, min(count + len(state.spare), turn_order.turns_owed(state)))
    return count


def next_word(state: State) -> Word | None:
    """Returns the word that follows the one on the board, or None at the end of the lesson."""
    candidates = state.waiting
    if state.spare and turn_order.turns_owed(state):
        candidates += state.spare
    if state.setup.pupils:
        # The next pupil has just seen this word written out, and would only copy it.
        candidates = tuple(word for word in candidates if word != state.tries[-1].word)
    return candidates[0] if candidates else None


def _now_and_next(state: State, is_over: bool) -> tuple[Pupil | None, Pupil | None]:
    """Returns this turn's pupil and the next. A finished word stays with whoever finished it."""
    pupils = state.setup.pupils
    if not pupils:
        return None, None
    due, following = islice(turn_order.turns(state), 2)
    if is_over:
        return pupils[state.tries[-1].last_pupil], pupils[due]
    return pupils[due], pupils[following]


def _team_points(state: State) -> dict[str, int]:
    setup = state.setup
    points = {pupil.team: 0 for pupil in setup.pupils if pupil.team}
    if not points:
        return points
    for attempt in state.tries:
        keys = setup.alphabet.keys(attempt.word.text)
        for letter, by in zip(attempt.guessed, attempt.by, strict=True):
            if letter in keys:
                points[setup.pupils[by].team] += 1
        for answer in attempt.answers:
            points[setup.pupils[answer.by].team] += points_for(setup, attempt, answer)
    return points


def observe(state: State) -> LessonObservation:
    setup = state.setup
    attempt = state.tries[-1]
    board = current_board(state)
    now, then = _now_and_next(state, board.is_over)
    return LessonObservation(
        playing=SEAT,
        board=board,
        standings=(),
        rounds=None,
        numbers=setup.numbers,
        list_id=setup.list_id,
        title=setup.title,
        alphabet=setup.alphabet,
        vocabulary=tuple(word.text for word in setup.words),
        solved=words_solved(state),
        to_come=words_to_come(state),
        has_next_word=next_word(state) is not None,
        pupil=now,
        next_pupil=then,
        teams=tuple(_team_points(state).items()),
        pupils=setup.pupils,
        absent=state.absent,
        language=setup.language,
        last_guess=attempt.answers[-1].text if attempt.ends_with_answer else attempt.guessed[-1:],
        dictation=attempt.word.text if setup.is_spelling else "",
    )
