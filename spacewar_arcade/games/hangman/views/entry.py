"""Where the launcher and `play` enter Hangman."""

import sys

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.hangman.content.lists.shelf import load_list
from spacewar_arcade.games.hangman.views.game import Game
from spacewar_arcade.games.hangman.views.menu import Menu
from spacewar_arcade.games.hangman.views.starting import (
    is_worth_keeping,
    new_game,
    saved_game,
    start,
)
from spacewar_arcade.i18n import nmsg
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    """A list that is named is played at once."""
    if not options["words"]:
        return Menu(seed=seed)
    words = load_list(window.library, options["words"])
    for warning in words.warnings:
        print(warning, file=sys.stderr)
    if words.warnings:
        notice = nmsg(
            "The word list has {count} warning. Hangman’s menu shows it.",
            "The word list has {count} warnings. Hangman’s menu shows them.",
            len(words.warnings),
        )
        window.home.tell(notice)
    if words.can_be_drawn and not is_worth_keeping(saved_game(window)):
        return new_game(window, words, seed)
    menu = Menu(words.id, seed)
    if words.can_be_drawn:
        start(menu, words, seed)
    return menu


def resume_game(window: Window, autosave: Autosave) -> Screen:
    return Game(autosave.resume(), autosave)


def open_table(window: Window, table: Table) -> Screen:
    return Game(table, None)
