"""A word list while it is being edited, with what has been understood of it so far."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from spacewar_arcade.content.editor_document import EditorDocument, to_be_fixed
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.engine.background import Job, finish, in_slices
from spacewar_arcade.games.hangman.content.lists.list_text import ListText, ParsedList
from spacewar_arcade.games.hangman.content.lists.shelf import list_ids
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.problems import InputError

_READ_AT_ONCE = 30_000  # letters; the rest of a longer text is read between frames


@dataclass(frozen=True)
class NamedList:
    draft: ListText = field(default_factory=ListText)
    name: str = ""
    source_stem: str = ""  # of the file that the words came from


class ListDocument(EditorDocument[NamedList]):
    """A word list in the editor. It is saved as a plain list, and never in place of another."""

    suffix = ".txt"
    most_steps = 50

    def __init__(
        self, library: Library, state: NamedList, folder: Path, own_file: Path | None
    ) -> None:
        self._library = library
        self._read_draft: ListText | None = None
        self.reading: Job[ParsedList] | None = None  # of a long text, until all of it is read
        super().__init__(state, folder, own_file)

    def set_state(self, state: NamedList) -> None:
        self.state = state
        if state.draft == self._read_draft:
            return
        self._read_draft = state.draft
        self.reading = None
        start = state.draft
        if len(start.text) > _READ_AT_ONCE:
            self.reading = in_slices(state.draft.parse(self._library))
            whole_lines = start.text[:_READ_AT_ONCE].rpartition("\n")[0]
            start = replace(start, text=whole_lines)
        self.parsed = finish(start.parse(self._library))

    def read_on(self, seconds: float) -> bool:
        """Reads more of a long text. Returns whether that has just come to its end."""
        if not (self.reading and self.reading.advance(seconds)):
            return False
        self.parsed = self.reading.result
        self.reading = None
        return True

    @property
    def title(self) -> str:
        typed = " ".join(self.state.name.split())
        return typed or self.parsed.sheet.setting("title") or _("My words")

    def check(self) -> Message | None:
        if self.parsed.words:
            return None
        if self.state.draft.text.strip():
            return to_be_fixed(self.parsed.problems[0].message)
        return msg("Type or paste words, or drop a file here.")

    def path_to_save(self) -> Path:
        # With another name or another file's words it is a new list, and the opened one stays.
        is_renamed = self.state.name != self.saved_state.name
        if self.own_file and self.state.source_stem == self.own_file.stem and not is_renamed:
            return self.own_file
        try:
            stem = id_for(self.title)
        except InputError:
            stem = "words"
        if stem in list_ids(self._library):
            return self.free_path(stem)
        return self.folder / f"{stem}{self.suffix}"

    def write(self, path: Path) -> None:
        draft = self.state.draft
        words = self.parsed.words
        if words and not self.reading:
            text = draft.as_plain(self.title, words.language, self.parsed.sheet)
        else:  # Only a rescue gets here, and it keeps the text as it was typed.
            text = draft.text
        write_atomically(path, text.encode(errors="replace"))
