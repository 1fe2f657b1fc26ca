"""Makes the files for `new board`, and finds the word list that travels with a rule file."""

import os
from pathlib import Path

from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest
from spacewar_arcade.games.words.content.lexicons.word_list import MAX_BYTES
from spacewar_arcade.games.words.content.rule_reader import read_rule_file
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.text import read_bytes


def list_beside(path: Path, named: str) -> Path | None:
    """Returns the word list of that name, if it lies beside the rule file."""
    names = (name for name in (named, f"{named}.txt") if name.lower().endswith(".txt"))
    files = (path.parent / name for name in names if not set(name) & set("/\\:"))
    return next((file for file in files if os.path.isfile(file) and not file.is_symlink()), None)


def companions(path: Path) -> dict[str, Path]:
    word_list = list_beside(path, read_rule_file(path, [])[0].lexicon)
    return {word_list.name: word_list} if word_list else {}


def _board(wanted: ScaffoldRequest) -> Files:
    rules, _line = read_rule_file(wanted.source, [])
    files = {}
    if word_list := list_beside(wanted.source, rules.lexicon):
        rules = rules.model_copy(update={"lexicon": f"{wanted.id}.txt"})
        files[wanted.name.removesuffix(".ini") + ".txt"] = read_bytes(word_list, MAX_BYTES)
    rules = rules.model_copy(update={"name": Text(wanted.title)})
    return {wanted.name: write_rules(rules).encode()} | files


BOARD = Scaffold(
    "board",
    "word-rules",
    msg("Word game board"),
    "rules/words/*.ini",
    "board.ini",
    _board,
    "play words --rules *",
)
