"""The work on one language: its texts, what is translated, and the way to the files."""

from typing import NamedTuple

from polib import POEntry

from spacewar_arcade import i18n
from spacewar_arcade.app.translating.draft import EntryDraft
from spacewar_arcade.app.translating.own_catalogs import OwnCatalogs
from spacewar_arcade.app.translating.tracing import DraftLanguage, Source, TextTracer, key_of_source
from spacewar_arcade.content.translation.catalogs import Translation
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Message, msg, nmsg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.workshop.translating.coverage import PartCoverage
from spacewar_arcade.workshop.translating.parts import Part, all_parts, parts_of
from spacewar_arcade.workshop.translating.template import template


def message_of(error: ProblemError | InputError) -> Message:
    if isinstance(error, ProblemError):
        return msg("{problem}", problem=error.problems[0])
    return error.message


class _Previewed(NamedTuple):
    """The text that is being typed, with the translation that it had before."""

    key: Key
    saved: Translation | None


class TranslationSession:
    def __init__(self, window: Window, code: str) -> None:
        self.code = code
        self.tracer = TextTracer()
        self.catalogs = OwnCatalogs(window.home.folders, code)
        self.language = DraftLanguage(window.library, code, self.tracer)
        self._window = window
        self._entries = template(window.library)
        parts = all_parts()
        self._keys_by_part: dict[Part, list[Key]] = {part: [] for part in parts}
        for key, entry in self._entries.items():
            for part in parts_of(entry, parts):
                self._keys_by_part[part].append(key)
        self._previewed: _Previewed | None = None
        self._coverage: list[PartCoverage] | None = None

    def read_again(self) -> None:
        """Takes up the catalogs as they are on the disk now."""
        self._restore_overwritten()
        self.language = DraftLanguage(self._window.library, self.code, self.tracer)
        self._previewed = None
        self._coverage = None
        i18n.use(self.language)

    def _restore_overwritten(self) -> None:
        try:
            count = self.catalogs.restore_overwritten()
        except (ProblemError, InputError) as error:
            self._window.notices.add(message_of(error))
            return
        if count:
            news = nmsg(
                "Another program saved an older catalog. {count} translation was put back.",
                "Another program saved an older catalog. {count} translations were put back.",
                count,
            )
            self._window.notices.add(news)

    def _saved_translation(self, key: Key) -> Translation | None:
        if self._previewed and self._previewed.key == key:
            return self._previewed.saved
        return self.language.translation_of(key)

    def is_done(self, key: Key) -> bool:
        return self._saved_translation(key) is not None

    def keys_of(self, part: Part) -> list[Key]:
        return self._keys_by_part[part]

    def coverage(self) -> list[PartCoverage]:
        if self._coverage is None:
            self._coverage = []
            for part, keys in self._keys_by_part.items():
                if keys:
                    done = [key for key in keys if self.is_done(key)]
                    self._coverage.append(PartCoverage(len(done), len(keys), part))
        return self._coverage

    def learn(self, source: Source) -> None:
        """Adds an entry for a text that the template lacks, such as a newly installed mod's."""
        key = key_of_source(source)
        if key not in self._entries:
            context, english = key
            plural = source.plural if isinstance(source, Message) else None
            self._entries[key] = POEntry(msgctxt=context, msgid=english, msgid_plural=plural or "")

    def start_draft(self, key: Key) -> EntryDraft:
        return EntryDraft(self._entries[key], self.catalogs, self._saved_translation(key))

    def preview(self, draft: EntryDraft) -> None:
        self._previewed = _Previewed(draft.key, self._saved_translation(draft.key))
        self.language.show(draft.key, draft.preview)

    def end_preview(self) -> None:
        if self._previewed:
            self.language.show(self._previewed.key, self._previewed.saved)
            self._previewed = None

    def save(self, draft: EntryDraft) -> None:
        """Saves a draft, or raises ProblemError or InputError and leaves the file as it is."""
        if self.catalogs.was_saved_by_another():
            self._window.workshop.reload()
        known_answer = draft.stored.answer
        draft.stored = self.catalogs.read(draft.entry)
        now = draft.stored.answer
        if now.forms and now not in (known_answer, draft.answer):
            why = msg(
                "Another program has changed this to “{text}”. Save again to replace that.",
                text=" / ".join(now.forms),
            )
            raise InputError(why)
        works_now = now.forms and not now.is_fuzzy and self.is_done(draft.key)
        if draft.answer.is_fuzzy and works_now:
            why = msg("This would replace a translation that works. Mend it, or undo it.")
            raise InputError(why)
        was_as_left = self.catalogs.write(draft.entry, draft.stored, draft.answer)
        self._previewed = None
        self._coverage = None
        self.language.show(draft.key, draft.translation)
        # Reading the catalogs is slow, so it is left out if this entry is all that has changed.
        # An entry that cannot be used brings back that of a shipped catalog, which must be read.
        if was_as_left and draft.translation:
            self._window.workshop.note_shown_save(draft.stored.document.path)
        else:
            self._window.workshop.reload()
