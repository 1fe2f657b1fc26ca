"""Watching a replay: the game's own screen, with a row of controls in place of its strip."""

from collections.abc import Callable, Sequence

from arcade import key

from spacewar_arcade.engine import replay_store
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import MatchOptions
from spacewar_arcade.engine.replays import Replay, ReplaySummary
from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.engine.tables.replay import ReplayTable
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.match.flow import MatchFlow, PlayScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import Button, Choice, Icon, Label, Panel, Row, Scrubber, Widget


def replay_of(window: Window, game: TurnGame, table: Table) -> Replay:
    """Returns the replay of a finished match. Raises InputError or ProblemError."""
    if isinstance(table, ReplayTable):
        return table.replay
    return replay_store.load(window.home, game, table.match_id)


def _played_seats(info: GameInfo, summary: ReplaySummary) -> dict[Seat, str]:
    assert issubclass(info.options, MatchOptions)
    names = info.options.seat_names(summary.players, summary.names)
    return {seat: name for seat, name in enumerate(names) if summary.players[seat]}


def standings(info: GameInfo, summary: ReplaySummary) -> list[Widget]:
    """Returns each player's name and score. Allies stand together, with a cross between sides."""
    widgets: list[Widget] = []
    names = _played_seats(info, summary)
    sides = dict(enumerate(summary.sides))
    seats = sorted(names, key=lambda seat: sides.get(seat, 0))
    for index, seat in enumerate(seats):
        if index > 0 and sides.get(seats[index - 1]) != sides.get(seat):
            widgets.append(Icon("cross", "accent", 12))
        name = names[seat]
        won = seat in summary.outcome.winners
        text = name
        if not summary.is_forfeited:
            text = _("{name}: {points}", name=name, points=summary.outcome.scores[seat])
        label = Label(
            text, SMALL.strong if won else SMALL, "text" if won else "muted", verbatim=True
        )
        widgets.append(Row(Icon("star", "warning", 12) if won else None, label, gap=4))
    return widgets


def replay_help() -> Page:
    sharing = Topic("folder", _("Sharing"), _("To share a replay, send its file from the folder."))
    controls = (
        (keys.space(), _("Play or pause.")),
        ("← →", _("A step back or on. Home and End go to either end.")),
        ("↑ ↓", _("Change whose view you have.")),
    )
    return Page(_("Replays"), [sharing], controls)


class ReplayFlow(MatchFlow):
    table: ReplayTable
    leave_words = msg("Close the replay")

    def __init__(
        self, window: Window, screens: PlayScreens, replay: Replay, leave: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self.screens = screens
        self._summary = replay.summary
        self._leave = leave
        table = ReplayTable(replay, window.media.library)
        self._final_table = ReplayTable(replay, window.media.library)
        table.is_playing = True
        self._final_table.go_to(table.steps)
        self.once_prepared(table.position, lambda: self.show_table(table))

    def leave_match(self) -> None:
        self._leave()

    def escape(self, view: MatchView) -> None:
        self._leave()

    def _go(self, view: MatchView, step: int) -> None:
        """Stops playing, and shows that step or the nearest that there is."""
        self.table.is_playing = False
        self.is_paused = False
        if max(0, min(self.table.steps, step)) != self.table.step:
            view.end_animation()
            self.table.go_to(step)
            view.follow_table()
        view.refresh()

    def _is_running(self, view: MatchView) -> bool:
        table = self.table
        return table.is_playing and bool(view.animation or table.step < table.steps)

    def _toggle(self, view: MatchView) -> None:
        table = self.table
        was_running = self._is_running(view)
        if table.step == table.steps and not view.animation:
            self._go(view, 0)
        table.is_playing = not was_running
        self.is_paused = was_running
        view.refresh()

    @property
    def _viewpoints(self) -> dict[Seat, str]:
        viewpoints = {ALL: _("Everything revealed")}
        for seat, name in _played_seats(self.screens.game.info, self._summary).items():
            viewpoints[seat] = _("As {player}", player=name)
        return viewpoints

    def _look_as(self, view: MatchView, seat: Seat) -> None:
        view.end_animation()
        self.table.seat = seat
        self.is_paused = False
        self.table.go_to(self.table.step)
        view.follow_table()

    def handle_key(self, view: MatchView, symbol: int) -> bool:
        step = keys.step_for(symbol, self.table.step, self.table.steps)
        if step is not None:
            self._go(view, step)
        elif symbol in (key.UP, key.DOWN):
            seats = list(self._viewpoints)
            index = seats.index(self.table.seat) + (1 if symbol == key.DOWN else -1)
            self._look_as(view, seats[index % len(seats)])
        elif symbol == key.SPACE:
            self._toggle(view)
        else:
            return False
        return True

    def help_pages(self) -> Sequence[Page]:
        return [replay_help(), *super().help_pages()]

    def above(self, view: MatchView) -> Widget:
        """Returns the bar with the replay's name, which the result replaces at the last step."""
        table = self.table
        line: Widget
        if table.step == table.steps and not view.animation:
            line = Row(*standings(self.screens.game.info, self._summary), gap=2 * GAP)
        else:
            title = str(self._summary.title) or self.screens.game.info.title
            name = _("Replay: {name}", name=title)
            line = Label(name, SMALL.strong, lines=1, verbatim=True)
        tools = (
            action.button(with_text=not view.is_compact, small=True)
            for action in self.screens.tools(self._final_table, view)
        )
        row = Row(Widget().sized(2), line.growing(), *tools, gap=4)
        # On a panel, since a game's backdrop may be dark under a light skin.
        bar = Panel(row, pad=3).growing()
        return Row(Widget().sized(GAP / 2), bar, Widget().sized(GAP / 2), gap=GAP / 2)

    def _step_button(self, view: MatchView, name: str, by: int, icon: str, tip: str) -> Widget:
        return Button(
            name, "", lambda: self._go(view, self.table.step + by), icon=icon, small=True, tip=tip
        )

    def below(self, view: MatchView, strip: Widget) -> Widget:
        table = self.table
        play = Button(
            "replay-play",
            "",
            lambda: self._toggle(view),
            icon="pause" if self._is_running(view) else "play",
            small=True,
            primary=True,
            tip=_("Play or pause (Space)"),
        )
        viewpoint = Choice(
            "replay-eyes",
            self._viewpoints,
            table.seat,
            lambda seat: self._look_as(view, seat),
            verbatim=True,
        ).named(_("Whose view"))
        scrubber = Scrubber("replay-step", table.step, table.steps, lambda n: self._go(view, n))
        row = Row(
            Button("replay-leave", "", self.leave_match, icon="cross", small=True, tip=_("Back")),
            self._step_button(view, "replay-back", by=-1, icon="left", tip=_("A step back (←)")),
            play,
            self._step_button(view, "replay-on", by=1, icon="right", tip=_("A step on (→)")),
            scrubber.named(_("Position in the replay")).growing(),
            viewpoint.sized(230 * look().font_scale),
            gap=6,
        )
        return Panel(row.unmirrored(), pad=3)
