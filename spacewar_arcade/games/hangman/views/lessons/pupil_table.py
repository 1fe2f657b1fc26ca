"""The words that each pupil has spelt, week by week."""

from collections.abc import Collection, Sequence

from spacewar_arcade.games.hangman.lessons.progress import WeekTally, progress, weeks_of
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.i18n import _, counted, ngettext
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import Column, Label, Row, Rule, Scroll, Widget


def _spelt(spelt: int, tried: int) -> str:
    return counted("{done} of {total}", total=tried, done=spelt)


def _week_cell(tally: WeekTally) -> Label:
    if tally.tried:
        return Label(_spelt(tally.spelt, tally.tried), BODY, align="centre")
    text = "–"
    if tally.letters_tried:  # This is all that older lessons have recorded.
        text = ngettext("{count} right letter", "{count} right letters", tally.right_letters)
    elif tally.lessons and tally.absences == tally.lessons:
        text = _("Absent")
    return Label(text, SMALL, "muted", "centre")


def _total_cell(tallies: Collection[WeekTally]) -> Label:
    spelt = sum(tally.spelt for tally in tallies)
    tried = sum(tally.tried for tally in tallies)
    return Label(_spelt(spelt, tried) if tried else "–", BODY.strong, align="centre")


def _row(name: Widget, cells: Sequence[Widget]) -> Widget:
    return Row(name.growing(3), *(cell.growing(2) for cell in cells))


def pupil_table(reports: Sequence[Report], roster: Sequence[str], most_weeks: int) -> Widget:
    all_weeks = weeks_of(reports)
    weeks = all_weeks[-most_weeks:]
    has_total = len(all_weeks) > 1
    titles = [_("From {date}", date=monday) for monday in weeks]
    if has_total:
        titles.append(_("All weeks"))
    heads = [Label(title, SMALL.strong, "muted", "centre") for title in titles]
    heading = _row(Label(_("Words spelt"), SMALL.strong, "accent"), heads)
    rows: list[Widget] = []
    for name, by_week in progress(reports, roster).items():
        cells = [_week_cell(by_week.get(monday, WeekTally())) for monday in weeks]
        if has_total:
            cells.append(_total_cell(by_week.values()))
        for title, cell in zip(titles, cells, strict=True):  # A listener cannot see the columns.
            cell.named(_("{name}: {text}", name=title, text=cell.text))
        rows += [Rule(), _row(Label(name, BODY.strong, verbatim=True), cells)]
    return Column(heading, Scroll("by-pupil", *rows, gap=6).growing())
