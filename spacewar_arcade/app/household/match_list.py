"""The list of a player's matches and runs under way, to continue or give up."""

from collections.abc import Sequence
from functools import cache, partial

from spacewar_arcade.app.screens import resume
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household import match_words, under_way
from spacewar_arcade.household.served import ServedNews
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Column,
    Icon,
    Label,
    Picture,
    Row,
    Widget,
)


class MatchList(ListScreen[SavedGame]):
    page_size = 20

    def __init__(self) -> None:
        super().__init__()
        self._under_way: list[SavedGame] = []
        # A file is read only when its row is about to show, and again once it has been saved.
        self._summary_of = cache(partial(under_way.summary_of, self.window.home))
        self._news = ServedNews()
        self.layer.focus_key = "match-0"

    def on_show_view(self) -> None:
        self._under_way = under_way.all_under_way(self.window.home)
        self._news.start(self.window.home)
        super().on_show_view()

    def on_hide_view(self) -> None:
        self._news.stop()
        super().on_hide_view()

    def keep_time(self, seconds: float) -> None:
        if self._news.tick():
            self._under_way = under_way.all_under_way(self.window.home)
            self.refresh()

    def list_title(self) -> str:
        return _("Under way")

    def prompt(self) -> str:
        return _("Pick a match to go on with it.")

    def entries(self) -> Sequence[SavedGame]:
        return self._under_way

    def _give_up(self, saved: SavedGame) -> None:
        home = self.window.home
        try:
            under_way.give_up(home, saved)
        except InputError as error:
            self.window.notices.add(error.message)
        self._under_way = under_way.all_under_way(home)
        if saved.is_served:
            self._news.start(home)  # This tells the server.
        self.refresh()

    def _ask_to_give_up(self, saved: SavedGame) -> None:
        summary = self._summary_of(saved)
        which = match_words.joined(
            match_words.game(saved), match_words.title(summary), match_words.against(summary)
        )
        if not saved.is_served:
            text = msg("{name}\nIt cannot be continued afterwards.", name=which)
        else:
            text = msg(
                "{name}\nYou lose your seat for good. If the match is under way, you lose it too, "
                "or a bot takes over where others can play on.",
                name=which,
            )
        give_up = partial(self._give_up, saved)
        self.open(Question(msg("Give this match up?"), text, msg("Give it up"), give_up))

    def _face(self, saved: SavedGame) -> Widget:
        info = INFOS[saved.game_id]
        summary = self._summary_of(saved)
        first_line = Row(
            Label(match_words.game(saved), BODY.strong, look().accent_of(info.id)),
            Label(match_words.title(summary), BODY, verbatim=True).growing(),
            Label(match_words.day(saved), SMALL, "muted", verbatim=True),
        )
        standing = match_words.joined(match_words.state(summary), match_words.against(summary))
        second_line = Row(
            Icon("star", "warning", 14) if saved.is_calling else None,
            Label(standing, SMALL.strong if saved.is_calling else SMALL, verbatim=True).growing(),
            gap=4,
        )
        text = Column(first_line, second_line, gap=2)
        return Row(Picture(info.picture, cover=True).sized(80, 48), text.growing(), gap=1.5 * GAP)

    def row(self, index: int, saved: SavedGame) -> Widget:
        go_on = partial(resume, self.window, saved)
        tile = CardButton(f"match-{index}", go_on, self._face(saved), pad=6)
        ask = partial(self._ask_to_give_up, saved)
        give_up = Button(f"give-up-{index}", "", ask, icon="flag", small=True, tip=_("Give it up"))
        return Row(tile.growing(), give_up.acting_on(tile.own_name()))

    def when_empty(self) -> Widget:
        return Column(
            Centre(Icon("list", "muted", 48), 48),
            Label(_("No match is under way."), HEADING, align="centre"),
            Label(_("A match that you leave waits here."), BODY, "muted", "centre"),
        )
