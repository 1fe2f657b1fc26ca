"""Changes a rule file's values where they stand, so that all else in it stays."""

import re
from contextlib import suppress
from itertools import chain
from pathlib import Path

from spacewar_arcade.games.words.content.design import altered
from spacewar_arcade.games.words.content.rule_lines import ROW_KEYS, RULE_KEYS, entries
from spacewar_arcade.games.words.content.rule_reader import parse_rules
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.storage.ini import Entry
from spacewar_arcade.storage.problems import ProblemError


def with_rules(text: str, path: Path, rules: RuleFile) -> str:
    """`text` is that of the rule file at `path`."""
    afresh = write_rules(rules)
    before = _values(write_rules(parse_rules(text, path, [])[0]), path)
    after = _values(afresh, path)
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    if changed.intersection(RULE_KEYS):  # the file may break its sentences elsewhere
        changed.update(RULE_KEYS)
    if rules.name.source != _values(text, path).get("Name"):  # it may have been the file's
        changed.add("Name")
    with suppress(ProblemError, LookupError):
        edited = text
        for key in sorted(changed):
            edited = _with_value(edited, path, key, after.get(key))
        if write_rules(parse_rules(edited, path, [])[0]) == write_rules(
            parse_rules(afresh, path, [])[0]
        ):
            return edited
    # Too tangled to edit: the old text follows the new, as a comment.
    return afresh + "".join(f"\n; {line}" for line in text.split("\n")) + "\n"


def _values(text: str, path: Path) -> dict[str, str]:
    return {key: entry.value for key, entry in entries(text, path, []).items()}


def _with_value(text: str, path: Path, key: str, value: str | None) -> str:
    """None takes the key out."""
    present = entries(text, path, [])
    if key not in present:
        if value is None:
            return text
        family = next((keys for keys in (ROW_KEYS, RULE_KEYS) if key in keys), ())
        above = max((one for one in family if one < key and one in present), default="BoardSize")
        found = _find(text, present[above])
        rest = text[found.end() :].partition("\n")[0]
        if not re.match(r"\s*($|[;#])", rest):  # its line breaks were lost
            return f"{text[: found.end()]} {key}={value}{text[found.end() :]}"
        end = found.end() + len(rest)
        return f"{text[:end]}\n{key}={' ' * (key in ROW_KEYS)}{value}{text[end:]}"
    found = _find(text, present[key])
    if value is not None:
        gaps = re.findall(r"\s+", found["value"])
        if key not in RULE_KEYS and len(gaps) == value.count(" "):  # columns stay in line
            value = "".join(chain(*zip(value.split(), [*gaps, ""], strict=False)))
        return text[: found.start("value")] + value + text[found.end("value") :]
    head, tail = text[: found.start()], text[found.end() :]
    return head + (tail.removeprefix("\n") if head.endswith("\n") else tail)


def _find(text: str, entry: Entry) -> re.Match[str]:
    key = r"[\s_-]*".join(entry.key).replace("0", "0?", entry.key[-2] == "0")
    value = r"\s+".join(map(re.escape, entry.value.split()))
    gap = r"\s*" if value else ""
    pattern = re.compile(
        rf"(?i:{key})\s*={gap}(?P<quote>[\"']?){gap}(?P<value>{value}){gap}?(?P=quote)"
    )
    line_start = sum(len(line) + 1 for line in text.split("\n")[: entry.line - 1])
    if found := pattern.search(text, line_start):
        return found
    raise LookupError(entry.key)


class Clash(Exception):
    """Two people changed the same thing."""


def merged(base: RuleFile, ours: RuleFile, theirs: RuleFile) -> RuleFile:
    """With both sides' changes to `base`, down to single squares and tiles."""
    if ours == base or theirs == base:
        return theirs if ours == base else ours
    sides = (base, ours, theirs)
    fields = {
        name: _pick(*(getattr(side, name) for side in sides)) for name in RuleFile.model_fields
    }
    both = altered(base, **fields)
    if len(both.board) != both.board_size or len(both.values) != len(both.tiles):
        raise Clash
    return both


def _pick(base: object, ours: object, theirs: object) -> object:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    match base, ours, theirs:
        case tuple(old), tuple(own), tuple(other) if len(old) == len(own) == len(other):
            return tuple(map(_pick, old, own, other))
    raise Clash
