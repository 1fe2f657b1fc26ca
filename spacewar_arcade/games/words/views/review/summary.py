"""The review's summary: each player's biggest mistakes and missed full-rack plays.

Before them come the mistakes of the record itself.
"""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.words import figures, labels
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.game_record import RecordWarning
from spacewar_arcade.games.words.review.gcg_writer import shown_word
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import CardButton, Label, Row, Rule, Scroll, Widget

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
        rows.append(CardButton(f"warning-{index}", go_there, warning_label(warning), pad=5))
    return rows


def _turn_row(
    reviewer: Reviewer, index: int, better: ValuedMove, lost: Widget | None = None
) -> Widget:
    """Shows a turn's number, what was played, and the better move."""
    rules = reviewer.setup.rules
    played = reviewer.record.turns[index]
    played_text = shown_word(played, rules) if played.tiles else labels.describe_turn(played, rules)
    better_turn = verdicts.as_turn(reviewer.verdicts[index].seen, better)
    moves = panels.move_row(better_turn, rules, played_text, lost)
    turn_number = panels.figure(f"{number(index + 1)}.", "muted", digits=2.5)
    return Row(turn_number, moves.growing(), gap=6)


def _seat_rows(reviewer: Reviewer, seat: int, go_to: Callable[[int], None]) -> list[Widget]:
    name = Label(reviewer.record.names[seat], BODY.strong, "accent", lines=1, verbatim=True)
    lost_in_all = Label(_("Equity lost: {points}", points=reviewer.lost_by(seat)), SMALL)
    mistakes = reviewer.mistakes(seat)
    heading = _("Biggest mistakes, and the better move") if mistakes else _("No real mistake.")
    rows: list[Widget] = [Row(name.growing(), lost_in_all), Label(heading, SMALL, "muted")]
    for index in mistakes:
        verdict = reviewer.verdicts[index]
        about = figures.ABOUT if verdict.is_unproved_endgame else ""
        lost = panels.figure(about + number(-verdict.lost), "danger", digits=6 if about else 5)
        row = _turn_row(reviewer, index, verdict.best[0], lost)
        rows.append(CardButton(f"mistake-{index}", partial(go_to, index), row, pad=5))

    turns_with_misses = reviewer.missed_plays(seat)
    if turns_with_misses:
        rows.append(Label(_("Full-rack plays that were missed"), SMALL, "muted"))
    for index in turns_with_misses:
        missed = reviewer.verdicts[index].missed
        assert missed
        row = _turn_row(reviewer, index, missed)
        rows.append(CardButton(f"missed-{index}", partial(go_to, index), row, pad=5))
    return rows


def summary(reviewer: Reviewer, go_to: Callable[[int], None]) -> Widget:
    rows = _warnings(reviewer, go_to)
    if reviewer.is_busy:
        rows.append(Label(_("Looking for the best moves…"), SMALL, "muted"))
    else:
        for seat in range(len(reviewer.record.names)):
            if rows:
                rows.append(Rule())
            rows += _seat_rows(reviewer, seat, go_to)
    return Scroll("mistakes", *rows, gap=4).growing()
