"""The review's summary: each player's biggest mistakes and missed full-rack plays.

Before them come the mistakes of the record itself.
"""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.gcg import RecordWarning
from spacewar_arcade.games.words.review.gcg_writer import spelling
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import Label, Row, Rule, Scroll, Tile, Widget

_MOST_WARNINGS = 50  # the others show at their own turns


def warning_label(warning: RecordWarning) -> Widget:
    text = _("Line {line}: {problem}", line=str(warning.line), problem=warning.message)
    return Label(text, SMALL, "warning", verbatim=True)  # It may quote the record's tiles.


def _warnings(reviewer: Reviewer, go_to: Callable[[int], None]) -> list[Widget]:
    warnings = reviewer.record.warnings[:_MOST_WARNINGS]
    if not warnings:
        return []
    rows: list[Widget] = [Label(_("Mistakes in the record"), BODY.strong, "warning")]
    for index, warning in enumerate(warnings):
        go_there = partial(go_to, warning.turn)
        rows.append(Tile(f"warning-{index}", go_there, warning_label(warning), pad=5))
    return rows


def summary(reviewer: Reviewer, go_to: Callable[[int], None]) -> Widget:
    def line(key: str, index: int, option: ValuedMove | None) -> Widget:
        verdict = reviewer.verdicts[index]
        better = verdicts.as_turn(verdict.seen, option or verdict.best[0])
        lost = None if option else panels.figure(number(-verdict.lost), "danger", 5)
        rules = reviewer.setup.rules
        played = reviewer.record.turns[index]
        played_text = spelling(played, rules, form="{}") or labels.describe_turn(played, rules)
        row = panels.move_row(better, rules, played_text, lost)
        turn = panels.figure(f"{number(index + 1)}.", "muted", 2.5)
        return Tile(f"{key}-{index}", partial(go_to, index), Row(turn, row.growing(), gap=6), pad=5)

    rows = _warnings(reviewer, go_to)
    if reviewer.is_busy:
        rows.append(Label(_("Looking for the best moves…"), SMALL, "muted"))
        return Scroll("mistakes", *rows, gap=4).growing()
    for seat, name in enumerate(reviewer.record.names):
        lost = _("Equity lost: {points}", points=reviewer.lost_by(seat))
        title = Label(name, BODY.strong, "accent", lines=1, verbatim=True)
        mistakes = reviewer.mistakes(seat)
        missed = reviewer.missed_plays(seat)
        heading = _("Biggest mistakes, and the better move") if mistakes else _("No real mistake.")
        if rows:
            rows.append(Rule())
        rows += [Row(title.growing(), Label(lost, SMALL)), Label(heading, SMALL, "muted")]
        rows += [line("mistake", n, None) for n in mistakes]
        if missed:
            rows.append(Label(_("Full-rack plays that were missed"), SMALL, "muted"))
        rows += [line("missed", n, reviewer.verdicts[n].missed) for n in missed]
    return Scroll("mistakes", *rows, gap=4).growing()
