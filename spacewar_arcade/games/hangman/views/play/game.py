"""A game or a tournament under way."""

from collections.abc import Sequence

from arcade import Rect, key

from spacewar_arcade.engine.rules import HUMAN, Seat
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.podium import paint_figure
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import BuyHint, Dealt, Event, Guessed, Move
from spacewar_arcade.games.hangman.views.play import spoken, status
from spacewar_arcade.games.hangman.views.play.board_view import BoardView
from spacewar_arcade.games.hangman.views.play.keyboard import guessing_keyboard
from spacewar_arcade.games.hangman.views.play.saying import say_hint_button
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.readings import Reading
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Strip,
    Widget,
)

_BOT_PAUSE = 0.25  # seconds after a guess has been shown
_BOT_READS = 1.3  # seconds after a word is finished
_SIDE_WIDTH = 200  # points, which grow with large text


class HangmanGameView(BoardView[Observation]):
    def __init__(self, flow: MatchFlow[Move, Event, Observation]) -> None:
        super().__init__(flow)
        self._best = self.window.home.scores.best(self.game_id, self.seen.list_id)
        self._waited = 0.0
        self._skipped: Seat | None = None  # the bot whose run is not being watched

    @property
    def is_skipping(self) -> bool:
        return self._skipped == self.seen.playing

    @property
    def is_watching(self) -> bool:
        return self.seen.playing not in self.table.humans and not self.table.outcome

    @property
    def _is_bot_playing(self) -> bool:
        return self.table.players[self.seen.playing] != HUMAN

    def _name(self, seat: Seat) -> str:
        return seat_name(self.seen.standings[seat].name, seat, self.table.players[seat])

    def caption(self) -> str:
        if self.seen.rounds is None:
            return super().caption()
        return _("{name} – Hangman tournament", name=self._name(self.seen.playing))

    def words_for(self, events: Sequence[Event]) -> Sequence[object]:
        seen = self.seen
        board = seen.board
        if self.is_handing_over:
            return []
        if self.is_skipping and not board.is_over:
            return []
        told = spoken.event_words(seen, events)
        has_guessed = any(isinstance(event, Guessed) for event in events)
        if has_guessed and board.is_over:
            told.append(self._score_words(seen.playing))
        elif seen.rounds is not None and any(isinstance(event, Dealt) for event in events):
            told.insert(0, _("{name} is playing.", name=self._name(seen.playing)))
        return told

    def words_on_sitting_down(self) -> Sequence[object]:
        board = self.seen.board
        told = spoken.position_words(board)
        return told if board.is_over else [*told, self._prompt()]

    def _score_words(self, seat: Seat) -> str:
        name = _("Score") if self.seen.rounds is None else self._name(seat)
        return _("{name}: {text}", name=name, text=self.seen.standings[seat].score)

    def readings(self) -> Sequence[Reading]:
        def scores() -> str:
            if self.seen.rounds is None:
                return number(self.seen.standings[0].score)
            return sentences([self._score_words(seat) for seat in range(len(self.seen.standings))])

        return [*spoken.round_readings(self.seen), Reading("5", _("Score"), scores)]

    def build_table(self) -> Widget:
        space = GAP if self.is_compact else 1.5 * GAP
        main = self.board_and_keys(self._below_board(), space)
        side = self._side_panel().sized(_SIDE_WIDTH * max(1, look().font_scale * 0.92))
        body = Column(Row(main.growing(), side, gap=space, align="fill").growing(), pad=space)
        return Column(
            Centre(body, width=1200, height=760).growing(), self.footer(self._strip()), gap=0
        )

    def _below_board(self) -> Widget:
        seen = self.seen
        if not seen.board.is_over or self.is_watching:
            playing = _("{name} is playing.", name=self._name(seen.playing))
            return guessing_keyboard(seen, self.guess, playing if self.is_watching else None)
        if self.table.outcome:
            text = _("See your score") if seen.rounds is None else _("See the ranking")
        else:
            text = _("Next player") if seen.run_is_over else _("Next word")
        return self.go_on_button(text)

    def _side_panel(self) -> Widget:
        seen = self.seen
        board = seen.board
        compact = self.is_compact
        uncounted = self.effects.uncounted * board.bonus_each
        score = seen.standings[seen.playing].score - uncounted
        if seen.rounds is None:
            round_text = _("Round {round}", round=board.round)
            others = status.progress(seen, self._best)
        else:
            round_text = _("Round {round} of {rounds}", round=board.round, rounds=seen.rounds)
            others = [Rule(), *status.standings(seen, self.table.players, uncounted)]
        title = Label(seen.title, SMALL.strong, "muted", verbatim=True)
        return Panel(
            Row(title.growing(), *self.help_and_pause(), gap=4),
            Label(round_text, BODY.strong if compact else HEADING),
            Column(
                Label(_("Score"), SMALL, "muted"),
                Label(number(score), HEADING if compact else TITLE, "accent", lines=1),
                gap=0,
            ),
            Scroll(
                "status",
                None if board.is_over else status.number_row(_("Bonus if solved"), board.bonus),
                *others,
            ).growing(),
            self._hint_or_skip_button(),
            pad=1.5 * GAP if compact else 2 * GAP,
            gap=GAP / 2 if compact else GAP,
        )

    def _hint_or_skip_button(self) -> Widget | None:
        board = self.seen.board
        small = self.is_compact
        if self.is_watching and not (self._is_bot_playing and self.table.to_act):
            return None
        if self.is_watching:
            return Button("skip", _("Skip ahead"), self._skip, icon="skip", small=small)
        if board.hint:
            return say_hint_button(self.seen, small)
        if board.is_over or not board.has_hidden_hint:
            return None
        return Button(
            "hint",
            _("Buy the hint"),
            lambda: self.play(BuyHint()),
            icon="hangman-bulb",
            small=small,
            tip=_("It costs this round’s bonus."),
        )

    def _strip(self) -> Widget:
        board = self.seen.board
        hints = [
            (keys.escape(), pgettext("key does", "Pause")),
            ("F1", pgettext("key does", "Help")),
        ]
        if self.is_watching:
            if self._is_bot_playing:
                hints.insert(0, (keys.space(), pgettext("key does", "Skip")))
        elif board.is_over:
            hints.insert(0, (keys.enter(), pgettext("key does", "Go on")))
        else:
            if board.has_hidden_hint:
                hints.insert(0, ("F2", self.hint_key_words()))
            guess = keys.enter() if self.window.controllers.is_in_use else self.letter_keys()
            hints.insert(0, (guess, pgettext("key does", "Guess")))
        return Strip(self.refusal or self._prompt(), hints, "warning" if self.refusal else "text")

    def _prompt(self) -> str:
        board = self.seen.board
        last = self.last_guess
        name = self._name(self.seen.playing)
        letter = self.seen.alphabet.upper(last.letter) if last else ""
        if self.is_watching:
            if last:
                return _("{name} tries {letter}.", name=name, letter=letter)
            return _("{name} is playing.", name=name)
        if board.is_over:
            return _("That is the word!") if board.is_solved else _("The picture is finished.")
        if last is None and self.seen.rounds is not None:
            return _("{name}, type a letter or click one.", name=name)
        if last is None:
            return _("Type a letter, or click one.")
        if last.places:
            return _("Yes, there is {letter}! Pick another letter.", letter=letter)
        return _("There is no {letter}. Try another letter.", letter=letter)

    def hand_over_words(self, seat: Seat) -> tuple[str, str]:
        return _("Next to play"), _("Everyone may watch: each player gets different words.")

    def introduce(self, seat: Seat) -> Widget:
        def paint(canvas: Canvas, rect: Rect) -> None:
            slate.paint_slate(canvas, rect)
            room = slate.surface(rect)
            side = room.resize(width=room.width * 0.3).align_left(room.left)
            paint_figure(canvas, side, self.seen.figure(seat))
            line = room.resize(width=room.width * 0.68).align_right(room.right)
            slate.write(canvas, self._name(seat), line, size=36, colour=slate.YELLOW, verbatim=True)

        return Column(
            Painted(paint).named(self._name(seat)).sized(height=100 if self.is_compact else 180),
            Scroll("standings", *status.standings(self.seen, self.table.players)),
        )

    def _skip(self) -> None:
        self._skipped = self.seen.playing
        self.effects.finish()
        self.refresh()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.SPACE and self.is_watching and not self.is_handing_over:
            self._skip()
            return True
        return super().handle_key(symbol, modifiers)

    def table_changed(self) -> None:
        super().table_changed()
        self._waited = 0

    def advance(self, seconds: float) -> None:
        if self.table.is_due and not self.effects.are_running:
            self.window.wake()
            self._waited += seconds * self.window.home.display.values.animation_speed / 100
        super().advance(seconds)

    def bots_may_move(self) -> bool:
        pause = _BOT_READS if self.seen.board.is_over else _BOT_PAUSE
        if self.table.humans and not self._is_bot_playing:  # People set their own pace.
            return True
        return self.is_skipping or self._waited >= pause
