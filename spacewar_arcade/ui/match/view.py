"""The base view of a turn-based match: bots, animation, hand-over, pausing and the end."""

from collections.abc import Callable
from typing import Any, Protocol

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.rules import IllegalMove, Seat
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import ask_before_losing
from spacewar_arcade.ui.dialogs.pause import PauseMenu
from spacewar_arcade.ui.render.fonts import TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Column, Icon, Label, Panel, Strip, Widget

THINKING_TIME = 0.006  # of each frame
HAND_OVER_PAUSE = 0.6  # so that hurrying through an animation cannot open the next player's view
_ABOVE_BAR = 4


class Animation(Protocol):
    def advance(self, seconds: float) -> bool:
        """Returns whether there is more to show."""


def _between_players(title: str, middle: Widget, button: Button, prompt: str) -> Widget:
    card = Panel(
        Label(title, TITLE, align="centre", lines=1), middle, button, gap=2 * GAP, pad=3 * GAP
    )
    hints = [
        (keys.enter(), pgettext("key does", "Ready")),
        (keys.escape(), pgettext("key does", "Pause")),
    ]
    return Column(Centre(card, 480).growing(), Strip(prompt, hints), gap=0)


class MatchView(Screen):
    """`autosave` is None for a match that is not worth keeping, such as a lesson."""

    is_simultaneous = False  # whether a turn is shown only once all have moved, to all together

    def __init__(self, table: Table, autosave: Autosave | None) -> None:
        super().__init__()
        self.game_id = table.spec.id
        self.table = table
        self.autosave = autosave
        self.room = self.window.area  # what a bar above leaves
        self.animation: Animation | None = None
        self.thinking_time = THINKING_TIME
        self._settled: bool | None = None
        self._others_look_away = False
        self._held: list[Any] = []  # news that waits until they are looking again

    def build_table(self) -> Widget:
        raise NotImplementedError

    def table_changed(self) -> None:
        """A move was made or the seat changed hands: take a new Observation."""

    def animate(self, events: list[Any]) -> Animation | None:
        raise NotImplementedError

    def animation_ended(self) -> None:
        pass

    def introduce(self, seat: Seat) -> Widget:
        """Who is next, for the hand-over screen. It must show no secret."""
        raise NotImplementedError

    def hand_over_words(self, seat: Seat) -> tuple[str, str]:
        """The title and the prompt of the hand-over screen."""
        place = seat if self.table.is_shared else self.table.humans.index(seat)
        return (
            _("Pass to player {number}", number=place + 1),
            _("Everyone else, look away: what comes next is secret."),
        )

    def bots_may_move(self) -> bool:
        return True

    def settle(self) -> bool:
        """Stores the result, which must be safe to do twice. Returns whether it is stored."""
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def refuse(self, reason: Message) -> None:
        raise NotImplementedError

    def unsaved(self) -> Message | None:
        """What the player has entered and would lose by leaving."""
        return None

    def go_back(self) -> None:
        self.window.go_home()

    @property
    def is_handing_over(self) -> bool:
        waiting = self._held or self.table.hand_over_to is not None
        return self.animation is None and bool(waiting)

    def build(self) -> Widget:
        seat = self.table.hand_over_to
        if self._held:
            return _between_players(
                _("Everyone can look"),
                Centre(Icon("play", "accent", 64), 64),
                Button("watch", _("Watch the turn"), self._watch, primary=True),
                _("All orders are in. What comes next is no secret."),
            )
        if self.animation or seat is None:
            return self._surrounded()
        title, prompt = self.hand_over_words(seat)
        ready = Button("ready", _("I am ready"), self._take_seat, icon="play", primary=True)
        return _between_players(title, self.introduce(seat), ready, prompt)

    def _surrounded(self) -> Widget:
        area = self.window.area
        bar = self.window.company and self.window.company.above(self)
        height = bar.wanted_height(area.width) + _ABOVE_BAR if bar else 0
        self.room = area.resize(height=area.height - height).align_bottom(area.bottom)
        table = self.build_table()
        return (
            Column(Widget().sized(height=_ABOVE_BAR), bar, table.growing(), gap=0) if bar else table
        )

    def footer(self, strip: Widget) -> Widget:
        return self.window.company.below(self, strip) if self.window.company else strip

    def catch_key(self, symbol: int) -> bool:
        return bool(self.window.company and self.window.company.handle_key(self, symbol))

    def _take_seat(self) -> None:
        self._others_look_away = self.is_simultaneous
        self.table.hand_over()
        self._moved()
        self.window.block_input()

    def _watch(self) -> None:
        self.animation, self._held = self.animate(self._held), []
        self.window.block_input()
        self.refresh()

    def play(self, move: Any) -> None:
        try:
            self.table.play(move)
        except IllegalMove as refusal:
            self.refuse(refusal.reason)
        else:
            if self.table.is_shared:
                self._take_answer()
            elif not self.table.is_replay:
                self._moved()

    def _take_answer(self) -> None:
        if refusal := self.table.take_refusal():
            self.refuse(refusal)
        while self.table.has_answer and not self.animation:
            self.table.let_bots_think(0)
            self._moved()

    def follow_table(self) -> None:
        """The table was moved on from outside."""
        self._moved()

    def catch_up(self) -> None:
        """Passes over all that waits to be shown at a shared table."""
        while self.table.is_shared and self.table.let_bots_think(0):
            self.table_changed()
        self._settle_once()

    def _moved(self, was_handing_over: bool = False) -> None:
        # At once: a frame drawn between the move and its animation would give the result away.
        self.table_changed()
        if news := self.table.news():
            if self._others_look_away:
                self._held, self._others_look_away = news, False
            else:
                self.animation = self.animate(news)
                self.window.block_input()
        if self.is_handing_over and not was_handing_over:
            self.window.block_input(HAND_OVER_PAUSE)
            self.window.park_pointer()
        self._settle_once()
        self.refresh()

    def _settle_once(self) -> None:
        if self.table.outcome and self._settled is None:
            self._settled = self.settle()

    def end_animation(self) -> None:
        if self.animation:
            self.animation = None
            self.window.block_input(HAND_OVER_PAUSE if self.is_handing_over else 0.15)
            self.animation_ended()
            self.refresh()

    def advance(self, seconds: float) -> None:
        if self._held or self.table.is_frozen:
            return
        self._take_answer()
        if self.animation:
            self.window.redraw()
            speed = self.window.home.computer.values.animation_speed / 100
            if not self.animation.advance(seconds * speed):
                self.end_animation()
        elif self.table.outcome:
            self._settle_once()
            if self.autosave and self._settled:
                self.autosave.discard()
            self.show_result()
        elif self.table.others_have_a_move and self.bots_may_move():
            self.window.wake()
            was_handing_over = self.is_handing_over
            if self.table.let_bots_think(self.thinking_time):
                self._moved(was_handing_over)

    def back(self) -> None:
        if self.window.company and self.table.is_replay:
            self.window.company.leave_match()
        else:
            self.pause()

    def pause(self, focus: str = "resume") -> None:
        is_saved = self.autosave is not None and not self.autosave.failed
        if company := self.window.company:
            words = msg("Close the replay") if self.table.is_replay else None
            self.open(PauseMenu(company.leave_match, False, focus, None, words, company.note()))
        else:
            unsaved = self.unsaved()
            self.open(PauseMenu(self._leave, is_saved and not unsaved, focus, note=unsaved))

    def _leave(self) -> None:
        if self._is_safe_to(self.go_back):
            self.go_back()

    def rescue(self) -> Message | None:
        if self.autosave is None:
            return None
        self.autosave.save_again()
        if self.autosave.failed:
            return msg("This match could not be saved, so it will be lost.")
        return msg("Your match is saved, and you can continue it.")

    def may_quit(self) -> bool:
        return self._is_safe_to(lambda: self.window.quit(unasked=True))

    def _is_safe_to(self, leave: Callable[[], None]) -> bool:
        loss = self.unsaved()
        if self.autosave and self.autosave.failed:
            loss = msg("This match could not be saved, so it will be lost.")
        if loss:
            ask_before_losing(self, loss, leave)
        return not loss
