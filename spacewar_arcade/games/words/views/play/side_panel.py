"""Builds the tabs, the meanings and the buttons beside the board in a game."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from spacewar_arcade.games.words.options import CHALLENGES
from spacewar_arcade.games.words.rules.board import ACROSS, DOWN, Square, text_of
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.state import (
    Challenge,
    Move,
    Pass,
    Turn,
)
from spacewar_arcade.games.words.rules.turns import exchange_fault
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import Message, _, counted, msg, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Button, Column, Label, Row, Widget, rows_of


class TurnActions(Protocol):
    """Carries out what the buttons under the rack ask for."""

    def shuffle(self) -> None: ...
    def recall(self) -> None: ...
    def hint(self) -> None: ...
    @property
    def why_no_hints(self) -> Message | None: ...
    def exchange(self) -> None: ...
    def pass_turn(self) -> None: ...
    def submit(self) -> None: ...


def tabs(bag_size: int, shows_unseen: bool, show_unseen: Callable[[bool], None]) -> list[Widget]:
    """Returns the two buttons that switch between the moves and the unseen tiles."""
    moves = Button(
        "moves", _("Moves"), partial(show_unseen, False), small=True, selected=not shows_unseen
    )
    unseen = Button(
        "unseen",
        counted("Bag: {count}", count=bag_size),
        partial(show_unseen, True),
        small=True,
        selected=shows_unseen,
        tip=_("Show the unseen tiles"),
    )
    return [moves.growing(), unseen.growing()]


def meaning_rows(seen: Observation, cursor: Square | None, marked: Turn | None) -> list[Widget]:
    """Explains the words under the cursor, or else those of the marked move."""
    if cursor and seen.board.at(*cursor):
        runs = [seen.board.run_through(cursor, step) for step in (ACROSS, DOWN)]
        words = [text_of(run) for run in runs if len(run) > 1]
    elif marked:
        words = [word.text for word in marked.words]
    else:
        words = []
    nothing = Label(_("Click a word to see what it means."), SMALL, "muted")
    return panels.meanings(seen.setup, words) or [nothing]


def challenge_buttons(
    seen: Observation, play: Callable[[Move], None], why_not: Message | None
) -> Widget:
    def button(key: str, text: str, icon: str, move: Move) -> Widget:
        tip = CHALLENGES[seen.setup.club.challenge]
        action = partial(play, move)
        return Button(key, text, action, icon=icon, small=True, why_not=why_not, tip=tip).growing()

    challenge = button("challenge", _("Challenge"), "warning", Challenge())
    stand = button("stand", _("Let it stand"), "check", Pass()) if seen.must_answer else None
    return Row(challenge, stand, gap=5, align="fill")


def why_no_recall(pending: PendingMove) -> Message | None:
    return None if pending.tiles else msg("You have no tiles on the board.")


def why_no_exchange(seen: Observation) -> Message | None:
    return exchange_fault(seen.setup, count=1, bag_size=seen.bag_size)


def tool_button(
    key: str, text: str, icon: str, action: Callable[[], object], why_not: Message | None = None
) -> Widget:
    return Button(key, text, action, icon=icon, small=True, why_not=why_not).growing()


def turn_buttons(
    pending: PendingMove, actions: TurnActions, not_now: Message | None, is_compact: bool
) -> Widget:
    """Builds the buttons under the rack. `not_now` is why the player cannot move at all."""
    seen = pending.seen
    if seen.must_answer:
        not_now = not_now or msg("That move played out. Challenge it, or let it stand.")
    no_rack = None if pending.pieces else not_now
    no_hint = actions.why_no_hints or not_now
    no_exchange = not_now or why_no_exchange(seen)
    buttons = [
        tool_button("shuffle", _("Shuffle"), "shuffle", actions.shuffle, no_rack),
        tool_button("recall", _("Recall"), "replay", actions.recall, why_no_recall(pending)),
        tool_button("hint", _("Hint"), "hint", actions.hint, no_hint),
        tool_button("exchange", _("Exchange"), "exchange", actions.exchange, no_exchange),
        tool_button("pass", _("Pass"), "skip", actions.pass_turn, not_now),
    ]
    play = Button(
        "play",
        pgettext("a word", "Play"),
        actions.submit,
        icon="check",
        primary=True,
        small=is_compact,
        why_not=not_now or pending.verdict.fault,
    )
    return Column(*rows_of([*buttons, play.growing()], 3, gap=5, align="fill"), gap=5)
