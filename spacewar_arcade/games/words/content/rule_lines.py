"""Finds the `Key=value` entries of a rule file, even when its line breaks were lost.

Rule files have the INI format of LanWords, an older word game, and people have saved them in many
ways.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from spacewar_arcade.games.words.rules.letters import LARGEST_BOARD
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.ini import Entry
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest

SECTIONS = ("lanwords", "ewords")
PLAIN_KEYS = (
    "Name",
    "Desc",
    "BoardSize",
    "RackSize",
    "Distribution",
    "Value",
    "FullRackBonus",
    "WordBonus",
    "ExchangePenalty",
    "ScoringMethod",
    "Alphabet",
    "Lexicon",
    "FormatVersion",
    "GcgLexicons",
)
# These keys hold one value, where the others hold a list.
_SINGLE = set(PLAIN_KEYS) - {"Distribution", "Value", "Alphabet", "GcgLexicons"}
RULE_KEYS = tuple(f"Rule{n:02}" for n in range(1, 21))
ROW_KEYS = tuple(f"Row{n:02}" for n in range(1, LARGEST_BOARD + 1))
_KEYS = {key.lower(): key for key in (*PLAIN_KEYS, *RULE_KEYS, *ROW_KEYS)}
_ANY_KEY = "|".join([*PLAIN_KEYS, r"Rule\d\d?", r"Row\d\d?"])
# With not even a space left before it, only a key's own capitals tell it from a word's end.
_KEY_IN_TEXT = re.compile(rf"(?P<name>(?<![^\W\d])(?i:{_ANY_KEY})|{_ANY_KEY})[ \t]*=")
_SECTION = re.compile(r"\[\s*(?P<name>[^\]]*?)\s*\]")
_COMMENT = re.compile(r"(?:^|\s);|;;")
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
_LONGEST_QUOTE = 40  # characters of the file in a warning


def entries(text: str, path: Path, warnings: list[Problem]) -> dict[str, Entry]:
    """Returns the entries by each key's proper spelling.

    Of two, the first counts, as in LanWords.
    """
    found: dict[str, Entry] = {}
    text = text.rstrip("\x1a")  # DOS editors end a file with it
    split = _run_together if _lost_its_breaks(text) else _line_by_line
    for entry in split(text, path, warnings):
        key = _proper_key(entry.key)
        if key is None:
            why = suggest(
                msg("unknown key “{key}”", key=entry.key[:_LONGEST_QUOTE]),
                entry.key,
                _KEYS.values(),
            )
        elif key in found:
            why = msg(
                "“{key}” was set on line {line} already, so this one is ignored",
                key=key,
                line=str(found[key].line),
            )
        else:
            found[key] = Entry(key, _bare(key, entry.value), entry.line)
            continue
        warnings.append(Problem(path, entry.line, why, "warning"))
    if not found:
        why = msg("this is no rule file: it has no [LanWords] section with keys in it")
        raise ProblemError(Problem(path, 1, why))
    return found


def _proper_key(written: str) -> str | None:
    """Returns the proper spelling of a key in any case or spacing, or None if it is unknown."""
    plain = re.sub(r"[\s_-]", "", written.lower())
    plain = re.sub(r"(?<=\D)(\d)$", r"0\1", plain)  # “row1” is “row01”.
    return _KEYS.get(plain)


def _lost_its_breaks(text: str) -> bool:
    """Tells whether the file's line breaks were lost, so that its entries have run together."""
    lines = [line.strip() for line in text.split("\n")]
    if any(re.match(r"(?i)boardsize\s*=", line) for line in lines):
        # Some breaks are there, so only two rows of the board on one line show that others are not.
        uncommented = [line for line in lines if not line.startswith(";")]
        return any(len(re.findall(r"Row\d\d\s*=", line)) > 1 for line in uncommented)
    return any(len(_KEY_IN_TEXT.findall(line)) > 1 for line in lines)


def _start_of_our_section(text: str) -> int:
    for section in _SECTION.finditer(text):
        if section["name"].lower() in SECTIONS:
            return section.end()
    return 0


def _run_together(text: str, path: Path, warnings: list[Problem]) -> Iterator[Entry]:
    """Finds the entries of a file with no line breaks, by looking for the keys that we know."""
    line = 1
    counted_to = 0
    keys = list(_KEY_IN_TEXT.finditer(text, _start_of_our_section(text)))
    for key, following in zip_longest(keys, keys[1:]):
        line += text.count("\n", counted_to, key.start())
        counted_to = key.start()
        end = following.start() if following else len(text)
        value = _COMMENT.split(text[key.end() : end])[0]
        yield from _with_followers(key["name"], " ".join(value.split()), line)


def _with_followers(key: str, value: str, line: int) -> Iterator[Entry]:
    """Yields an entry, and any that ran into its value. In a sentence only our keys count."""
    is_sentence = re.fullmatch(r"(?i)desc|rule\d+", key)
    following = rf"\s({_ANY_KEY})=" if is_sentence else r"(?:\s\[.*?\]\s*|\s)([A-Za-z]\w*)\s*="
    head = _COMMENT.split(value)[0]
    first, *others = re.split(following, head)  # `others` are keys and values in turn.
    yield Entry(key, first if others else value, line)
    for other_key, other_value in zip(others[::2], others[1::2], strict=True):
        yield Entry(other_key, other_value, line)


def _line_by_line(text: str, path: Path, warnings: list[Problem]) -> Iterator[Entry]:
    is_ours = True
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if section := _SECTION.match(line):
            is_ours = section["name"].lower() in SECTIONS
            if not is_ours:
                why = msg("the section [{name}] is ignored", name=section["name"][:_LONGEST_QUOTE])
                warnings.append(Problem(path, number, why, "warning"))
            line = line[section.end() :].strip()
        key, equals, value = line.partition("=")
        if not (line and is_ours) or line[0] in ";#":
            continue
        if equals:
            yield from _with_followers(key.strip(), value, number)
        else:
            why = msg("this line is not “key = value”, so it is ignored")
            warnings.append(Problem(path, number, why, "warning"))


def _bare(key: str, value: str) -> str:
    """Returns a value without its comment and its quotes."""
    comment = r";|\s#"
    if key == "Desc" or key in RULE_KEYS:
        comment = r"(?:^|\s);;"  # in a sentence, a single semicolon is punctuation
    elif key == "Name":
        comment = r";|\s\s#"
    elif key not in _SINGLE and re.match(r"\s*\w+\s*;\s*\w+\s*;", value):
        comment = r"\s;(?!\s*\w+\s*(?:;|$))|;;|\s#"  # a list with semicolons between
    value = " ".join(re.split(comment, value)[0].split())
    is_quoted = _QUOTED.fullmatch(value)
    return value[1:-1].strip() if is_quoted else value
