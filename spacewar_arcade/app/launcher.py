"""The first screen: a card for each game."""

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

_POSTER_WIDTH = 190  # An upright card needs at least this width.
_AROUND_NAMES = 516  # The heading's icons, gaps and margins take this much width.


def _accent(info: GameInfo) -> RGB:
    return look().skin.accents.get(info.id, look().accent)


class Launcher(Screen):
    def _heading(self) -> Widget:
        window = self.window
        names = (_("Host"), _("Join"), _("Replays"), _("Mods"))
        names_width = sum(look().width_of(name, BODY.strong) for name in names)
        title_width = look().width_of(_("Spacewar Arcade"), TITLE)
        names_fit = title_width + names_width + _AROUND_NAMES <= window.area.width

        def screen_button(key: str, name: str, icon: str, screen_class: str) -> Widget:
            def show() -> None:
                # The screen is imported only now, so that the launcher starts quickly.
                make_screen = resolve_name(f"{__package__}.{screen_class}")
                window.show(make_screen())

            if names_fit:
                return Button(key, name, show, icon=icon)
            return Button(key, "", show, icon=icon, tip=name)

        def settings() -> None:
            self.open(SettingsDialog())

        return Row(
            Picture("assets/images/icon.png").sized(44, 44),
            Label(_("Spacewar Arcade"), TITLE, lines=1).growing(),
            screen_button("host", _("Host"), "network", "network.hosting:HostMenu"),
            screen_button("join", _("Join"), "join", "network.joining:JoinMenu"),
            screen_button("replays", _("Replays"), "replay", "replay_list:ReplayList"),
            screen_button("mods", _("Mods"), "edit", "mods:Mods"),
            Button("settings", "", settings, icon="settings", tip=_("Settings")),
            Button("help", "", window.open_help, icon="help", tip=_("Help")),
            Button("quit", "", window.quit, icon="power", tip=_("Quit to the desktop")),
        )

    def build(self) -> Widget:
        scores = self.window.home.scores
        self._records = {info.id: info.record_line(scores, info.id) for info in INFOS.values()}
        space = GAP if self.is_compact else 2 * GAP
        latest = next((info for info in INFOS.values() if self._under_way(info)), None)
        # Enter leads to the game that was played last, or to one with a match under way.
        favoured = INFOS.get(self.window.last_game) or latest or next(iter(INFOS.values()))
        cards = self._rows(favoured) if self._is_narrow else self._posters(favoured)
        hints = [
            (keys.enter(), pgettext("key does", "Choose")),
            ("F1", pgettext("key does", "Help")),
            (keys.escape(), pgettext("key does", "Quit")),
        ]
        return Column(
            Column(self._heading(), cards.growing(), gap=space, pad=1.5 * space).growing(),
            Strip(_("Pick a game."), hints),
            gap=0,
        )

    @property
    def _is_narrow(self) -> bool:
        width = self.window.area.width / max(1, look().font_scale)
        return width < _POSTER_WIDTH * len(INFOS) or self.is_compact

    def _posters(self, favoured: GameInfo) -> Widget:
        texts = [partial(self._card_text, info) for info in INFOS.values()]
        cards = (
            Panel(
                Picture(info.picture, cover=True).growing(),
                Column(
                    # Each text is as tall as the longest, so that the pictures line up.
                    OneOf([make() for make in texts], n),
                    Row(*self._buttons(info, info is favoured)),
                    pad=GAP / 2,
                ),
                pad=GAP,
                edge=_accent(info),
            ).growing()
            for n, info in enumerate(INFOS.values())
        )
        return Centre(Row(*cards, gap=1.5 * GAP, align="fill"), 260 * len(INFOS), 540)

    def _rows(self, favoured: GameInfo) -> Widget:
        rows = (
            Panel(
                Row(
                    Picture(info.picture, cover=True).sized(96, 56),
                    self._card_text(info).growing(),
                    Row(*self._buttons(info, info is favoured)).sized(200 * look().font_scale),
                    gap=1.5 * GAP,
                ),
                pad=GAP / 2 + 1,
                edge=_accent(info),
            )
            for info in INFOS.values()
        )
        return Scroll("games", *rows, gap=GAP / 2 + 1)

    def _card_text(self, info: GameInfo) -> Widget:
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

    def _buttons(self, info: GameInfo, favoured: bool) -> list[Widget]:
        key = f"play-{info.id}"
        play = partial(self._play, info)
        if not (autosave := self._under_way(info)):
            return [Button(key, _("Play"), play, icon="play", primary=favoured).growing()]
        resume = partial(self._resume, info, autosave)
        return [
            Button(f"continue-{info.id}", _("Continue"), resume, primary=favoured).growing(),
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
