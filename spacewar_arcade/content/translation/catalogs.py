"""Reads a `.po` file directly; there is no compile step. A fault costs only its own entry."""

import gettext
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade.i18n import PLACEHOLDER, Message, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, read_bytes

if TYPE_CHECKING:
    from babel.messages import Catalog
    from babel.messages import Message as Entry

Key = tuple[str | None, str]  # context and English text
PluralRule = Callable[[int], int]

_STATEMENT = re.compile(
    r'(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s*)?"([^"\\]*(?:\\.[^"\\]*)*)"'
)
_OPENING = re.compile(r"$|#|msgctxt|msgid\b")
_SHAPE = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")
_CHARSET = re.compile(r"(Content-Type:[^\n]*charset=)([\w-]+)")
_PLURAL_FORMS = re.compile(
    r"Plural-Forms:\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;\n]+)", re.IGNORECASE
)
_COUNTS_TRIED = (*range(130), 1000, 1001, 1_000_000)


@dataclass(frozen=True)
class Translation:
    forms: tuple[str, ...]
    plural_rule: PluralRule | None
    line: int = 1

    def pick(self, count: int) -> str | None:
        try:
            return self.forms[self.plural_rule(abs(count)) if self.plural_rule else 0]
        except (ArithmeticError, IndexError):
            return None


@dataclass(frozen=True)
class _Written:
    """An entry as it stands in the file. `lines` count from 0, and leave its comments out."""

    lines: list[int]
    parts: dict[str, str]  # by keyword, still escaped
    is_fuzzy: bool


def _entries(lines: list[str], path: Path, problems: list[Problem]) -> Iterator[_Written]:
    """Those that are well formed. Babel would pass an unclosed quote, and drop the last letter."""
    blocks: list[list[int]] = [[]]
    has_translation = False
    for number, line in enumerate(lines):
        has_id = line.startswith("msgid ") and any(
            lines[n].startswith("msgid ") for n in blocks[-1]
        )
        if (has_translation and _OPENING.match(line)) or has_id:
            blocks.append([])
            has_translation = False
        if line:
            blocks[-1].append(number)
        has_translation |= line.startswith("msgstr")
    seen: dict[tuple[str | None, str], int] = {}
    for block in blocks:
        own = [n for n in block if not lines[n].startswith("#")]
        found = [_STATEMENT.fullmatch(lines[n]) for n in own]
        if bad := [n for n, statement in zip(own, found, strict=True) if not statement]:
            why = msg("this line is not valid in a .po file; check its quotes")
            problems += [Problem(path, n + 1, why) for n in bad]
            continue
        parts: dict[str, str] = {}
        keyword, shape = "", ""
        for statement in filter(None, found):
            keyword = statement[1] or keyword
            shape += f"{keyword} " if statement[1] or not keyword else ""
            parts[keyword] = parts.get(keyword, "") + statement[2]
        if not own:
            continue
        key = parts.get("msgctxt"), parts.get("msgid", "")
        if not _SHAPE.fullmatch(shape):
            why = msg("an entry needs a msgid and then a msgstr, or msgid_plural and msgstr[0]")
            problems.append(Problem(path, own[0] + 1, why))
        elif key in seen:
            why = msg("this text was translated on line {line} already", line=str(seen[key]))
            problems.append(Problem(path, own[key[0] is not None] + 1, why, "warning"))
        else:
            seen[key] = own[0] + 1
            flags = (lines[n] for n in block if lines[n].startswith("#,"))
            yield _Written(own, parts, any("fuzzy" in line for line in flags))


def catalog_text(path: Path, warnings: list[Problem]) -> str:
    data = read_bytes(path)
    declared = _CHARSET.search(data.decode("latin-1"))
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # When the declared encoding is wrong too, the common reader makes its guess.
        with suppress(UnicodeError, LookupError):
            data = data.decode(declared[2] if declared else "utf-8").encode()
    return _CHARSET.sub(r"\1UTF-8", decode(data, path, warnings))


def parse_po(path: Path, warnings: list[Problem]) -> "Catalog":
    """With comments and obsolete entries, for rewriting it; so any fault of syntax is refused."""
    from babel.messages.pofile import PoFileError, read_po

    text, faults = catalog_text(path, warnings), list[Problem]()
    list(_entries([line.strip() for line in text.split("\n")], path, faults))
    if faults:
        raise ProblemError(*(Problem(path, fault.line, fault.message) for fault in faults))
    try:
        return read_po(io.BytesIO(text.encode()), abort_invalid=True)
    except (PoFileError, ValueError, LookupError, TypeError) as error:
        # Translators: {reason} comes from the library that reads .po files, in English.
        why = msg("this is not a valid .po file: {reason}", reason=str(error))
        raise ProblemError(Problem(path, getattr(error, "lineno", 0) + 1, why)) from error


def key_of(entry: "Entry") -> Key:
    return entry.context, entry.id if isinstance(entry.id, str) else entry.id[0]


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    controls = {"n": "\n", "t": "\t", "r": "\r"}
    return re.sub(r"\\(.)", lambda found: controls.get(found[1], found[1]), text)


def template_keys(path: Path) -> set[Key]:
    lines = [line.strip() for line in catalog_text(path, []).split("\n")]
    return {_key(entry) for entry in _entries(lines, path, [])} - {(None, "")}


def _key(entry: _Written) -> Key:
    context = entry.parts.get("msgctxt")
    return context and _unescaped(context), _unescaped(entry.parts["msgid"])


def usual_plural_forms(language: str) -> tuple[int, str]:
    from babel.messages.plurals import get_plural

    try:
        usual = get_plural(language or "en")
    except Exception:  # Babel has several errors for a language that it does not know
        usual = get_plural("en")
    if usual.num_plurals == 3 and "% 1000000" in usual.plural_expr:
        # Romance languages have a third form for round millions, which nobody here counts to.
        return 2, f"nplurals=2; plural=(n {'>' if 'n == 0' in usual.plural_expr else '!='} 1);"
    return usual.num_plurals, usual.plural_forms


def _plural_rule(header: str, language: str) -> tuple[int, PluralRule] | None:
    """The number of forms and how to choose one. With no rule, the language's usual one."""
    if "plural-forms" not in header.lower():
        header = f"Plural-Forms: {usual_plural_forms(language)[1]}"
    if not (found := _PLURAL_FORMS.search(header)):
        return None
    try:
        count, rule = int(found[1]), gettext.c2py(found[2].strip())
        return (count, rule) if all(0 <= rule(n) < count for n in _COUNTS_TRIED) else None
    except (ValueError, SyntaxError, ArithmeticError, RecursionError):
        return None


def language_named_in(path: Path) -> str:
    found = re.search(
        r'^"Language:\s*([A-Za-z]{2,3}(?:[_-]\w+)*)', catalog_text(path, []), re.MULTILINE
    )
    return found[1].replace("-", "_") if found else ""


def _placeholder_fault(english: list[str], forms: tuple[str, ...]) -> Message | None:
    if "{" not in (whole := "".join((*english, *forms))) and "}" not in whole:
        return None
    known = set(PLACEHOLDER.findall(" ".join(english)))
    # The form for one may say "a" in place of the count.
    optional = {"count"} if english[1:] else set()
    used = [set(PLACEHOLDER.findall(form)) for form in forms]
    braces = [len(re.findall("[{}]", PLACEHOLDER.sub("", text))) for text in (english[0], *forms)]
    is_whole = set[str]().union(*used) == known and all(names >= known - optional for names in used)
    if is_whole and max(braces) == braces[0]:
        return None
    names = " ".join(f"{{{name}}}" for name in sorted(known)) or "-"
    return msg("the translation must have exactly these placeholders: {names}", names=names)


def read_catalog(path: Path, warnings: list[Problem]) -> dict[Key, Translation]:
    """The usable entries. One that is faulty is left out, so its text stays English."""
    lines = [line.strip() for line in catalog_text(path, warnings).split("\n")]
    entries = {_key(entry): entry for entry in _entries(lines, path, warnings)}
    header = entries.pop((None, ""), None)
    settings = _unescaped(header.parts.get("msgstr", "")) if header else ""
    language = re.search(r"^Language:\s*(\w+)", settings, re.MULTILINE)
    plurals = _plural_rule(settings, language[1] if language else path.parent.parent.name)
    if plurals is None:
        line = next((n for n, text in enumerate(lines, 1) if "plural-forms" in text.lower()), 1)
        why = msg("the Plural-Forms rule is not valid, so texts with a count stay English")
        warnings.append(Problem(path, line, why, "warning"))
    translations = {}
    for key, entry in entries.items():
        english = [
            key[1],
            *([_unescaped(entry.parts["msgid_plural"])] if "msgid_plural" in entry.parts else []),
        ]
        forms = tuple(
            _unescaped(text) for word, text in sorted(entry.parts.items()) if "str" in word
        )
        if entry.is_fuzzy or not any(forms) or (english[1:] and not plurals):
            continue
        line = 1 + next(n for n in entry.lines if lines[n].startswith("msgid"))
        fault = _placeholder_fault(english, forms)
        if english[1:] and plurals and not (len(forms) == plurals[0] and all(forms)):
            fault = msg(
                "the plural rule needs this many forms, none empty: {forms}", forms=plurals[0]
            )
        if fault:
            warnings.append(Problem(path, line, fault, "warning"))
        else:
            translations[key] = Translation(
                forms, plurals[1] if plurals and english[1:] else None, line
            )
    return translations
