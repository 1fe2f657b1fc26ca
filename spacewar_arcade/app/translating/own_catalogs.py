"""The translator's own catalogs of one language, which Poedit may be writing as well."""

import copy
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from polib import POEntry

from spacewar_arcade.content.translation import codes, languages
from spacewar_arcade.content.translation.catalogs import PluralRule, plural_rule
from spacewar_arcade.content.translation.po_editing import Answer, PoDocument
from spacewar_arcade.content.translation.po_files import Key, key_of
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import InputError, file_error
from spacewar_arcade.workshop.translating.starting import header_for
from spacewar_arcade.workshop.translating.template import as_po, belongs_to_a_theme


@dataclass(frozen=True)
class StoredEntry:
    """An entry as its catalog has it now."""

    document: PoDocument
    wanted: POEntry  # It is the template's entry, with the context that it has in this catalog.
    answer: Answer
    note: str  # The translator wrote this in Poedit.


@dataclass
class _Change:
    """A saved change that a program with an older copy of the file could still undo."""

    path: Path
    entry: POEntry
    earlier: list[Answer]
    latest: Answer


class OwnCatalogs:
    def __init__(self, folders: Folders, code: str) -> None:
        self.code = code
        self._folders = folders
        self._changes: dict[Key, _Change] = {}
        self._last_written: dict[Path, bytes] = {}

    def path(self, domain: str = "") -> Path:
        """Returns the catalog's file. A folder that is there keeps its spelling, as in pt-BR."""
        root = self._folders.data / domain
        for path in sorted(root.glob(languages.PATTERN)):
            if codes.tidy(path.parent.parent.name) == self.code:
                return path
        return root / languages.PATTERN.replace("*", self.code)

    def _open(self, domain: str) -> PoDocument:
        try:
            header = header_for(self.code)
        except InputError:  # It is a made-up language, which came with a mod.
            header = {"Language": self.code}
        return PoDocument(self.path(domain), if_missing=as_po([], header))

    def read(self, entry: POEntry) -> StoredEntry:
        """Reads what is stored for an entry of the template. It may raise ProblemError."""
        document = self._open("")
        found = document.entry(key_of(entry))
        if belongs_to_a_theme(key_of(entry)):
            # A theme's own catalog wins, so the main one is used only if it alone has the entry.
            of_theme = self._open(entry.msgctxt)
            in_theme = of_theme.entry((None, entry.msgid))
            if in_theme is not None or found is None:
                document = of_theme
                found = in_theme
                entry = copy.deepcopy(entry)
                entry.msgctxt = None  # type: ignore[assignment]
        note = "" if found is None else found.tcomment
        return StoredEntry(document, entry, Answer.of(found), note)

    def plurals(self, stored: StoredEntry) -> tuple[int, PluralRule]:
        """Returns the number of plural forms in an entry's catalog, and the rule that picks one."""
        found = plural_rule(stored.document.header, self.code)
        if found is None:
            why = msg("the Plural-Forms rule is not valid, so texts with a count stay English")
            raise file_error(stored.document.path, why)
        return found

    def write(self, entry: POEntry, stored: StoredEntry, answer: Answer) -> bool:
        """Saves an answer. Returns whether the file was as this program last left it."""
        document = stored.document
        was_as_left = self._last_written.get(document.path) == document.data
        document.put(stored.wanted, answer)
        document.save()
        self._last_written[document.path] = document.data
        saved = answer if any(answer.forms) else Answer()
        first_change = _Change(document.path, stored.wanted, earlier=[], latest=saved)
        change = self._changes.setdefault(key_of(entry), first_change)
        change.earlier.append(stored.answer)
        change.latest = saved
        return was_as_left

    def was_saved_by_another(self) -> bool:
        with suppress(OSError):  # A file that is gone was removed on purpose.
            return any(path.read_bytes() != data for path, data in self._last_written.items())
        return False

    def restore_overwritten(self) -> int:
        """Puts back what another program undid by saving an older copy. Returns how many it was.

        An entry that the other program has kept or has given new words is its own from then on.
        """
        if not self.was_saved_by_another():
            return 0
        return sum(self._restore_in(path) for path in list(self._last_written))

    def _restore_in(self, path: Path) -> int:
        document = PoDocument(path, if_missing=b"")
        # An empty file may be one that an editor is just writing, so it is left alone.
        if not document.data.strip() or document.data == self._last_written[path]:
            return 0
        undone = {}
        for key, change in self._changes.items():
            if change.path == path:
                now = Answer.of(document.entry(key_of(change.entry)))
                if now != change.latest and now in change.earlier:
                    document.put(change.entry, change.latest)
                    undone[key] = change
        if undone:
            document.save()
        self._last_written[path] = document.data
        elsewhere = {key: change for key, change in self._changes.items() if change.path != path}
        self._changes = elsewhere | undone
        return len(undone)
