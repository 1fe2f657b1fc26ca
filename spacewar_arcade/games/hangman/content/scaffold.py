"""Makes the file for `new wordlist`."""

import re

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest
from spacewar_arcade.games.hangman.content.lists import FOLDER
from spacewar_arcade.games.hangman.content.lists.picture_files import (
    LARGEST_PICTURE,
    pictures_beside,
)
from spacewar_arcade.games.hangman.content.lists.picture_names import join_hint, rename_pictures
from spacewar_arcade.games.hangman.content.lists.reader import read_list
from spacewar_arcade.games.hangman.content.tables.table_file import MAX_BYTES
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.text import read_bytes, read_text

_TITLE_LINE = re.compile(r"^#\s*title\s*:.*\n?", re.IGNORECASE | re.MULTILINE)


def _copy_word_list(request: ScaffoldRequest) -> Files:
    """Copies a list under a new title. A spreadsheet or a KHangMan file becomes plain text."""
    if request.source.suffix.lower() == ".txt":
        text = read_text(request.source, warnings=[], limit=MAX_BYTES)
        text = _TITLE_LINE.sub("", text)
    else:
        text = _as_text(request)
    # The pictures are copied too, so that painting them changes no other list.
    pictures: Files = {}
    new_names = {}
    for written, path in pictures_beside(request.source).items():
        below = path.resolve().relative_to(request.source.parent.resolve())
        new_names[written] = f"{request.id}/{'-'.join(below.parts)}"
        pictures[f"{FOLDER}/{new_names[written]}"] = read_bytes(path, LARGEST_PICTURE)
    text = f"# title: {request.title}\n{rename_pictures(text, new_names)}"
    return {request.name: text.encode()} | pictures


def _as_text(request: ScaffoldRequest) -> str:
    library = Library().with_mount(FOLDER, request.source.parent)
    word_list = read_list(request.source, request.id, library)
    text = f"# language: {word_list.language}\n" if word_list.language else ""
    for word in word_list.words:
        picture = word_list.pictures.get(word.text, "").removeprefix(f"{FOLDER}/")
        hint = join_hint(word.hint, picture)
        text += f"{word.text}\t{hint}".rstrip() + "\n"
    return text


WORD_LIST = Scaffold(
    word="wordlist",
    kind="wordlist",
    title=msg("Hangman word list"),
    pattern=f"{FOLDER}/*.txt",
    example="wordlist.txt",
    make=_copy_word_list,
    play="play hangman --words *",
)
