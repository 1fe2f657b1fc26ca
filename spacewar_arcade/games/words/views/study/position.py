"""Lets a player set up a position, to see its best moves or to play on from it."""

from collections.abc import Sequence
from functools import partial

from arcade import key

from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.rules.board import text_of
from spacewar_arcade.games.words.rules.position_builder import PositionBuilder
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.play.board_control import BoardControl
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.games.words.views.review.screen import PlayOn, ReviewView
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import ask_before_losing
from spacewar_arcade.ui.dialogs.letters import LetterPicker
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Strip,
    TextBuffer,
    TextField,
    Widget,
    field,
)

_LETTERS_ECHOED = 8  # of those laid last, in the controller's letter picker


class PositionEditor(Screen):
    game_id = INFO.id

    def __init__(self, setup: Setup, origin: Screen, play_on: PlayOn) -> None:
        super().__init__()
        self._setup = setup
        self.origin = origin
        self._play_on = play_on
        no_move = Turn(seat=0, kind="pass", score=0, total=0)
        self.builder = PositionBuilder(
            verdicts.position_before(setup, seats=2, before=(), turn=no_move)
        )
        self._hand = Hand(self.builder, self._changed, partial(self._focus, "rack"))
        self._rack = TextBuffer(most=40)
        self._scores = (TextBuffer("0", most=6), TextBuffer("0", most=6))
        self._refusal: Message | None = None
        self.layer.focus_key = "board"

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._setup.rules)

    def _changed(self, refusal: Message | None = None, focus: str = "board") -> None:
        if refusal:
            self.window.speaker.interface("refuse")
            self.window.narrator.announce(refusal)
        self._refusal = refusal
        self.layer.focus_key = focus
        self.refresh()

    def _focus(self, focus: str) -> None:
        self._changed(focus=focus)

    def _record(self) -> GameRecord | None:
        """Returns a game that leads to the position, or None after saying what is wrong."""
        rack = self.builder.rack_of(self._rack.text)
        try:
            scores = [int(typed.text.strip() or 0) for typed in self._scores]
        except ValueError:
            self._changed(msg("A score is a whole number."), "score-0")
            return None
        if fault := self.builder.fault(rack):
            self._changed(fault, "rack")
            return None
        # The last turn only carries the rack, whose move is still to be made.
        to_play = Turn(seat=0, kind="pass", score=0, total=scores[0], rack=rack)
        turns = (*self.builder.turns(scores), to_play)
        return GameRecord((_("Player {number}", number=1), _("Player {number}", number=2)), turns)

    def _analyse(self) -> None:
        if record := self._record():
            last = len(record.turns) - 1
            self.window.show(
                ReviewView(self._setup, record, self, self._play_on, last, is_open=True)
            )

    def _play(self) -> None:
        if record := self._record():
            self._play_on(self._setup, record, len(record.turns) - 1)

    def _clear(self) -> None:
        self.builder.recall()
        self._changed()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.BACKSPACE and self.builder.take_back():
            self._changed()
            return True
        return False

    def button_commands(self) -> dict[str, Command]:
        return {"righttrigger": Command(pgettext("key does", "Lay tiles"), self._pick_letters)}

    def _pick_letters(self) -> None:
        rules = self._setup.rules

        def offer() -> list[str]:
            return [rules.spelt(tile) for tile in rules.alphabet]

        def written() -> str:
            latest = self.builder.tiles[-_LETTERS_ECHOED:]
            return rules.spelt(text_of(latest))

        write = partial(self._hand.type, as_blank=False)
        erase = partial(self.handle_key, key.BACKSPACE, modifiers=0)
        self.open(LetterPicker(offer, written, write, erase))

    def back(self) -> None:
        if self.builder.tiles:
            ask_before_losing(self, msg("The position will be lost."), super().back)
        else:
            super().back()

    def paint_live(self, canvas: Canvas) -> None:
        self._hand.paint_held(canvas)

    def _side_panel(self) -> Widget:
        yours, theirs = self._scores
        form = Scroll(
            "form",
            Label(
                _("Click a square and type. Shift lays a blank, and a click takes a tile off."),
                SMALL,
                "muted",
            ),
            field(_("Your rack"), TextField("rack", self._rack, partial(self._focus, "score-0"))),
            field(_("Your score"), TextField("score-0", yours, partial(self._focus, "score-1"))),
            field(_("Their score"), TextField("score-1", theirs, partial(self._focus, "analyse"))),
            Button("clear", _("Clear the board"), self._clear, icon="cross", small=True),
        )
        return Column(
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                Label(_("A position"), HEADING, lines=1).growing(),
            ),
            Panel(form.growing(), pad=1.5 * GAP).growing(),
            Row(
                Button("play-on", _("Play from here"), self._play, icon="play").growing(),
                Button(
                    "analyse", _("Best moves"), self._analyse, icon="hint", primary=True
                ).growing(),
                align="fill",
            ),
        )

    def build(self) -> Widget:
        side = self._side_panel()
        board = BoardControl(self._hand, lambda canvas, grid: grid.paint(canvas), is_busy=False)
        hints = [
            (keys.space(), pgettext("key does", "Turn")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        if self._refusal:
            strip = Strip(self._refusal, hints, "danger")
        else:
            strip = Strip(_("Lay out the board, and type your rack."), hints)
        return Column(beside_board(self, board, side).growing(), strip, gap=0)
