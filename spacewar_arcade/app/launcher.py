"""The first screen: a card for each game."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question
from spacewar_arcade.ui.dialogs.settings import SettingsDialog
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    OneOf,
    Panel,
    Picture,
    Row,
    Scroll,
    Strip,
    Widget,
)

_POSTER = 190  # the least width of an upright card
_AROUND_NAMES = 516  # the heading's icons, gaps and margins


def _accent(spec: GameSpec) -> RGB:
    return look().skin.accents.get(spec.id, look().accent)


class Launcher(Screen):
    def build(self) -> Widget:
        self._records = {spec.id: self._record(spec) for spec in GAMES.values()}
        window, space = self.window, GAP if self.is_compact else 2 * GAP
        names = (_("Host"), _("Join"), _("Replays"), _("Mods"))
        needed = look().width_of(_("Spacewar Arcade"), TITLE) + sum(
            look().width_of(name, BODY.strong) for name in names
        )

        def way(key: str, name: str, icon: str, action: Callable[[], None]) -> Widget:
            if needed + _AROUND_NAMES > window.area.width:
                return Button(key, "", action, icon=icon, tip=name)
            return Button(key, name, action, icon=icon)

        def opener(path: str) -> Callable[[], None]:
            return lambda: window.show(resolve_name(f"{__package__}.{path}")())

        def settings() -> None:
            self.open(SettingsDialog())

        heading = Row(
            Picture("assets/images/icon.png").sized(44, 44),
            Label(_("Spacewar Arcade"), TITLE, lines=1).growing(),
            way("host", _("Host"), "network", opener("network.hosting:HostMenu")),
            way("join", _("Join"), "join", opener("network.joining:JoinMenu")),
            way("replays", _("Replays"), "replay", opener("replay_list:ReplayList")),
            way("mods", _("Mods"), "edit", opener("mods:Mods")),
            Button("settings", "", settings, icon="settings", tip=_("Settings")),
            Button("help", "", window.open_help, icon="help", tip=_("Help")),
            Button("quit", "", window.quit, icon="power", tip=_("Quit to the desktop")),
        )
        latest = next((spec for spec in GAMES.values() if self._under_way(spec)), None)
        first = GAMES.get(window.last_game) or latest or next(iter(GAMES.values()))
        shelf = self._rows(first) if self._is_narrow else self._posters(first)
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

    @property
    def _is_narrow(self) -> bool:
        width = self.window.area.width / max(1, look().font_scale)
        return width < _POSTER * len(GAMES) or self.is_compact

    def _posters(self, first: GameSpec) -> Widget:
        words = [partial(self._words, spec) for spec in GAMES.values()]
        cards = (
            Panel(
                Picture(spec.picture, cover=True).growing(),
                Column(
                    # All as tall as the longest, so that the pictures line up.
                    OneOf([make() for make in words], n),
                    Row(*self._buttons(spec, spec is first)),
                    pad=GAP / 2,
                ),
                pad=GAP,
                edge=_accent(spec),
            ).growing()
            for n, spec in enumerate(GAMES.values())
        )
        return Centre(Row(*cards, gap=1.5 * GAP, align="fill"), 260 * len(GAMES), 540)

    def _rows(self, first: GameSpec) -> Widget:
        rows = (
            Panel(
                Row(
                    Picture(spec.picture, cover=True).sized(96, 56),
                    self._words(spec).growing(),
                    Row(*self._buttons(spec, spec is first)).sized(200 * look().font_scale),
                    gap=1.5 * GAP,
                ),
                pad=GAP / 2 + 1,
                edge=_accent(spec),
            )
            for spec in GAMES.values()
        )
        return Scroll("games", *rows, gap=GAP / 2 + 1)

    def _words(self, spec: GameSpec) -> Widget:
        record = self._records[spec.id]
        best = Row(
            Icon("star", "warning" if record else "muted", 14),
            Label(record or _("No result yet"), SMALL, "muted").growing(),
            gap=5,
            align="top",
        )
        title = Label(spec.title, HEADING, _accent(spec))
        if self._is_narrow:
            return Column(Row(title, best.growing(), gap=2 * GAP), Label(spec.pitch, SMALL), gap=2)
        return Column(title, Label(spec.pitch, BODY), best, gap=4)

    def _record(self, spec: GameSpec) -> object:
        if spec.record_path:
            return resolve_name(spec.record_path)(self.window.home.scores)
        best = self.window.home.scores.best(spec.id)
        return best and ngettext(
            "Best: {count} point, on {date}",
            "Best: {count} points, on {date}",
            best.points,
            date=best.day,
        )

    def _under_way(self, spec: GameSpec) -> Autosave | None:
        return Autosave.latest(self.window.home, spec) if spec.resume_path else None

    def _buttons(self, spec: GameSpec, first: bool) -> list[Widget]:
        key, play = f"play-{spec.id}", partial(self._play, spec)
        if not (autosave := self._under_way(spec)):
            return [Button(key, _("Play"), play, icon="play", primary=first).growing()]
        resume = partial(self._resume, spec, autosave)
        return [
            Button(f"continue-{spec.id}", _("Continue"), resume, primary=first).growing(),
            Button(key, "", play, icon="menu", tip=_("Open the game’s menu")),
        ]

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
