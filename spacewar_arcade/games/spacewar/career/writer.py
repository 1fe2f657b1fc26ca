"""Writes a character into its file's text, leaving comments and unknown keys as they are."""

from pathlib import Path
from typing import Any

from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from spacewar_arcade.content.yaml.yaml_editing import YamlData, edited, on_one_line
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import KILLS, VERSION, parse_character
from spacewar_arcade.storage.problems import InputError, ProblemError

NEW_FILE = f"# A SpaceWar character. Edit it while the game is not using it.\nversion: {VERSION}\n"
# The original game has none of these keys, so they are written only when they hold something.
_OPTIONAL = ("more opponents", "sides", "map", "other weapons")


def _opponent(words: list[str] | None) -> object:
    """Returns an opponent as it is written: null, `sentry`, or a list on one line."""
    if not words:
        return words
    return words[0] if len(words) == 1 else on_one_line(words)


def _entries(character: Character) -> dict[str, Any]:
    """Returns the file's keys and values, laid out as the original game has them."""
    entries = character.model_dump(mode="json", by_alias=True)
    for key in ("name", "ship"):
        # Quoted, a name such as 007 or No stays text for every YAML reader.
        entries[key] = DoubleQuotedScalarString(entries[key])
    for race, count in entries.pop("kills").items():
        entries[KILLS + race] = count
    teams, *opponents = entries["battle-settings"]
    entries["battle-settings"] = [teams, *map(_opponent, opponents)]
    entries["more opponents"] = [_opponent(words) for words in entries["more opponents"]]
    entries["sides"] = on_one_line(entries["sides"])
    entries["other weapons"] = {
        weapon: on_one_line(counts) for weapon, counts in entries["other weapons"].items()
    }
    entries["recent battles"] = [on_one_line(battle) for battle in entries["recent battles"]]
    return {key: value for key, value in entries.items() if value or key not in _OPTIONAL}


def rewritten(text: str, character: Character) -> str | None:
    """Returns the text with the character in it, or None if that would not read back the same."""
    entries = _entries(character)

    def edit(data: YamlData) -> None:
        for key in list(data):
            is_ours = str(key).startswith(KILLS) or key in _OPTIONAL
            if is_ours and key not in entries:
                del data[key]
        for key, value in entries.items():
            if key not in data or data[key] != value:
                data[key] = value
        data.setdefault("version", VERSION)

    try:
        new_text = edited(text, edit)
        read_back, _tree = parse_character(new_text, Path(), warnings=[])
    except (InputError, ProblemError):
        return None
    return new_text if read_back == character else None


def written_anew(character: Character) -> str:
    text = rewritten(NEW_FILE, character)
    assert text, "a new file always reads back"
    return text
