"""Writes rules as a plain LanWords file."""

import textwrap
from itertools import pairwise

from spacewar_arcade.games.words.content.rule_lines import RULE_KEYS
from spacewar_arcade.games.words.rules.letters import ENGLISH
from spacewar_arcade.games.words.rules.rule_file import RuleFile

_WIDTH = 68  # LanWords shows the lines as they are


def _safe(text: str) -> str:
    """Changes whatever would be read back as a comment or as another key."""
    text = " ".join(text.replace("=", " = ").split())
    while ";;" in text:
        text = text.replace(";;", ";")
    return text


def _rule_lines(rules: RuleFile) -> list[str]:
    sentences = [_safe(line.source) for line in rules.help]

    def wrapped(sentence: str) -> list[str]:
        parts = textwrap.wrap(sentence, _WIDTH, break_on_hyphens=False, break_long_words=False)
        # A break after a full stop, or before a dash, would be read as a new paragraph.
        is_safe = all(a[-1] not in ".!?:" and b[0].isalpha() for a, b in pairwise(parts))
        lines = parts if is_safe else [sentence]
        if sentence[-1] not in ".!?:":
            lines.append("")  # Otherwise the next sentence would be joined to this one.
        return lines

    lines = [line for sentence in filter(None, sentences) for line in wrapped(sentence)]
    return lines if len(lines) <= len(RULE_KEYS) else sentences[: len(RULE_KEYS)]


def write_rules(rules: RuleFile) -> str:
    def columns(values: object) -> str:
        assert isinstance(values, str | tuple)
        return " ".join(f"{value:>2}" for value in values)

    name = _safe(rules.name.source).replace(";", ",").replace("=", "-")
    lines = [
        "[LanWords]",
        f"Name={name}",
        f"Desc={_safe(rules.desc.source)}",
        "",
        "; Shown as help, in up to twenty lines.",
        *(f"{key}={line}" for key, line in zip(RULE_KEYS, _rule_lines(rules), strict=False)),
        "",
        "; An odd size from 5 to 15, and that many rows of that many squares.",
        "; 0 hole, 1 plain; 2, 4, 6 multiply a letter by 2, 3, 4; and 3, 5, 7 a word.",
        f"BoardSize={rules.board_size}",
        *(f"Row{n:02}= {' '.join(map(str, row))}" for n, row in enumerate(rules.board, 1)),
        "",
        *([f"Alphabet={rules.written_alphabet}"] if rules.alphabet != ENGLISH else []),
        *([f"Lexicon={rules.lexicon}"] if rules.lexicon != "english" else []),
        *([f"GcgLexicons={' '.join(rules.gcg_lexicons)}"] if rules.gcg_lexicons else []),
        "; How many tiles each letter has, and their points. * is the blank.",
        f";             {columns(tuple(map(rules.spelt, rules.tiles)))}",
        f"Distribution= {columns(rules.distribution)}",
        f"Value=        {columns(rules.values)}",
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
