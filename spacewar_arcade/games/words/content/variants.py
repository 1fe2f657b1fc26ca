"""Finds rule files, and the word lists that they name."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.words.content.lexicons.source import (
    LexiconFiles,
    installed_source,
    plain_source,
)
from spacewar_arcade.games.words.content.rule_reader import read_rule_file
from spacewar_arcade.games.words.content.scaffold import word_list_beside
from spacewar_arcade.games.words.rules.letters import ENGLISH
from spacewar_arcade.games.words.rules.rule_file import DEFAULT_LEXICON, RuleFile
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

FOLDER = "rules/words"
SUFFIXES = (".ini", ".rul")
DEFAULT = "classic"
_DESCRIPTIVE_FIELDS = {"name", "desc", "help", "gcg_lexicons"}  # fields with no effect on play


@dataclass(frozen=True)
class WordVariant:
    """A rule file together with the word list that it names."""

    id: str
    rules: RuleFile
    words: LexiconFiles


def read_variant(library: Library, path: Path) -> WordVariant:
    rules, line = read_rule_file(path, library.warnings)
    named = rules.lexicon
    try:
        if "/" in named or "\\" in named or ":" in named:
            raise InputError(
                msg("a word list is named without a folder, so “{name}” cannot be one", name=named)
            )
        if named == DEFAULT_LEXICON and not set(rules.alphabet) & set(ENGLISH):
            raise InputError(
                msg("English has none of these letters; name a word list with “Lexicon=”")
            )
        beside = word_list_beside(path, named)
        words = plain_source(library, beside) if beside else installed_source(library, named)
    except InputError as error:
        raise ProblemError(Problem(path, line, error.message)) from None
    return WordVariant(path.stem.casefold(), rules, words)


def installed(library: Library) -> dict[str, Path]:
    """Returns the rule files by id, the default first. A later folder's file replaces another."""
    found = {}
    for root in library.roots:
        for name in Library((root,)).names(f"{FOLDER}/*.*"):
            if name.lower().endswith(SUFFIXES):
                found[PurePosixPath(name).stem.casefold()] = root / name
    in_order = sorted(found, key=lambda rules_id: (rules_id != DEFAULT, rules_id))
    return {rules_id: found[rules_id] for rules_id in in_order}


def load_variant(library: Library, name: str | Path = DEFAULT) -> WordVariant:
    """Loads a rule file by its id or its path.

    The id of a file that is not installed ends in a fingerprint, so that its results are not mixed
    with those of another file of that name.
    """
    known = installed(library)
    if path := known.get(str(name).casefold()):
        return read_variant(library, path)
    if os.path.isfile(name):
        variant = read_variant(library, Path(name))
        marked = f"{variant.id}@{_fingerprint(variant.rules)}"
        return replace(variant, id=installed_as(library, marked) or marked)
    raise InputError(suggest(msg("there is no rule file “{name}”", name=name), str(name), known))


def _fingerprint(rules: RuleFile) -> str:
    playing = rules.model_dump_json(exclude=_DESCRIPTIVE_FIELDS, exclude_defaults=True)
    return hashlib.sha256(playing.encode()).hexdigest()[:8]


def file_name(rules_id: str) -> str:
    """Returns an id without its fingerprint."""
    return re.sub("@[0-9a-f]{8}$", "", rules_id)


def installed_as(library: Library, rules_id: str) -> str | None:
    """Returns the id of the installed file that has these very rules, if there is one."""
    known = installed(library)
    name = file_name(rules_id)
    if rules_id in known:
        return rules_id
    with suppress(ProblemError, KeyError):
        rules, _line = read_rule_file(known[name], warnings=[])
        if rules_id.endswith(_fingerprint(rules)):
            return name
    return None


def load_shelf(library: Library) -> Shelf[RuleFile]:
    paths = installed(library)
    return Shelf.of(paths, lambda rules_id: read_variant(library, paths[rules_id]).rules)
