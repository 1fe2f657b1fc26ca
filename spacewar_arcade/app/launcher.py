"""The first screen: a card for each game."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from spacewar_arcade.app.screens import MATCH_SCREENS, SCREENS
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.i18n import _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import Question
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


def _accent(info: GameInfo) -> RGB:
    return look().skin.accents.get(info.id, look().accent)


class Launcher(Screen):
    def build(self) -> Widget:
        self._records = {
            info.id: info.record_line(self.window.home.scores, info.id) for info in INFOS.values()
        }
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
        latest = next((info for info in INFOS.values() if self._under_way(info)), None)
        first = INFOS.get(window.last_game) or latest or next(iter(INFOS.values()))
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
        return width < _POSTER * len(INFOS) or self.is_compact

    def _posters(self, first: GameInfo) -> Widget:
        words = [partial(self._words, info) for info in INFOS.values()]
        cards = (
            Panel(
                Picture(info.picture, cover=True).growing(),
                Column(
                    # All as tall as the longest, so that the pictures line up.
                    OneOf([make() for make in words], n),
                    Row(*self._buttons(info, info is first)),
                    pad=GAP / 2,
                ),
                pad=GAP,
                edge=_accent(info),
            ).growing()
            for n, info in enumerate(INFOS.values())
        )
        return Centre(Row(*cards, gap=1.5 * GAP, align="fill"), 260 * len(INFOS), 540)

    def _rows(self, first: GameInfo) -> Widget:
        rows = (
            Panel(
                Row(
                    Picture(info.picture, cover=True).sized(96, 56),
                    self._words(info).growing(),
                    Row(*self._buttons(info, info is first)).sized(200 * look().font_scale),
                    gap=1.5 * GAP,
                ),
                pad=GAP / 2 + 1,
                edge=_accent(info),
            )
            for info in INFOS.values()
        )
        return Scroll("games", *rows, gap=GAP / 2 + 1)

    def _words(self, info: GameInfo) -> Widget:
        record = self._records[info.id]
        best = Row(
            Icon("star", "warning" if record else "muted", 14),
            Label(record or _("No result yet"), SMALL, "muted").growing(),
            gap=5,
            align="top",
        )
        title = Label(info.title, HEADING, _accent(info))
        if self._is_narrow:
            return Column(Row(title, best.growing(), gap=2 * GAP), Label(info.pitch, SMALL), gap=2)
        return Column(title, Label(info.pitch, BODY), best, gap=4)

    def _under_way(self, info: GameInfo) -> Autosave | None:
        return Autosave.latest(self.window.home, info.id) if info.is_turn_based else None

    def _buttons(self, info: GameInfo, first: bool) -> list[Widget]:
        key, play = f"play-{info.id}", partial(self._play, info)
        if not (autosave := self._under_way(info)):
            return [Button(key, _("Play"), play, icon="play", primary=first).growing()]
        resume = partial(self._resume, info, autosave)
        return [
            Button(f"continue-{info.id}", _("Continue"), resume, primary=first).growing(),
            Button(key, "", play, icon="menu", tip=_("Open the game’s menu")),
        ]

    def _play(self, info: GameInfo) -> None:
        SCREENS[info.id].open(self.window, {})

    def _resume(self, info: GameInfo, autosave: Autosave) -> None:
        MATCH_SCREENS[info.id].resume(self.window, autosave)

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
