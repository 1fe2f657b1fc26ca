"""The files of the word game that `check` and `show` understand."""

from dataclasses import asdict
from typing import Any

from spacewar_arcade.content.appearance import typefaces
from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.leave_files import read_leaves
from spacewar_arcade.games.words.content.lexicons.word_list import describe_list, read_list_text
from spacewar_arcade.games.words.content.scaffold import companions
from spacewar_arcade.games.words.content.variants import read_variant
from spacewar_arcade.games.words.review.analysis import analysis
from spacewar_arcade.games.words.review.record_files import open_record
from spacewar_arcade.games.words.rules.rule_file import RuleFile


def _rules(library: Library, name: str) -> RuleFile:
    return read_variant(library, library.copies(name)[-1]).rules


def _shown_rules(library: Library, name: str) -> dict[str, Any]:
    rules = _rules(library, name)
    if not rules.letters.isascii():
        path = library.copies(name)[-1]
        letters_by_line = {1: rules.letters}
        library.warnings += typefaces.missing_letters(library, path, letters_by_line)
    return rules.shown()


def _word_list(library: Library, name: str) -> dict[str, Any]:
    return describe_list(library.copies(name)[-1], library.warnings)


def _definitions(library: Library, name: str) -> dict[str, Any]:
    lines = read_list_text(library.copies(name)[-1], library.warnings).split("\n")
    return {"count": sum("\t" in line for line in lines)}


def _leaves(library: Library, name: str) -> dict[str, Any]:
    return asdict(read_leaves(library.copies(name)[-1], library.warnings))


def _record(library: Library, name: str) -> dict[str, Any]:
    setup, record = open_record(library, library.copies(name)[-1])
    return analysis(setup, record, scores_only=True)


def _rule_file_kind(pattern: str, loose: str) -> Kind:
    return Kind(
        "word-rules", pattern, _shown_rules, loose, RuleFile, _rules, named_files=companions
    )


KINDS = (
    # Rule files come from Windows, with their endings in either case.
    _rule_file_kind("rules/words/*.[iI][nN][iI]", "*.ini"),
    _rule_file_kind("rules/words/*.[rR][uU][lL]", "*.rul"),
    Kind("leaves", "rules/words/leaves/*.json", _leaves),
    Kind("definitions", "assets/lexicons/*/definitions.txt*", _definitions),
    Kind("lexicon", "assets/lexicons/*/words.txt*", _word_list),
    Kind("lexicon", "assets/lexicons/*/everyday.txt*", _word_list),
    Kind("lexicon", "assets/lexicons/*/common.txt*", _word_list),
    Kind("lexicon", "rules/words/*.txt", _word_list),
    Kind("lexicon", "assets/lexicons/*.txt", _word_list),
    Kind("gcg", "records/*.gcg", _record, "*.gcg"),
)
