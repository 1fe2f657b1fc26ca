"""The end of a game: the final board, and how the racks changed the scores."""

from functools import cached_property

from arcade import Rect

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.best_results import best_games, results_for_rules
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.sheet import moves_on_board, word_turns
from spacewar_arcade.games.words.rules.state import Move, Turn
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, number, pgettext, signed
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import (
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
from spacewar_arcade.ui.widgets.score_table import place_among, place_words

_TILE_SIDE = 21  # of the tiles that were left on a rack


def _line(text: str, figure: str, middle: Widget | None = None, verbatim: bool = False) -> Widget:
    label = Label(text, SMALL, "muted", verbatim=verbatim)
    return Row(label.growing(), middle, Label(figure, SMALL.strong))


class ResultView(ResultScreen[Move, Turn, Observation]):
    @property
    def names(self) -> list[str]:
        return labels.player_names(self.seen.setup.names, self.table.players)

    def _score_lines(self, seat: int) -> list[Widget]:
        """Shows what a seat scored in play, and what the racks and the clock did to that."""
        seen = self.seen
        adjustments = [
            turn for turn in seen.turns if turn.seat == seat and turn.kind in ("rack", "time")
        ]
        if not adjustments:
            return []
        from_play = seen.scores[seat] - sum(turn.score for turn in adjustments)
        lines = [_line(_("From play"), number(from_play))]
        for turn in adjustments:
            score = signed(turn.score)
            if 0 < len(turn.returned) <= seen.rules.rack_size:
                what = _("Left on the rack") if turn.rack else _("From the other racks")
                tiles = panels.small_tiles(seen.rules, turn.returned, _TILE_SIDE)
                lines.append(_line(what, score, tiles))
            else:
                lines.append(_line(labels.describe_turn(turn, seen.rules), score, verbatim=True))
        return lines

    def _best_word(self, seat: int) -> Widget | None:
        seen = self.seen
        turns = word_turns(seen.turns, seat)
        if not turns:
            return None
        best = max(turns, key=lambda turn: turn.score)
        word = seen.rules.spelt(best.words[0].text)
        text = _("Best word: {word}, for {points}", word=word, points=best.score)
        return Label(text, SMALL, "muted", verbatim=True)

    def _seat_heading(self, seat: int) -> Widget:
        seen = self.seen
        won = seat in self.outcome.winners
        ink: Ink = "accent" if won else "text"
        marks = []
        if seat not in seen.playing:
            marks.append(pgettext("turn", "Resigned"))
        if seat in seen.assisted:
            marks.append(pgettext("game", "Assisted"))
        return Row(
            Icon("star", "accent") if won else None,
            Label(self.names[seat], BODY.strong, ink, lines=1, verbatim=True).growing(),
            *(Label(mark, SMALL, "warning") for mark in marks),
            Label(number(seen.scores[seat]), HEADING, ink),
        )

    def _sheet(self, seat: int) -> Widget:
        heading = self._seat_heading(seat)
        return Column(heading, *self._score_lines(seat), self._best_word(seat), gap=2)

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        moves = moves_on_board(self.seen.turns)
        last_tiles = moves[-1].tiles if moves else ()
        painter = BoardPainter(self.seen.rules, rect, coordinates=True)
        painter.paint(canvas, self.seen.board.tiles, fresh=last_tiles)

    def prompt(self) -> str:
        assert self.seen.ending
        return labels.why_it_ended(self.seen.ending, self.names[self.seen.to_move])

    @cached_property
    def _place(self) -> int | None:
        window = self.window
        played = results_for_rules(window.library, window.home.scores, self.seen.setup.rules_id)
        return place_among(best_games(played), self.table.match_id)

    def beside_title(self) -> Widget | None:
        if self._place is None:
            return None
        return Row(Icon("star", "accent"), Label(place_words(self._place), BODY.strong, "accent"))

    def body(self) -> Widget:
        seen = self.seen
        # The highest score comes first, and those who resigned come last.
        order = sorted(
            range(len(seen.scores)), key=lambda seat: (seat not in seen.playing, -seen.scores[seat])
        )
        sheets: list[Widget] = []
        for seat in order:
            if sheets:
                sheets.append(Rule())
            sheets.append(self._sheet(seat))
        board = Painted(self._paint_board)
        side = Panel(Scroll("sheets", *sheets).growing(), pad=1.5 * GAP)
        return Row(board.growing(), side.growing(), gap=2 * GAP, align="fill")
