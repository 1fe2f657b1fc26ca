"""Stepping through a game, with the best moves beside those that were played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from arcade import Rect

from spacewar_arcade.games.words.bots.valued_move import TurnChoice
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.score_bubble import paint_score
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.comparison import Comparison
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.review.simulation import Measure
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views import panels, spoken
from spacewar_arcade.games.words.views.exporting import export
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.review import texts
from spacewar_arcade.games.words.views.review.move_table import PLAYED_KEY, MoveTable, phonies
from spacewar_arcade.games.words.views.review.own_move import OwnMoveScreen, typing_dialog
from spacewar_arcade.games.words.views.review.score_chart import ScoreChart, legend
from spacewar_arcade.games.words.views.review.summary import summary, warning_label
from spacewar_arcade.i18n import _, counted, pgettext, signed
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.match.typed_move import TYPING_KEYS
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.review import ReviewScreen
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Widget,
    rows_of,
)

_SLICE = 0.02  # seconds of a frame for judging, if it has to run in this process
_MOST_TOOLS_IN_A_ROW = 3

PlayOn = Callable[[Setup, GameRecord, int], object]  # from before the turn with that index


class _ReviewedBoard(Painted):
    """A picture of the board, whose words are worked out only when a screen reader asks."""

    def __init__(self, paint: Callable[[Canvas, Rect], None], words: Callable[[], str]) -> None:
        super().__init__(paint)
        self._words = words

    def items(self) -> list[Item]:
        return [Item("text", self._words(), self.rect)]


class ReviewView(ReviewScreen):
    """Reviews a game. With `is_open`, the last turn is a rack whose move is still to be made."""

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
        self.reviewer = Reviewer(self._setup, record, is_open)
        self.steps = sheet.lines_of(setup.rules, len(record.names), record.turns)
        self.measure = Measure.SPREAD
        self._compared_index = first
        self._awaited: TurnChoice | None = None  # the player's own move, until it has its value
        self.layer.focus_key = PLAYED_KEY
        self.go_to(first)
        self.shows_summary = bool(record.warnings)  # The summary lists them first.

    @property
    def step_count(self) -> int:
        return len(self.steps)

    def step_title(self) -> str:
        return counted("{number} of {count}", count=self.step_count, number=self.index + 1)

    def stepped(self) -> None:
        if self.index != self._compared_index:
            self._leave_turn(self._compared_index)
        self._compared_index = self.index
        self.step = self.steps[self.index]
        self.shown = self.step.turn  # or one of the best moves, once the player picks it
        self.shows_summary = False
        self.reviewer.look_at(self.index)
        self.advance(0)

    @property
    def verdict(self) -> verdicts.TurnVerdict | None:
        return self.reviewer.verdicts.get(self.index)

    @property
    def comparison(self) -> Comparison | None:
        return self.reviewer.comparisons.get(self.index)

    @property
    def _shows_simulation(self) -> bool:
        comparison = self.comparison
        if comparison is None or self.shows_summary:
            return False
        return comparison.is_simulating or comparison.games > 0

    def _leave_turn(self, index: int) -> None:
        """Stops a turn's simulation. Its games are kept, for when the player comes back."""
        self._awaited = None
        if comparison := self.reviewer.comparisons.get(index):
            comparison.stop()

    def advance(self, seconds: float) -> None:
        comparison = self.comparison
        if comparison and comparison.is_busy:
            self.window.wake()
            if comparison.work(_SLICE):
                self._show_awaited(comparison)
                self.refresh()
        if self.reviewer.is_busy:
            self.window.wake()
            done = self.reviewer.work(_SLICE)
            is_summary_ready = self.shows_summary and not self.reviewer.is_busy
            if self.index in done or is_summary_ready:
                self.refresh()

    def _toggle_simulation(self) -> None:
        comparison = self.comparison
        assert comparison
        self.shows_summary = False
        if comparison.is_simulating:
            comparison.stop()
            self.window.narrator.announce(self.prompt())
        else:
            comparison.simulate()
        self.refresh()

    def _toggle_measure(self) -> None:
        self.measure = Measure.CHANCE if self.measure is Measure.SPREAD else Measure.SPREAD
        self.refresh()

    def _list_more(self, comparison: Comparison) -> None:
        comparison.list_more()
        # The button moves out of sight or goes, so the focus stays with the moves.
        self.layer.focus_key = MoveTable.key_of(comparison, list(comparison.options)[-1])
        self.refresh()

    def _lay_own_move(self) -> None:
        assert self.verdict
        self.window.show(OwnMoveScreen(self.verdict.seen, self, self._add_move))

    def handle_letter(self, letter: str) -> bool:
        if letter not in TYPING_KEYS or self.verdict is None:
            return False
        self.open(typing_dialog(self.verdict.seen, self._add_move))
        return True

    def _add_move(self, move: TurnChoice) -> None:
        comparison = self.comparison
        assert comparison
        self.shows_summary = False
        self._awaited = comparison.add(move)
        self._show_awaited(comparison)
        self.refresh()

    def _show_awaited(self, comparison: Comparison) -> None:
        """Shows the player's own move once it has a value, and again when it has caught up."""
        move = self._awaited
        if move is None or move not in comparison.options:
            return
        turn = verdicts.as_turn(comparison.verdict.seen, comparison.options[move])
        key = MoveTable.key_of(comparison, move)
        if self.shown != turn:
            self.shown = turn
            self.layer.focus_key = key
            self.layer.reveal_key = key
        if comparison.tallies[move].games == comparison.games:
            self.layer.reveal_key = key
            self._awaited = None

    def _toggle_summary(self) -> None:
        self.shows_summary = not self.shows_summary
        self.refresh()

    def help_pages(self) -> Sequence[Page]:
        return [texts.review_help(), *help_pages(self._setup.rules)]

    def _show(self, turn: Turn) -> None:
        self.shown = turn
        self._awaited = None
        self.refresh()

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        grid = BoardPainter(self._setup.rules, rect, coordinates=True)
        turn = self.shown
        grid.paint(canvas, self.step.board.tiles, turn.tiles)
        if not turn.words:
            return
        was_played = turn == self.step.turn
        ink = look().accent if was_played else look().skin.good
        grid.paint_outline(canvas, turn.words[0], ink)
        spot = grid.clear_spot(turn.words[0], self.step.board.plus(turn.tiles).squares)
        icon = "" if was_played else "hint"
        paint_score(canvas, spot, signed(turn.score), icon, ink)

    def _board_words(self) -> str:
        """Reads the move that is shown, and then the words that lay there before it."""
        rules = self._setup.rules
        before = spoken.board_words(rules, self.step.board)
        if self._is_question and self.shown == self.step.turn:
            return before
        name = self._record.names[self.shown.seat]
        if self.shown != self.step.turn:
            name = _("Another choice")
        move = spoken.turn_words(rules, self.shown, name)
        return sentences([move, _("{name}: {text}", name=_("Board"), text=before)])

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
        comparison = self.reviewer.comparisons[self.index]
        if comparison.is_searching:
            return _("Looking for the best moves…")
        if comparison.games:
            return texts.simulation_prompt(comparison, self.measure)
        if verdicts.is_withdrawn(self._record.turns, self.index):
            return _("This word was challenged, and withdrawn.")
        if verdicts.is_partial(verdict.seen):
            return _("Only part of the rack is known, so better moves may be missing.")
        if verdict.played:
            return texts.loss_prompt(verdict)
        if comparison.is_endgame:
            return _("Equity is what a move gains by the end. ≈ marks an estimate.")
        return _("Equity is the score, and what the tiles that are kept are worth.")

    @property
    def _is_question(self) -> bool:
        """Tells whether this turn is a position that was set up, with no move made in it."""
        return self._is_open and self.index == len(self.steps) - 1

    def _unjudged_card(self) -> Widget:
        turn = self.step.turn
        row = panels.move_row(turn, self._setup.rules)
        selected = turn == self.shown
        return CardButton(PLAYED_KEY, partial(self._show, turn), row, selected=selected, pad=5)

    def _compared_moves(self, comparison: Comparison) -> list[Widget]:
        table = MoveTable(comparison, self.step.turn, self.shown, self._show)
        rows = []
        if not (self._is_question or comparison.verdict.played):
            rows.append(self._unjudged_card())
        rows += table.by_simulation(self.measure) if comparison.games else table.by_equity()
        if comparison.has_more:
            more = partial(self._list_more, comparison)
            rows.append(Button("more-moves", _("More moves"), more, icon="plus", small=True))
        return rows

    def _simulation_heading(self, comparison: Comparison) -> list[Widget]:
        games = Label(_("Games for each move: {done}", done=comparison.games), SMALL, "muted")
        ranking = _("By spread") if self.measure is Measure.SPREAD else _("By win chance")
        tip = _("Rank the moves by their spread, or by their chance of winning")
        measure = Button("measure", ranking, self._toggle_measure, small=True, tip=tip)
        heading: list[Widget] = [Row(games.growing(), measure)]
        if comparison.games:
            heading.append(MoveTable.column_titles())
        return heading

    def _moves(self) -> list[Widget]:
        turn = self.step.turn
        comparison = self.comparison
        rules = self._setup.rules
        rows = [warning_label(found) for found in self._record.warnings if found.turn == self.index]
        if comparison:
            rows += self._compared_moves(comparison)
        elif not self._is_question:
            rows.append(self._unjudged_card())
        name = self._record.names[turn.seat]
        player = Row(
            Label(name, BODY.strong, "accent", lines=1, verbatim=True).growing(),
            panels.small_tiles(rules, turn.rack[: rules.rack_size], side=22),
        )
        heading: list[Widget] = [player]
        if comparison and self._shows_simulation:
            heading += self._simulation_heading(comparison)
        words = phonies(self._setup, self.shown) or [word.text for word in self.shown.words[:1]]
        meaning = panels.meanings(self._setup, words)
        # A simulation is a new list, which starts at its top, where the leader is.
        list_key = f"ranking-{self.index}" if self._shows_simulation else f"moves-{self.index}"
        # The meaning stays in sight under the list, where there is room for it.
        if self.is_compact:
            return [*heading, Scroll(list_key, *rows, *meaning, gap=4).growing()]
        two_lines = look().height_of("\n", SMALL) + 2
        return [
            *heading,
            Scroll(list_key, *rows, gap=4).growing(),
            Scroll("meaning", *meaning).sized(height=two_lines),
        ]

    def _tool(
        self, key: str, text: str, icon: str, act: Callable[[], object], **style: Any
    ) -> Widget:
        return Button(key, text, act, icon=icon, small=True, **style).growing()

    def _simulate_tool(self, why_not: str | None) -> Widget:
        comparison = self.comparison
        toggle = self._toggle_simulation
        if comparison and comparison.is_simulating:
            return self._tool(
                "simulate", pgettext("simulation", "Stop"), "pause", toggle, selected=True
            )
        if comparison and comparison.is_endgame:
            why_not = _("The bag is empty, so these moves were searched to the end.")
        tip = _("Play these moves forward, for their chances of winning")
        return self._tool("simulate", _("Simulate"), "bot", toggle, why_not=why_not, tip=tip)

    def _tools(self) -> Widget:
        why_not = None if self.verdict else _("There is no rack to play here.")
        tools = []
        if not self._is_open:
            toggle = self._toggle_summary
            tools.append(
                self._tool("summary", _("Summary"), "list", toggle, selected=self.shows_summary)
            )
        lay = self._lay_own_move
        tools.append(self._tool("own-move", _("Try a move"), "edit", lay, why_not=why_not))
        tools.append(self._simulate_tool(why_not))
        if self._play_on:
            play_on = partial(self._play_on, self._setup, self._record, self.index)
            tools.append(
                self._tool("play-on", _("Play from here"), "play", play_on, why_not=why_not)
            )
        across = len(tools) if len(tools) <= _MOST_TOOLS_IN_A_ROW else 2
        return Column(*rows_of(tools, across, gap=5, align="fill"), gap=5)

    def _score_chart(self) -> Widget:
        chart = ScoreChart(self.steps, self.index, self.go_to)
        return Panel(
            chart.sized(height=max(chart.labels_height, 44 if self.is_compact else 80)),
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
        panel = Panel(*shown, pad=GAP if self.is_compact else 1.5 * GAP, gap=5)
        # A simulation's figures need the chart's room.
        chart = None if self._is_open or self._shows_simulation else self._score_chart()
        return [self._tools(), panel.growing(), chart]

    def beside_the_picture(self, side: Widget) -> Widget:
        return beside_board(self, _ReviewedBoard(self._paint_board, self._board_words), side)
