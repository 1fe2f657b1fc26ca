"""Makes the files for `new board`, and finds the word list that travels with a rule file."""

import os
from pathlib import Path

from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest
from spacewar_arcade.games.words.content.lexicons.word_list import MAX_BYTES
from spacewar_arcade.games.words.content.rule_reader import read_rule_file
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.text import read_bytes


def word_list_beside(path: Path, named: str) -> Path | None:
    """Returns the word list of that name, if it lies beside the rule file."""
    if any(separator in named for separator in "/\\:"):
        return None  # A rule file must not reach into another folder.
    for name in (named, f"{named}.txt"):
        file = path.parent / name
        # Unlike `Path.is_file`, `os.path.isfile` does not raise for a name that is too long.
        if name.lower().endswith(".txt") and os.path.isfile(file) and not file.is_symlink():
            return file
    return None


def companions(path: Path) -> dict[str, Path]:
    """Returns the files that must travel with a rule file, by name."""
    rules, _line = read_rule_file(path, warnings=[])
    word_list = word_list_beside(path, rules.lexicon)
    return {word_list.name: word_list} if word_list else {}


def _copy_board(request: ScaffoldRequest) -> Files:
    rules, _line = read_rule_file(request.source, warnings=[])
    files = {}
    if word_list := word_list_beside(request.source, rules.lexicon):
        rules = rules.model_copy(update={"lexicon": f"{request.id}.txt"})
        files[request.name.removesuffix(".ini") + ".txt"] = read_bytes(word_list, MAX_BYTES)
    rules = rules.model_copy(update={"name": Text(request.title)})
    return {request.name: write_rules(rules).encode()} | files


BOARD = Scaffold(
    word="board",
    kind="word-rules",
    title=msg("Word game board"),
    pattern="rules/words/*.ini",
    example="board.ini",
    make=_copy_board,
    play="play words --rules *",
)
