"""Writes the templates in locale/ and in each theme; with --merge, updates our catalogs too."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file
from polib import POEntry

from scripts.docs.placeholders import MEANINGS
from scripts.docs.screen_names import FLAG_HELP, ScreenName, screen_name
from scripts.environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import PLACEHOLDER
from spacewar_arcade.workshop.all_content import data_texts
from spacewar_arcade.workshop.translating import template
from spacewar_arcade.workshop.translating.merging import merge

PACKAGE = ROOT / "spacewar_arcade"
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


class Use(NamedTuple):
    """One place in the code where a text is marked for translation."""

    screen: ScreenName
    path: Path
    key: Key
    plural: str
    notes: list[str]


def _calls_of(tree: ast.AST, *functions: str) -> list[ast.Call]:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return [call for call in calls if getattr(call.func, "id", "") in functions]


def _plural_pickers(tree: ast.AST) -> dict[object, str]:
    """Returns the name of the first value of each text of `counted` and `cmsg`."""
    return {
        call.args[0].value: str(call.keywords[0].arg)
        for call in _calls_of(tree, "counted", "cmsg")
        if isinstance(call.args[0], ast.Constant)
    }


def _help_of_flags(tree: ast.AST) -> set[object]:
    nodes = [node for call in _calls_of(tree, "Flag") for node in ast.walk(call)]
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def _placeholder_notes(text: str, path: Path) -> list[str]:
    names = dict.fromkeys(PLACEHOLDER.findall(text))
    if unknown := [name for name in names if name not in MEANINGS]:
        raise SystemExit(f"{path}: add {unknown} to scripts/docs/placeholders.py")
    return [f"{{{name}}}: {MEANINGS[name]}" for name in names]


def _uses_in(path: Path) -> Iterator[Use]:
    found = list(extract_from_file("python", path, KEYWORDS, ("Translators:",), None, True))
    if not found:
        return
    tree = ast.parse(path.read_text("utf-8"))
    pickers = _plural_pickers(tree)
    help_of_flags = _help_of_flags(tree)
    modules_screen = screen_name(path.relative_to(PACKAGE).as_posix())
    for _line, message, comments, context in found:
        english, plural = (message, "") if isinstance(message, str) else message
        notes = [*comments, *_placeholder_notes(english + plural, path)]
        if pickers.get(english, "count") != "count":
            notes.append(f"{{{pickers[english]}}} picks the plural form")
        screen = FLAG_HELP if english in help_of_flags else modules_screen
        yield Use(screen, path, (context, english), plural, notes)


def _texts_of_the_code() -> dict[Key, POEntry]:
    """Returns each text at the place of the first screen that shows it."""
    uses = [use for path in sorted(PACKAGE.rglob("*.py")) for use in _uses_in(path)]
    uses.sort(key=lambda use: use.screen.rank)
    entries: dict[Key, POEntry] = {}
    for use in uses:
        entry = template.add_text(entries, use.key, use.screen.comment)
        if use.plural:
            entry.msgid_plural = use.plural
            entry.msgstr_plural = {0: "", 1: ""}
        # With no line numbers, a template changes only when its text does.
        reference = (use.path.relative_to(ROOT).as_posix(), "")
        if reference not in entry.occurrences:
            entry.occurrences.append(reference)
    # The notes follow the names of all the screens.
    for use in uses:
        for note in use.notes:
            template.add_text(entries, use.key, note)
    return entries


def templates() -> dict[Path, bytes]:
    library = Library()
    # The themes' texts are in the main template too, so that gettext's msgmerge keeps them.
    by_domain = {"": template.with_content(_texts_of_the_code(), library, lambda _name: True)}
    for text, where in data_texts(library):
        if text.domain:
            template.add_text(by_domain.setdefault(text.domain, {}), (None, text.source), where)
    return {
        ROOT / domain / languages.TEMPLATE: template.as_po(entries.values(), {})
        for domain, entries in by_domain.items()
    }


def _merge_our_catalogs() -> None:
    for pattern in (languages.PATTERN, f"themes/*/{languages.PATTERN}"):
        for catalog in sorted(ROOT.glob(pattern)):
            done, total = merge(catalog, Library(), with_themes=False)
            if done < total:
                print(f"{catalog.relative_to(ROOT)}: {total - done} to translate")


if __name__ == "__main__":
    for file, content in templates().items():
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)
    if "--merge" in sys.argv:
        _merge_our_catalogs()
