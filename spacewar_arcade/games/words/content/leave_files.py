"""Finds and reads learned leave values: what the tiles that a move keeps are worth."""

import json
from pathlib import Path

from pydantic import ValidationError

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.rules.leaves import VERSION, Leaves, fingerprint
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.codec import from_json
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

PATTERN = "rules/words/leaves/*.json"


def read_leaves(path: Path, warnings: list[Problem]) -> Leaves:
    try:
        data = json.loads(read_text(path, warnings))
        if data.get("version", VERSION) > VERSION:
            raise ProblemError(newer_release(path))
        leaves: Leaves = from_json(Leaves, data)
    except (ValueError, ValidationError, TypeError, AttributeError, RecursionError) as error:
        why = msg("these leave values are damaged; learn them again, or delete the file")
        raise ProblemError(Problem(path, getattr(error, "lineno", 1), why)) from None
    return leaves


def find_learned_leaves(library: Library, rules: RuleFile, lexicon_id: str) -> Leaves | None:
    """Returns the leave values that were learned for these very rules, whatever their name."""
    wanted = fingerprint(rules, lexicon_id)
    for name in library.names(PATTERN):
        try:
            leaves = read_leaves(library.copies(name)[-1], warnings=[])
        except (ProblemError, IndexError):  # `check` reports it.
            continue
        if leaves.fits == wanted:
            return leaves
    return None
