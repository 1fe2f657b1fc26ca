"""A word game being played."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from arcade import key

from spacewar_arcade.engine.bots import work_on
from spacewar_arcade.engine.rules import ONLOOKER, Seat
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.bots.expert import ranked
from spacewar_arcade.games.words.drawing.arrival import Arrival, sound
from spacewar_arcade.games.words.drawing.painter import Grid
from spacewar_arcade.games.words.rules.board import ACROSS, DOWN, Word
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import Draft
from spacewar_arcade.games.words.rules.state import (
    AskForHint,
    Exchange,
    Move,
    Pass,
    Place,
    Resign,
    Turn,
)
from spacewar_arcade.games.words.rules.turns import exchange_fault
from spacewar_arcade.games.words.views import panels, prompts
from spacewar_arcade.games.words.views.dialogs import ExchangeDialog
from spacewar_arcade.games.words.views.hand import BoardControl, Hand, RackControl
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.i18n import Message, _, msg, nmsg, number, pgettext
from spacewar_arcade.ui.controllers import Command
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.dialogs.letters import LetterPicker
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Button, Column, Label, Panel, Row, Scroll, Widget
from spacewar_arcade.ui.widgets.base import ENTER

_BOT_PAUSE = 0.45
_HINTS = 5


class GameView(MatchView[Move, Turn, Observation]):
    def __init__(self, flow: MatchFlow[Move, Turn, Observation]) -> None:
        super().__init__(flow)
        self.layer.focus_key = "board"
        self.shows_unseen = False
        self._hands: dict[Seat, Hand] = {}
        self._idle = 0.0
        self._wants_hint = False
        self.table_changed()
        if self.seen.setup.lexicon.stands_in and self.table.humans:
            notice = msg("Your word list differs from the host’s, and the host’s decides.")
            self.window.notices.add(notice)

    def table_changed(self) -> None:
        super().table_changed()
        rivals = set(self.table.humans).intersection(self.seen.playing) - {self.table.seat}
        if rivals and self.table.seat not in self.table.awaited and not self.seen.ending:
            if hand := self._hands.get(self.table.seat):
                hand.draft.follow(self.seen)
            self.table.look_away()
            self.seen = self.table.observe()
        seat = self.table.seat
        own = self.seen if self.table.humans else replace(self.seen, seat=ONLOOKER)  # no rack
        if seat not in self._hands:
            self._hands[seat] = Hand(Draft(own), self._draft_changed, self._submit)
        self.hand = self._hands[seat]
        self.draft = self.hand.draft
        self.draft.follow(own)
        self._note: tuple[Message, Ink] | None = None
        self._chosen_move: int | None = None
        self._hints: list[Move] = []
        self._hinting: Generator[None, None, list[Move]] | None = None
        self._idle = 0.0
        self.layer.focus_key = "board"
        if self._wants_hint and seat in self.seen.assisted:
            self._wants_hint = False
            self._hint()

    @property
    def names(self) -> list[str]:
        return labels.player_names(self.seen.setup.names, self.table.players)

    @property
    def arrival(self) -> Arrival | None:
        return self.animation if isinstance(self.animation, Arrival) else None

    @property
    def _why_not_now(self) -> Message | None:
        is_mine = self.seen.to_move == self.table.seat and self.table.seat in self.table.awaited
        return None if is_mine else msg("It is not your turn.")

    def animate(self, events: Sequence[Turn]) -> Arrival:
        return Arrival(events, events[0].seat in self.table.humans, self.seen)

    def bots_may_move(self) -> bool:
        return self._idle >= _BOT_PAUSE

    def advance(self, seconds: float) -> None:
        if self.table.is_due and not self.animation:
            self._idle += seconds * self.window.home.computer.values.animation_speed / 100
            self.window.wake()
        if self._hinting:
            self._think_of_hints(self._hinting)
        super().advance(seconds)

    def hand_over_words(self, seat: Seat) -> tuple[str, str]:
        return _("Pass the computer"), _("Everyone else, look away: a rack is secret.")

    def introduce(self, seat: Seat) -> Widget:
        names, turns = self.names, self.seen.turns[-(len(self.seen.playing) - 1) :]
        return Column(
            Label(names[seat], HEADING, "accent", "centre", lines=1, verbatim=True),
            panels.score_cards(self.seen, names, self.seen.scores, seat),
            Scroll(
                "since",
                *(
                    panels.move_row(turn, self.seen.rules.alphabet, names[turn.seat])
                    for turn in turns
                ),
                gap=2,
            ),
        )

    def refuse(self, reason: Message) -> None:
        self._draft_changed(reason)

    def _draft_changed(self, refusal: Message | None = None) -> None:
        if refusal:
            self.window.speaker.interface("refuse")
        self.end_animation()
        self.window.block_input(0)  # whoever is laying tiles is looking at the board
        self._note, self._chosen_move = (refusal, "danger") if refusal else None, None
        self.layer.focus_key = "board"
        self.refresh()

    def _submit(self) -> None:
        if self.animation:
            self.end_animation()
        else:
            self.play(Place(self.draft.tiles))

    def _shuffle(self) -> None:
        self.draft.shuffle(Random())
        sound("shuffle")
        self._draft_changed()

    def _recall(self) -> None:
        self.draft.recall()
        sound("lift")
        self._draft_changed()

    def _exchange(self) -> None:
        faces = [piece.face for piece in self.draft.pieces]
        self.open(ExchangeDialog(self.seen, faces, lambda tiles: self._give_up(Exchange(tiles))))

    def _give_up(self, move: Move) -> None:
        self.draft.recall()
        self.play(move)

    def _pass(self) -> None:
        ends = self.seen.passing_ends_it
        text = (
            msg("That will end the game.")
            if ends
            else msg("You keep your tiles and score nothing.")
        )
        action = partial(self._give_up, Pass())
        self.open(Question(msg("Pass this turn?"), text, msg("Pass"), action, harmless=not ends))

    def _resign(self) -> None:
        text = msg("Your tiles go back in the bag, and the others play on without you.")
        if len(self.seen.playing) == 2:
            text = msg("That ends the game, and the other player wins.")
        self.open(Question(msg("Resign?"), text, msg("Resign"), partial(self._give_up, Resign())))

    def _hint(self) -> None:
        if self._hints:
            self._hints.append(self._hints.pop(0))
            self._show_hint()
        elif self.table.seat in self.seen.assisted:
            self._hinting = self._hinting or ranked(self.seen, _HINTS)
        else:
            text = msg(
                "Your game is then marked as assisted, and does not count for the best results."
            )
            self.open(Question(msg("Take a hint?"), text, msg("Show it"), self._take_first_hint))

    def _take_first_hint(self) -> None:
        self._wants_hint = True
        self.play(AskForHint())

    def _think_of_hints(self, work: Generator[None, None, list[Move]]) -> None:
        self.window.wake()
        if done := work_on(work, 3 * self.thinking_time):
            self._hinting, self._hints = None, done[0]
            self._show_hint()

    def _show_hint(self) -> None:
        move, note = self._hints[0], msg("Hint: pass.")
        self.draft.lay_all(move.tiles if isinstance(move, Place) else ())
        if isinstance(move, Place):
            text, score = self.draft.verdict.words[0][0].text, self.draft.verdict.score
            note = nmsg(
                "Hint: {word} for {count} point.",
                "Hint: {word} for {count} points.",
                score,
                word=text,
            )
        elif isinstance(move, Exchange):
            note = msg("Hint: exchange {tiles}.", tiles=" ".join(move.tiles))
        sound("hint")
        self._draft_changed()
        self._note = note, "accent"

    def back(self) -> None:
        if self.draft.tiles and not self.is_handing_over:
            self._recall()
        else:
            super().back()

    def button_commands(self) -> dict[str, Command]:
        if self.is_handing_over or not self.draft.pieces:
            return {}
        return {"righttrigger": Command(pgettext("key does", "Lay tiles"), self._pick_letters)}

    def _pick_letters(self) -> None:
        def offer() -> list[str]:
            faces = [piece.face for piece in self.draft.pieces if not piece.laid]
            others = self.seen.rules.alphabet if BLANK in faces else ()
            return list(dict.fromkeys((*(face for face in faces if face != BLANK), *others)))

        def written() -> str:
            words = self.draft.verdict.words
            return (
                "".join(tile.letter for tile in self.draft.tiles) if not words else words[0][0].text
            )

        self.end_animation()
        self.layer.focus_key = "board"
        erase = partial(self.handle_key, key.BACKSPACE, 0)
        self.open(LetterPicker(offer, written, lambda letter: self.hand.type(letter, False), erase))

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        controls = self.layer.controls
        buttons = {
            key.F2: "shuffle",
            key.DELETE: "recall",
            key.F3: "exchange",
            key.F4: "pass",
            key.F6: "hint",
        }
        if self.animation and symbol in (*ENTER, key.SPACE):
            self.end_animation()
        elif button := controls.get(buttons.get(symbol, "")):
            self.end_animation()
            if not button.disabled:
                button.activate()
            elif isinstance(button.tip, Message):
                self.refuse(button.tip)
        elif symbol == key.BACKSPACE and self.draft.take_back():
            sound("lift")
            self._draft_changed()
        else:
            return False
        return True

    @property
    def _turns_shown(self) -> Sequence[Turn]:
        """A move that is still arriving is not on the score sheet yet."""
        return self.seen.turns[
            : len(self.seen.turns) - len(self.arrival.turns if self.arrival else ())
        ]

    @property
    def _marked_move(self) -> Turn | None:
        turns = self._turns_shown
        if self._chosen_move is not None:
            return turns[self._chosen_move]
        return None if self.arrival else next((t for t in reversed(turns) if t.tiles), None)

    def _choose_move(self, index: int) -> None:
        self._chosen_move = index
        self.refresh()

    def _paint_board(self, canvas: Canvas, grid: Grid) -> None:
        arriving, marked = self.arrival.turn.tiles if self.arrival else (), self._marked_move
        lying = (tile for tile in self.seen.board.tiles if tile not in arriving)
        grid.paint(canvas, lying, marked.tiles if marked else ())

    def paint_live(self, canvas: Canvas) -> None:
        if "board" in self.layer.controls:
            if self.arrival:
                self.arrival.paint(canvas, self.hand.board.grid, self._cards.rect)
            self.hand.paint_held(canvas)

    def build_table(self) -> Widget:
        seen, arrival = self.seen, self.arrival
        totals = {turn.seat: turn.total for turn in self._turns_shown}
        scores = [totals.get(seat, 0) for seat in range(len(seen.scores))]
        to_move = arrival.turn.seat if arrival else seen.to_move
        marked = None if seen.outcome and not arrival else to_move
        self._cards = panels.score_cards(seen, self.names, scores, marked)
        note_height = look().height_of("\n" if self.is_compact else "\n\n", SMALL) + 4
        hidden = seen.rack_sizes[to_move] if self.table.seat < 0 else 0
        side = Column(
            self._cards,
            self._lists().growing(),
            Panel(Scroll("note", *self._note_rows(), gap=2).sized(height=note_height), pad=GAP),
            *(
                (RackControl(self.hand, hidden), self._buttons())
                if self.table.humans
                else (panels.racks(seen, self.names),)
            ),
            gap=5 if self.is_compact else GAP,
        )
        board = BoardControl(self.hand, self._paint_board, arrival is not None)
        is_waiting = self._why_not_now is not None
        strip = prompts.strip(seen, self.names, self.draft, self._note, arrival, is_waiting)
        return Column(beside_board(self, board, side).growing(), self.footer(strip), gap=0)

    def _lists(self) -> Widget:
        def show(unseen: bool) -> None:
            self.shows_unseen = unseen
            self.refresh()

        seen, unseen = self.seen, self.shows_unseen
        bag = _("Bag: {count}", count=number(seen.bag_size))
        tabs = Row(
            Button(
                "moves", _("Moves"), partial(show, False), small=True, selected=not unseen
            ).growing(),
            Button(
                "unseen",
                bag,
                partial(show, True),
                small=True,
                selected=unseen,
                tip=_("Show the unseen tiles"),
            ).growing(),
            Button(
                "resign",
                "",
                self._resign,
                icon="flag",
                small=True,
                why_not=self._why_not_now,
                tip=_("Resign"),
            ),
            *self.help_and_pause(),
            gap=4,
        )
        if unseen:
            body = Scroll("tiles", *panels.unseen_tiles(seen), gap=3)
        else:
            rows = panels.move_list(
                self._turns_shown,
                seen.rules.alphabet,
                self.names,
                self._chosen_move,
                self._choose_move,
            )
            body = Scroll(f"moves-{len(seen.turns)}", *rows, gap=3)
        return Panel(tabs, body.growing(), pad=6 if self.is_compact else GAP, gap=6)

    def _note_rows(self) -> list[Widget]:
        draft, board, marked = self.draft, self.seen.board, self._marked_move
        if draft.tiles and self._chosen_move is None:
            return panels.verdict_rows(draft.verdict)
        words: Sequence[Word] = marked.words if marked else ()
        if draft.cursor and board.at(*draft.cursor) and self._chosen_move is None:
            runs = (board.run_through(draft.cursor, step) for step in (ACROSS, DOWN))
            words = [
                Word("".join(t.letter for t in run), 0, 0, False, 0) for run in runs if run[1:]
            ]
        nothing = Label(_("Click a word to see what it means."), SMALL, "muted")
        return panels.meanings(self.seen.setup, words) or [nothing]

    def _buttons(self) -> Widget:
        small, not_now, verdict = self.is_compact, self._why_not_now, self.draft.verdict
        no_rack = None if self.draft.pieces else not_now
        none_laid = None if self.draft.tiles else msg("You have no tiles on the board.")
        no_bag = not_now or exchange_fault(1, self.seen.bag_size)
        rows = (
            (
                Button(
                    "shuffle",
                    _("Shuffle"),
                    self._shuffle,
                    icon="shuffle",
                    small=True,
                    why_not=no_rack,
                ),
                Button(
                    "recall",
                    _("Recall"),
                    self._recall,
                    icon="replay",
                    small=True,
                    why_not=none_laid,
                ),
                Button("hint", _("Hint"), self._hint, icon="hint", small=True, why_not=not_now),
            ),
            (
                Button(
                    "exchange",
                    _("Exchange"),
                    self._exchange,
                    icon="exchange",
                    small=True,
                    why_not=no_bag,
                ),
                Button("pass", _("Pass"), self._pass, icon="skip", small=True, why_not=not_now),
                Button(
                    "play",
                    pgettext("a word", "Play"),
                    self._submit,
                    icon="check",
                    primary=True,
                    small=small,
                    why_not=not_now or verdict.fault,
                ),
            ),
        )
        return Column(
            *(Row(*(b.growing() for b in row), gap=5, align="fill") for row in rows), gap=5
        )
