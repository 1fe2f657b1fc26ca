"""Reads a `.po` file directly; there is no compile step."""

import gettext
import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade.i18n import PLACEHOLDER, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, read_bytes

if TYPE_CHECKING:
    from babel.messages import Catalog

Key = tuple[str | None, str]  # context and English text

_STATEMENT = re.compile(r'((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"([^"\\]|\\.)*"')
_CHARSET = re.compile(r"(Content-Type:[^\n]*charset=)([\w-]+)")


@dataclass(frozen=True)
class Translation:
    forms: tuple[str, ...]
    plural_rule: Callable[[int], int] | None

    def pick(self, count: int) -> str | None:
        try:
            return self.forms[self.plural_rule(count) if self.plural_rule else 0]
        except (ArithmeticError, IndexError):
            return None


def parse_po(path: Path, warnings: list[Problem]) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    text = _read(path, warnings)
    # Babel passes an unclosed quote silently, and drops the last letter.
    faults = [
        Problem(path, number, msg("this line is not valid in a .po file; check its quotes"))
        for number, line in enumerate(map(str.strip, text.split("\n")), 1)
        if line and not line.startswith("#") and not _STATEMENT.fullmatch(line)
    ]
    if faults:
        raise ProblemError(*faults)
    try:
        return read_po(io.BytesIO(text.encode()), ignore_obsolete=True, abort_invalid=True)
    except (PoFileError, ValueError, LookupError, TypeError) as error:
        # Translators: {reason} comes from the library that reads .po files, in English.
        why = msg("this is not a valid .po file: {reason}", reason=str(error))
        raise ProblemError(Problem(path, getattr(error, "lineno", 0) + 1, why)) from error


def _read(path: Path, warnings: list[Problem]) -> str:
    data = read_bytes(path)
    declared = _CHARSET.search(data.decode("latin-1"))
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # When the declared encoding is wrong too, the common reader makes its guess.
        with suppress(UnicodeError, LookupError):
            data = data.decode(declared[2] if declared else "utf-8").encode()
    return _CHARSET.sub(r"\1UTF-8", decode(data, path, warnings))


def read_catalog(path: Path, warnings: list[Problem]) -> dict[Key, Translation]:
    """The usable entries. One that is faulty is left out, so its text stays English."""
    catalog = parse_po(path, warnings)
    try:
        rule = gettext.c2py(catalog.plural_expr)
    except (ValueError, SyntaxError):
        rule = None
        warnings.append(Problem(path, 1, msg("the Plural-Forms rule is not valid"), "warning"))
    translations = {}
    for entry in catalog:
        ids = (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)
        forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
        if not ids[0] or entry.fuzzy or not (forms and all(forms)):
            continue
        known = set(PLACEHOLDER.findall(" ".join(ids)))
        if set(PLACEHOLDER.findall(" ".join(forms))) != known:
            names = " ".join(f"{{{name}}}" for name in sorted(known)) or "-"
            why = msg("the translation must have exactly these placeholders: {names}", names=names)
            warnings.append(Problem(path, entry.lineno or 1, why, "warning"))
        elif len(ids) == 1 or rule:
            translations[entry.context, ids[0]] = Translation(forms, rule if ids[1:] else None)
    return translations
