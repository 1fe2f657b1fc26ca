"""Starts new content from the window, as `new` does from the command line."""

from pathlib import Path

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import frame, tell_failure
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Choice, TextBuffer, TextField, Widget, field
from spacewar_arcade.workshop import scaffolding
from spacewar_arcade.workshop.translating.parts import ALL, all_parts
from spacewar_arcade.workshop.translating.starting import new_language

_LANGUAGE = "language"


class NewDialog(Dialog):
    width = 520

    def __init__(self) -> None:
        super().__init__()
        self.kind = next(iter(scaffolding.scaffolds()))
        self.theme: str | None = None
        self.part = ALL
        self.typed = TextBuffer("", 40)
        self._fault = FormFault()
        self.layer.focus_key = "name"

    def _choose(self, kind: str) -> None:
        self.kind = kind
        self._fault.clear()
        self.screen.refresh()

    def _choose_theme(self, theme: str) -> None:
        self.theme = theme
        self.screen.refresh()

    def _choose_part(self, part: str) -> None:
        self.part = part
        self.screen.refresh()

    def _part_field(self) -> Widget | None:
        """Returns the choice of the part of the game to translate, for a translation."""
        if self.kind != _LANGUAGE:
            return None
        titles = {ALL: msg("Everything")} | {part.id: part.title for part in all_parts()}
        return field(_("What to translate"), Choice("part", titles, self.part, self._choose_part))

    def _theme_field(self) -> Widget | None:
        """Returns the choice of a theme, if the new content is to be a part of one."""
        scaffold = scaffolding.scaffolds().get(self.kind)
        library = self.screen.window.library
        if not (scaffold and scaffold.themes):
            return None
        themes = scaffold.themes(library)
        choice = Choice("theme", themes, self.theme or next(iter(themes)), self._choose_theme)
        return field(_("Theme"), choice)

    def _write_files(self) -> Path:
        """Returns the new content's main file. Raises InputError or ProblemError."""
        name = self.typed.text.strip()
        folders = self.screen.window.home.folders
        library = Library.of(folders)
        if self.kind == _LANGUAGE:
            path, _code = new_language(folders, library, name, parts=[self.part])
        else:
            scaffold = scaffolding.scaffolds()[self.kind].within(library, self.theme)
            path, _new_id = scaffolding.make(folders, library, scaffold, name)
        return path

    def _make(self) -> None:
        window = self.screen.window
        try:
            path = self._write_files()
        except InputError as error:
            self._fault.tell(self.screen, error.message)
        except ProblemError as error:
            tell_failure(self.screen, error)
        else:
            self.close()
            window.notices.add(msg("Open this file to make it yours: {path}", path=path))
            window.workshop.reload()

    def build(self) -> Widget:
        kinds: dict[str, object] = {
            word: scaffold.title for word, scaffold in scaffolding.scaffolds().items()
        }
        kinds[_LANGUAGE] = _("Translation")
        asked = _("Language code, such as it") if self.kind == _LANGUAGE else _("Its name")
        why_not = None if self.typed.text.strip() else _("Type a name first.")
        return frame(
            self,
            _("Make something"),
            field(_("What kind"), Choice("kind", kinds, self.kind, self._choose)),
            self._theme_field(),
            self._part_field(),
            field(asked, TextField("name", self.typed, self._make)),
            self._fault.label(),
            Button("make", _("Make it"), self._make, icon="plus", primary=True, why_not=why_not),
        )
