"""The list of finished matches."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.replays import Replay, ReplaySummary
from spacewar_arcade.games.registry import INFOS, TURN_GAMES, turn_based
from spacewar_arcade.i18n import _, clock, msg, ngettext, pgettext
from spacewar_arcade.storage.files import cannot_write, remove
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.match.replay_flow import ReplayFlow, replay_help, standings
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Picture,
    Row,
    Widget,
)


def watch(window: Window, replay: Replay, origin: Screen | None = None) -> None:
    leave = partial(window.show, origin) if origin else window.go_home
    ReplayFlow(window, MATCH_SCREENS[replay.match.game.id], replay, leave)


def _facts(summary: ReplaySummary) -> Iterator[str]:
    if summary.turns:
        yield ngettext("{count} turn", "{count} turns", summary.turns)
    elif summary.moves:
        yield ngettext("{count} move", "{count} moves", summary.moves)
    yield _("{date}", date=summary.day)
    if summary.ended:
        yield clock(summary.ended)


class ReplayList(ListScreen[Path]):
    page_size = 20

    def __init__(self) -> None:
        super().__init__()
        self.game = ""  # the id of the one whose replays are listed; empty for all
        self.kept = replay_store.kept(self.window.home)
        # A file is read only when its row is about to show, and only once.
        self._game_of = cache(replay_store.game_of)
        self._summary_of = cache(replay_store.summary_of)
        self.layer.focus_key = "replay-0"

    def help_pages(self) -> Sequence[Page]:
        return [replay_help()]

    def watch(self, path: Path) -> None:
        attempt(self, lambda: watch(self.window, replays.load_replay(TURN_GAMES, path), self))

    def _delete(self, path: Path) -> None:
        try:
            remove(path)
            self.kept.remove(path)
        except OSError as error:
            self.window.notices.add(cannot_write(path, error).message)
        self.refresh()

    def _keep_for_good(self, path: Path) -> None:
        try:
            self.kept[self.kept.index(path)] = replay_store.keep_for_good(path)
        except OSError as error:
            self.window.notices.add(cannot_write(path, error).message)
        self.refresh()

    def _filter_by(self, game: str) -> None:
        self.game = game
        self.show_page_of(0)

    def _pick_file(self) -> None:
        folder = self.window.home.folders.replays
        self.open(FilePicker(msg("Open a replay"), folder, [".json"], self.watch))

    def list_title(self) -> str:
        return _("Replays")

    def prompt(self) -> str:
        return ngettext(
            "The latest {count} match is kept. The star keeps one for good.",
            "The latest {count} matches are kept. The star keeps one for good.",
            replay_store.KEPT,
        )

    def filter_key(self) -> object:
        return self.game

    def entries(self) -> Sequence[Path]:
        if not self.game:
            return self.kept
        return [path for path in self.kept if self._game_of(path) == self.game]

    def _face(self, path: Path) -> Widget:
        summary = self._summary_of(path)
        if summary is None or summary.game not in TURN_GAMES:
            return Row(Icon("warning", "warning"), Label(path.name, verbatim=True).growing())
        info = INFOS[summary.game]
        accent = look().accent_of(info.id)
        heading = Row(
            Label(info.title, BODY.strong, accent),
            Label(summary.title, BODY, verbatim=True).growing(),
            Label(" · ".join(_facts(summary)), SMALL, "muted", verbatim=True),
        )
        text = Column(heading, Row(*standings(info, summary), gap=2 * GAP), gap=2)
        return Row(Picture(info.picture, cover=True).sized(80, 48), text.growing(), gap=1.5 * GAP)

    def row(self, index: int, path: Path) -> Widget:
        is_kept_for_good = replay_store.is_kept_for_good(path)
        tile = CardButton(f"replay-{index}", partial(self.watch, path), self._face(path), pad=6)
        keep = Button(
            f"keep-{index}",
            "",
            partial(self._keep_for_good, path),
            icon="check" if is_kept_for_good else "star",
            small=True,
            why_not=_("It is kept for good.") if is_kept_for_good else None,
            tip=_("Keep it for good"),
        )
        delete = self.delete_button(index, msg("Delete this replay?"), partial(self._delete, path))
        which = tile.own_name()
        return Row(tile.growing(), keep.acting_on(which), delete.acting_on(which))

    def when_empty(self) -> Widget:
        return Column(
            Centre(Icon("replay", "muted", 48), 48),
            Label(_("No replay yet"), HEADING, align="centre"),
            Label(_("Every match that you finish is kept here."), BODY, "muted", "centre"),
        )

    def above_list(self) -> Sequence[Widget]:
        games: dict[str, object] = {"": pgettext("replays", "All games")}
        for info in turn_based():
            games[info.id] = info.title
        return [Choice("game", games, self.game, self._filter_by)]

    def heading_buttons(self) -> Sequence[Widget]:
        show_folder = partial(open_folder, self.window, self.window.home.folders.replays)
        return [
            Button("open", _("Open"), self._pick_file, icon="list"),
            Button("folder", "", show_folder, icon="folder", tip=_("Open the folder")),
        ]
