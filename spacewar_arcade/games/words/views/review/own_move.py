"""Lets a player lay any move in a reviewed position, to compare it with the best."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from arcade import key

from spacewar_arcade.games.words.bots.valued_move import TurnChoice
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.state import ChallengeRule, Exchange, Pass, Place
from spacewar_arcade.games.words.rules.typed_move import read_move
from spacewar_arcade.games.words.views import panels, spoken
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.play.board_control import BoardControl
from spacewar_arcade.games.words.views.play.dialogs import TYPING_EXPLANATION, ExchangeDialog
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.games.words.views.play.rack_control import RackControl
from spacewar_arcade.games.words.views.play.side_panel import (
    tool_button,
    why_no_exchange,
    why_no_recall,
)
from spacewar_arcade.i18n import Message, _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.typed_move import TYPING_KEYS, TypedMoveDialog, typing_button
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import Button, Column, Label, Panel, Row, Scroll, Strip, Widget

AddMove = Callable[[TurnChoice], object]

_BUTTON_BY_KEY = {key.DELETE: "recall", key.F3: "exchange", key.F4: "pass"}


def _with_challenges(seen: Observation, rule: ChallengeRule) -> Observation:
    setup = seen.setup
    return replace(seen, setup=replace(setup, club=replace(setup.club, challenge=rule)))


def typing_dialog(seen: Observation, add: AddMove) -> Dialog:
    # Where there are challenges, a word need not be in the list. So a bluff can be tried too.
    read = partial(read_move, seen=_with_challenges(seen, "free"))
    return TypedMoveDialog(TYPING_EXPLANATION, read, add)


class OwnMoveScreen(Screen):
    """Lets the player lay a move. It then goes back to `origin`, and gives the move to `add`."""

    game_id = INFO.id

    def __init__(self, seen: Observation, origin: Screen, add: AddMove) -> None:
        super().__init__()
        self.origin = origin
        self._add = add
        # With no challenges, each word is marked as valid or not while it is laid.
        self.pending = PendingMove(_with_challenges(seen, "void"))
        self.pending.move_cursor(0, 0)
        self._hand = Hand(self.pending, self._changed, self._submit)
        self._refusal: Message | None = None
        self._tiles_told = self.pending.tiles  # A listener has heard that these are laid.
        self.layer.focus_key = "board"

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.pending.seen.rules)

    def _changed(self, refusal: Message | None = None) -> None:
        narrator = self.window.narrator
        if refusal:
            self.window.speaker.interface("refuse")
            narrator.announce(refusal)
        elif set(self.pending.tiles) - set(self._tiles_told):
            narrator.announce(spoken.echo_words(self.pending))
        self._tiles_told = self.pending.tiles
        self._refusal = refusal
        self.layer.focus_key = "board"
        self.refresh()

    def _finish(self, move: TurnChoice) -> None:
        super().back()
        self._add(move)

    @property
    def _misplacement(self) -> Message | None:
        """Returns why the tiles make no move. A word that is not in the list still makes one."""
        verdict = self.pending.verdict
        return None if verdict.words else verdict.fault

    def _submit(self) -> None:
        if fault := self._misplacement:
            self._changed(fault)
        else:
            self._finish(Place(self.pending.tiles))

    def _recall(self) -> None:
        self.pending.recall()
        play_sound("lift")
        self._changed()

    def _exchange(self) -> None:
        faces = [piece.face for piece in self.pending.pieces]
        seen = self.pending.seen
        self.open(ExchangeDialog(seen, faces, lambda tiles: self._finish(Exchange(tiles))))

    def _type_move(self) -> None:
        self.open(typing_dialog(self.pending.seen, self._finish))

    def back(self) -> None:
        if self.pending.tiles:
            self._recall()
        else:
            super().back()

    def handle_letter(self, letter: str) -> bool:
        if letter not in TYPING_KEYS:
            return False
        self._type_move()
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.BACKSPACE and self.pending.take_back():
            play_sound("lift")
            self._changed()
            return True
        button = self.layer.controls.get(_BUTTON_BY_KEY.get(symbol, ""))
        if button is None:
            return False
        if isinstance(button.tip, Message) and button.disabled:
            self._changed(button.tip)
        else:
            button.activate()
        return True

    def _paint_board(self, canvas: Canvas, grid: BoardPainter) -> None:
        grid.paint(canvas, self.pending.seen.board.tiles)

    def paint_live(self, canvas: Canvas) -> None:
        self._hand.paint_held(canvas)

    def _tools(self) -> Widget:
        no_exchange = why_no_exchange(self.pending.seen)
        return Row(
            tool_button("recall", _("Recall"), "replay", self._recall, why_no_recall(self.pending)),
            tool_button("exchange", _("Exchange"), "exchange", self._exchange, no_exchange),
            tool_button("pass", _("Pass"), "skip", partial(self._finish, Pass())),
            gap=5,
            align="fill",
        )

    def _side_panel(self) -> Widget:
        pending = self.pending
        if pending.tiles:
            notes = panels.verdict_rows(pending)
        else:
            notes = [Label(_("Unseen tiles"), SMALL.strong, "muted")]
            notes += panels.unseen_tiles(pending.seen)
        heading = Row(
            Button("back", "", super().back, icon="left", tip=_("Back")),
            Label(_("Your own move"), HEADING, lines=1).growing(),
            typing_button(self._type_move),
        )
        add = Button(
            "add",
            _("Compare it"),
            self._submit,
            icon="check",
            primary=True,
            small=self.is_compact,
            why_not=self._misplacement,
        )
        return Column(
            heading,
            Panel(Scroll("notes", *notes, gap=3).growing(), pad=GAP).growing(),
            RackControl(self._hand, hidden=0),
            self._tools(),
            add,
            gap=5 if self.is_compact else GAP,
        )

    def _prompt(self) -> object:
        if not self.pending.tiles:
            return _("Drag tiles, or click a square and type.")
        if fault := self._misplacement:
            return fault
        if self.pending.verdict.fault:
            return _("A word is not in the word list. The move is valued as if it stood.")
        return _("Compare the move when you are ready.")

    def build(self) -> Widget:
        side = self._side_panel()
        board = BoardControl(self._hand, self._paint_board, is_busy=False)
        hints = [
            (keys.enter(), pgettext("key does", "Compare")),
            (keys.space(), pgettext("key does", "Turn")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        if self._refusal:
            strip = Strip(self._refusal, hints, "danger", verbatim=True)
        else:
            strip = Strip(self._prompt(), hints)
        return Column(beside_board(self, board, side).growing(), strip, gap=0)
