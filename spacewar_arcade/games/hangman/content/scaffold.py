"""Makes the file for `new wordlist`."""

import re

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest
from spacewar_arcade.games.hangman.content.lists.reader import read_list
from spacewar_arcade.games.hangman.content.lists.shelf import FOLDER
from spacewar_arcade.games.hangman.content.tables.table_file import MAX_BYTES
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.text import read_text


def _list(wanted: ScaffoldRequest) -> Files:
    """A spreadsheet or a KHangMan file becomes plain text."""
    if wanted.source.suffix.lower() == ".txt":
        text = re.sub(r"(?im)^#\s*title\s*:.*\n?", "", read_text(wanted.source, [], MAX_BYTES))
    else:
        found = read_list(wanted.source, wanted.id, Library())
        text = f"# language: {found.language}\n" if found.language else ""
        text += "".join(f"{word.text}\t{word.hint}".rstrip() + "\n" for word in found.words)
    return {wanted.name: f"# title: {wanted.title}\n{text}".encode()}


WORD_LIST = Scaffold(
    "wordlist",
    "wordlist",
    msg("Hangman word list"),
    f"{FOLDER}/*.txt",
    "wordlist.txt",
    _list,
    "play hangman --words *",
)
