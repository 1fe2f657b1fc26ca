"""The dialog that picks or adds a language, and switches the mode on."""

from spacewar_arcade import i18n
from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.app.translating.mode import TranslatingMode
from spacewar_arcade.app.translating.session import message_of
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import codes, languages
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.dialogs.settings import SettingsDialog
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.shell.game_window import GameWindow
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Label,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    field,
)
from spacewar_arcade.workshop.translating.starting import header_for, new_language

_ANOTHER = ""  # This stands in the list for a language that is to be typed.


def open_translating(window: GameWindow) -> None:
    if isinstance(window.overlay, TranslatingMode):
        window.overlay.show_progress()
    else:
        window.showing.open(StartDialog(window))


def language_code(typed: str) -> str:
    """Returns the code of a language that is given by its code, or by its name.

    The name may be in English, in the player's language, or in that language itself.
    """
    from babel import Locale, localedata

    name = " ".join(typed.split()).casefold()
    for reader in ("en", i18n.current().locale):
        for code, known_name in Locale.parse(reader).languages.items():
            if known_name.casefold() == name and codes.known_locale(code):
                return str(code)
    try:
        return header_for(name)["Language"]
    except InputError:
        # Each language's own name is in a file of its own, so this slow search comes last.
        for code in sorted(localedata.locale_identifiers()):
            if "_" not in code and (Locale(code).language_name or "").casefold() == name:
                return code
    raise InputError(
        msg("No language is called “{name}”. Try its code, such as it or pt_BR.", name=typed)
    )


class StartDialog(Dialog):
    width = 560

    def __init__(self, window: GameWindow) -> None:
        super().__init__()
        self.typed = TextBuffer("", 60)
        self._window = window
        self._present = [code for code in languages.language_codes(window.library) if code != "en"]
        in_use = i18n.current().code
        self._code = in_use if in_use in self._present else _ANOTHER
        self._fault = FormFault()
        self.layer.focus_key = "start" if self._code else "name"

    def _choose(self, code: str) -> None:
        self._code = code
        self._fault.clear()
        self.screen.refresh()

    def _prepare_language(self) -> str:
        """Returns the chosen language's code, after starting its catalog if it has none."""
        code = self._code or language_code(self.typed.text)
        if code == "en":
            raise InputError(msg("The game is written in English. Choose another language."))
        if code not in self._present:
            folders = self._window.home.folders
            path, code = new_language(folders, Library.of(folders), code)
            self._window.workshop.note_own_save(path)
        return code

    def _start(self) -> None:
        try:
            code = self._prepare_language()
        except (InputError, ProblemError) as error:
            self._fault.tell(self.screen, message_of(error))
            return
        for dialog in list(self.screen.dialogs):
            if dialog is self or isinstance(dialog, SettingsDialog):
                dialog.close()
        self._window.change_settings(language=code)
        TranslatingMode(self._window, code).start()

    def build(self) -> Widget:
        library = self._window.library
        names = {_ANOTHER: _("Another language")}
        names |= {code: languages.language_name(library, code) for code in self._present}
        language = Choice("language", names, self._code, self._choose, verbatim=True)
        name = TextField("name", self.typed, self._start)
        how = _(
            "Text that is still English gets a dashed line. Right-click any text to translate "
            "it, or press {key} for the next one. Play as usual to reach the other screens.",
            key=keys.with_control("T"),
        )
        is_named = self._code or self.typed.text.strip()
        why_not = None if is_named else _("Type a name first.")
        body = Scroll(
            "body",
            Label(how, ink="muted", verbatim=True),
            field(_("Language"), language),
            None if self._code else field(_("Its name or code"), name),
            self._fault.label(),
        )
        start = Button("start", _("Translate"), self._start, primary=True, why_not=why_not)
        return frame(self, _("Translate on the screen"), body, start)
