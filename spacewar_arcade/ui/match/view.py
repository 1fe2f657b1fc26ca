"""The base view of a turn-based match: bots, animation, hand-over, pausing and the end.

A hand-over is the screen that hides the game while one person passes the computer to the next.
"""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.rules import EventT, MoveT, Seat, SeenT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import ask_before_losing
from spacewar_arcade.ui.dialogs.pause import PauseAction, PauseMenu
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.match.failed_bot import FailedBotDialog
from spacewar_arcade.ui.match.readings import Reading, listening_help
from spacewar_arcade.ui.render.fonts import TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Strip,
    Widget,
    window,
)

THINKING_TIME = 0.006  # A bot that runs in this process gets this many seconds of each frame.
# Presses are ignored for these seconds, so that hurrying through an animation can neither open
# the next player's view nor make a move.
HAND_OVER_PAUSE = 0.6
_AFTER_ANIMATION = 0.15
_ABOVE_BAR = 4  # These points lie between the window's top and a bar above the match.


class Animation(Protocol):
    def advance(self, seconds: float) -> bool:
        """Returns whether there is more to show."""


class ViewHost(Protocol[MoveT, EventT, SeenT]):
    """What a view needs of whatever shows it. `MatchFlow` says what each of these does."""

    table: Table[MoveT, EventT, SeenT]
    is_paused: bool
    leave_words: Message | None

    @property
    def game_id(self) -> str: ...
    @property
    def turn_game(self) -> TurnGame: ...

    def above(self, view: "MatchView") -> Widget | None: ...
    def below(self, view: "MatchView", strip: Widget) -> Widget: ...
    def handle_key(self, view: "MatchView", symbol: int) -> bool: ...
    def escape(self, view: "MatchView") -> None: ...
    def may_quit(self, view: "MatchView") -> bool: ...
    def help_pages(self) -> Sequence[Page]: ...
    def player_number(self, seat: Seat) -> int: ...
    def note(self) -> Message | None: ...
    def rescue(self) -> Message | None: ...
    def record_once(self) -> None: ...
    def show_result(self) -> None: ...
    def leave_match(self) -> None: ...


def _between_players(title: str, middle: Widget, button: Button, prompt: str) -> Widget:
    card = Panel(
        Label(title, TITLE, align="centre", lines=2), middle, button, gap=2 * GAP, pad=3 * GAP
    )
    hints = [
        (keys.enter(), pgettext("key does", "Ready")),
        (keys.escape(), pgettext("key does", "Pause")),
    ]
    button.tip = f"{title}. {prompt}" if window().narrator.is_heard else None
    return Column(Centre(card, 480).growing(), Strip(prompt, hints), gap=0)


class MatchView(Screen, Generic[MoveT, EventT, SeenT]):
    is_simultaneous = False  # If set, a turn is shown once all have moved, and to all together.

    def __init__(self, flow: ViewHost[MoveT, EventT, SeenT]) -> None:
        super().__init__()
        self.game_id = flow.game_id
        self.flow = flow
        self.table = flow.table
        self.seen = self.table.observe()
        self.room = self.window.area  # This is what is left under a bar above the match.
        self.animation: Animation | None = None
        self.refusal: Message | None = None
        self.thinking_time = THINKING_TIME
        self._others_look_away = False
        self._held_events: Sequence[EventT] = ()  # These wait until the others look again.

    def build_table(self) -> Widget:
        raise NotImplementedError

    def table_changed(self) -> None:
        """Is called when a move was made, or the seat changed hands."""
        self.seen = self.table.observe()
        self.refusal = None

    def animate(self, events: Sequence[EventT]) -> Animation | None:
        return None

    def animation_ended(self) -> None:
        pass

    def words_for(self, events: Sequence[EventT]) -> Sequence[object]:
        """Returns what is announced of these events, and of what is now due, in a few words."""
        self.refresh()
        self.build_if_stale()
        strips = [widget for widget in self.layer.root.walk() if isinstance(widget, Strip)]
        return [text for strip in strips for text in strip.own_texts()[:1]]

    def words_on_sitting_down(self) -> Sequence[object]:
        """Returns what is announced when the match is shown, and after each hand-over."""
        return ()

    def _announce_position(self) -> None:
        if self.window.narrator.is_heard and not self.is_handing_over:
            self.window.narrator.announce(*self.words_on_sitting_down())

    def on_show_view(self) -> None:
        super().on_show_view()
        self._announce_position()

    def readings(self) -> Sequence[Reading]:
        """Returns what a player who listens can ask for, such as the score."""
        return ()

    def _readings_now(self) -> Sequence[Reading]:
        """Nobody's secrets are read while the seat changes hands."""
        is_wanted = self.window.narrator.is_heard and not self.is_handing_over
        return self.readings() if is_wanted else ()

    def unseen_items(self) -> list[Item]:
        return [
            Item("text", _("{name}: {text}", name=reading.title, text=reading.text()), self.room)
            for reading in self._readings_now()
        ]

    def catch_letter(self, letter: str) -> bool:
        for reading in self._readings_now():
            if reading.letter == letter:
                self.window.narrator.announce(reading.text())
                return True
        return False

    def _announce(self, events: Sequence[EventT]) -> None:
        if self.window.narrator.is_heard:
            self.window.narrator.announce(*self.words_for(events))

    def introduce(self, seat: Seat) -> Widget:
        """Shows who is next, on the hand-over screen. It must show no secret."""
        return Centre(Icon("person", "accent", 64), 64)

    def hand_over_words(self, seat: Seat) -> tuple[str, str]:
        """Returns the title and the prompt of the hand-over screen."""
        title = _("Pass to player {number}", number=self.flow.player_number(seat))
        if name := self.table.names[seat]:
            title = _("Pass to {name}", name=name)
        return title, _("Everyone else, look away: what comes next is secret.")

    def bots_may_move(self) -> bool:
        return True

    @property
    def why_no_hints(self) -> Message | None:
        return None if self.table.allows_hints else msg("Hints are off at this table.")

    def refuse(self, reason: Message) -> None:
        self.refusal = reason
        self.window.narrator.announce(reason)
        self.window.speaker.interface("refuse")
        self.refresh()

    def help_pages(self) -> Sequence[Page]:
        pages = list(self.flow.help_pages())
        if readings := self._readings_now():
            pages.insert(0, listening_help(readings))
        return pages

    def help_and_pause(self) -> list[Widget]:
        return [
            Button("help", "", self.window.open_help, icon="help", small=True, tip=_("Help")),
            Button("menu", "", self.pause, icon="menu", small=True, tip=_("Pause")),
        ]

    def unsaved(self) -> Message | None:
        """Says what the player has entered and would lose by leaving."""
        return None

    @property
    def is_turn_held(self) -> bool:
        """Whether a turn has run, and waits to be shown until everyone looks again."""
        return bool(self._held_events)

    @property
    def is_handing_over(self) -> bool:
        waiting = self._held_events or self.table.hand_over_to is not None
        return self.animation is None and bool(waiting)

    def build(self) -> Widget:
        seat = self.table.hand_over_to
        if self._held_events:
            return _between_players(
                _("Everyone can look"),
                Centre(Icon("play", "accent", 64), 64),
                Button("watch", _("Watch the turn"), self._watch, primary=True),
                _("All orders are in. What comes next is no secret."),
            )
        if self.animation or seat is None:
            return self._table_under_bar()
        title, prompt = self.hand_over_words(seat)
        ready = Button("ready", _("I am ready"), self._take_seat, icon="play", primary=True)
        return _between_players(title, self.introduce(seat), ready, prompt)

    def _table_under_bar(self) -> Widget:
        area = self.window.area
        bar = self.flow.above(self)
        height = bar.wanted_height(area.width) + _ABOVE_BAR if bar else 0
        self.room = area.resize(height=area.height - height).align_bottom(area.bottom)
        table = self.build_table()
        if bar is None:
            return table
        return Column(Widget().sized(height=_ABOVE_BAR), bar, table.growing(), gap=0)

    def footer(self, strip: Widget) -> Widget:
        return self.flow.below(self, strip)

    def catch_key(self, symbol: int) -> bool:
        return self.flow.handle_key(self, symbol)

    def _take_seat(self) -> None:
        self._others_look_away = self.is_simultaneous
        self.table.hand_over()
        self.follow_table()
        self._announce_position()
        self.window.block_input()

    def _watch(self) -> None:
        events = self._held_events
        self.animation = self.animate(events)
        self._held_events = ()
        self._announce(events)
        self.window.block_input()
        self.refresh()

    def play(self, move: MoveT) -> None:
        self.table.play(move)
        self._take_answer()

    def _take_answer(self) -> None:
        """Shows what became of the move that was played: its refusal, or its effects."""
        if refusal := self.table.take_refusal():
            self.refuse(refusal)
        while self.table.has_answer and not self.animation:
            self.table.poll()
            self.follow_table()

    def follow_table(self, was_handing_over: bool = False) -> None:
        """Brings the screen up to date with the table, and starts the animation of what is new."""
        # Both happen at once, since a frame drawn between them would give the result away.
        self.table_changed()
        if news := self.table.news():
            if self._others_look_away:
                self._held_events = news
                self._others_look_away = False
            else:
                self.animation = self.animate(news)
                self._announce(news)
                self.window.block_input()
        if self.is_handing_over and not was_handing_over:
            self.window.block_input(HAND_OVER_PAUSE)
            self.window.park_pointer()
        self.flow.record_once()
        self.refresh()

    def end_animation(self) -> None:
        if self.animation:
            self.animation = None
            self.window.block_input(HAND_OVER_PAUSE if self.is_handing_over else _AFTER_ANIMATION)
            self.animation_ended()
            self.refresh()

    def keep_time(self, seconds: float) -> None:
        is_paused = any(isinstance(dialog, PauseMenu) for dialog in self.dialogs)
        if self.table.awaited and not (is_paused or self.animation or self.is_handing_over):
            self.table.spend(seconds)

    def advance(self, seconds: float) -> None:
        if self._held_events or self.flow.is_paused:
            return
        self._take_answer()
        if self.animation:
            self.window.redraw()
            speed = self.window.home.display.values.animation_speed / 100
            if not self.animation.advance(seconds * speed):
                self.end_animation()
        elif self.table.outcome:
            self.flow.show_result()
        elif self.table.bot_failure:
            self._ask_for_another_bot()
        elif self.table.is_due and self.bots_may_move():
            self.window.wake()
            was_handing_over = self.is_handing_over
            if self.table.poll(self.thinking_time):
                self.follow_table(was_handing_over)

    def _ask_for_another_bot(self) -> None:
        if not self.dialogs:
            self.open(
                FailedBotDialog(self.flow.turn_game, self.table, self.follow_table, self._leave)
            )

    def back(self) -> None:
        self.flow.escape(self)

    def pause_actions(self) -> Sequence[PauseAction]:
        """Returns what this game adds to the pause menu."""
        return ()

    def pause(self, focus: str = "resume") -> None:
        flow = self.flow
        note = self.unsaved() or flow.note()
        actions = self.pause_actions()
        self.open(PauseMenu(self._leave, note, flow.leave_words, focus, actions=actions))

    def _leave(self) -> None:
        if self._is_safe_to(self.flow.leave_match):
            self.flow.leave_match()

    def rescue(self) -> Message | None:
        return self.flow.rescue()

    def may_quit(self) -> bool:
        return self._is_safe_to(lambda: self.window.quit(unasked=True)) and self.flow.may_quit(self)

    def _is_safe_to(self, leave: Callable[[], None]) -> bool:
        if loss := self.unsaved():
            ask_before_losing(self, loss, leave)
        return not loss
