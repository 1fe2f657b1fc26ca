"""Makes the file for `new wordlist`."""

import re

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest
from spacewar_arcade.games.hangman.content.lists.reader import read_list
from spacewar_arcade.games.hangman.content.lists.shelf import FOLDER
from spacewar_arcade.games.hangman.content.tables.table_file import MAX_BYTES
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.text import read_text

_TITLE_LINE = re.compile(r"^#\s*title\s*:.*\n?", re.IGNORECASE | re.MULTILINE)


def _copy_word_list(request: ScaffoldRequest) -> Files:
    """Copies a list under a new title. A spreadsheet or a KHangMan file becomes plain text."""
    if request.source.suffix.lower() == ".txt":
        text = read_text(request.source, warnings=[], limit=MAX_BYTES)
        text = _TITLE_LINE.sub("", text)
    else:
        word_list = read_list(request.source, request.id, Library())
        text = f"# language: {word_list.language}\n" if word_list.language else ""
        text += "".join(f"{word.text}\t{word.hint}".rstrip() + "\n" for word in word_list.words)
    return {request.name: f"# title: {request.title}\n{text}".encode()}


WORD_LIST = Scaffold(
    word="wordlist",
    kind="wordlist",
    title=msg("Hangman word list"),
    pattern=f"{FOLDER}/*.txt",
    example="wordlist.txt",
    make=_copy_word_list,
    play="play hangman --words *",
)
