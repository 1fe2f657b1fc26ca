"""Stepping through a game, with the best moves beside those that were played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from arcade import Rect

from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.drawing.painter import Grid, paint_score
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.gcg import Record
from spacewar_arcade.games.words.review.reviewer import Reviewer
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.search import loading
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.exporting import export
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.score_chart import ScoreChart, legend
from spacewar_arcade.games.words.views.summary import summary, warning_label
from spacewar_arcade.i18n import _, counted, number, percent, pgettext, signed
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Strip,
    Tile,
    Widget,
)
from spacewar_arcade.ui.widgets.display import paint_bar

_SLICE = 0.02


PlayOn = Callable[[Setup, Record, int], object]  # from before the turn with that index


class ReviewView(Screen):
    """With `is_open`, the last turn is only a rack whose move is still to be made."""

    game_id = INFO.id

    def __init__(
        self,
        setup: Setup,
        record: Record,
        origin: Screen,
        play_on: PlayOn | None,
        first: int = 0,
        can_export: bool = False,
        is_open: bool = False,
    ) -> None:
        super().__init__()
        loading.start()
        self._setup, self._record, self.origin = with_lexicon(setup), record, origin
        self._play_on, self._can_export, self._is_open = play_on, can_export, is_open
        self.reviewer = Reviewer(self._setup, record)
        self.steps = sheet.steps(setup.rules, len(record.names), record.turns)
        self.shows_summary = False
        self.layer.focus_key = "played"
        self._go_to(first)
        self.shows_summary = bool(record.warnings)  # which lists them first

    def _go_to(self, index: int) -> None:
        self.index = max(0, min(len(self.steps) - 1, index))
        self.step = self.steps[self.index]
        self.shown, self.shows_summary = self.step.turn, False
        self.reviewer.look_at(self.index)
        self.advance(0)
        self.refresh()

    @property
    def verdict(self) -> verdicts.Verdict | None:
        return self.reviewer.verdicts.get(self.index)

    def advance(self, seconds: float) -> None:
        if not self.reviewer.is_busy:
            return
        self.window.redraw() if self.reviewer.share is not None else self.window.wake()
        done = self.reviewer.work(_SLICE)
        if self.index in done or (self.shows_summary and done and not self.reviewer.is_busy):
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

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if (goal := keys.step_for(symbol, self.index, len(self.steps))) is not None:
            self.window.speaker.interface("move")
            self._go_to(goal)
        return goal is not None

    def _show(self, turn: Turn) -> None:
        self.shown = turn
        self.refresh()

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        grid, turn = Grid(self._setup.rules, rect, coordinates=True), self.shown
        grid.paint(canvas, self.step.board.tiles, turn.tiles)
        if turn.words:
            word, was_played = grid.around(turn.words[0]), turn == self.step.turn
            ink = look().accent if was_played else look().skin.good
            canvas.box(inset(word, -2), ink, grid.pitch * 0.2, stroke=2.5)
            spot = grid.clear_spot(turn.words[0], self.step.board.plus(turn.tiles).squares)
            paint_score(canvas, spot, signed(turn.score), "" if was_played else "hint", ink)

    def _row(self, key: str, turn: Turn, option: ValuedMove | None) -> Widget:
        rules, chance = self._setup.rules, self.reviewer.chances.get(self.index, {})
        more: list[Widget | None] = []
        if option:
            kept = rules.spelt(option.leave).replace(BLANK, "?")
            is_simulated = option.move in chance
            worth = (
                percent(chance[option.move]) if is_simulated else number(round(option.equity, 1))
            )
            more = [
                Label(kept, SMALL, "muted", "right", lines=1, verbatim=True).growing(2),
                panels.figure(worth, "good" if is_simulated else "text", 4.6),
            ]
        row = panels.move_row(turn, rules, None, *more)
        return Tile(key, partial(self._show, turn), row, selected=turn == self.shown, pad=5)

    def _prompt(self) -> str:
        turn, verdict, turns = self.step.turn, self.verdict, self._record.turns
        if self.shows_summary:
            return _("Pick a line to see that turn.")
        if any(warning.turn == self.index for warning in self._record.warnings):
            return _("The record has a mistake at this turn.")
        if verdict is None:
            if self.index in self.reviewer.waiting:
                return _("Looking for the best moves…")
            has_rack = turn.rack and not verdicts.tiles_not_on_rack(turn)
            is_unknown = turn.kind in sheet.CHOICES and not has_rack
            return _("The rack is not known.") if is_unknown else _("Step through the game.")
        if verdicts.is_withdrawn(turns, self.index):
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
        return self._is_open and self.index == len(self.steps) - 1

    def _moves(self) -> list[Widget | None]:
        turn, verdict, rules = self.step.turn, self.verdict, self._setup.rules
        rows: list[Widget | None] = [
            None
            if self._is_question
            else self._row("played", turn, verdict.played if verdict else None)
        ]
        if verdict:
            is_simulated = self.index in self.reviewer.chances
            title = _("Score, leave, chance to win") if is_simulated else _("Score, leave, equity")
            rows.append(
                Row(
                    Label(_("Best"), SMALL.strong, "muted"),
                    Label(title, SMALL, "muted", "right").growing(),
                )
            )
            chances = self.reviewer.chances.get(self.index, {})
            ranked = sorted(verdict.best, key=lambda option: -chances.get(option.move, 0))
            for n, option in enumerate(ranked):
                rows.append(self._row(f"best-{n}", verdicts.as_turn(verdict.seen, option), option))
        if self.reviewer.share is not None:
            rows.insert(0, Painted(self._paint_progress, live=True).sized(height=6))
        name = self._record.names[turn.seat]
        return [
            Row(
                Label(name, BODY.strong, "accent", lines=1, verbatim=True).growing(),
                panels.small_tiles(rules, turn.rack[: rules.rack_size], 22),
            ),
            Scroll(
                f"moves-{self.index}",
                *(warning_label(own) for own in self._record.warnings if own.turn == self.index),
                *rows,
                *panels.meanings(self._setup, (word.text for word in self.shown.words[:1])),
                gap=4,
            ).growing(),
        ]

    def _paint_progress(self, canvas: Canvas, rect: Rect) -> None:
        paint_bar(canvas, rect, self.reviewer.share or 0, look().accent, look().skin.muted)

    def _tools(self) -> Widget:
        play_on, compact = self._play_on, self.is_compact
        no_choice = None if self.verdict else _("There is no rack to play here.")

        def tool(key: str, text: str, icon: str, act: Callable[[], object], **how: Any) -> Widget:
            how = {"tip": text} | how
            return Button(key, "" if compact else text, act, icon=icon, small=True, **how).growing()

        simulating = _("Play these moves forward, for their chances of winning")
        return Row(
            None
            if self._is_open
            else tool(
                "summary", _("Summary"), "list", self._toggle_summary, selected=self.shows_summary
            ),
            tool(
                "simulate", _("Simulate"), "bot", self._simulate, why_not=no_choice, tip=simulating
            ),
            play_on
            and tool(
                "play-on",
                _("Play on"),
                "play",
                partial(play_on, self._setup, self._record, self.index),
                why_not=no_choice,
            ),
            gap=5,
            align="fill",
        )

    def build(self) -> Widget:
        step, names, compact = self.step, self._record.names, self.is_compact
        last = len(self.steps) - 1
        place = counted("{number} of {count}", count=last + 1, number=self.index + 1)
        save = partial(export, self.window, self._setup, self._record)
        heading = Row(
            Button("back", "", self.back, icon="cross", tip=_("Back")),
            Button("export", "", save, icon="save", tip=_("Export as GCG"))
            if self._can_export
            else None,
            Label(place, BODY.strong, align="right", lines=1).growing(),
            Button(
                "earlier",
                "",
                lambda: self._go_to(self.index - 1),
                icon="left",
                why_not=None if self.index else _("This is the first turn."),
                tip=_("Earlier"),
            ),
            Button(
                "later",
                "",
                lambda: self._go_to(self.index + 1),
                icon="right",
                why_not=None if self.index < last else _("This is the last turn."),
                tip=_("Later"),
            ),
            gap=6,
        ).unmirrored()
        shown = [summary(self.reviewer, self._go_to)] if self.shows_summary else self._moves()
        moves = Panel(*shown, pad=GAP if compact else 1.5 * GAP)
        chart = Panel(
            ScoreChart(self.steps, self.index, self._go_to).sized(height=44 if compact else 120),
            legend(names, step.totals),
            pad=GAP,
            gap=4,
        )
        hints = [
            ("← →", pgettext("key does", "Step")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        body = beside_board(
            self,
            Painted(self._paint_board),
            Column(
                heading, self._tools(), moves.growing(), None if self._is_open else chart, gap=6
            ),
        )
        return Column(body.growing(), Strip(self._prompt(), hints), gap=0)
