"""Reads a `.po` file directly; there is no compile step. A fault costs only its own entry."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from polib import POEntry, POFile

from spacewar_arcade.content.translation import codes
from spacewar_arcade.content.translation.grammar import Grammar, split_notes, with_notes
from spacewar_arcade.content.translation.po_files import Key, key_of, open_po, parse_po
from spacewar_arcade.i18n import PLACEHOLDER, PLACEHOLDER_WITH_FORM, Message, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import read_text

PluralRule = Callable[[int], int]

_PLURAL_FORMS = re.compile(
    r"nplurals\s*=\s*(?P<count>[1-9])\s*;\s*plural\s*=(?P<rule>[^;\n]+)", re.IGNORECASE
)
_NOTES = re.compile(r"^#[.:].*", re.MULTILINE)  # for translators, and a third of the parsing
_COUNTS_TRIED = (*range(130), 1000, 1001, 1_000_000)  # to see that a plural rule picks a form


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural_rule: PluralRule | None
    line: int = 1
    grammar: Grammar | None = None  # if it is a name

    @property
    def as_written(self) -> tuple[str, ...]:
        return (with_notes(self.forms[0], self.grammar or {}), *self.forms[1:])

    def pick(self, count: int) -> str | None:
        try:
            return self.forms[self.plural_rule(abs(count)) if self.plural_rule else 0]
        except (ArithmeticError, IndexError):
            return None


@dataclass(frozen=True)
class ParsedCatalog:
    translations: dict[Key, Translation]
    plural_expression: str  # as the header writes it, in C
    problems: list[Problem]


def template_keys(path: Path) -> frozenset[Key]:
    return _template_keys(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _template_keys(path: Path, _changed: int) -> frozenset[Key]:
    return frozenset(map(key_of, open_po(path, warnings=[], faults=[])))


def usual_plural_forms(language: str) -> tuple[int, str]:
    from babel.messages.plurals import get_plural

    try:
        usual = get_plural(language or "en")
    except Exception:  # Babel has several errors for a language that it does not know
        usual = get_plural("en")
    if usual.num_plurals == 3 and "% 1000000" in usual.plural_expr:
        # Romance languages have a third form for round millions, which nobody here counts to.
        comparison = ">" if "n == 0" in usual.plural_expr else "!="
        return 2, f"nplurals=2; plural=(n {comparison} 1);"
    return usual.num_plurals, usual.plural_forms


def usual_plural_rule(language: str) -> PluralRule:
    _count, header = usual_plural_forms(language)
    return gettext.c2py(header.split("plural=")[1].strip("; "))


def _plural_forms_of(catalog: POFile, language: str) -> re.Match[str] | None:
    written = _header(catalog, "Plural-Forms")
    if not written or "INTEGER" in written:  # as a template has it
        _count, written = usual_plural_forms(_language_of(catalog) or language)
    return _PLURAL_FORMS.search(written)


def plural_rule(catalog: POFile, language: str) -> tuple[int, PluralRule] | None:
    """Returns the number of forms and the rule that picks one, or None if the rule is faulty."""
    found = _plural_forms_of(catalog, language)
    if not found:
        return None
    try:
        count = int(found["count"])
        rule = gettext.c2py(found["rule"].strip())
        return (count, rule) if all(0 <= rule(n) < count for n in _COUNTS_TRIED) else None
    except (ValueError, SyntaxError, ArithmeticError, RecursionError):
        return None


def _header(catalog: POFile, name: str) -> str:
    for key, value in catalog.metadata.items():
        if key.strip().lower() == name.lower():
            return value
    return ""


def _language_of(catalog: POFile) -> str:
    found = re.match(r"[A-Za-z]{2,3}(?:[_@-]\w+)*\b", _header(catalog, "Language"))
    return codes.tidy(found[0]) if found else ""


def own_name_in(path: Path) -> str:
    try:
        return _header(open_po(path, warnings=[], faults=[]), "X-Language-Name").strip()
    except ProblemError:
        return ""


def language_named_in(path: Path) -> str:
    return _language_of(open_po(path, warnings=[], faults=[]))


def _braced(name: str) -> str:
    return "{" + name + "}"


def _placeholder_fault(english: list[str], forms: tuple[str, ...]) -> Message | None:
    """`english` holds the text and any plural of it, and `forms` holds the translation's."""
    whole = "".join((*english, *forms))
    if "{" not in whole and "}" not in whole:
        return None
    known = set(PLACEHOLDER.findall(" ".join(english)))
    # A form may say "a" or "both" in place of the number that picks it.
    counts = {"count"} if "count" in known else set(re.findall(r"\{(\w+)\} [a-z]", english[-1]))
    needed = known - counts if len(english) > 1 else known
    stray_braces_in_english = len(re.findall("[{}]", PLACEHOLDER.sub("", english[0])))
    for form in forms:
        used = {name for name, _how in PLACEHOLDER_WITH_FORM.findall(form)}
        rest = PLACEHOLDER_WITH_FORM.sub("", form)
        names = " ".join(_braced(name) for name in sorted(known)) or "-"
        wrong = [_braced(name) for name in sorted(used - known)]
        if len(re.findall("[{}]", rest)) > stray_braces_in_english:
            wrong += re.findall(r"\{[^{}]*\}|\{\w*|\w*\}", rest)
        if wrong:
            return msg(
                "{value} is no placeholder here; there are: {names}", value=wrong[0], names=names
            )
        if missing := needed - used:
            return msg("the translation lacks the placeholder {value}", value=_braced(min(missing)))
    return None


def read_catalog(path: Path, warnings: list[Problem]) -> dict[Key, Translation]:
    """Returns the usable entries. A faulty one is left out, so its text stays English."""
    parsed = parse_catalog(read_text(path, warnings), path)
    warnings += parsed.problems
    return dict(parsed.translations)


@lru_cache(maxsize=12)  # a language's catalogs, so that a reload parses only the one that changed
def parse_catalog(written: str, path: Path) -> ParsedCatalog:
    warnings: list[Problem] = []
    catalog = parse_po(_NOTES.sub("", written), path, warnings)
    language = path.parent.parent.name
    plurals = plural_rule(catalog, language)
    if plurals is None:
        line = written.lower().partition("plural-forms")[0].count("\n") + 1
        why = msg("the Plural-Forms rule is not valid, so texts with a count stay English")
        warnings.append(Problem(path, line, why, "warning"))
    translations = {}
    first_lines: dict[Key, int] = {}
    form_count, rule = plurals or (0, None)
    for entry in catalog:
        if not entry.msgid or entry.obsolete:
            continue
        key = key_of(entry)
        line = entry.linenum or 1
        if first_lines.setdefault(key, line) != line:
            why = msg("this text was translated on line {line} already", line=str(first_lines[key]))
            warnings.append(Problem(path, line, why, "warning"))
            continue
        understood = translation_of(entry, form_count, rule)
        if isinstance(understood, Message):
            warnings.append(Problem(path, line, understood, "warning"))
        elif understood:
            translations[key] = understood
    plural_forms = _plural_forms_of(catalog, language)
    expression = plural_forms["rule"].strip() if plural_forms else ""
    return ParsedCatalog(translations, expression, warnings)


def translation_of(
    entry: POEntry, form_count: int, rule: PluralRule | None
) -> Translation | Message | None:
    """Returns an entry's translation, or what is wrong with it, or None if it has none as yet."""
    has_plural = bool(entry.msgid_plural)
    english = [entry.msgid, entry.msgid_plural] if has_plural else [entry.msgid]
    if entry.msgstr_plural:
        forms = tuple(text for _index, text in sorted(entry.msgstr_plural.items()))
    else:
        forms = (entry.msgstr,)
    if entry.fuzzy or not any(forms) or (has_plural and rule is None):
        return None
    first, grammar = split_notes(forms[0])
    forms = (first, *forms[1:])
    if has_plural and not (len(forms) == form_count and all(forms)):
        return msg("the plural rule needs this many forms, none empty: {forms}", forms=form_count)
    if fault := _placeholder_fault(english, forms):
        return fault
    return Translation(forms, rule if has_plural else None, entry.linenum or 1, grammar or None)
