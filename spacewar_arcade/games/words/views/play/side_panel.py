"""Beside the board in a game: the moves, the note on a word, and the buttons."""

from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.words.options import CHALLENGES
from spacewar_arcade.games.words.rules.board import ACROSS, DOWN
from spacewar_arcade.games.words.rules.state import (
    Challenge,
    Move,
    Pass,
)
from spacewar_arcade.games.words.rules.turns import exchange_fault
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, counted, msg, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Button, Column, Label, Panel, Row, Scroll, Widget, rows_of

if TYPE_CHECKING:
    from spacewar_arcade.games.words.views.play.game import GameView


def lists(view: "GameView") -> Widget:
    def show(unseen: bool) -> None:
        view.shows_unseen = unseen
        view.refresh()

    seen, unseen = view.seen, view.shows_unseen
    bag = counted("Bag: {count}", count=seen.bag_size)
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
            view.resign,
            icon="flag",
            small=True,
            why_not=view.why_not_now,
            tip=_("Resign"),
        ),
        *view.help_and_pause(),
        gap=4,
    )
    if unseen:
        body = Scroll("tiles", *panels.unseen_tiles(seen), gap=3)
    else:
        rows = panels.move_list(
            view.turns_shown,
            seen.rules,
            view.names,
            view.chosen_move,
            view.choose_move,
        )
        body = Scroll(f"moves-{len(seen.turns)}", *rows, gap=3)
    return Panel(tabs, body.growing(), pad=6 if view.is_compact else GAP, gap=6)


def note_rows(view: "GameView") -> list[Widget]:
    pending, board, marked = view.pending, view.seen.board, view.marked_move
    if pending.tiles and view.chosen_move is None:
        return panels.verdict_rows(pending)
    if view.seen.may_challenge:  # a meaning would tell whether it is a word
        return [_challenge_buttons(view)] if view.table.humans and not view.arrival else []
    words = [word.text for word in marked.words] if marked else []
    if pending.cursor and board.at(*pending.cursor) and view.chosen_move is None:
        runs = (board.run_through(pending.cursor, step) for step in (ACROSS, DOWN))
        words = ["".join(tile.letter for tile in run) for run in runs if run[1:]]
    nothing = Label(_("Click a word to see what it means."), SMALL, "muted")
    return panels.meanings(view.seen.setup, words) or [nothing]


def _challenge_buttons(view: "GameView") -> Widget:
    def button(key: str, text: str, icon: str, move: Move) -> Widget:
        act, tip = partial(view.give_up, move), CHALLENGES[view.seen.setup.club.challenge]
        return Button(
            key, text, act, icon=icon, small=True, why_not=view.why_not_now, tip=tip
        ).growing()

    stand = button("stand", _("Let it stand"), "check", Pass()) if view.seen.must_answer else None
    return Row(
        button("challenge", _("Challenge"), "warning", Challenge()), stand, gap=5, align="fill"
    )


def buttons(view: "GameView") -> Widget:
    small, not_now, verdict = view.is_compact, view.why_not_now, view.pending.verdict
    if view.seen.must_answer:
        not_now = not_now or msg("That move played out. Challenge it, or let it stand.")
    no_rack = None if view.pending.pieces else not_now
    none_laid = None if view.pending.tiles else msg("You have no tiles on the board.")
    no_bag = not_now or exchange_fault(view.seen.setup, 1, view.seen.bag_size)
    tools = (
        ("shuffle", _("Shuffle"), view.shuffle, "shuffle", no_rack),
        ("recall", _("Recall"), view.recall, "replay", none_laid),
        ("hint", _("Hint"), view.hint, "hint", not_now),
        ("exchange", _("Exchange"), view.exchange, "exchange", no_bag),
        ("pass", _("Pass"), view.pass_turn, "skip", not_now),
    )
    buttons = [
        Button(name, text, act, icon=icon, small=True, why_not=why).growing()
        for name, text, act, icon, why in tools
    ]
    text, why_not = pgettext("a word", "Play"), not_now or verdict.fault
    play = Button(
        "play", text, view.submit, icon="check", primary=True, small=small, why_not=why_not
    )
    return Column(*rows_of([*buttons, play.growing()], 3, gap=5, align="fill"), gap=5)
