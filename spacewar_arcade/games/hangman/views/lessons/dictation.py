"""Lets a teacher who reads the words out see them, without the class seeing them too."""

from datetime import date

from spacewar_arcade.games.hangman.lessons.exports import word_sheet_csv
from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.i18n import _, msg, pgettext
from spacewar_arcade.storage.files import cannot_write, free_name, safe_name, write_atomically
from spacewar_arcade.ui.dialogs.common import frame, tell_exported, tell_failure
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Scroll, Widget


def task_words(seen: LessonObservation, has_voice: bool, shows_hint: bool) -> str:
    """Says how the pupil learns which word to spell."""
    if has_voice:
        return _("Listen, and spell the word.")
    if shows_hint:
        return _("Spell the whole word.")
    if seen.dictation not in seen.vocabulary:
        return _("Teacher, please say your secret word.")
    if not seen.pupils:
        return _("Ask someone to read the word out.")
    number = seen.vocabulary.index(seen.dictation) + 1
    return _("Teacher, please read out word {number}.", number=number)


class ReadOutDialog(Dialog):
    """Shows the word after a second press, so that the class has time to look away."""

    width = 520

    def __init__(self, seen: LessonObservation) -> None:
        super().__init__()
        self._seen = seen
        self._shows_word = False
        self.layer.focus_key = "show"

    def _show(self) -> None:
        self._shows_word = True
        self.layer.focus_key = "hide"
        self.screen.window.narrator.announce(self._seen.dictation)
        self.screen.refresh()

    def _export(self) -> None:
        screen = self.screen
        folder = screen.window.home.folders.exports
        stem = safe_name(f"{self._seen.title} {date.today()}")
        self.close()
        try:
            sheet = word_sheet_csv(self._seen.vocabulary)
            write_atomically(free_name(folder, f"{stem} ", ".csv"), sheet, private=True)
        except OSError as error:
            tell_failure(screen, cannot_write(folder, error))
        else:
            tell_exported(screen, msg("The numbered words are in {path}", path=folder), folder)

    def build(self) -> Widget:
        title = _("Read the word out")
        if self._shows_word:
            word = Label(self._seen.dictation, HEADING, "accent", "centre", verbatim=True)
            hide = Button("hide", pgettext("a word", "Hide it"), self.close, primary=True)
            return frame(self, title, word, hide)
        return frame(
            self,
            title,
            Scroll("text", Label(_("Whoever is spelling must look away first."), ink="muted")),
            Button("sheet", _("Export the numbered words"), self._export, icon="save"),
            Button("show", _("Show the word"), self._show, icon="eye", primary=True),
        )
