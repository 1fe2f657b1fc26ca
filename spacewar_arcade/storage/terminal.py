"""All that is printed passes through here, so that nobody's text can steer a terminal."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

# Control codes but for tab and line feed, and the marks that turn text around.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]")


def spelt_out(text: str) -> str:
    """Returns the text with each control code written as its escape, such as `\\x1b`."""
    return _CONTROLS.sub(lambda control: ascii(control[0]).strip("'"), text)


class _PlainStream(io.TextIOBase):
    """A stream that claims to be no terminal, so libraries send no colours, nor write past it."""

    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream  # None in a program without a console
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page, which lacks most letters.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self.stream.encoding if self.stream else "utf-8"

    def write(self, text: str) -> int:
        plain = spelt_out(text)
        if self.stream:
            self.stream.write(plain)
        return len(text)

    def flush(self) -> None:
        if self.stream and not self.stream.closed:
            self.stream.flush()


@contextmanager
def plain_output() -> Iterator[None]:
    with redirect_stdout(_PlainStream(sys.stdout)), redirect_stderr(_PlainStream(sys.stderr)):
        yield


def print_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[Text(spelt_out(cell)) for cell in row] for row in rows]
    heading, *body = cells
    table = Table()
    for title in heading:
        table.add_column(title)
    for row in body:
        table.add_row(*row)
    # The console is made as wide as the table, so that a theme with many races loses no figure.
    width = 1
    for column in zip(*cells, strict=True):
        width += max(cell.cell_len for cell in column) + len(" | ")
    Console(width=width, color_system=None).print(table)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done. Only a terminal shows anything."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    stream = getattr(sys.stderr, "stream", sys.stderr)  # the bar moves by control codes
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        console=Console(file=stream),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not (stream and stream.isatty()),
    ) as bar:
        task = bar.add_task(spelt_out(label), total=1)
        yield lambda share: bar.update(task, completed=share)


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """Hides the pages that drivers write to standard error while they probe for devices."""
    try:
        sys.stderr.flush()
        saved = os.dup(2)
    except (AttributeError, OSError):  # The program was started with no console.
        yield
        return
    null = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 2)
    try:
        yield
    finally:
        sys.stderr.flush()
        os.dup2(saved, 2)
        os.close(saved)
        os.close(null)
