"""Adds a class's lessons up: each pupil's weeks, and the words that are still to be learnt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from spacewar_arcade.games.hangman.lessons.reports import Report, WordReport


@dataclass
class WeekTally:
    spelt: int = 0  # whole words that were right
    tried: int = 0
    right_letters: int = 0
    letters_tried: int = 0
    lessons: int = 0  # that recorded whether the pupil was there
    absences: int = 0


class MissedWord(NamedTuple):
    report: WordReport
    lesson: Report


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def weeks_of(reports: Iterable[Report]) -> list[date]:
    return sorted({monday_of(report.day) for report in reports})


def progress(
    reports: Sequence[Report], roster: Iterable[str] = ()
) -> dict[str, dict[date, WeekTally]]:
    """Tallies the lessons by pupil and by each week's Monday. All of the roster are in it."""
    found: dict[str, dict[date, WeekTally]] = {name: {} for name in roster}

    def tally_of(name: str, day: date) -> WeekTally:
        return found.setdefault(name, {}).setdefault(monday_of(day), WeekTally())

    for report in sorted(reports, key=lambda report: report.day):
        for pupil in report.pupils:
            tally = tally_of(pupil.name, report.day)
            tally.lessons += 1
            if pupil.is_absent:
                tally.absences += 1
        for part in report.guesses:
            tally = tally_of(part.name, report.day)
            tally.spelt += part.spelt
            tally.tried += part.spelt + len(part.misspelt)
            tally.right_letters += len(part.right)
            tally.letters_tried += len(part.right) + len(part.wrong)
    return {name: found[name] for name in sorted(found, key=str.casefold)}


def turns_taken(reports: Iterable[Report]) -> Counter[str]:
    return Counter(part.name for report in reports for part in report.guesses)


def words_to_repeat(reports: Sequence[Report], today: date) -> list[MissedWord]:
    """Returns the words missed last week and since, given the lessons with the oldest first.

    After a holiday, last week is the last one with a lesson. A word is dropped once a lesson of
    this week has solved it without a miss.
    """
    this_week = monday_of(today)
    last_week = max((week for week in weeks_of(reports) if week < this_week), default=this_week)
    missed: dict[str, MissedWord] = {}
    for lesson in reports:
        if lesson.day < last_week:
            continue
        for word in lesson.words:
            spelling = word.word.text.lower()
            if word.misses:
                missed[spelling] = MissedWord(word, lesson)
            elif word.is_solved and lesson.day >= this_week:
                missed.pop(spelling, None)
    return list(missed.values())
