"""Writes a character into its file's text, leaving comments and unknown keys as they are."""

import io
import warnings
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import KILLS, VERSION, parse_character

NEW_FILE = f"# A SpaceWar character. Edit it while the game is not using it.\nversion: {VERSION}\n"
_IF_ANY = ("more opponents", "sides", "map", "other weapons")  # which the original does not have


def _on_one_line(value: CommentedSeq | CommentedMap) -> CommentedSeq | CommentedMap:
    value.fa.set_flow_style()
    return value


def _opponent(who: list[str] | None) -> object:
    return who and (_on_one_line(CommentedSeq(who)) if who[1:] else who[0])


def _entries(character: Character) -> dict[str, Any]:
    entries = character.model_dump(mode="json", by_alias=True)
    # Quoted, a name such as 007 or No stays text for every YAML reader.
    entries |= {key: DoubleQuotedScalarString(entries[key]) for key in ("name", "ship")}
    entries |= {KILLS + race: count for race, count in entries.pop("kills").items()}
    teams, *opponents = entries["battle-settings"]
    entries["battle-settings"] = [teams, *map(_opponent, opponents)]
    entries["more opponents"] = list(map(_opponent, entries["more opponents"]))
    entries["sides"] = _on_one_line(CommentedSeq(entries["sides"]))
    entries["other weapons"] = {
        own: _on_one_line(CommentedSeq(counts)) for own, counts in entries["other weapons"].items()
    }
    entries["recent battles"] = [_on_one_line(CommentedMap(b)) for b in entries["recent battles"]]
    return {key: value for key, value in entries.items() if value or key not in _IF_ANY}


def rewritten(text: str, character: Character) -> str | None:
    """None if the text is so unusual that it cannot be edited and still read back the same."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.representer.add_representer(
        type(None), lambda out, _: out.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    written = io.StringIO()
    try:
        with warnings.catch_warnings(action="ignore"):
            document = yaml.load(text)
        entries = _entries(character)
        for key in [key for key in document if key not in entries]:
            if str(key).startswith(KILLS) or key in _IF_ANY:
                del document[key]
        for key, value in entries.items():
            if key not in document or document[key] != value:
                document[key] = value
        document.setdefault("version", VERSION)
        yaml.dump(document, written)
        read_back = parse_character(written.getvalue(), Path(), [])[0]
    except Exception:  # our reader takes every value as text; this one chokes on `day: 2026-02-30`
        return None
    return written.getvalue() if read_back == character else None


def written_anew(character: Character) -> str:
    text = rewritten(NEW_FILE, character)
    assert text, "a new file always reads back"
    return text
