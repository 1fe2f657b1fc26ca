"""The list of finished matches."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path

from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.replays import Replay, Summary
from spacewar_arcade.games.registry import INFOS, TURN_GAMES, turn_based
from spacewar_arcade.i18n import _, clock, msg, ngettext, pgettext
from spacewar_arcade.storage.files import cannot_write, remove
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.replay_flow import ReplayFlow, replay_help, standings
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Tile,
    Widget,
)

_A_PAGE = 20


def watch(window: Window, replay: Replay, origin: Screen | None = None) -> None:
    leave = partial(window.show, origin) if origin else window.go_home
    ReplayFlow(window, MATCH_SCREENS[replay.match.game.id], replay, leave)


def _facts(summary: Summary) -> Iterator[str]:
    if summary.turns:
        yield ngettext("{count} turn", "{count} turns", summary.turns)
    elif summary.moves:
        yield ngettext("{count} move", "{count} moves", summary.moves)
    yield _("{date}", date=summary.day)
    if summary.ended:
        yield clock(summary.ended)


class ReplayList(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.game = ""
        self.kept = replay_store.kept(self.window.home)
        # A file is read only when its row is about to show, and only once.
        self._game_of = cache(replay_store.game_of)
        self._summary_of = cache(replay_store.summary_of)
        self._shown = _A_PAGE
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

    def _change(self, game: str, shown: int = _A_PAGE) -> None:
        self.game, self._shown = game, shown
        self.refresh()

    def _face(self, path: Path, summary: Summary | None) -> Widget:
        info = INFOS[summary.game] if summary and summary.game in TURN_GAMES else None
        if not (info and summary):
            return Row(Icon("warning", "warning"), Label(path.name, verbatim=True).growing())
        accent = look().skin.accents.get(info.id, look().accent)
        heading = Row(
            Label(info.title, BODY.strong, accent),
            Label(summary.title, BODY, verbatim=True).growing(),
            Label(" · ".join(_facts(summary)), SMALL, "muted", verbatim=True),
        )
        words = Column(heading, Row(*standings(info, summary), gap=2 * GAP), gap=2)
        return Row(Picture(info.picture, cover=True).sized(80, 48), words.growing(), gap=1.5 * GAP)

    def _row(self, n: int, path: Path) -> Widget:
        summary = self._summary_of(path)
        text = msg("It cannot be brought back.")
        delete = partial(self._delete, path)
        is_safe = replay_store.is_kept_for_good(path)
        ask = partial(Question, msg("Delete this replay?"), text, msg("Delete"), delete)
        return Row(
            Tile(
                f"replay-{n}", partial(self.watch, path), self._face(path, summary), pad=6
            ).growing(),
            Button(
                f"keep-{n}",
                "",
                partial(self._keep_for_good, path),
                icon="check" if is_safe else "star",
                small=True,
                why_not=_("It is kept for good.") if is_safe else None,
                tip=_("Keep it for good"),
            ),
            Button(
                f"delete-{n}",
                "",
                lambda: self.open(ask()),
                icon="cross",
                small=True,
                tip=_("Delete"),
            ),
        )

    def build(self) -> Widget:
        folder = self.window.home.folders.replays
        chosen = (path for path in self.kept if not self.game or self._game_of(path) == self.game)
        listed = list(islice(chosen, self._shown + 1))
        rows = [self._row(n, path) for n, path in enumerate(listed[: self._shown])]
        if listed[self._shown :]:
            more = partial(self._change, self.game, self._shown + _A_PAGE)
            rows.append(Button("more", _("Show older ones"), more))
        empty = Column(
            Centre(Icon("replay", "muted", 48), 48),
            Label(_("No replay yet"), HEADING, align="centre"),
            Label(_("Every match that you finish is kept here."), BODY, "muted", "centre"),
        )
        games = {"": pgettext("replays", "All games")} | {s.id: s.title for s in turn_based()}
        body = Panel(
            Choice("game", games, self.game, self._change),
            (Scroll(f"list-{self.game}", *rows, gap=4) if rows else Centre(empty, 420)).growing(),
            pad=1.5 * GAP,
        )
        pick = partial(FilePicker, msg("Open a replay"), folder, [".json"], self.watch)
        prompt = ngettext(
            "The latest {count} match is kept. The star keeps one for good.",
            "The latest {count} matches are kept. The star keeps one for good.",
            replay_store.KEPT,
        )
        return page(
            self,
            _("Replays"),
            body,
            prompt,
            Button("open", _("Open"), lambda: self.open(pick()), icon="list"),
            Button(
                "folder",
                "",
                partial(open_folder, self.window, folder),
                icon="folder",
                tip=_("Open the folder"),
            ),
        )
