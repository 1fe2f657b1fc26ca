"""The first screen: a card for each game."""

from functools import partial
from pkgutil import resolve_name

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs import ProblemsDialog, Question
from spacewar_arcade.ui.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.settings_dialog import SettingsDialog
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Strip,
    Widget,
)


class Launcher(Screen):
    def build(self) -> Widget:
        window, space = self.window, GAP if self.is_compact else 2 * GAP
        heading = Row(
            Picture("assets/images/icon.png").sized(44, 44),
            Label(_("Spacewar Arcade"), TITLE, lines=1).growing(),
            Button("settings", _("Settings"), lambda: self.open(SettingsDialog()), icon="settings"),
            Button("help", "", window.open_help, icon="help", tip=_("Help")),
            Button("quit", "", window.quit, icon="power", tip=_("Quit to the desktop")),
            gap=1.5 * GAP,
        )
        cards = Row(
            *(self._card(spec, n == 0).growing() for n, spec in enumerate(GAMES.values())),
            gap=space,
            align="fill",
        )
        shelf = Centre(cards, (540 if self.is_compact else 720) * len(GAMES), 500)
        hints = [
            (keys.enter(), pgettext("key does", "Choose")),
            ("F1", pgettext("key does", "Help")),
            (keys.escape(), pgettext("key does", "Quit")),
        ]
        return Column(
            Column(heading, shelf.growing(), gap=space, pad=1.5 * space).growing(),
            Strip(_("Pick a game."), hints),
            gap=0,
        )

    def _card(self, spec: GameSpec, first: bool) -> Widget:
        accent = look().skin.accents.get(spec.id, look().accent)
        best = self.window.home.scores.best(spec.id)
        record = _("No result yet")
        if best:
            record = ngettext(
                "Best: {count} point, on {date}",
                "Best: {count} points, on {date}",
                best.points,
                date=best.day,
            )
        under_way = Autosave.latest(self.window.home, spec)
        words = Column(
            Label(spec.title, HEADING, accent),
            Label(spec.pitch, BODY),
            Row(
                Icon("star", "warning" if best else "muted", 14),
                Label(record, SMALL, "muted").growing(),
                gap=5,
            ),
            gap=4,
        )
        buttons = Column(
            Button(
                f"continue-{spec.id}",
                _("Continue"),
                partial(self._resume, spec, under_way),
                icon="play",
                primary=first,
            )
            if under_way
            else None,
            Button(
                f"play-{spec.id}",
                _("Play"),
                partial(self._play, spec),
                icon="menu" if under_way else "play",
                primary=first and not under_way,
            ),
        )
        return Panel(
            Picture(spec.picture, cover=True).growing(),
            Column(
                Row(words.growing(), buttons.sized(160 if self.is_compact else 200), gap=2 * GAP),
                pad=GAP,
            ),
            pad=GAP,
            edge=accent,
        )

    def _play(self, spec: GameSpec) -> None:
        self.window.show(resolve_name(spec.view_path)(self.window, spec.with_defaults({}), None))

    def _resume(self, spec: GameSpec, autosave: Autosave) -> None:
        try:
            self.window.show(resolve_name(spec.resume_path)(self.window, autosave))
        except ProblemError as error:
            self.open(ProblemsDialog(msg("The match cannot be continued"), error.problems))

    def back(self) -> None:
        text = msg("Matches under way are saved.")
        self.open(
            Question(
                msg("Quit Spacewar Arcade?"), text, msg("Quit"), self.window.quit, harmless=True
            )
        )

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.back()
        return letter == "q"
