"""Reads a long word list behind a progress bar."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.games.hangman.content.lists.long_lists import Listed, read_whole
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import look_up
from spacewar_arcade.games.hangman.content.lists.steps import Steps
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after

T = TypeVar("T")
READING = msg("Reading the word list")


def behind_a_bar(
    origin: Screen, title: Message, steps: Steps[T], then: Callable[[T], object]
) -> None:
    """It comes back to `origin` before it goes on, so that a question has a screen under it."""
    results: list[T] = []

    def work() -> Steps[None]:
        results.append((yield from steps))

    def go_on() -> None:
        origin.window.show(origin)
        then(results[0])

    show_after(origin.window, Preparation(title, msg("One moment…"), work()), go_on, origin)


def once_read(origin: Screen, listed: Listed, then: Callable[[WordList], object]) -> None:
    if isinstance(listed, WordList):
        then(listed)
    else:
        steps = read_whole(listed.path, listed.id, origin.window.library)
        behind_a_bar(origin, READING, steps, then)


def once_at_hand(origin: Screen, list_id: str, then: Callable[[], object]) -> None:
    """For something that will read the list by itself, and tell of any fault in it."""
    listed = None
    with suppress(InputError, ProblemError):
        listed = look_up(origin.window.library, list_id)
    if listed:
        once_read(origin, listed, lambda _words: then())
    else:
        then()
