"""What `check` says of translations: how much each language covers, and what needs work."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import language_codes, with_catalog
from spacewar_arcade.i18n import counted, ngettext, percent
from spacewar_arcade.workshop.all_content import files_in
from spacewar_arcade.workshop.translating.coverage import (
    Coverage,
    TextCount,
    catalogs_of,
    count_fuzzy,
    coverage,
    texts_by_part,
)


class LanguageReport(NamedTuple):
    covered: Coverage
    fuzzy: int  # entries, in the catalogs that were checked

    def to_json(self) -> dict[str, object]:
        covered = self.covered
        return {
            "language": covered.language,
            "translated": covered.translated,
            "total": covered.total,
            "fuzzy": self.fuzzy,
            "parts": [
                {"part": count.part.id, "translated": count.translated, "total": count.total}
                for count in covered.parts
            ],
        }

    def lines(self) -> list[str]:
        covered = self.covered
        lines = [_count_line(covered.language, covered)]
        if covered.translated < covered.total:  # Otherwise every part is whole.
            lines += ["  " + _count_line(count.part.id, count) for count in covered.parts]
        if self.fuzzy:
            needs_work = ngettext(
                "{language}: {count} entry is marked fuzzy, and so is not used",
                "{language}: {count} entries are marked fuzzy, and so are not used",
                self.fuzzy,
                language=covered.language,
            )
            lines.append(needs_work)
        return lines


def _count_line(name: str, count: TextCount) -> str:
    return counted(
        "{language}: {translated} of {total} texts translated ({share})",
        total=count.total,
        share=percent(count.share),
        language=name,
        translated=count.translated,
    )


def _catalogs_at(paths: Sequence[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        files += files_in(path) if os.path.isdir(path) else [path]
    catalogs = [file for file in files if os.path.isfile(file) and file.suffix.lower() == ".po"]
    return list(dict.fromkeys(catalog.absolute() for catalog in catalogs))


def language_reports(library: Library, paths: Sequence[Path]) -> list[LanguageReport]:
    """Measures the languages whose catalogs are at those paths, or with no path all languages."""
    catalogs_by_code: dict[str, list[Path]] = {}
    for catalog in _catalogs_at(paths):
        library, code = with_catalog(library, catalog)
        catalogs_by_code.setdefault(code, []).append(catalog)
    if not paths:
        codes = [code for code in language_codes(library) if code != "en"]
        catalogs_by_code = {code: catalogs_of(library, code) for code in codes}
    if not catalogs_by_code:
        return []
    texts = texts_by_part(library)
    return [
        LanguageReport(coverage(library, code, texts), count_fuzzy(catalogs))
        for code, catalogs in catalogs_by_code.items()
    ]
