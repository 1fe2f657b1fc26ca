"""What a lesson showed: which words were hard, for whom, and how each pupil is coming on."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from spacewar_arcade.games.hangman.lessons.region import list_separator
from spacewar_arcade.games.hangman.lessons.rules import State, board_of
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.i18n import _, pgettext

_HARDEST = 5


@dataclass(frozen=True)
class PupilGuesses:
    """One pupil's, in one word."""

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
        return [own.word for own in self.words if own.misses]

    @property
    def teams(self) -> Counter[str]:
        """Each one's right letters."""
        points = Counter[str]()
        for part in (part for own in self.words for part in own.parts if part.team):
            points[part.team] += len(part.right)
        return points

    @property
    def hardest(self) -> list[Word]:
        return [own.word for own in self.words if own.wrong][:_HARDEST]


def report_of(state: State, match_id: str, day: date) -> Report:
    setup, words = state.setup, []
    for word in dict.fromkeys(tried.word for tried in state.tries if tried.guessed):
        tries = [tried for tried in state.tries if tried.word == word]
        boards, keys = [board_of(setup, tried) for tried in tries], setup.alphabet.keys(word.text)
        lost = [board for board in boards if not board.guesses_left]
        unfound = (key for board in lost for key in keys if key not in f" {board.guessed}")
        guesses = [one for tried in tries for one in zip(tried.by, tried.guessed, strict=True)]
        parts = []
        for index in dict.fromkeys(by for by, _letter in guesses):
            name, team = setup.pupils[index][:2] if setup.pupils else ("", "")
            own = [letter for by, letter in guesses if by == index]
            right, wrong = ("".join(k for k in own if (k in keys) == hit) for hit in (True, False))
            parts.append(PupilGuesses(name, team, right, wrong))
        is_solved = any(board.is_solved for board in boards)
        words.append(
            WordReport(word, len(lost), "".join(dict.fromkeys(unfound)), is_solved, tuple(parts))
        )
    words.sort(key=lambda own: (-own.misses, -own.wrong))
    return Report(match_id, day, setup.list_id, setup.title.source, tuple(words))


def progress(reports: Iterable[Report]) -> dict[str, dict[date, tuple[int, int]]]:
    """For each pupil and each week's Monday: the right letters, and all that were tried."""
    found: dict[str, dict[date, tuple[int, int]]] = {}
    for report in sorted(reports, key=lambda report: report.day):
        monday = report.day - timedelta(report.day.weekday())
        for part in (part for word in report.words for part in word.parts):
            right, tried = found.setdefault(part.name, {}).get(monday, (0, 0))
            found[part.name][monday] = right + len(part.right), tried + len(part.right + part.wrong)
    return dict(sorted(found.items(), key=lambda one: one[0].casefold()))


def turns_taken(reports: Iterable[Report]) -> Counter[str]:
    return Counter(part.name for report in reports for word in report.words for part in word.parts)


def words_csv(reports: Sequence[Report]) -> bytes:
    heading = [_("Date"), _("Word list"), pgettext("column", "Word"), _("Times missed")]
    heading += [
        _("Letters not found"),
        _("Pupil"),
        _("Team"),
        _("Right letters"),
        _("Wrong letters"),
    ]
    rows = (
        (
            report.day,
            report.title,
            word.word.text,
            word.misses,
            " ".join(word.unfound),
            part.name,
            part.team,
            " ".join(part.right),
            " ".join(part.wrong),
        )
        for report in reports
        for word in report.words
        for part in word.parts
    )
    return _csv([heading, *rows])


def progress_csv(reports: Sequence[Report]) -> bytes:
    heading = _("Pupil"), _("Week"), _("Right letters"), _("Letters tried")
    weeks = progress(reports).items()
    return _csv([heading, *((name, day, *own) for name, all in weeks for day, own in all.items())])


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel needs the byte order mark to read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
