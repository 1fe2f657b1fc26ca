"""The report of one lesson: who was there, which words were hard, and for whom."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from spacewar_arcade.games.hangman.lessons.observation import board_of, points_for
from spacewar_arcade.games.hangman.lessons.spelling import is_spelt_right
from spacewar_arcade.games.hangman.lessons.state import Pupil, Setup, State, WordAttempt
from spacewar_arcade.games.hangman.rules.state import Word

_HARDEST = 5


@dataclass(frozen=True)
class PupilGuesses:
    """Holds one pupil's guesses at one word."""

    name: str
    team: str
    right: str  # letters
    wrong: str
    spelt: int = 0  # how often the whole word was right
    misspelt: tuple[str, ...] = ()
    word_points: int = 0  # for the team, beside those for the letters


@dataclass(frozen=True)
class WordReport:
    word: Word
    misses: int  # how often the picture was finished, or a spelling turn was wrong
    unfound: str  # the letters that were lacking when the picture was finished
    is_solved: bool
    parts: tuple[PupilGuesses, ...]
    picture: str = ""

    @property
    def wrong_letters(self) -> int:
        return sum(len(part.wrong) for part in self.parts)

    @property
    def wrong(self) -> int:
        return self.wrong_letters + sum(len(part.misspelt) for part in self.parts)


@dataclass(frozen=True)
class Attendance:
    name: str
    team: str
    is_absent: bool


@dataclass(frozen=True)
class Report:
    match_id: str
    day: date
    list_id: str
    title: str
    words: tuple[WordReport, ...]  # the hardest first
    pupils: tuple[Attendance, ...] = ()  # Version 1 did not record them.
    is_spelling: bool = False
    language: str = ""

    @property
    def missed(self) -> list[WordReport]:
        return [word for word in self.words if word.misses]

    @property
    def hardest(self) -> list[WordReport]:
        return [word for word in self.words if word.wrong][:_HARDEST]

    @property
    def guesses(self) -> list[PupilGuesses]:
        return [part for word in self.words for part in word.parts]

    @property
    def teams(self) -> Counter[str]:
        """Counts each team's points."""
        points = Counter[str]()
        for part in self.guesses:
            if part.team:
                points[part.team] += len(part.right) + part.word_points
        return points


def _pupil_guesses(setup: Setup, index: int, attempts: list[WordAttempt]) -> PupilGuesses:
    word = attempts[0].word.text
    keys = setup.alphabet.keys(word)
    letters = []
    answers = []
    points = 0
    for attempt in attempts:
        guesses = zip(attempt.by, attempt.guessed, strict=True)
        letters += [letter for by, letter in guesses if by == index]
        for answer in attempt.answers:
            if answer.by == index:
                answers.append(answer.text)
                points += points_for(setup, attempt, answer)
    misspelt = tuple(text for text in answers if not is_spelt_right(setup.alphabet, text, word))
    pupil = setup.pupils[index] if setup.pupils else Pupil("")
    return PupilGuesses(
        name=pupil.name,
        team=pupil.team,
        right="".join(letter for letter in letters if letter in keys),
        wrong="".join(letter for letter in letters if letter not in keys),
        spelt=len(answers) - len(misspelt),
        misspelt=misspelt,
        word_points=points,
    )


def _word_report(setup: Setup, word: Word, attempts: list[WordAttempt]) -> WordReport:
    keys = setup.alphabet.keys(word.text)
    boards = [board_of(setup, attempt) for attempt in attempts]
    lost = [board for board in boards if not board.guesses_left]
    unfound = []
    if not setup.is_spelling:
        for board in lost:
            unfound += [key for key in keys if key != " " and key not in board.guessed]
    players: list[int] = []
    for attempt in attempts:
        players += attempt.by
        players += (answer.by for answer in attempt.answers)
    return WordReport(
        word=word,
        misses=len(lost),
        unfound="".join(dict.fromkeys(unfound)),
        is_solved=any(board.is_solved for board in boards),
        parts=tuple(_pupil_guesses(setup, index, attempts) for index in dict.fromkeys(players)),
        picture=setup.pictures.get(word.text, ""),
    )


def report_of(state: State, match_id: str, day: date) -> Report:
    setup = state.setup
    words = []
    for word in dict.fromkeys(attempt.word for attempt in state.tries if attempt.is_begun):
        attempts = [attempt for attempt in state.tries if attempt.word == word]
        words.append(_word_report(setup, word, attempts))
    words.sort(key=lambda report: (-report.misses, -report.wrong))
    # A pupil who had a turn and then left was not absent.
    absent = set(state.absent) - {part.name for word in words for part in word.parts}
    attendance = [Attendance(name, team, name in absent) for name, team, _figure in setup.pupils]
    return Report(
        match_id=match_id,
        day=day,
        list_id=setup.list_id,
        title=setup.title.source,
        words=tuple(words),
        pupils=tuple(attendance),
        is_spelling=setup.is_spelling,
        language=setup.language,
    )
