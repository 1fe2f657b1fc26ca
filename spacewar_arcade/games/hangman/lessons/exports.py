"""Writes lessons as tables for a spreadsheet. A class's tables list every pupil."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from spacewar_arcade.games.hangman.lessons.progress import WeekTally, progress, weeks_of
from spacewar_arcade.games.hangman.lessons.region import list_separator
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.i18n import _, pgettext

Row = Sequence[object]


def words_csv(reports: Sequence[Report], roster: Sequence[str] = ()) -> bytes:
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
        _("Words spelt"),
        _("Wrong words"),
        pgettext("of a pupil", "Turn"),
    ]
    rows: list[Row] = [heading]
    for report in reports:
        rows += _turn_rows(report)
        rows += _rows_without_a_turn(report, roster)
    return _csv(rows)


def _turn_rows(report: Report) -> Iterator[Row]:
    kind = _("Spelling") if report.is_spelling else _("Guessing")
    for word in report.words:
        about_word = [report.day, report.title, word.word.text, word.misses, " ".join(word.unfound)]
        for part in word.parts:
            letters = [" ".join(part.right), " ".join(part.wrong)]
            whole_words = [part.spelt, ", ".join(part.misspelt)]
            yield [*about_word, part.name, part.team, *letters, *whole_words, kind]


def _rows_without_a_turn(report: Report, roster: Sequence[str]) -> Iterator[Row]:
    def row(name: str, team: str, why: str) -> Row:
        return [report.day, report.title, "", "", "", name, team, "", "", "", "", why]

    listed = {part.name for part in report.guesses}
    for pupil in report.pupils:
        if pupil.name not in listed:
            listed.add(pupil.name)
            yield row(pupil.name, pupil.team, _("Absent") if pupil.is_absent else _("No turn"))
    for name in roster:  # They have joined since, or the lesson did not record who was there.
        if name not in listed:
            yield row(name, "", _("Not recorded"))


def progress_csv(reports: Sequence[Report], roster: Sequence[str] = ()) -> bytes:
    heading = [
        _("Pupil"),
        _("Week"),
        _("Words spelt"),
        _("Words tried"),
        _("Times absent"),
        _("Right letters"),
        _("Letters tried"),
    ]
    rows: list[Row] = [heading]
    weeks = weeks_of(reports)
    for name, by_week in progress(reports, roster).items():
        for monday in weeks if name in roster else by_week:
            tally = by_week.get(monday, WeekTally())
            # What no lesson has recorded is left empty, since 0 would be a result.
            recorded = [tally.spelt, tally.tried, tally.absences] if tally.lessons else ["", "", ""]
            rows.append([name, monday, *recorded, tally.right_letters, tally.letters_tried])
    return _csv(rows)


def word_sheet_csv(words: Sequence[str]) -> bytes:
    """Numbers a lesson's words as its board does, for a teacher who reads them out."""
    return _csv([("#", pgettext("column", "Word")), *enumerate(words, 1)])


def _csv(rows: Iterable[Row]) -> bytes:
    """Writes rows as CSV, with the byte order mark that Excel needs to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from taking a cell for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
