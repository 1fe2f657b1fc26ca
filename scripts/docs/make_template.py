"""Writes the templates in locale/ and in each theme; with --merge, updates our catalogs too."""

import ast
import sys
from pathlib import Path

from babel.messages.extract import extract_from_file
from polib import POEntry

from scripts.docs.placeholders import MEANINGS
from scripts.environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.i18n import PLACEHOLDER, Text
from spacewar_arcade.workshop import catalogue, translating

CONTEXT_FIRST = ((1, "c"), 2)
KEYWORDS = {
    "_": (1,),
    "msg": (1,),
    "ngettext": (1, 2),
    "nmsg": (1, 2),
    "counted": (1, 1),
    "cmsg": (1, 1),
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
    game = INFOS.get(rest[0].replace("_", "-")) if top == "games" else None
    about = (ast.get_docstring(ast.parse(path.read_text("utf-8"))) or "").split("\n")[0]
    area = game.title.id if game else AREAS.get(top, "All games")
    return f"{area}: {about.split('. ')[0].rstrip('.')}"


def _pickers(path: Path) -> dict[str, str]:
    """For each text of `counted` and `cmsg`, the name of its first value."""
    calls = (n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call))
    return {
        ast.literal_eval(call.args[0]): str(call.keywords[0].arg)
        for call in calls
        if ast.unparse(call.func) in ("counted", "cmsg") and isinstance(call.args[0], ast.Constant)
    }


def templates() -> dict[Path, bytes]:
    entries: dict[Key, POEntry] = {}
    for path in sorted((ROOT / "spacewar_arcade").rglob("*.py")):
        found = list(extract_from_file("python", path, KEYWORDS, ("Translators:",), None, True))
        where, pickers = (_where(path), _pickers(path)) if found else ("", {})
        for _line, message, comments, context in found:
            names = dict.fromkeys(PLACEHOLDER.findall(str(message)))
            if unknown := [name for name in names if name not in MEANINGS]:
                raise SystemExit(f"{path}: add {unknown} to scripts/docs/placeholders.py")
            english, *plural = (message,) if isinstance(message, str) else message
            for note in (where, *comments, *(f"{{{name}}}: {MEANINGS[name]}" for name in names)):
                translating.add_text(entries, context, Text(english), note)
            if pickers.get(english, "count") != "count":
                note = f"{{{pickers[english]}}} picks the plural form"
                translating.add_text(entries, context, Text(english), note)
            entry = entries[context, english]
            if plural:
                entry.msgid_plural, entry.msgstr_plural = plural[0], {0: "", 1: ""}
            # With no line numbers, a template changes only when its text does.
            place = path.relative_to(ROOT).as_posix(), ""
            entry.occurrences = list(dict.fromkeys([*entry.occurrences, place]))
    by_domain = {"": entries}
    for text, where in catalogue.data_texts(Library()):
        context = None if text.domain else catalogue.DATA
        translating.add_text(by_domain.setdefault(text.domain, {}), context, text, where)
        if text.domain:  # as `new language` has it, so that gettext's msgmerge keeps it
            translating.add_text(entries, text.domain, text, where)
    return {
        ROOT / domain / languages.TEMPLATE: translating.as_po(own.values(), {})
        for domain, own in by_domain.items()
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
