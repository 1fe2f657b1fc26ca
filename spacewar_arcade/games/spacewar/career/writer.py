"""Writes a character into its file's text, leaving comments and unknown keys as they are."""

import io
import warnings
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import KILLS, VERSION

NEW_FILE = f"# A SpaceWar character. Edit it while the game is not using it.\nversion: {VERSION}\n"


def _on_one_line(value: CommentedSeq | CommentedMap) -> CommentedSeq | CommentedMap:
    value.fa.set_flow_style()
    return value


def _entries(character: Character) -> dict[str, Any]:
    entries = character.model_dump(mode="json", by_alias=True)
    # Quoted, a name such as 007 or No stays text for every YAML reader.
    entries |= {key: DoubleQuotedScalarString(entries[key]) for key in ("name", "ship")}
    entries |= {KILLS + race: count for race, count in entries.pop("kills").items()}
    teams, *opponents = entries["battle-settings"]
    entries["battle-settings"] = [
        teams,
        *(who and (_on_one_line(CommentedSeq(who)) if who[1:] else who[0]) for who in opponents),
    ]
    entries["recent battles"] = [_on_one_line(CommentedMap(b)) for b in entries["recent battles"]]
    return entries


def rewritten(text: str, character: Character, before: Character | None) -> str:
    """Only what differs from `before` is touched, so an edit made meanwhile survives."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.representer.add_representer(
        type(None), lambda out, _: out.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            document = yaml.load(text)
    except Exception:  # our reader takes every value as text; this one chokes on `name: 2026-13-45`
        document = YAML(typ="base").load(text)
    old = _entries(before) if before else {}
    for key, value in _entries(character).items():
        if key not in document or old.get(key) != value:
            document[key] = value
    document.setdefault("version", VERSION)
    written = io.StringIO()
    yaml.dump(document, written)
    return written.getvalue()
