"""The screen of a packaged game's match: its board, the players beside it, and the strip."""

from collections.abc import Sequence
from typing import Any

from spacewar_arcade.engine.packaged.checks import must_be
from spacewar_arcade.engine.packaged.contract import Seen
from spacewar_arcade.engine.packaged.faults import BrokenGame
from spacewar_arcade.engine.packaged.games import PackagedTurnGame
from spacewar_arcade.engine.packaged.variants import title_of
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.match.view import Animation, MatchView, ViewHost
from spacewar_arcade.ui.packaged.board import Board
from spacewar_arcade.ui.packaged.grid import Cell, Grid, Piece
from spacewar_arcade.ui.packaged.views import running_view_of, view_class
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Column, Icon, Label, Panel, Row, Space, Strip, Widget

_SIDE_WIDTH = 210
_PIECE = 22
_MOST_CELLS_TOLD = 12
# A position stays for these seconds, so that each move can be followed.
_BETWEEN_MOVES = 0.5
_AT_THE_END = 1.5


class _Pause:
    def __init__(self, seconds: float) -> None:
        self._seconds_left = seconds

    def advance(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        return self._seconds_left > 0


def _make_room_for_grids(widget: Widget) -> bool:
    """Lets each row and column around a grid grow with it. Returns whether there is a grid."""
    if isinstance(widget, Grid):
        return True
    holders = [part for part in widget.parts if _make_room_for_grids(part)]
    if holders:
        widget.growing(max(part.grow for part in holders))
    return bool(holders)


class BoardView(MatchView[Any, Seat, Seen]):
    def __init__(self, game: PackagedTurnGame, flow: ViewHost[Any, Seat, Seen]) -> None:
        super().__init__(flow)
        self._game = game
        self._names: dict[str, str] = {}  # of the cells as they were last built, by key
        self._names_seen_by = self.table.seat
        self._changed: dict[str, str] = {}  # those that the last move has changed
        self._has_moved = False
        self._look_through_next_player()
        board_class = view_class(game, Board)
        self.board = board_class.__new__(board_class)
        self.board.frame_of_arcade = self
        with running_view_of(game):
            board_class.__init__(self.board)
            self.board.on_change()

    @property
    def names(self) -> list[str]:
        names: list[str] = self._game.options.seat_names(self.table.players, self.table.names)
        return names

    def _look_through_next_player(self) -> None:
        """With nothing to hide, people at one computer need no screen between their turns."""
        if not self._game.rules.has_secrets:
            self.table.hand_over()
        self.seen = self.table.observe()

    def table_changed(self) -> None:
        super().table_changed()
        self._has_moved = True
        self._look_through_next_player()
        self.board.on_change()

    def play_if_due(self, move: Any) -> None:
        if self.table.seat in self.table.awaited and not self.animation:
            self.play(move)

    def animate(self, events: Sequence[Seat]) -> Animation | None:
        self.window.speaker.interface("move")
        if self.table.outcome:
            return _Pause(_AT_THE_END)
        if self.table.seat in self.table.awaited:
            return None
        return _Pause(_BETWEEN_MOVES)

    def _mark_changed_cells(self, board: Widget) -> None:
        """A package says nothing of its moves, so they are shown by the cells that they change."""
        cells = [widget for widget in board.walk() if isinstance(widget, Cell)]
        names = {cell.key: cell.own_name() for cell in cells}
        if self._has_moved:
            self._changed = {
                key: name for key, name in names.items() if self._names.get(key, name) != name
            }
        # What differs between two seats' views would give a secret away.
        if self._game.rules.has_secrets and self._names_seen_by != self.table.seat:
            self._changed = {}
        self._has_moved = False
        self._names = names
        self._names_seen_by = self.table.seat
        for cell in cells:
            cell.has_changed = cell.key in self._changed

    def words_for(self, events: Sequence[Seat]) -> Sequence[object]:
        prompt = super().words_for(events)  # This builds the board anew.
        return [*list(self._changed.values())[:_MOST_CELLS_TOLD], *prompt]

    def _player_row(self, seat: Seat, name: str) -> Widget:
        is_to_move = seat == self.seen.turn
        label = Label(
            name,
            BODY.strong if is_to_move else BODY,
            "text" if is_to_move else "muted",
            lines=2,
            verbatim=True,
        )
        marker = Icon("play", "accent", 14) if is_to_move else None
        return Row(Piece(seat).sized(_PIECE, _PIECE), label.growing(), marker)

    def _side_panel(self) -> Widget:
        variant = title_of(self.seen.variant_id, self.seen.variant)
        heading = Column(
            Label(self._game.info.title, HEADING, "accent", lines=3),
            Label(variant, SMALL, "muted", lines=2),
            gap=0,
        )
        players = [self._player_row(seat, name) for seat, name in enumerate(self.names)]
        buttons = Row(Space(), *self.help_and_pause())
        panel = Panel(heading, *players, Space(), buttons, gap=1.5 * GAP)
        return panel.sized(_SIDE_WIDTH * look().font_scale)

    def _prompt(self) -> object:
        turn = self.seen.turn
        if turn is None:
            return _("Game over")
        name = self.names[turn]
        if turn != self.table.seat or turn not in self.table.awaited:
            return _("{name} is thinking…", name=name)
        prompt = self.board.prompt() or _("Your turn")
        if len(self.table.humans) > 1:
            return _("{name}: {text}", name=name, text=prompt)
        return prompt

    def _board(self) -> Widget:
        widget = self.board.build()
        if not isinstance(widget, Widget):
            method = f"{type(self.board).__name__}.build()"
            raise BrokenGame(self.game_id, must_be(method, "Grid(…) | Column(…) | Row(…)"))
        self._mark_changed_cells(widget)
        if _make_room_for_grids(widget):
            return Panel(widget)
        return Panel(Space(), widget, Space())

    def build_table(self) -> Widget:
        space = GAP if self.is_compact else 2 * GAP
        body = Row(self._board().growing(), self._side_panel(), gap=space, align="fill")
        hints = [
            (keys.enter(), pgettext("key does", "Choose")),
            (keys.escape(), pgettext("key does", "Pause")),
            ("F1", pgettext("key does", "Help")),
        ]
        strip = Strip(self.refusal or self._prompt(), hints, "danger" if self.refusal else "text")
        return Column(Column(body.growing(), pad=space).growing(), self.footer(strip), gap=0)
