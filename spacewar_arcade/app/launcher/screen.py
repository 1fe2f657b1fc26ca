"""The launcher: who is playing, a card for each game, today's challenges and what is under way."""

from collections.abc import Sequence
from functools import partial
from pkgutil import resolve_name

from spacewar_arcade.app.launcher.cards import GameCards
from spacewar_arcade.app.launcher.strips import today_strip, under_way_strip
from spacewar_arcade.app.launcher.who import who_is_playing
from spacewar_arcade.engine import daily
from spacewar_arcade.games.registry import INFOS, installed
from spacewar_arcade.household.served import ServedNews
from spacewar_arcade.household.today import today_of
from spacewar_arcade.household.under_way import all_under_way
from spacewar_arcade.i18n import _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import Announcement, Question
from spacewar_arcade.ui.dialogs.settings import SettingsDialog
from spacewar_arcade.ui.render.fonts import TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Picture,
    Row,
    Space,
    Strip,
    Widget,
)

_LARGEST = (1300, 760)  # On a wider or taller window, the launcher stays in the middle.
_LOGO = 44
_WIDE = 900  # From this width on, the smaller buttons have room for their names.


class Launcher(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._news = ServedNews()
        self._cards = GameCards(self)

    def _read_stores(self) -> None:
        home = self.window.home
        self._under_way = all_under_way(home)
        self._today = today_of(home, daily.today(), self._under_way)
        self._records = {info.id: info.record_line(home.scores, info.id) for info in INFOS.values()}

    def on_show_view(self) -> None:
        self._read_stores()
        self._news.start(self.window.home)
        super().on_show_view()

    def on_hide_view(self) -> None:
        self._news.stop()
        super().on_hide_view()

    def keep_time(self, seconds: float) -> None:
        is_new_day = daily.today() != self._today.day  # A laptop may stay open past midnight.
        if self._news.tick() or is_new_day:
            self._read_stores()
            self.refresh()

    def _show(self, screen_class: str) -> None:
        """Imports a screen only when it is asked for, so that the launcher starts quickly."""
        make_screen = resolve_name(f"spacewar_arcade.app.{screen_class}")
        self.window.show(make_screen())

    def _screen_button(
        self, key: str, name: str, icon: str, screen_class: str, *, with_name: bool
    ) -> Widget:
        show = partial(self._show, screen_class)
        if with_name:
            return Button(key, name, show, icon=icon)
        return Button(key, "", show, icon=icon, tip=name)

    @property
    def _is_wide(self) -> bool:
        return self.window.area.width / max(1, look().font_scale) >= _WIDE

    def _heading(self, width: float) -> Widget:
        window = self.window
        is_alone = len(window.home.players.present) == 1
        is_roomy = self._is_wide and is_alone
        has_room_for_one_name = is_alone or not look().is_text_large
        controls = Row(
            who_is_playing(self),
            self._left_out_button(),
            self._screen_button(
                "friend",
                _("Play a friend"),
                "network",
                "network.menu:FriendMenu",
                with_name=has_room_for_one_name,
            ),
            self._screen_button("mods", _("Mods"), "edit", "mods.screen:Mods", with_name=is_roomy),
            Button("settings", "", self._open_settings, icon="settings", tip=_("Settings")),
            Button("help", "", window.open_help, icon="help", tip=_("Help")),
            Button("quit", "", window.quit, icon="power", tip=_("Quit to the desktop")),
        )
        title = Label(_("Spacewar Arcade"), TITLE, lines=1)
        has_room = _LOGO + title.natural_width() + controls.natural_width() + 3 * GAP <= width
        logo = Picture("assets/images/icon.png").sized(_LOGO, _LOGO)
        return Row(logo, title.growing() if has_room else Space(), *controls.parts)

    def _left_out_button(self) -> Widget | None:
        """Leads to the causes, if games of installed packages are broken."""
        causes = installed().left_out
        if not causes:
            return None
        title = msg("Games that are left out")

        def show() -> None:
            self.open(Announcement(title, "\n\n".join(map(str, causes))))

        return Button("left-out", "", show, icon="warning", tip=title)

    def _open_settings(self) -> None:
        self.open(SettingsDialog())

    def own_settings(self) -> Sequence[Widget]:
        from spacewar_arcade.app.household.moving_house import backup_settings

        return backup_settings(self)

    def _own_games(self) -> Widget:
        """Returns the row with what the player has under way, and what they have finished."""
        with_names = self._is_wide or not self._under_way
        record = self._screen_button(
            "record", _("My record"), "chart", "record.screen:RecordScreen", with_name=with_names
        )
        replays = self._screen_button(
            "replays", _("Replays"), "replay", "replay_list:ReplayList", with_name=with_names
        )
        if not self._under_way:
            return Row(Space(), record, replays)
        show_all = partial(self._show, "household.match_list:MatchList")
        return Row(under_way_strip(self, self._under_way, show_all).growing(), record, replays)

    def build(self) -> Widget:
        space = GAP * (0.75 if self.is_compact else 1.25)
        margin = 1.5 * space
        width = min(self.window.area.width, _LARGEST[0]) - 2 * margin
        content = Column(
            self._heading(width),
            self._cards.build(self._records, self._under_way, width, gap=space).growing(),
            today_strip(self, self._today),
            self._own_games(),
            gap=space,
            pad=margin,
        )
        hints = [
            (keys.enter(), pgettext("key does", "Choose")),
            ("F1", pgettext("key does", "Help")),
            ("S", pgettext("key does", "Speech")),
            (keys.escape(), pgettext("key does", "Quit")),
        ]
        return Column(Centre(content, *_LARGEST).growing(), Strip(_("Pick a game."), hints), gap=0)

    def back(self) -> None:
        text = msg("Matches under way are saved.")
        title = msg("Quit Spacewar Arcade?")
        self.open(Question(title, text, msg("Quit"), self.window.quit, harmless=True))

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.back()
            return True
        if letter == "s":
            self.window.narrator.switch_speech(not self.window.home.display.values.speech)
            return True
        return False
