"""The settings. Each change shows and is saved at once."""

from collections.abc import Callable
from typing import Any

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.skins import load_skin, skin_ids
from spacewar_arcade.content.translation import languages
from spacewar_arcade.i18n import _, msg, percent
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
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

_FONT_SIZES = (85, 100, 115, 130)
_SPEEDS = (50, 75, 100, 150, 200, 400)


class SettingsDialog(Dialog):
    width = 820

    def __init__(self) -> None:
        super().__init__()
        self.layer.focus_key = "language"

    def _setter(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            window = self.screen.window
            window.change_settings(**{name: value})
            if name == "effects_volume":
                window.speaker.effect("assets/sounds/hit.wav")
            elif name.endswith("volume"):
                window.speaker.interface("confirm")

        return change

    def _skins(self) -> tuple[dict[str, object], list[Problem]]:
        library = self.screen.window.library
        names: dict[str, object] = {}
        problems: list[Problem] = []
        for skin_id in skin_ids(library):
            try:
                names[skin_id] = load_skin(library, skin_id).name
            except ProblemError as error:
                problems += error.problems
        return names, problems

    def build(self) -> Widget:
        window = self.screen.window
        general, computer = window.home.general.values, window.home.computer.values
        codes = [languages.AUTO, *languages.language_codes(window.library)]
        # --language overrides the setting for one run.
        in_use = i18n.current().code
        language = general.language if in_use not in codes or in_use == "en" else in_use
        skins, problems = self._skins()
        problems += dict.fromkeys(window.home.problems + window.library.warnings)

        def percents(name: str, steps: tuple[int, ...]) -> Widget:
            now = getattr(computer, name)
            names = {step: percent(step / 100) for step in sorted({*steps, now})}
            return Choice(name, names, now, self._setter(name))

        def switch(name: str) -> Widget:
            return Switch(name, getattr(computer, name), self._setter(name))

        def slider(name: str) -> Widget:
            return Slider(name, getattr(computer, name), self._setter(name))

        language_names = {code: languages.language_name(window.library, code) for code in codes}
        display = Column(
            heading(_("Display")),
            field(
                _("Language"),
                Choice(
                    "language", language_names, language, self._setter("language"), verbatim=True
                ),
            ),
            field(_("Skin"), Choice("skin", skins or {"": ""}, general.skin, self._setter("skin"))),
            field(_("Font size"), percents("font_size", _FONT_SIZES)),
            field(_("Full screen"), switch("full_screen")),
            heading(_("Motion")),
            field(_("Animation speed"), percents("animation_speed", _SPEEDS)),
            field(_("Reduced motion"), switch("reduced_motion")),
        )
        silent = _("No sound device was found, so the games are silent.")
        show_problems = ProblemsDialog(msg("Problems in your files"), problems)
        sound = Column(
            heading(_("Sound")),
            field(_("Overall volume"), slider("volume")),
            field(_("Game effects"), slider("effects_volume")),
            field(_("Music"), slider("music_volume")),
            field(_("Buttons"), slider("interface_volume")),
            None if window.speaker.works else Label(silent, SMALL, "warning"),
            *self.screen.own_settings(),
            Button(
                "problems",
                _("Problems in your files"),
                lambda: self.screen.open(show_problems),
                icon="warning",
            )
            if problems
            else None,
        )
        columns = Row(display.growing(), sound.growing(), gap=3 * GAP, align="top")
        return frame(self, _("Settings"), Scroll("settings", columns))
