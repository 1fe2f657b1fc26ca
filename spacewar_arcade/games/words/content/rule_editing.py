"""Changes a rule file's values where they stand, so that all else in it stays."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.games.words.content.board_edits import altered
from spacewar_arcade.games.words.content.rule_lines import ROW_KEYS, RULE_KEYS, entries
from spacewar_arcade.games.words.content.rule_reader import parse_rules
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.storage import ini
from spacewar_arcade.storage.problems import ProblemError


def with_rules(text: str, path: Path, rules: RuleFile) -> str:
    """Returns the text of the rule file at `path`, changed so that it holds those rules."""
    afresh = write_rules(rules)
    before = _values(_as_we_write_it(text, path), path)
    after = _values(afresh, path)
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    if changed.intersection(RULE_KEYS):  # The file may break its sentences elsewhere than we do.
        changed.update(RULE_KEYS)
    if rules.name.source != _values(text, path).get("Name"):  # The name may have been the file's.
        changed.add("Name")
    with suppress(ProblemError, LookupError):
        edited = text
        for key in sorted(changed):
            edited = _with_key(edited, path, key, after.get(key))
        if _as_we_write_it(edited, path) == _as_we_write_it(afresh, path):
            return edited
    # It is too tangled to edit, so the old text follows the new, as a comment.
    return afresh + "".join(f"\n; {line}" for line in text.split("\n")) + "\n"


def _as_we_write_it(text: str, path: Path) -> str:
    rules, _line = parse_rules(text, path, warnings=[])
    return write_rules(rules)


def _values(text: str, path: Path) -> dict[str, str]:
    return {key: entry.value for key, entry in entries(text, path, warnings=[]).items()}


def _with_key(text: str, path: Path, key: str, value: str | None) -> str:
    """Sets a key, or takes it out if the value is None."""
    present = entries(text, path, warnings=[])
    if value is None:
        return ini.without_entry(text, present[key]) if key in present else text
    if key in present:
        return ini.with_value(text, present[key], value, keeps_columns=key not in RULE_KEYS)
    written = f"{key}= {value}" if key in ROW_KEYS else f"{key}={value}"
    return ini.with_entry_after(text, present[_key_to_follow(key, present)], written)


def _key_to_follow(key: str, present: Container[str]) -> str:
    """Returns the key after which a new one goes: the row or sentence before it, or BoardSize."""
    for siblings in (ROW_KEYS, RULE_KEYS):
        if key in siblings:
            earlier = [sibling for sibling in siblings if sibling < key and sibling in present]
            if earlier:
                return earlier[-1]
    return "BoardSize"


class EditConflict(Exception):
    """Two people changed the same thing."""


def merge_edits(base: RuleFile, ours: RuleFile, theirs: RuleFile) -> RuleFile:
    """Returns `base` with both sides' changes, down to single squares. Raises EditConflict."""
    if ours == base:
        return theirs
    if theirs == base:
        return ours
    fields = {}
    for name in RuleFile.model_fields:
        fields[name] = _merged_value(
            getattr(base, name), getattr(ours, name), getattr(theirs, name)
        )
    both = altered(base, **fields)
    if len(both.board) != both.board_size or len(both.values) != len(both.tiles):
        raise EditConflict
    return both


def _merged_value(base: object, ours: object, theirs: object) -> object:
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    match base, ours, theirs:
        case tuple(old), tuple(our), tuple(their) if len(old) == len(our) == len(their):
            return tuple(map(_merged_value, old, our, their))
    raise EditConflict
