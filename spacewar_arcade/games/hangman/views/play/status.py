"""The panel beside the board: the round, the score, and who else is playing."""

from collections.abc import Sequence

from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.i18n import _, ngettext, number
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Bar, Column, Icon, Label, Row, Rule, Widget

_RECENT = 8  # words that are listed


def number_row(name: str, value: int, ink: Ink = "text") -> Widget:
    return Row(Label(name, SMALL, "muted").growing(), Label(number(value), BODY.strong, ink))


def standings(
    seen: Observation, players: Sequence[Player | None], uncounted: int = 0
) -> list[Widget]:
    rows: list[Widget] = []
    for seat, standing in enumerate(seen.standings):
        icon = "person" if players[seat] == HUMAN else "hangman-bot"
        ink: Ink = "text"
        score = number(standing.score)
        if seat == seen.playing:
            icon = "play"
            ink = "accent"
            score = number(standing.score - uncounted)
        elif seat > seen.playing:
            ink = "muted"
            score = "–"
        name = seat_name(standing.name, seat, players[seat])
        row = Row(
            Icon(icon, ink, 14),
            Label(name, SMALL.strong, ink, verbatim=True).growing(),
            Label(score, BODY.strong, ink),
            gap=6,
        )
        share_solved = standing.solved / (seen.rounds or 1)
        rows.append(Column(row, Bar(share_solved, ink).sized(height=4), gap=3))
    return rows


def _next_round_warning(seen: Observation) -> list[Widget]:
    """Warns that the next round takes a guess away."""
    next_round = seen.board.round + 1
    limit = seen.numbers.limit(next_round)
    if limit == seen.board.limit:
        return []
    text = ngettext(
        "Round {round} allows only {count} wrong guess",
        "Round {round} allows only {count} wrong guesses",
        limit,
        round=next_round,
    )
    return [Rule(), Label(text, SMALL, "muted")]


def progress(seen: Observation, best: Result | None) -> list[Widget]:
    """Shows a player alone the score to beat, and the latest words."""
    words = seen.standings[0].words[: seen.standings[0].solved]
    rows = [number_row(_("Best score"), best.points)] if best else []
    rows += _next_round_warning(seen)
    if words:
        rows += [Rule(), number_row(_("Words solved"), len(words))]
    for word in words[::-1][:_RECENT]:
        label = Label(word, SMALL, verbatim=True)
        rows.append(Row(Icon("check", "good", 13), label.growing(), gap=6))
    return rows
