"""Stepping through a game, with the best moves beside those that were played."""

from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path

from arcade import Rect

from spacewar_arcade.engine.bots import work_on
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.content.variants import file_name
from spacewar_arcade.games.words.drawing.painter import Grid, paint_score
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.review import alternatives
from spacewar_arcade.games.words.review.gcg import Record, write_gcg
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.score_chart import ScoreChart, legend
from spacewar_arcade.i18n import _, msg, ngettext, pgettext, signed
from spacewar_arcade.storage.files import free_name, reason, safe_name, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.help import Page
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
from spacewar_arcade.ui.window import Window

_SLICE = 0.02


def records_folder(home: Home) -> Path:
    return home.folders.data / "records"


def export(window: Window, setup: Setup, record: Record) -> None:
    stem = safe_name(file_name(setup.rules_id)).replace("{", "(").replace("}", ")")
    try:
        path = free_name(records_folder(window.home), stem + "-{:03}.gcg")
        write_atomically(path, write_gcg(setup, record.names, record.turns).encode())
    except OSError as error:
        window.notices.add(msg("The game cannot be exported: {reason}.", reason=reason(error)))
    else:
        window.notices.add(msg("The game was exported as {path}", path=path))
    window.redraw()


class ReviewView(Screen):
    game_id = INFO.id

    def __init__(
        self,
        setup: Setup,
        record: Record,
        origin: Screen,
        first: int = 0,
        can_export: bool = False,
    ) -> None:
        super().__init__()
        self._setup = setup
        self._record = record
        self.origin = origin
        self._can_export = can_export
        self.steps = alternatives.steps(setup.rules, len(record.names), record.turns)
        self.layer.focus_key = "played"
        self._go_to(first)

    def _go_to(self, index: int) -> None:
        self.index = max(0, min(len(self.steps) - 1, index))
        self.step = step = self.steps[self.index]
        self.shown = step.turn
        self.choices: alternatives.Choices | None = None
        self._work: Generator[None, None, alternatives.Choices] | None = None
        if alternatives.has_choices(self._setup.rules, step.turn):
            lexicon = lexicon_of(self._setup.lexicon)
            self._work = alternatives.choices(
                self._setup.rules, lexicon, step, self._setup.family_filter
            )
            self.advance(0)
        self.refresh()

    def advance(self, seconds: float) -> None:
        if not self._work:
            return
        self.window.wake()
        if done := work_on(self._work, _SLICE):
            self.choices, self._work = done[0], None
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
            word, was_played = grid.around(turn.words[0]), turn is self.step.turn
            ink = look().accent if was_played else look().skin.good
            canvas.box(inset(word, -2), ink, grid.pitch * 0.2, stroke=2.5)
            spot = grid.clear_spot(turn.words[0], self.step.board.plus(turn.tiles).squares)
            paint_score(canvas, spot, signed(turn.score), "" if was_played else "hint", ink)

    def _row(self, key: str, turn: Turn) -> Widget:
        return Tile(
            key,
            partial(self._show, turn),
            panels.move_row(turn, self._setup.rules.alphabet),
            selected=turn is self.shown,
            pad=5,
        )

    def _verdict(self) -> str:
        turn, found = self.step.turn, self.choices
        if found is None:
            is_unknown = turn.kind in alternatives.CHOICES and not self._work
            return _("The rack is not known.") if is_unknown else _("Step through the game.")
        if any(step.turn.kind == "withdrawal" for step in self.steps[self.index + 1 :][:1]):
            return _("This word was challenged, and withdrawn.")
        if alternatives.is_partial(self._setup.rules, self.step):
            return _("Only part of the rack is known, so better moves may be missing.")
        if not found.best:
            return _("No word could be played.")
        missed = found.best[0].score - turn.score
        if missed <= 0:
            return _("No move scored more.")
        return ngettext(
            "The top move scored {count} point more.",
            "The top move scored {count} points more.",
            missed,
        )

    def build(self) -> Widget:
        step, names, compact = self.step, self._record.names, self.is_compact
        turn, last = step.turn, len(self.steps) - 1
        place = _("{number} of {count}", number=self.index + 1, count=last + 1)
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
        )
        best = self.choices.best if self.choices else ()
        count = self.choices.legal_moves if self.choices else 0
        moves = Panel(
            Row(
                Label(names[turn.seat], BODY.strong, "accent", lines=1, verbatim=True).growing(),
                panels.small_tiles(self._setup.rules, turn.rack[:7], 24),
            ),
            Scroll(
                f"moves-{self.index}",
                self._row("played", turn),
                Label(
                    ngettext(
                        "{count} move was possible:",
                        "{count} moves were possible. The best:",
                        count,
                    ),
                    SMALL,
                    "muted",
                )
                if best
                else None,
                *(self._row(f"best-{n}", move) for n, move in enumerate(best)),
                *panels.meanings(self._setup, self.shown.words[:1]),
                gap=4,
            ).growing(),
            pad=GAP if compact else 1.5 * GAP,
        )
        chart = Panel(
            ScoreChart(self.steps, self.index, self._go_to).sized(height=64 if compact else 120),
            legend(names, step.totals),
            pad=GAP,
            gap=4,
        )
        hints = [
            ("← →", pgettext("key does", "Step")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        body = beside_board(
            self, Painted(self._paint_board), Column(heading, moves.growing(), chart, gap=6)
        )
        return Column(body.growing(), Strip(self._verdict(), hints), gap=0)
