"""A level while it is being edited. It is saved as two files: its keys, and its picture."""

from pathlib import Path

from spacewar_arcade.content.editor_document import EditorDocument, to_be_fixed
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.content.levels import FOLDER, level_names
from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.files import keep_copy, write_atomically
from spacewar_arcade.storage.problems import InputError


class LevelDocument(EditorDocument[LevelDraft]):
    suffix = ".yaml"
    most_steps = 40  # Each step may hold a whole picture.
    can_save_unfinished = True

    def __init__(
        self, library: Library, draft: LevelDraft, folder: Path, own_file: Path | None = None
    ) -> None:
        super().__init__(draft, folder, own_file)
        self._library = library
        self._written_mask: Path | None = None

    def check(self) -> Message | None:
        for finding in self.state.findings:
            if finding.severity == "error":
                return to_be_fixed(finding.why)
        return None

    def files_at(self, path: Path) -> list[Path]:
        return [path, path.with_suffix(".png")]

    def path_to_save(self) -> Path:
        """Returns the level's own file. A new level never takes the place of another."""
        if self.own_file:
            return self.own_file
        try:
            stem = id_for(self.state.level.name.source)
        except InputError:
            stem = "level"
        if stem in level_names(self._library) or (self.folder / f"{stem}.png").exists():
            return self.free_path(stem)
        return self.folder / f"{stem}{self.suffix}"

    def write(self, path: Path) -> None:
        draft = self.state
        mask = path.with_suffix(".png")
        text = draft.as_yaml(mask.name)
        is_opened_mask = path == self.own_file and draft.level.mask == f"{FOLDER}/{mask.name}"
        if mask.exists() and not is_opened_mask and mask != self._written_mask:
            keep_copy(mask)  # It is some other picture that happens to have that name.
        self._written_mask = mask
        # A picture from a paint program stays as it is until it is painted on here.
        is_unpainted = draft.pixels is self.saved_state.pixels
        if not (is_opened_mask and is_unpainted and mask.exists()):
            write_atomically(mask, draft.as_png())
        write_atomically(path, text.encode(errors="replace"))
