"""The end of a game: the final board, and how the racks changed the scores."""

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.drawing.painter import Grid
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.sheet import standing
from spacewar_arcade.games.words.rules.state import Move, Turn
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.best import BestDialog
from spacewar_arcade.i18n import _, number, pgettext, signed
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)


class ResultView(ResultScreen[Move, Turn, Observation]):
    @property
    def names(self) -> list[str]:
        return labels.player_names(self.seen.setup.names, self.table.players)

    def _sheet(self, seat: int) -> Widget:
        seen = self.seen
        won = seat in self.outcome.winners
        counted = [
            turn for turn in seen.turns if turn.seat == seat and turn.kind in ("rack", "time")
        ]
        played = seen.scores[seat] - sum(turn.score for turn in counted)
        ink: Ink = "accent" if won else "text"

        def line(
            text: str, figure: str, middle: Widget | None = None, verbatim: bool = False
        ) -> Widget:
            label = Label(text, SMALL, "muted", verbatim=verbatim)
            return Row(label.growing(), middle, Label(figure, SMALL.strong))

        lines = [line(_("From play"), number(played))]
        for turn in counted:
            score = signed(turn.score)
            if 0 < len(turn.returned) <= seen.rules.rack_size:
                what = _("Left on the rack") if turn.rack else _("From the other racks")
                lines.append(line(what, score, panels.small_tiles(seen.rules, turn.returned, 21)))
            else:
                lines.append(line(labels.describe_turn(turn, seen.rules), score, verbatim=True))
        word_turns = [turn for turn in standing(seen.turns) if turn.words and turn.seat == seat]
        if word_turns:
            best = max(word_turns, key=lambda turn: turn.score)
            text = _(
                "Best word: {word}, for {points}",
                word=seen.rules.spelt(best.words[0].text),
                points=best.score,
            )
            lines.append(Label(text, SMALL, "muted", verbatim=True))
        marks = (
            pgettext("turn", "Resigned") if seat not in seen.playing else None,
            pgettext("game", "Assisted") if seat in seen.assisted else None,
        )
        heading = Row(
            Icon("star", "accent") if won else None,
            Label(self.names[seat], BODY.strong, ink, lines=1, verbatim=True).growing(),
            *(Label(mark, SMALL, "warning") for mark in marks if mark),
            Label(number(seen.scores[seat]), HEADING, ink),
        )
        return Column(heading, *lines, gap=2)

    def prompt(self) -> str:
        assert self.seen.ending
        return labels.why_it_ended(self.seen.ending, self.names[self.seen.to_move])

    def beside_title(self) -> Widget:
        best = BestDialog(self.seen.setup.rules_id, self.table.match_id)
        return Button("best", _("Best results"), lambda: self.open(best), icon="star")

    def body(self) -> Widget:
        seen = self.seen
        order = sorted(
            range(len(seen.scores)), key=lambda seat: (seat not in seen.playing, -seen.scores[seat])
        )
        sheets: list[Widget] = []
        for seat in order:
            if sheets:
                sheets.append(Rule())
            sheets.append(self._sheet(seat))
        moves = standing(seen.turns)
        last = moves[-1].tiles if moves else ()
        board = Painted(
            lambda canvas, rect: Grid(seen.rules, rect, True).paint(canvas, seen.board.tiles, last)
        )
        side = Panel(Scroll("sheets", *sheets).growing(), pad=1.5 * GAP)
        return Row(board.growing(), side.growing(), gap=2 * GAP, align="fill")
