"""Reads what a mod requires of other mods, in the many ways that authors write it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from spacewar_arcade.content.yaml.tree import Scalar
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

if TYPE_CHECKING:  # The launcher needs these only if a mod has a version.
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

_LONGEST_QUOTE = 80  # characters of a requirement in a message
_SIGNS = "<>=!~^≥≤≠"
_SPELLINGS = {"": ">=", "≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "=": "==", "≠": "!="}
# The versions begin at a sign, or at a number with a point in it. “Unit 2” is only a name.
_START_OF_VERSIONS = re.compile(
    r"(?:\(\s*|@)?(?:[<>=≥≤≠]|!=|[~^](?=[=\s\d]))|(?:\s|^|@|\()v?\d+\.[\dx*]"
)
# This finds a sign and a version, as in “>= 1.2” or “~v2.0-beta”.
_CLAUSE = re.compile(rf"([{_SIGNS}]*)\s*v?(\d[\w.*]*(?:[-,]\d+|-[a-z]+[\d.]*)?)\+?", re.I)
_RANGE = re.compile(r"v?(?P<lowest>\d[\d.]*)\s*(?:[-–]|to)\s*v?(?P<highest>\d[\d.]*)")
_BETWEEN_CLAUSES = re.compile(r"\b(?:and|or later|or newer)\b|[\s,&()@]")
_BETWEEN_MODS = re.compile(r"[;\n]|,(?!\d)|(?<!\d),")  # “1,2” is a version.
_ANY_VERSION = ("", "*", "any")


def parse_version(written: str) -> "Version | None":
    from packaging.version import Version

    with suppress(ValueError):
        return Version(written.replace(",", "."))
    return None


class Requirement(NamedTuple):
    id: str
    clauses: tuple[str, ...] = ()  # such as “>= 1.2”, all of which must hold

    def __str__(self) -> str:
        return f"{self.id} {self.versions}".strip()

    @property
    def versions(self) -> str:
        return ", ".join(self.clauses)

    @property
    def specifiers(self) -> "SpecifierSet":
        from packaging.specifiers import SpecifierSet

        return SpecifierSet(self.versions)

    def allows(self, version: str) -> bool:
        if not self.clauses:
            return True
        parsed = parse_version(version)
        return parsed is not None and self.specifiers.contains(parsed, prereleases=True)


def read_requirements(written: object) -> list[Requirement]:
    """Reads the value of `requires`. Raises Fault if a part of it cannot be understood."""
    found: list[Requirement] = []
    for name, versions in _entries(written):
        if not name and not found:
            raise _unreadable(versions)
        # An entry with no name goes on from the one before: “flags >= 1.2, < 2”.
        before = Requirement(name) if name else found.pop()
        found.append(Requirement(before.id, (*before.clauses, *_clauses(versions))))
    for requirement in found:
        try:
            requirement.allows("1")  # Trying any version makes `packaging` parse the clauses.
        except ValueError:
            raise _unreadable(requirement) from None
    return found


def _unreadable(written: object) -> Fault:
    why = msg(
        "“{value}” is no requirement; write one like “flags”, “flags >= 1.2” or “flags >= 1, < 2”",
        value=str(written)[:_LONGEST_QUOTE],
    )
    return Fault(why)


def _entries(written: object) -> Iterator[tuple[str, str]]:
    """Yields each mod's name with the text that says which versions will do."""
    if isinstance(written, list | tuple):
        for entry in written:
            yield from _entries(entry)
    elif isinstance(written, dict):
        yield from _entries_of_mapping(written)
    elif isinstance(written, str):
        text = written.lines if isinstance(written, Scalar) else written
        for entry in filter(None, map(str.strip, _BETWEEN_MODS.split(text))):
            versions = _START_OF_VERSIONS.search(entry)
            start = versions.start() if versions else len(entry)
            yield entry[:start].strip(), entry[start:]


def _entries_of_mapping(written: dict[str, object]) -> Iterator[tuple[str, str]]:
    """Reads `{flags: 1.2}`, and also `{id: flags, version: 1.2}`."""
    name = written.get("id") or written.get("name") or written.get("mod")
    if isinstance(name, str) and written.keys() <= {"id", "name", "mod", "version"}:
        written = {name: written.get("version")}
    for name, versions in written.items():
        if isinstance(versions, dict) and versions.keys() == {"version"}:
            versions = versions["version"]
        if versions is None:
            yield from _entries(name)
        elif isinstance(versions, list):
            yield name, ", ".join(map(str, versions))
        else:
            yield name, str(versions)


def _clauses(versions: str) -> Iterator[str]:
    versions = versions.strip(" ()@")
    if versions.lower() in _ANY_VERSION:
        return
    if span := _RANGE.fullmatch(versions):
        versions = f">= {span['lowest']}, <= {span['highest']}"
    left_over = _BETWEEN_CLAUSES.sub("", _CLAUSE.sub("", versions))
    if left_over:
        raise _unreadable(versions)
    for sign, number in _CLAUSE.findall(versions):
        number = number.replace(",", ".").replace(".x", ".*")
        if number.endswith(".*") and not sign:
            sign = "=="
        if sign in ("^", "~"):  # As in npm, the first number stays, or the first two.
            kept = number.split(".")[: 1 if sign == "^" else 2]
            yield f">= {number}"
            yield f"== {'.'.join(kept)}.*"
        else:
            yield f"{_SPELLINGS.get(sign, sign)} {number}"
