"""Reads KHangMan's `.kvtml`, in its old and its new format."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables.batches import batches
from spacewar_arcade.games.hangman.content.tables.sheet import Setting, Sheet, TableEntry
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem, ProblemError

_LINE = "line number"  # no attribute of a file can have this name
_CHUNK = 50_000  # letters in one step


def read_kvtml(text: str, sheet: Sheet) -> Steps[None]:
    root = yield from _parse(text, sheet)
    if root.tag != "kvtml":
        raise ProblemError(Problem(sheet.path, _line(root), msg("this is not a KVTML file")))
    if title := root.findtext("information/title") or root.get("title"):
        sheet.settings["title"] = Setting(_line(root), title)
    locale = root.find("identifiers/identifier/locale")
    if locale is not None and locale.text:
        sheet.settings["language"] = Setting(_line(locale), locale.text)
    for batch in batches(root.iterfind("entries/entry")):
        for entry in batch:
            _add_new_entry(sheet, entry)
        yield 1
    for batch in batches(root.iterfind("e")):
        for entry in batch:
            _add_old_entry(sheet, entry)
        yield 1


def _add_new_entry(sheet: Sheet, entry: Element) -> None:
    """Adds the word on an entry's side 0. Its hint is its comment, or else the text of side 1."""
    sides = {side.get("id"): side for side in entry.iterfind("translation")}
    front = sides.get("0", entry)
    back = sides.get("1", entry)
    hint = _text(front.find("comment")) or _text(back.find("text"))
    _add(sheet, entry, front.find("text"), hint)


def _add_old_entry(sheet: Sheet, entry: Element) -> None:
    """Adds an entry in which `o` is the original, `l` its language, and `t` a translation."""
    original = entry.find("o")
    if original is not None and original.get("l"):
        sheet.settings.setdefault("language", Setting(_line(original), original.attrib["l"]))
    _add(sheet, entry, original, _text(entry.find("t")))


def _add(sheet: Sheet, entry: Element, word: Element | None, hint: str) -> None:
    sheet.entries.append(TableEntry(_line(entry if word is None else word), _text(word), hint))


def _text(element: Element | None) -> str:
    if element is None or not element.text:
        return ""
    return element.text.strip()


def _line(element: Element) -> int:
    return int(element.attrib[_LINE])


def _parse(text: str, sheet: Sheet) -> Steps[Element]:
    """Parses XML with each element's line, which ElementTree's own parser would forget."""
    parser = expat.ParserCreate()
    builder = TreeBuilder()
    first_letter = len(text) - len(text.lstrip())
    blank = text.count("\n", 0, first_letter)  # lines at the top, which expat would refuse

    def start(tag: str, attributes: dict[str, str]) -> None:
        builder.start(tag, attributes | {_LINE: str(parser.CurrentLineNumber + blank)})

    def refuse_entity(*_declaration: object) -> None:
        why = msg("a word list may not declare XML entities")
        raise ProblemError(Problem(sheet.path, parser.CurrentLineNumber + blank, why))

    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    try:
        for at in range(first_letter, len(text), _CHUNK):
            parser.Parse(text[at : at + _CHUNK])
            yield at / len(text)
        parser.Parse("", True)  # True says that this is the end.
    except expat.ExpatError as error:
        # Translators: {reason} comes from the library that reads XML, in English.
        why = msg("this is not valid XML: {reason}", reason=expat.ErrorString(error.code))
        raise ProblemError(Problem(sheet.path, error.lineno + blank, why)) from error
    return builder.close()
