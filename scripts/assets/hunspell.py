"""Spells out the words of a Hunspell dictionary, by its suffix rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class _Suffix(NamedTuple):
    dropped: str
    added: str
    condition: re.Pattern[str]


def _suffixes(affix_text: str) -> dict[str, list[_Suffix]]:
    """Returns the rules of each flag. A lone 0 in a rule stands for no letters."""
    by_flag = defaultdict(list)
    rules = re.findall(r"^SFX +(\S+) +(\S+) +([^\s/]+)\S* +(\S+)", affix_text, re.MULTILINE)
    for flag, dropped, added, condition in rules:
        suffix = _Suffix(dropped.strip("0"), added.strip("0"), re.compile(f"{condition}$"))
        by_flag[flag].append(suffix)
    return by_flag


def inflected(affix_text: str, stems_text: str) -> Iterator[str]:
    """Yields the forms of each stem that has a suffix rule.

    The other stems are left out, since symbols and abbreviations are among them.
    """
    suffixes = _suffixes(affix_text)
    flag_pattern = ".." if "\nFLAG long" in affix_text else "."
    unfinished_flags = re.findall(r"^NEEDAFFIX (\S+)", affix_text, re.MULTILINE)
    for stem, written_flags in re.findall(r"^([^\s/]+)/(\S+)", stems_text, re.MULTILINE):
        flags = re.findall(flag_pattern, written_flags)
        rules = [rule for flag in flags for rule in suffixes[flag]]
        if rules and set(flags).isdisjoint(unfinished_flags):
            yield stem
        for rule in rules:
            if stem.endswith(rule.dropped) and rule.condition.search(stem):
                yield stem.removesuffix(rule.dropped) + rule.added
