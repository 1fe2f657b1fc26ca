"""`new game`: writes a Python package with a small working game, to change into one's own."""

import json
import os
import re
import unicodedata
from pathlib import Path

from spacewar_arcade.content.scaffolds import EXAMPLES, Files
from spacewar_arcade.engine.packaged.checks import id_fault, id_taken
from spacewar_arcade.games.registry import BUILT_IN_INFOS, installed
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.workshop.scaffolding import name_taken, write_new

_TEMPLATES = EXAMPLES / "games"
# pyproject.toml has a further suffix there, or tools would take it for this project's own.
_TEMPLATE_SUFFIXES = (".py", ".yaml", ".in")
_PLACEHOLDER = re.compile(r'example_package|example-id|"Example Title"')


def _id_for(title: str) -> str:
    """Makes an id of a title: “Vier gewinnt!” becomes vier-gewinnt, and “Bête” becomes bete."""
    letters = unicodedata.normalize("NFKD", title.casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", unaccented))


def _template_files(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix().removesuffix(".in"): path.read_text("utf-8")
        for path in sorted(folder.rglob("*"))
        if path.suffix in _TEMPLATE_SUFFIXES
    }


def new_game(parent: Path, title: str, is_real_time: bool = False) -> tuple[Path, str]:
    """Writes the package into a new folder. Returns that, and the game's id. Raises InputError."""
    title = " ".join(title.split())
    game_id = _id_for(title)
    if fault := id_fault(game_id or title, BUILT_IN_INFOS):
        raise InputError(fault)
    folder = parent / game_id
    if os.path.lexists(folder):
        raise name_taken(folder)
    if game_id in installed().packages:
        raise InputError(id_taken(game_id))
    values = {
        # With the prefix, a game called “random” or “2048” is still a package that can be imported.
        "example_package": "game_" + game_id.replace("-", "_"),
        "example-id": game_id,
        '"Example Title"': json.dumps(title, ensure_ascii=False),
    }

    def filled(text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: values[found[0]], text)

    files: Files = {}
    for part in ("shared", "real-time" if is_real_time else "turn-based"):
        for name, text in _template_files(_TEMPLATES / part).items():
            files[filled(name)] = filled(text).encode()
    write_new(folder, files)
    return folder, game_id
