"""One entry while it is being translated: what is typed, what is wrong with it, and saving it."""

from itertools import chain

from polib import POEntry

from spacewar_arcade.app.translating.own_catalogs import OwnCatalogs, StoredEntry
from spacewar_arcade.content.translation.catalogs import (
    PluralRule,
    Translation,
    translation_of,
)
from spacewar_arcade.content.translation.grammar import split_notes
from spacewar_arcade.content.translation.po_editing import Answer, answered
from spacewar_arcade.content.translation.po_files import key_of
from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.widgets import TextBuffer

_LONGEST_FORM = 4000  # A form can have this many letters.
_EXAMPLES = 4  # Each plural form is shown with this many of its numbers.
_LINE_BREAK = "\\n"  # A field has one line, so a break is typed as in a .po file.


def as_typed(text: str) -> str:
    return text.replace("\n", _LINE_BREAK)


class EntryDraft:
    def __init__(self, entry: POEntry, catalogs: OwnCatalogs, shown: Translation | None) -> None:
        """Starts from what is stored, or else from the `shown` translation. Raises ProblemError."""
        self.entry = entry
        self.key = key_of(entry)
        self.stored: StoredEntry = catalogs.read(entry)
        self._rule: PluralRule | None = None
        self._form_count = 1
        if entry.msgid_plural:
            self._form_count, self._rule = catalogs.plurals(self.stored)
        forms = self.stored.answer.forms or (shown.as_written if shown else ())
        missing = ("",) * (self._form_count - len(forms))
        self.first_forms = (*forms[: self._form_count], *missing)
        self.fields: list[TextBuffer] = []
        self.fill(self.first_forms)

    def fill(self, forms: tuple[str, ...]) -> None:
        self.fields = [TextBuffer(as_typed(form), _LONGEST_FORM) for form in forms]

    def copy_english(self) -> None:
        entry = self.entry
        forms = [entry.msgid_plural or entry.msgid] * self._form_count
        if self._rule and self._form_count > 1:
            forms[self._rule(1)] = entry.msgid
        self.fill(tuple(forms))
        for field in self.fields:
            field.move(len(field.text))

    @property
    def forms(self) -> tuple[str, ...]:
        # A form of nothing but spaces would blank the text out, so it counts as empty.
        typed = (field.text if field.text.strip() else "" for field in self.fields)
        return tuple(text.replace(_LINE_BREAK, "\n") for text in typed)

    @property
    def is_changed(self) -> bool:
        return self.forms != self.first_forms

    def _understood(self, forms: tuple[str, ...]) -> Translation | Message | None:
        return translation_of(answered(self.entry, forms), self._form_count, self._rule)

    def _with_gaps_filled(self) -> tuple[str, ...]:
        """Returns the forms, with the first that is typed standing in for those that are not."""
        stand_in = next(filter(None, self.forms), "")
        return tuple(form or stand_in for form in self.forms)

    @property
    def placeholder_fault(self) -> Message | None:
        understood = self._understood(self._with_gaps_filled())
        return understood if isinstance(understood, Message) else None

    @property
    def translation(self) -> Translation | None:
        """Returns the translation, if the game can use it as it is."""
        understood = self._understood(self.forms)
        return understood if isinstance(understood, Translation) else None

    @property
    def preview(self) -> Translation | None:
        """Returns what to show while typing. A wrong placeholder shows as it is written."""
        if not any(self.forms):
            return None
        first, *others = self._with_gaps_filled()
        name, grammar = split_notes(first)
        return Translation((name, *others), self._rule, grammar=grammar or None)

    @property
    def answer(self) -> Answer:
        """Returns what to save. Unfinished work is kept as fuzzy, which no program uses."""
        return Answer(self.forms, is_fuzzy=any(self.forms) and self.translation is None)

    def examples(self, form: int) -> list[int]:
        """Returns some numbers that take a plural form. Zero is named last, being the rarest."""
        rule = self._rule or (lambda _count: 0)
        counts = chain(range(1, 130), (0, 1000, 1_000_000))
        return [count for count in counts if rule(count) == form][:_EXAMPLES]
