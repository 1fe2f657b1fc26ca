"""Writes the templates in locale/ and in each theme; with --merge, updates our catalogs too."""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from scripts.docs.placeholders import MEANINGS
from scripts.environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import PLACEHOLDER
from spacewar_arcade.workshop import translating

CONTEXT_FIRST = ((1, "c"), 2)
KEYWORDS = {
    "_": (1,),
    "msg": (1,),
    "ngettext": (1, 2),
    "nmsg": (1, 2),
    "pgettext": CONTEXT_FIRST,
    "pmsg": CONTEXT_FIRST,
}
AREAS = {
    "cli": "Command line",
    "content": "A problem in a file",
    "storage": "Files and settings",
    "workshop": "Tools for mods",
}


def _where(path: Path) -> str:
    """The game or area, and what its module says that it is for."""
    top, *rest = path.relative_to(ROOT / "spacewar_arcade").parts
    game = GAMES.get(rest[0].replace("_", "-")) if top == "games" else None
    about = (ast.get_docstring(ast.parse(path.read_text("utf-8"))) or "").split("\n")[0]
    area = game.title.id if game else AREAS.get(top, "All games")
    return f"{area}: {about.split('. ')[0].rstrip('.')}"


def templates() -> dict[Path, bytes]:
    catalogs = {"": Catalog()}
    for path in sorted((ROOT / "spacewar_arcade").rglob("*.py")):
        found = list(extract_from_file("python", path, KEYWORDS, ("Translators:",), None, True))
        where = _where(path) if found else ""
        for _line, message, comments, context in found:
            names = dict.fromkeys(PLACEHOLDER.findall(str(message)))
            if unknown := [name for name in names if name not in MEANINGS]:
                raise SystemExit(f"{path}: add {unknown} to scripts/docs/placeholders.py")
            holds = [f"{{{name}}}: {MEANINGS[name]}" for name in names]
            # With no line numbers, a template changes only when its text does.
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            notes = [where, *comments, *holds]
            catalogs[""].add(message, locations=place, auto_comments=notes, context=context)
    for text, where in translating.data_texts(Library()):
        context = None if text.domain else translating.DATA
        catalogs.setdefault(text.domain, Catalog()).add(
            text.source, auto_comments=[where], context=context
        )
    return {
        ROOT / domain / languages.TEMPLATE: translating.as_po(c, {})
        for domain, c in catalogs.items()
    }


if __name__ == "__main__":
    for file, content in templates().items():
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)
    for pattern in (languages.PATTERN, f"themes/*/{languages.PATTERN}") * ("--merge" in sys.argv):
        for catalog in sorted(ROOT.glob(pattern)):
            done, total = translating.merge(catalog, Library(), with_themes=False)
            if done < total:
                print(f"{catalog.relative_to(ROOT)}: {total - done} to translate")
