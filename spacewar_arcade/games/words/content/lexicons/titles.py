"""Names a word list for players, with where its words come from."""

import os
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.text import read_text

_LONGEST_SOURCE = 60  # characters


def _source_of(library: Library, name: str) -> str:
    """Returns the first line of a lexicon folder's `source.txt`, or nothing if it has none."""
    with suppress(InputError, ProblemError):
        words = installed_source(library, name).words
        # It is looked for beside the words, so that a list that replaces ours is not misnamed.
        path = words.with_name("source.txt")
        if words.name.startswith("words.txt") and os.path.isfile(path):
            first_line, _end, _rest = read_text(path, warnings=[]).strip().partition("\n")
            return " ".join(first_line.split())[:_LONGEST_SOURCE]
    return ""


def list_title(library: Library, name: str) -> str:
    """Returns a title such as “Spanish (Letterpress 2013)”, for a list's id or its path."""
    title = Path(name).stem.title()
    if Path(name).suffix:  # A player's file may be named like one of our lists.
        return title
    source = _source_of(library, name)
    return f"{title} ({source})" if source else title
