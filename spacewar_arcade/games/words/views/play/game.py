"""A word game being played."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from arcade import key

from spacewar_arcade.engine.rules import HUMAN, ONLOOKER, Seat
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content.lexicons.definitions import read_definitions_ahead
from spacewar_arcade.games.words.drawing.arrival import MoveArrival
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import text_of
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.state import (
    AskForHint,
    Exchange,
    Move,
    NoteTime,
    Pass,
    Place,
    Resign,
    Turn,
)
from spacewar_arcade.games.words.rules.typed_move import read_move
from spacewar_arcade.games.words.search import loading
from spacewar_arcade.games.words.views import panels, spoken
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.play import prompts, side_panel
from spacewar_arcade.games.words.views.play.board_control import BoardControl
from spacewar_arcade.games.words.views.play.dialogs import TYPING_EXPLANATION, ExchangeDialog
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.games.words.views.play.hints import Hints
from spacewar_arcade.games.words.views.play.move_list import MoveList
from spacewar_arcade.games.words.views.play.rack_control import RackControl
from spacewar_arcade.games.words.views.play.readings import game_readings, rack_reading
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.dialogs.letters import LetterPicker
from spacewar_arcade.ui.dialogs.pause import PauseAction
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.readings import Reading
from spacewar_arcade.ui.match.typed_move import TYPING_KEYS, TypedMoveDialog, typing_button
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Column, Label, Panel, Row, Scroll, Widget
from spacewar_arcade.ui.widgets.base import ENTER

_BOT_PAUSE = 0.45  # seconds for which a move stays on show before a bot makes the next
_BUTTON_BY_KEY = {
    key.F2: "shuffle",
    key.DELETE: "recall",
    key.F3: "exchange",
    key.F4: "pass",
    key.F6: "hint",
}


class WordGameView(MatchView[Move, Turn, Observation]):
    def __init__(self, flow: MatchFlow[Move, Turn, Observation]) -> None:
        super().__init__(flow)
        self.layer.focus_key = "board"
        self.shows_unseen = False
        self._hands: dict[Seat, Hand] = {}
        self._move_list = MoveList(self.choose_move)
        self._idle_seconds = 0.0  # seconds since the last move was shown
        self._wants_hint = False
        self._clock_seconds = 0  # what the running clock shows
        self._tells_of_loading = False
        loading.start()
        self.table_changed()
        read_definitions_ahead(self.window.library, self.seen.setup.lexicon)
        if self.seen.setup.lexicon.stands_in and self.table.humans:
            notice = msg("Your word list differs from the host’s, and the host’s decides.")
            self.window.notices.add(notice)

    def table_changed(self) -> None:
        super().table_changed()
        self._hide_rack_after_turn()
        seat = self.table.seat
        # Someone who only watches gets no rack to play with.
        at_hand = self.seen if self.table.humans else replace(self.seen, seat=ONLOOKER)
        if seat not in self._hands:
            self._hands[seat] = Hand(PendingMove(at_hand), self._pending_changed, self.submit)
        self.hand = self._hands[seat]
        self.pending = self.hand.pending
        self.pending.follow(at_hand)
        if self.window.narrator.is_heard and self.pending.cursor is None:
            self.pending.move_cursor(0, 0)  # A listener would lose their place if it were put away.
        self._note: tuple[Message, Ink] | None = None
        self.chosen_move: int | None = None
        self._hints = Hints(self.pending)
        self._tiles_told = self.pending.tiles  # A listener has heard that these are laid.
        self._idle_seconds = 0.0
        self.layer.focus_key = "board"
        if self._wants_hint and seat in self.seen.assisted:
            self._wants_hint = False
            self.hint()

    def _hide_rack_after_turn(self) -> None:
        """When people share this screen, a rack is hidden as soon as its turn is over."""
        other_people = set(self.table.humans).intersection(self.seen.playing) - {self.table.seat}
        if other_people and self.table.seat not in self.table.awaited and not self.seen.ending:
            if hand := self._hands.get(self.table.seat):
                hand.pending.follow(self.seen)
            self.table.look_away()
            self.seen = self.table.observe()

    @property
    def names(self) -> list[str]:
        return labels.player_names(self.seen.setup.names, self.table.players)

    @property
    def arrival(self) -> MoveArrival | None:
        return self.animation if isinstance(self.animation, MoveArrival) else None

    @property
    def why_not_now(self) -> Message | None:
        is_mine = self.seen.to_move == self.table.seat and self.table.seat in self.table.awaited
        return None if is_mine else msg("It is not your turn.")

    @property
    def _are_bots_getting_ready(self) -> bool:
        """Tells whether a bot of this computer is due, and waits for the search to be loaded."""
        player = self.table.players[self.seen.to_move]
        is_bot_due = player is not None and bool(player.bot)
        return is_bot_due and self.table.runs_its_bots and loading.is_loading()

    def animate(self, events: Sequence[Turn]) -> MoveArrival:
        return MoveArrival(events, is_own=events[0].seat in self.table.humans, seen=self.seen)

    def words_for(self, events: Sequence[Turn]) -> Sequence[object]:
        names = self.names
        told = [spoken.turn_words(self.seen.rules, turn, names[turn.seat]) for turn in events]
        return [*told, *self.words_on_sitting_down()]

    def words_on_sitting_down(self) -> Sequence[str]:
        seen = self.seen
        player = self.table.players[seen.to_move]
        if seen.outcome or (player and player.bot):
            return []
        if self.why_not_now:
            return [_("{player}’s turn", player=self.names[seen.to_move])]
        prompt = spoken.unusual_turn_words(seen) or _("Your turn")
        if len(self.table.humans) > 1:  # The others can look away, but they would still hear.
            return [prompt]
        rack = _("{name}: {text}", name=_("Your rack"), text=rack_reading(self.pending))
        return [prompt, rack]

    def readings(self) -> Sequence[Reading]:
        return game_readings(self.seen, self.pending, self.names, self._seconds_left)

    def bots_may_move(self) -> bool:
        return self._idle_seconds >= _BOT_PAUSE

    def advance(self, seconds: float) -> None:
        if self.table.is_due and not self.animation:
            self._idle_seconds += seconds * self.window.home.display.values.animation_speed / 100
            self.window.wake()
        if self._tells_of_loading and not loading.is_loading():
            self._tells_of_loading = False
            self.refresh()
        if self._hints.is_wanted:
            self.window.wake()
            if note := self._hints.think():
                play_sound("hint")
                self.window.narrator.announce(note)
                self._pending_changed()
                self._note = note, "accent"
        super().advance(seconds)

    def keep_time(self, seconds: float) -> None:
        super().keep_time(seconds)
        second = math.ceil(self._seconds_left(self.seen.to_move)) if self.seen.seconds else 0
        if second != self._clock_seconds:
            self._clock_seconds = second
            self.window.redraw()

    def _note_time(self) -> None:
        if self.seen.seconds:
            self.table.note_time(NoteTime())
            self.seen = self.table.observe()

    def pause(self, focus: str = "resume") -> None:
        self._note_time()
        super().pause(focus)

    def may_quit(self) -> bool:
        self._note_time()
        return super().may_quit()

    def _seconds_left(self, seat: Seat) -> float:
        used = self.seen.seconds[seat]
        if seat in self.table.to_act and self.table.players[seat] == HUMAN:
            used += self.table.seconds
        return 60 * self.seen.setup.club.minutes - used

    def hand_over_words(self, seat: Seat) -> tuple[str, str]:
        return _("Pass the computer"), _("Everyone else, look away: a rack is secret.")

    def introduce(self, seat: Seat) -> Widget:
        names = self.names
        others = len(self.seen.playing) - 1
        turns = self.seen.turns[-others:]
        return Column(
            Label(names[seat], HEADING, "accent", "centre", lines=1, verbatim=True),
            panels.score_cards(self.seen, names, self.seen.scores, seat),
            Scroll(
                "since",
                *(panels.move_row(turn, self.seen.rules, names[turn.seat]) for turn in turns),
                gap=2,
            ),
        )

    def refuse(self, reason: Message) -> None:
        self._pending_changed(reason)

    def _pending_changed(self, refusal: Message | None = None) -> None:
        if refusal:
            self.window.speaker.interface("refuse")
            self.window.narrator.announce(refusal)
        self._tell_of_laid_tiles()
        self.end_animation()
        self.window.block_input(0)  # whoever is laying tiles is looking at the board
        self._note = (refusal, "danger") if refusal else None
        self.chosen_move = None
        self.layer.focus_key = "board"
        self.refresh()

    def _tell_of_laid_tiles(self) -> None:
        before = self._tiles_told
        tiles = self.pending.tiles
        self._tiles_told = tiles
        narrator = self.window.narrator
        if not narrator.is_heard:
            return
        if set(tiles) - set(before):
            narrator.announce(spoken.echo_words(self.pending))
        elif lifted := [tile.on_rack for tile in before if tile not in tiles]:
            faces = spoken.rack_words(self.seen.rules, lifted)
            narrator.announce(_("Back on the rack: {tiles}", tiles=faces))

    def type_move(self) -> None:
        self.end_animation()
        if why := self.why_not_now:
            self.refuse(why)
            return
        self.layer.focus_key = "board"
        read = partial(read_move, seen=self.seen)
        self.open(TypedMoveDialog(TYPING_EXPLANATION, read, self._play_typed))

    def _play_typed(self, move: Move) -> None:
        if isinstance(move, Place):
            self.pending.lay_all(move.tiles)
            self.play(move)
        elif isinstance(move, Pass) and self.seen.passing_ends_it:
            self.pass_turn()
        else:
            self.play_without_tiles(move)

    def handle_letter(self, letter: str) -> bool:
        if letter not in TYPING_KEYS or self.is_handing_over or not self.pending.pieces:
            return False
        self.type_move()
        return True

    def submit(self) -> None:
        if self.animation:
            self.end_animation()
        else:
            self.play(Place(self.pending.tiles))

    def shuffle(self) -> None:
        self.pending.shuffle(Random())
        play_sound("shuffle")
        self.window.narrator.announce(rack_reading(self.pending))
        self._pending_changed()

    def recall(self) -> None:
        self.pending.recall()
        play_sound("lift")
        self._pending_changed()

    def exchange(self) -> None:
        faces = [piece.face for piece in self.pending.pieces]
        self.open(ExchangeDialog(self.seen, faces, self._exchange_tiles))

    def _exchange_tiles(self, tiles: str) -> None:
        self.play_without_tiles(Exchange(tiles))

    def play_without_tiles(self, move: Move) -> None:
        """Plays a move that lays no tiles, after taking back any that lie on the board."""
        self.pending.recall()
        self.play(move)

    def pass_turn(self) -> None:
        ends = self.seen.passing_ends_it
        text = msg("You keep your tiles and score nothing.")
        if ends:
            text = msg("That will end the game.")
        action = partial(self.play_without_tiles, Pass())
        self.open(Question(msg("Pass this turn?"), text, msg("Pass"), action, harmless=not ends))

    def pause_actions(self) -> list[PauseAction]:
        if not self.table.humans:
            return []
        return [PauseAction("resign", _("Resign"), "flag", self.resign, self.why_not_now)]

    def resign(self) -> None:
        text = msg("Your tiles go back in the bag, and the others play on without you.")
        if len(self.seen.playing) == 2:
            text = msg("That ends the game, and the other player wins.")
        action = partial(self.play_without_tiles, Resign())
        self.open(Question(msg("Resign?"), text, msg("Resign"), action))

    def hint(self) -> None:
        if why := self.why_no_hints:
            self.refuse(why)
        elif self.table.seat in self.seen.assisted:
            self._hints.ask()
        else:
            text = msg(
                "Your game is then marked as assisted, and does not count for the best results."
            )
            take = self._take_first_hint
            self.open(Question(msg("Take a hint?"), text, msg("Show it"), take, harmless=True))

    def _take_first_hint(self) -> None:
        self._wants_hint = True
        self.play(AskForHint())

    def back(self) -> None:
        if self.pending.tiles and not self.is_handing_over:
            self.recall()
        else:
            super().back()

    def button_commands(self) -> dict[str, Command]:
        if self.is_handing_over or not self.pending.pieces:
            return {}
        return {"righttrigger": Command(pgettext("key does", "Lay tiles"), self._pick_letters)}

    def _pick_letters(self) -> None:
        def offer() -> list[str]:
            faces = [piece.face for piece in self.pending.pieces if not piece.laid]
            tiles = [face for face in faces if face != BLANK]
            if BLANK in faces:
                tiles += self.seen.rules.alphabet
            return [self.seen.rules.spelt(tile) for tile in dict.fromkeys(tiles)]

        def written() -> str:
            verdict = self.pending.verdict
            tiles = verdict.main_word.text if verdict.words else text_of(self.pending.tiles)
            return self.seen.rules.spelt(tiles)

        self.end_animation()
        self.layer.focus_key = "board"
        erase = partial(self.handle_key, key.BACKSPACE, modifiers=0)
        self.open(LetterPicker(offer, written, partial(self.hand.type, as_blank=False), erase))

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        button = self.layer.controls.get(_BUTTON_BY_KEY.get(symbol, ""))
        if self.animation and symbol in (*ENTER, key.SPACE):
            self.end_animation()
        elif button:
            self.end_animation()
            if not button.disabled:
                button.activate()
            elif isinstance(button.tip, Message):
                self.refuse(button.tip)
        elif symbol == key.BACKSPACE and self.pending.take_back():
            play_sound("lift")
            self._pending_changed()
        else:
            return False
        return True

    @property
    def turns_shown(self) -> Sequence[Turn]:
        """Returns the turns on the score sheet, which a move joins only once it has arrived."""
        if self.arrival:
            return self.seen.turns[: len(self.seen.turns) - len(self.arrival.turns)]
        return self.seen.turns

    @property
    def marked_move(self) -> Turn | None:
        turns = self.turns_shown
        if self.chosen_move is not None:
            return turns[self.chosen_move]
        on_board = sheet.moves_on_board(turns)
        return on_board[-1] if on_board and not self.arrival else None

    def choose_move(self, index: int) -> None:
        self.chosen_move = index
        self.refresh()

    def _paint_board(self, canvas: Canvas, grid: BoardPainter) -> None:
        arriving = self.arrival.turn.tiles if self.arrival else ()
        marked = self.marked_move
        lying = (tile for tile in self.seen.board.tiles if tile not in arriving)
        if marked and marked in sheet.moves_on_board(self.seen.turns):
            grid.paint(canvas, lying, fresh=marked.tiles)
        else:
            grid.paint(canvas, lying)

    def paint_live(self, canvas: Canvas) -> None:
        if "board" in self.layer.controls:
            if self.arrival:
                self.arrival.paint(canvas, self.hand.board.grid, self._score_cards.rect)
            self.hand.paint_held(canvas)

    def _show_unseen(self, is_shown: bool) -> None:
        self.shows_unseen = is_shown
        self.refresh()

    def _moves_or_bag(self) -> Widget:
        seen = self.seen
        tabs = side_panel.tabs(seen.bag_size, self.shows_unseen, self._show_unseen)
        if self.shows_unseen:
            body = Scroll("tiles", *panels.unseen_tiles(seen), gap=3)
        else:
            rows = self._move_list.rows(self.turns_shown, seen.rules, self.names, self.chosen_move)
            body = Scroll(f"moves-{len(seen.turns)}", *rows, gap=3)
        typing = typing_button(self.type_move, self.why_not_now) if self.table.humans else None
        top = Row(*tabs, typing, *self.help_and_pause(), gap=4)
        return Panel(top, body.growing(), pad=6 if self.is_compact else GAP, gap=6)

    def _note_rows(self) -> list[Widget]:
        if self.pending.tiles and self.chosen_move is None:
            return panels.verdict_rows(self.pending)
        if self.seen.may_challenge:  # A meaning would give away whether it is a word.
            if self.arrival or not self.table.humans:
                return []
            play = self.play_without_tiles
            return [side_panel.challenge_buttons(self.seen, play, self.why_not_now)]
        cursor = self.pending.cursor if self.chosen_move is None else None
        return side_panel.meaning_rows(self.seen, cursor, self.marked_move)

    def _rack_and_buttons(self, to_move: Seat) -> list[Widget]:
        if not self.table.humans:
            return [panels.racks(self.seen, self.names)]
        face_down = self.seen.rack_sizes[to_move] if self.table.seat < 0 else 0
        buttons = side_panel.turn_buttons(self.pending, self, self.why_not_now, self.is_compact)
        return [RackControl(self.hand, face_down), buttons]

    def _side_panel(self) -> Widget:
        seen = self.seen
        scores = sheet.totals(len(seen.scores), self.turns_shown)
        to_move = self.arrival.turn.seat if self.arrival else seen.to_move
        marked = None if seen.outcome and not self.arrival else to_move
        clocks = self._seconds_left if seen.seconds else None
        self._score_cards = panels.score_cards(seen, self.names, scores, marked, clocks)
        blank_lines = "\n" if self.is_compact else "\n\n"  # The note has two lines, or three.
        note_height = look().height_of(blank_lines, SMALL) + 4
        note = Scroll("note", *self._note_rows(), gap=2).sized(height=note_height)
        return Column(
            self._score_cards,
            self._moves_or_bag().growing(),
            Panel(note, pad=GAP),
            *self._rack_and_buttons(to_move),
            gap=5 if self.is_compact else GAP,
        )

    def build_table(self) -> Widget:
        side = self._side_panel()
        board = BoardControl(self.hand, self._paint_board, is_busy=self.arrival is not None)
        self._tells_of_loading = self._are_bots_getting_ready
        strip = prompts.strip(
            self.seen,
            self.names,
            self.pending,
            self._note,
            self.arrival,
            is_waiting=self.why_not_now is not None,
            are_bots_getting_ready=self._tells_of_loading,
        )
        return Column(beside_board(self, board, side).growing(), self.footer(strip), gap=0)
