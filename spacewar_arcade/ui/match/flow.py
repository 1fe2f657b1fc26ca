"""Leads a match from screen to screen. Screens say what the player wants, and a flow picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.next_bot import BotStep
from spacewar_arcade.engine.rules import EventT, MoveT, Seat, SeenT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import Button, Widget

NOT_SAVED_YET = msg("This match cannot be saved at the moment. The game keeps trying.")


@dataclass(frozen=True)
class ResultAction:
    """Something to do with a finished match."""

    key: str
    title: str
    icon: str
    action: Callable[[], object]
    why_not: str | None = None

    def button(self, with_text: bool = True, **style: Any) -> Button:
        text = self.title if with_text else ""
        tip = None if with_text else self.title
        return Button(
            self.key, text, self.action, icon=self.icon, tip=tip, why_not=self.why_not, **style
        )


class PlayScreens(Generic[MoveT, EventT, SeenT]):
    """The screens that any match of a game needs, wherever it runs."""

    game: TurnGame[Any, Any, Any, MoveT, EventT, SeenT]
    play: Callable[["MatchFlow[MoveT, EventT, SeenT]"], Screen]
    result: Callable[["MatchFlow[MoveT, EventT, SeenT]"], Screen]

    def help_pages(self, seen: SeenT) -> Sequence[Page]:
        return ()

    def tools(self, table: Table[MoveT, EventT, SeenT], origin: Screen) -> Sequence[ResultAction]:
        """Returns the review and the export of a finished match. They lead back to `origin`."""
        return ()


class MatchFlow(Generic[MoveT, EventT, SeenT]):
    """This base class leads a match that is neither saved nor counted."""

    screens: PlayScreens[MoveT, EventT, SeenT]
    table: Table[MoveT, EventT, SeenT]
    seed: int | None = None  # This is the seed that the player asked for, if any.
    is_paused = False  # If set, the view stands still, even in the middle of an animation.
    leave_words: Message | None = None  # This replaces the pause menu's “Leave this game”.

    def __init__(self, window: Window) -> None:
        self.window = window
        self.is_recorded = False

    @property
    def game_id(self) -> str:
        return self.screens.game.id

    @property
    def turn_game(self) -> TurnGame:
        return self.screens.game

    # Playing

    def once_prepared(self, position: object, then: Callable[[], None]) -> None:
        """Calls `then` once a state or an Observation can be shown, after a bar if need be."""
        slow = self.screens.game.preparation(position, self.window.home.tell)
        show_after(self.window, slow, then, self.origin)

    @property
    def origin(self) -> Screen | None:
        """Where a match that cannot begin leads back to; None is the launcher."""
        return None

    def show_table(self, table: Table[MoveT, EventT, SeenT]) -> None:
        self.table = table
        self.is_recorded = False
        if any(player and player.bot for player in table.players):
            WORKER.warm_up(type(self.screens.game).__module__)
        self.window.show(self.screens.play(self))

    def above(self, view: MatchView) -> Widget | None:
        """Returns a bar to show above the match, if any."""
        return None

    def below(self, view: MatchView, strip: Widget) -> Widget:
        """Returns what stands under the match, which is usually its strip."""
        return strip

    def handle_key(self, view: MatchView, symbol: int) -> bool:
        """Sees a key before the game does. True keeps it from the game."""
        return False

    def help_pages(self) -> Sequence[Page]:
        return self.screens.help_pages(self.table.observe())

    def player_number(self, seat: Seat) -> int:
        """Returns the seat's number among the people at this screen, from 1."""
        return self.table.humans.index(seat) + 1

    # Leaving

    def escape(self, view: MatchView) -> None:
        view.pause()

    def note(self) -> Message | None:
        """Returns a line for the pause menu."""
        return None

    def may_quit(self, view: MatchView) -> bool:
        return True

    def rescue(self) -> Message | None:
        """Saves what an unexpected error would lose, and returns what became of it."""
        return None

    def leave_match(self) -> None:
        self.window.go_home()

    # The end

    def record_result(self) -> None:
        """Stores the result. It must be safe to do twice, as after a crash."""

    def record_once(self) -> None:
        if self.table.outcome and not self.is_recorded:
            self.record_result()
            self.is_recorded = True

    def show_result(self) -> None:
        self.record_once()
        self.window.show(self.screens.result(self))

    def leave_result(self) -> None:
        self.leave_match()

    def onward(self) -> Sequence[ResultAction]:
        """Returns what the player can do next from the result, the usual thing last."""
        return [ResultAction("onward", _("Continue"), "play", self.leave_result)]

    def bot_step(self) -> BotStep | None:
        """Returns another bot to offer for the next match, after a run of wins or of losses."""
        return None

    def take_bot_step(self, step: BotStep) -> None:
        """Starts a match against the bot that `bot_step` offered."""
        raise NotImplementedError

    def standing(self) -> Widget | None:
        """Returns something to show beside the result's buttons, such as a rank."""
        return None
