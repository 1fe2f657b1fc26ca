"""Writes rules as a plain LanWords file."""

import textwrap
from collections.abc import Iterable
from itertools import pairwise

from spacewar_arcade.games.words.content.rule_lines import RULE_KEYS
from spacewar_arcade.games.words.rules.letters import ENGLISH
from spacewar_arcade.games.words.rules.rule_file import DEFAULT_LEXICON, RuleFile

_WIDTH = 68  # LanWords shows the lines as they are


def _safe(text: str) -> str:
    """Changes whatever would be read back as a comment or as another key."""
    text = " ".join(text.replace("=", " = ").split())
    while ";;" in text:
        text = text.replace(";;", ";")
    return text


def _wrapped(sentence: str) -> list[str]:
    lines = textwrap.wrap(sentence, _WIDTH, break_on_hyphens=False, break_long_words=False)
    # A break after a full stop, or before a dash, would be read as a new paragraph.
    if any(line[-1] in ".!?:" or not after[0].isalpha() for line, after in pairwise(lines)):
        lines = [sentence]
    if sentence[-1] not in ".!?:":
        lines.append("")  # Otherwise the next sentence would be joined to this one.
    return lines


def _rule_lines(rules: RuleFile) -> list[str]:
    """Returns the help in short lines, or a sentence a line if there is no room for those."""
    sentences = [_safe(line.source) for line in rules.help]
    lines = []
    for sentence in sentences:
        if sentence:
            lines += _wrapped(sentence)
    return lines if len(lines) <= len(RULE_KEYS) else sentences[: len(RULE_KEYS)]


def _columns(values: Iterable[str | int]) -> str:
    return " ".join(f"{value:>2}" for value in values)


def _optional_lines(rules: RuleFile) -> list[str]:
    """Returns the entries that are written only where they differ from the default."""
    lines = []
    if rules.alphabet != ENGLISH:
        lines.append(f"Alphabet={rules.written_alphabet}")
    if rules.lexicon != DEFAULT_LEXICON:
        lines.append(f"Lexicon={rules.lexicon}")
    if rules.gcg_lexicons:
        lines.append(f"GcgLexicons={' '.join(rules.gcg_lexicons)}")
    return lines


def write_rules(rules: RuleFile) -> str:
    name = _safe(rules.name.source).replace(";", ",").replace("=", "-")
    lines = [
        "[LanWords]",
        f"Name={name}",
        f"Desc={_safe(rules.desc.source)}",
        "",
        "; Shown as help, in up to twenty lines.",
        *(f"{key}={line}" for key, line in zip(RULE_KEYS, _rule_lines(rules), strict=False)),
        "",
        "; An odd size from 5 to 21, and that many rows of that many squares.",
        "; 0 hole, 1 plain; 2, 4, 6 multiply a letter by 2, 3, 4; and 3, 5, 7 a word.",
        f"BoardSize={rules.board_size}",
        *(f"Row{n:02}= {' '.join(map(str, row))}" for n, row in enumerate(rules.board, 1)),
        "",
        *_optional_lines(rules),
        "; How many tiles each letter has, and their points. * is the blank.",
        f";             {_columns(map(rules.spelt, rules.tiles))}",
        f"Distribution= {_columns(rules.distribution)}",
        f"Value=        {_columns(rules.values)}",
        "",
        "; From 2 to 9.",
        f"RackSize={rules.rack_size}",
        "; For playing a whole rack (up to 200), and for each new word.",
        f"FullRackBonus={rules.full_rack_bonus}",
        f"WordBonus={rules.word_bonus}",
        f"ExchangePenalty={rules.exchange_penalty}",
        "; At the end all lose what is on their racks. With 2, whoever played out gains it.",
        f"ScoringMethod={rules.scoring_method}",
    ]
    return "\n".join(lines) + "\n"
