"""Reads a long word list, a large workbook or years of lessons behind a progress bar."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from spacewar_arcade.engine.background import Steps, finish, in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.games.hangman.content.lists.long_lists import (
    LONG,
    ListedWords,
    read_whole,
    text_size,
)
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import look_up
from spacewar_arcade.games.hangman.content.tables import workbooks
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile, open_source
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after

T = TypeVar("T")
_RESULTS_READ_AT_ONCE = 1_000_000  # bytes
READING = msg("Reading the word list")


def with_progress_bar(
    origin: Screen, title: Message, steps: Steps[T], then: Callable[[T], object]
) -> None:
    """Shows a bar during the steps. It returns to `origin` first, in case `then` asks something."""
    job = in_slices(steps)

    def go_on() -> None:
        origin.window.show(origin)
        then(job.result)

    show_after(origin.window, Preparation(title, msg("One moment…"), job), go_on, origin)


def pick_document(screen: Screen, title: Message, endings: Sequence[str]) -> None:
    """Lets the user choose a file, which the screen then takes as if it had been dropped on it."""

    def take(path: Path) -> None:
        screen.take_files([str(path)])

    screen.open(FilePicker(title, Path.home() / "Documents", endings, take))


def once_opened(origin: Screen, path: Path, then: Callable[[TableFile], object]) -> None:
    """Opens a file and calls `then`. It tells of any fault, also of one that `then` finds."""
    if path.suffix.lower() in workbooks.SUFFIXES and text_size(path) > LONG:
        with_progress_bar(origin, msg("Opening the file"), open_source(path), then)
    else:
        attempt(origin, lambda: then(finish(open_source(path))))


def with_reports(origin: Screen, file: ClassFile, then: Callable[[list[Report]], object]) -> None:
    if file.history.unread_bytes() > _RESULTS_READ_AT_ONCE:
        with_progress_bar(origin, msg("Reading the class’s results"), file.history.read(), then)
    else:
        then(finish(file.history.read()))


def once_read(origin: Screen, listed: ListedWords, then: Callable[[WordList], object]) -> None:
    if isinstance(listed, WordList):
        then(listed)
    else:
        steps = read_whole(listed.path, listed.id, origin.window.library)
        with_progress_bar(origin, READING, steps, then)


def once_in_memory(origin: Screen, list_id: str, then: Callable[[], object]) -> None:
    """Reads a long list into memory before `then`, which will load it and tell of any fault."""
    listed = None
    with suppress(InputError, ProblemError):
        listed = look_up(origin.window.library, list_id)
    if listed:
        once_read(origin, listed, lambda _words: then())
    else:
        then()
