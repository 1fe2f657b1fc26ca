"""The settings. Each change shows and is saved at once."""

from collections.abc import Callable
from typing import Any

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.skins import load_skin, skin_ids
from spacewar_arcade.content.translation import languages
from spacewar_arcade.i18n import _, msg, percent
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, frame
from spacewar_arcade.ui.dialogs.rebinding import KeysDialog
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Row,
    Scroll,
    Slider,
    Switch,
    Widget,
    field,
    heading,
)

# These are percentages of the usual size and speed.
_FONT_SIZES = (85, 100, 115, 130, 150, 175, 200)
_SPEECH_RATES = (50, 75, 100, 125, 150, 200, 250, 300)
_SPEEDS = (50, 75, 100, 150, 200, 400)


class SettingsDialog(Dialog):
    width = 820

    def __init__(self) -> None:
        super().__init__()
        self.layer.focus_key = "language"

    def _setter(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            window = self.screen.window
            self.layer.reveal_key = name  # Larger text may push the control out of sight.
            window.change_settings(**{name: value})
            if name == "effects_volume":
                window.speaker.effect("assets/sounds/hit.wav")
            elif name.endswith("volume"):
                window.speaker.interface("confirm")

        return change

    def _skins(self) -> tuple[dict[str, object], list[Problem]]:
        """Returns the name of each skin that can be read, and the problems of the others."""
        library = self.screen.window.library
        names: dict[str, object] = {}
        problems: list[Problem] = []
        for skin_id in skin_ids(library):
            try:
                names[skin_id] = load_skin(library, skin_id).name
            except ProblemError as error:
                problems += error.problems
        return names, problems

    def _switch(self, name: str) -> Widget:
        value = getattr(self.screen.window.home.display.values, name)
        return Switch(name, value, self._setter(name))

    def _slider(self, name: str) -> Widget:
        value = getattr(self.screen.window.home.display.values, name)
        return Slider(name, value, self._setter(name))

    def _percent_choice(self, name: str, steps: tuple[int, ...]) -> Widget:
        value = getattr(self.screen.window.home.display.values, name)
        names = {step: percent(step / 100) for step in sorted({*steps, value})}
        return Choice(name, names, value, self._setter(name), wraps=False)

    def _font_size_note(self) -> Widget | None:
        window = self.screen.window
        most = window.magnification.most_font_size
        if window.home.display.values.font_size <= most:
            return None
        share = percent(most / 100)
        text = _("This window has room for {share}. Make it larger for more.", share=share)
        return Label(text, SMALL, "warning")

    def _language_choice(self) -> Widget:
        window = self.screen.window
        codes = [languages.AUTO, *languages.language_codes(window.library)]
        names = {code: languages.language_name(window.library, code) for code in codes}
        language = window.home.personal.values.language
        in_use = i18n.current().code
        if in_use in codes and in_use != "en":  # --language overrides the setting for one run.
            language = in_use
        return Choice("language", names, language, self._setter("language"), verbatim=True)

    def _display_column(self, skins: dict[str, object]) -> Widget:
        skin = self.screen.window.home.personal.values.skin
        translate = self.screen.window.workshop.open_translating
        return Column(
            heading(_("Display")),
            field(_("Language"), self._language_choice()),
            Button("translate", _("Translate on the screen"), translate, icon="edit", small=True),
            field(_("Skin"), Choice("skin", skins or {"": ""}, skin, self._setter("skin"))),
            field(_("Font size"), self._percent_choice("font_size", _FONT_SIZES)),
            self._font_size_note(),
            field(_("Full screen"), self._switch("full_screen")),
            Button("keys", _("Keys and buttons"), lambda: self.screen.open(KeysDialog())),
            heading(_("Motion")),
            field(_("Animation speed"), self._percent_choice("animation_speed", _SPEEDS)),
            field(_("Reduced motion"), self._switch("reduced_motion")),
        )

    def _problems_button(self, skin_problems: list[Problem]) -> Widget | None:
        window = self.screen.window
        others = dict.fromkeys(window.home.problems + window.library.warnings)  # Each shows once.
        problems = [*skin_problems, *others]
        if not problems:
            return None
        dialog = ProblemsDialog(msg("Problems in your files"), problems)
        text = _("Problems in your files")
        return Button("problems", text, lambda: self.screen.open(dialog), icon="warning")

    def _sound_and_game_column(self, problems_button: Widget | None) -> Widget:
        window = self.screen.window
        is_speaking = window.home.display.values.speech
        rate = self._percent_choice("speech_rate", _SPEECH_RATES)
        silent = _("No sound device was found, so the games are silent.")
        return Column(
            heading(_("Sound")),
            field(_("Overall volume"), self._slider("volume")),
            field(_("Game effects"), self._slider("effects_volume")),
            field(_("Music"), self._slider("music_volume")),
            field(_("Buttons"), self._slider("interface_volume")),
            None if window.speaker.works else Label(silent, SMALL, "warning"),
            field(_("Speech"), Switch("speech", is_speaking, window.narrator.switch_speech)),
            field(_("Speech rate"), rate) if is_speaking else None,
            *self.screen.own_settings(),
            problems_button,
        )

    def build(self) -> Widget:
        skins, skin_problems = self._skins()
        problems_button = self._problems_button(skin_problems)
        display = self._display_column(skins)
        sound_and_game = self._sound_and_game_column(problems_button)
        if look().is_text_large:
            return frame(self, _("Settings"), Scroll("settings", display, sound_and_game))
        columns = Row(display.growing(), sound_and_game.growing(), gap=3 * GAP, align="top")
        return frame(self, _("Settings"), Scroll("settings", columns))
