"""Builds the tabs, the meanings and the buttons beside the board in a game."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from spacewar_arcade.games.words.options import CHALLENGES
from spacewar_arcade.games.words.rules.board import ACROSS, DOWN, Square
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
        words = ["".join(tile.letter for tile in run) for run in runs if len(run) > 1]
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


def turn_buttons(
    pending: PendingMove, actions: TurnActions, not_now: Message | None, is_compact: bool
) -> Widget:
    """`not_now` is why the player cannot move at all, if that is so."""
    seen = pending.seen
    if seen.must_answer:
        not_now = not_now or msg("That move played out. Challenge it, or let it stand.")
    no_rack = None if pending.pieces else not_now
    none_laid = None if pending.tiles else msg("You have no tiles on the board.")
    no_bag = not_now or exchange_fault(seen.setup, count=1, bag_size=seen.bag_size)
    tools = (
        ("shuffle", _("Shuffle"), actions.shuffle, "shuffle", no_rack),
        ("recall", _("Recall"), actions.recall, "replay", none_laid),
        ("hint", _("Hint"), actions.hint, "hint", actions.why_no_hints or not_now),
        ("exchange", _("Exchange"), actions.exchange, "exchange", no_bag),
        ("pass", _("Pass"), actions.pass_turn, "skip", not_now),
    )
    buttons = [
        Button(key, text, action, icon=icon, small=True, why_not=why_not).growing()
        for key, text, action, icon, why_not in tools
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
