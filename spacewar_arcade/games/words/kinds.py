"""The files of the word game that `check` and `show` understand."""

from dataclasses import asdict
from typing import Any

from spacewar_arcade.content import typefaces
from spacewar_arcade.content.kinds import Kind, settings_kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.scaffold import companions
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.settings import WordSettings
from spacewar_arcade.games.words.spec import WORDS

# The readers are imported when they are needed: numpy would slow the check of any other file.


def _rules(library: Library, name: str) -> RuleFile:
    from spacewar_arcade.games.words.content.variants import read_variant

    return read_variant(library, library.copies(name)[-1]).rules


def _shown_rules(library: Library, name: str) -> dict[str, Any]:
    rules = _rules(library, name)
    if not rules.alphabet.isascii():
        library.warnings += typefaces.missing_letters(
            library, library.copies(name)[-1], {1: rules.alphabet}
        )
    return rules.shown()


def _word_list(library: Library, name: str) -> dict[str, Any]:
    from spacewar_arcade.games.words.content.lexicons.word_list import describe

    return describe(library.copies(name)[-1], library.warnings)


def _definitions(library: Library, name: str) -> dict[str, Any]:
    from spacewar_arcade.games.words.content.lexicons.word_list import read_list_text

    lines = read_list_text(library.copies(name)[-1], library.warnings).split("\n")
    return {"count": sum("\t" in line for line in lines)}


def _leaves(library: Library, name: str) -> dict[str, Any]:
    from spacewar_arcade.games.words.rules.leaves import read_leaves

    return asdict(read_leaves(library.copies(name)[-1], library.warnings))


def _record(library: Library, name: str) -> dict[str, Any]:
    from spacewar_arcade.games.words.review.analysis import analysis, open_record

    return analysis(*open_record(library, library.copies(name)[-1]), scores_only=True)


KINDS = (
    *(
        Kind(
            "word-rules",
            f"rules/words/*.{cases}",
            _shown_rules,
            loose,
            RuleFile,
            _rules,
            named_files=companions,
        )
        for cases, loose in (("[iI][nN][iI]", "*.ini"), ("[rR][uU][lL]", "*.rul"))
    ),
    Kind("leaves", "rules/words/leaves/*.json", _leaves),
    Kind("definitions", "assets/lexicons/*/definitions.txt*", _definitions),
    *(
        Kind("lexicon", f"assets/lexicons/*/{n}.txt*", _word_list)
        for n in ("words", "everyday", "common")
    ),
    Kind("lexicon", "rules/words/*.txt", _word_list),
    Kind("lexicon", "assets/lexicons/*.txt", _word_list),
    Kind("gcg", "records/*.gcg", _record, "*.gcg"),
    settings_kind(WORDS.id, WordSettings),
)
