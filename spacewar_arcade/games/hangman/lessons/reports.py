"""Reports on lessons: which words were hard, for whom, and how each pupil is coming on."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from spacewar_arcade.games.hangman.lessons.region import list_separator
from spacewar_arcade.games.hangman.lessons.rules import Pupil, Setup, State, WordAttempt, board_of
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.i18n import _, pgettext

_HARDEST = 5


@dataclass(frozen=True)
class PupilGuesses:
    """Holds one pupil's guesses at one word."""

    name: str
    team: str
    right: str
    wrong: str


@dataclass(frozen=True)
class WordReport:
    word: Word
    misses: int  # how often the picture was finished
    unfound: str  # the letters that were lacking then
    is_solved: bool
    parts: tuple[PupilGuesses, ...]

    @property
    def wrong(self) -> int:
        return sum(len(part.wrong) for part in self.parts)


@dataclass(frozen=True)
class Report:
    match_id: str
    day: date
    list_id: str
    title: str
    words: tuple[WordReport, ...]  # the hardest first

    @property
    def missed(self) -> list[Word]:
        return [word.word for word in self.words if word.misses]

    @property
    def teams(self) -> Counter[str]:
        """Counts each team's right letters."""
        points = Counter[str]()
        for word in self.words:
            for part in word.parts:
                if part.team:
                    points[part.team] += len(part.right)
        return points

    @property
    def hardest(self) -> list[Word]:
        return [word.word for word in self.words if word.wrong][:_HARDEST]


def _word_report(setup: Setup, word: Word, attempts: list[WordAttempt]) -> WordReport:
    keys = setup.alphabet.keys(word.text)
    boards = [board_of(setup, attempt) for attempt in attempts]
    lost = [board for board in boards if not board.guesses_left]
    unfound = []
    for board in lost:
        unfound += [key for key in keys if key != " " and key not in board.guessed]
    letters_by_pupil: dict[int, list[str]] = {}
    for attempt in attempts:
        for index, letter in zip(attempt.by, attempt.guessed, strict=True):
            letters_by_pupil.setdefault(index, []).append(letter)
    parts = []
    for index, letters in letters_by_pupil.items():
        pupil = setup.pupils[index] if setup.pupils else Pupil("")
        right = "".join(letter for letter in letters if letter in keys)
        wrong = "".join(letter for letter in letters if letter not in keys)
        parts.append(PupilGuesses(pupil.name, pupil.team, right, wrong))
    is_solved = any(board.is_solved for board in boards)
    return WordReport(word, len(lost), "".join(dict.fromkeys(unfound)), is_solved, tuple(parts))


def report_of(state: State, match_id: str, day: date) -> Report:
    setup = state.setup
    words = []
    for word in dict.fromkeys(attempt.word for attempt in state.tries if attempt.guessed):
        attempts = [attempt for attempt in state.tries if attempt.word == word]
        words.append(_word_report(setup, word, attempts))
    words.sort(key=lambda report: (-report.misses, -report.wrong))
    return Report(match_id, day, setup.list_id, setup.title.source, tuple(words))


class WeekTally(NamedTuple):
    right: int = 0  # letters
    tried: int = 0


def _all_guesses(report: Report) -> list[PupilGuesses]:
    return [part for word in report.words for part in word.parts]


def progress(reports: Iterable[Report]) -> dict[str, dict[date, WeekTally]]:
    """Counts the right letters and all that were tried, by pupil and by each week's Monday."""
    found: dict[str, dict[date, WeekTally]] = {}
    for report in sorted(reports, key=lambda report: report.day):
        monday = report.day - timedelta(report.day.weekday())
        for part in _all_guesses(report):
            weeks = found.setdefault(part.name, {})
            before = weeks.get(monday, WeekTally())
            weeks[monday] = WeekTally(
                right=before.right + len(part.right),
                tried=before.tried + len(part.right) + len(part.wrong),
            )
    return {name: found[name] for name in sorted(found, key=str.casefold)}


def turns_taken(reports: Iterable[Report]) -> Counter[str]:
    return Counter(part.name for report in reports for part in _all_guesses(report))


def words_csv(reports: Sequence[Report]) -> bytes:
    heading = [
        _("Date"),
        _("Word list"),
        pgettext("column", "Word"),
        _("Times missed"),
        _("Letters not found"),
        _("Pupil"),
        _("Team"),
        _("Right letters"),
        _("Wrong letters"),
    ]
    rows: list[Sequence[object]] = [heading]
    for report in reports:
        for word in report.words:
            about_word = [
                report.day,
                report.title,
                word.word.text,
                word.misses,
                " ".join(word.unfound),
            ]
            for part in word.parts:
                about_pupil = [part.name, part.team, " ".join(part.right), " ".join(part.wrong)]
                rows.append([*about_word, *about_pupil])
    return _csv(rows)


def progress_csv(reports: Sequence[Report]) -> bytes:
    heading = _("Pupil"), _("Week"), _("Right letters"), _("Letters tried")
    rows = [
        (name, monday, right, tried)
        for name, weeks in progress(reports).items()
        for monday, (right, tried) in weeks.items()
    ]
    return _csv([heading, *rows])


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Writes rows as CSV, with the byte order mark that Excel needs to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from taking a cell for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
