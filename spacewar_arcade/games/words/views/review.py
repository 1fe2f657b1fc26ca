"""Stepping through a game, with the best moves beside those that were played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from arcade import Rect

from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.drawing.painter import BoardPainter, paint_score
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.gcg import GameRecord
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views import panels, spoken
from spacewar_arcade.games.words.views.exporting import export
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.score_chart import ScoreChart, legend
from spacewar_arcade.games.words.views.summary import summary, warning_label
from spacewar_arcade.i18n import _, counted, number, percent, signed
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.review import ReviewScreen
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Widget,
)
from spacewar_arcade.ui.widgets.display import paint_bar

_SLICE = 0.02  # seconds of a frame for judging, if it has to run in this process
_EQUITY_DIGITS = 4.6  # the width of the column that shows an equity or a chance

PlayOn = Callable[[Setup, GameRecord, int], object]  # from before the turn with that index


class _ReviewedBoard(Painted):
    """Its words are worked out only when a screen reader asks for them."""

    def __init__(self, paint: Callable[[Canvas, Rect], None], words: Callable[[], str]) -> None:
        super().__init__(paint)
        self._words = words

    def items(self) -> list[Item]:
        return [Item("text", self._words(), self.rect)]


class ReviewView(ReviewScreen):
    """With `is_open`, the last turn is only a rack whose move is still to be made."""

    game_id = INFO.id

    def __init__(
        self,
        setup: Setup,
        record: GameRecord,
        origin: Screen,
        play_on: PlayOn | None,
        first: int = 0,
        can_export: bool = False,
        is_open: bool = False,
    ) -> None:
        super().__init__(origin)
        self._setup = with_lexicon(setup)
        self._record = record
        self._play_on = play_on
        self._can_export = can_export
        self._is_open = is_open
        self.reviewer = Reviewer(self._setup, record)
        self.steps = sheet.steps(setup.rules, len(record.names), record.turns)
        self.layer.focus_key = "played"
        self.go_to(first)
        self.shows_summary = bool(record.warnings)  # The summary lists them first.

    @property
    def step_count(self) -> int:
        return len(self.steps)

    def step_title(self) -> str:
        return counted("{number} of {count}", count=self.step_count, number=self.index + 1)

    def stepped(self) -> None:
        self.step = self.steps[self.index]
        self.shown = self.step.turn  # or one of the best moves, once the player picks it
        self.shows_summary = False
        self.reviewer.look_at(self.index)
        self.advance(0)

    @property
    def verdict(self) -> verdicts.TurnVerdict | None:
        return self.reviewer.verdicts.get(self.index)

    def advance(self, seconds: float) -> None:
        if not self.reviewer.is_busy:
            return
        if self.reviewer.simulation:
            self.window.redraw()  # Its progress bar is moving.
        else:
            self.window.wake()
        done = self.reviewer.work(_SLICE)
        is_summary_ready = self.shows_summary and not self.reviewer.is_busy
        if self.index in done or is_summary_ready:
            self.refresh()

    def _simulate(self) -> None:
        self.shows_summary = False
        self.reviewer.simulate(self.index)
        self.refresh()

    def _toggle_summary(self) -> None:
        self.shows_summary = not self.shows_summary
        self.refresh()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._setup.rules)

    def _show(self, turn: Turn) -> None:
        self.shown = turn
        self.refresh()

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        grid = BoardPainter(self._setup.rules, rect, coordinates=True)
        turn = self.shown
        grid.paint(canvas, self.step.board.tiles, turn.tiles)
        if not turn.words:
            return
        was_played = turn == self.step.turn
        ink = look().accent if was_played else look().skin.good
        outline = inset(grid.around(turn.words[0]), -2)
        canvas.box(outline, ink, radius=grid.pitch * 0.2, stroke=2.5)
        spot = grid.clear_spot(turn.words[0], self.step.board.plus(turn.tiles).squares)
        icon = "" if was_played else "hint"
        paint_score(canvas, spot, signed(turn.score), icon, ink)

    def _board_words(self) -> str:
        """Reads the move that is shown, and then the words that lay there before it."""
        rules = self._setup.rules
        before = spoken.board_words(rules, self.step.board)
        if self._is_question and self.shown == self.step.turn:
            return before
        name = self._record.names[self.shown.seat] if self.shown == self.step.turn else _("Best")
        move = spoken.turn_words(rules, self.shown, name)
        return sentences([move, _("{name}: {text}", name=_("Board"), text=before)])

    def _move_tile(self, key: str, turn: Turn, option: ValuedMove | None) -> Widget:
        rules = self._setup.rules
        chances = self.reviewer.chances.get(self.index, {})
        figures: list[Widget] = []
        if option:
            kept = rules.spelt(option.leave).replace(BLANK, "?")
            figures.append(Label(kept, SMALL, "muted", "right", lines=1, verbatim=True).growing(2))
            if option.move in chances:
                figures.append(panels.figure(percent(chances[option.move]), "good", _EQUITY_DIGITS))
            else:
                figures.append(
                    panels.figure(number(round(option.equity, 1)), "text", _EQUITY_DIGITS)
                )
        row = panels.move_row(turn, rules, None, *figures)
        return CardButton(key, partial(self._show, turn), row, selected=turn == self.shown, pad=5)

    def prompt(self) -> str:
        turn = self.step.turn
        verdict = self.verdict
        if self.shows_summary:
            return _("Pick a line to see that turn.")
        if any(warning.turn == self.index for warning in self._record.warnings):
            return _("The record has a mistake at this turn.")
        if verdict is None:
            if self.index in self.reviewer.waiting:
                return _("Looking for the best moves…")
            has_rack = turn.rack and not verdicts.tiles_not_on_rack(turn)
            if turn.kind in sheet.CHOICES and not has_rack:
                return _("The rack is not known.")
            return _("Step through the game.")
        if verdicts.is_withdrawn(self._record.turns, self.index):
            return _("This word was challenged, and withdrawn.")
        if self.index in self.reviewer.chances:
            return _("Chances are estimates: a point or two between them tells little.")
        if verdicts.is_partial(verdict.seen):
            return _("Only part of the rack is known, so better moves may be missing.")
        if not verdict.played or self._is_question:
            return _("Equity is the score, and what the tiles that are kept are worth.")
        if not verdict.lost:
            return _("No move was better.")
        if is_endgame(verdict.seen):
            return counted("The best move ends the game {points} better off.", points=verdict.lost)
        return counted(
            "The best move was worth {points} more, with the tiles it keeps.", points=verdict.lost
        )

    @property
    def _is_question(self) -> bool:
        """Tells whether this turn is a position that was set up, with no move made in it."""
        return self._is_open and self.index == len(self.steps) - 1

    def _best_moves(self, verdict: verdicts.TurnVerdict) -> list[Widget]:
        chances = self.reviewer.chances.get(self.index, {})
        columns = _("Score, leave, chance to win") if chances else _("Score, leave, equity")
        rows: list[Widget] = [
            Row(
                Label(_("Best"), SMALL.strong, "muted"),
                Label(columns, SMALL, "muted", "right").growing(),
            )
        ]
        ranked = sorted(verdict.best, key=lambda option: -chances.get(option.move, 0))
        for rank, option in enumerate(ranked):
            turn = verdicts.as_turn(verdict.seen, option)
            rows.append(self._move_tile(f"best-{rank}", turn, option))
        return rows

    def _moves(self) -> list[Widget]:
        turn = self.step.turn
        verdict = self.verdict
        rules = self._setup.rules
        rows = [warning_label(found) for found in self._record.warnings if found.turn == self.index]
        if self.reviewer.simulation:
            rows.append(Painted(self._paint_progress, live=True).sized(height=6))
        if not self._is_question:
            rows.append(self._move_tile("played", turn, verdict.played if verdict else None))
        if verdict:
            rows += self._best_moves(verdict)
        rows += panels.meanings(self._setup, (word.text for word in self.shown.words[:1]))
        name = self._record.names[turn.seat]
        player = Row(
            Label(name, BODY.strong, "accent", lines=1, verbatim=True).growing(),
            panels.small_tiles(rules, turn.rack[: rules.rack_size], side=22),
        )
        return [player, Scroll(f"moves-{self.index}", *rows, gap=4).growing()]

    def _paint_progress(self, canvas: Canvas, rect: Rect) -> None:
        if simulation := self.reviewer.simulation:
            paint_bar(canvas, rect, simulation.progress, look().accent, look().skin.muted)

    def _tool(
        self, key: str, text: str, icon: str, act: Callable[[], object], **style: Any
    ) -> Widget:
        style.setdefault("tip", text)
        label = "" if self.is_compact else text
        return Button(key, label, act, icon=icon, small=True, **style).growing()

    def _tools(self) -> Widget:
        why_not = None if self.verdict else _("There is no rack to play here.")
        tools = []
        if not self._is_open:
            toggle = self._toggle_summary
            tools.append(
                self._tool("summary", _("Summary"), "list", toggle, selected=self.shows_summary)
            )
        tip = _("Play these moves forward, for their chances of winning")
        tools.append(
            self._tool("simulate", _("Simulate"), "bot", self._simulate, why_not=why_not, tip=tip)
        )
        if self._play_on:
            play_on = partial(self._play_on, self._setup, self._record, self.index)
            tools.append(self._tool("play-on", _("Play on"), "play", play_on, why_not=why_not))
        return Row(*tools, gap=5, align="fill")

    def _score_chart(self) -> Widget:
        chart = ScoreChart(self.steps, self.index, self.go_to)
        return Panel(
            chart.sized(height=max(chart.labels_height, 44 if self.is_compact else 120)),
            legend(self._record.names, self.step.totals),
            pad=GAP,
            gap=4,
        )

    def heading_button(self) -> Widget:
        if not self._can_export:
            return super().heading_button()
        save = partial(export, self.window, self._setup, self._record)
        return Button("export", "", save, icon="save", tip=_("Export as GCG"))

    def findings(self) -> Sequence[Widget | None]:
        shown = [summary(self.reviewer, self.go_to)] if self.shows_summary else self._moves()
        panel = Panel(*shown, pad=GAP if self.is_compact else 1.5 * GAP)
        return [self._tools(), panel.growing(), None if self._is_open else self._score_chart()]

    def beside_the_picture(self, side: Widget) -> Widget:
        return beside_board(self, _ReviewedBoard(self._paint_board, self._board_words), side)
