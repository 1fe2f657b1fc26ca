"""The column beside the field. Each of its panels is there only while it has something to say."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from arcade import Rect

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar.drawing.animation.playback import Playback
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.board import ZOOM_STEP
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.fleet import ship_details, ship_tiles
from spacewar_arcade.games.spacewar.views.battle.log_panel import commentary, log_row
from spacewar_arcade.games.spacewar.views.battle.orders import order_panel, self_destruct_button
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.views.battle.preview_panel import preview_rows
from spacewar_arcade.games.spacewar.wording.damage_log import LogLine, turn_log
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    Widget,
    heading,
)

# While a turn plays, its log is at most this tall, and leaves room for the panel above. In points.
_COMMENTARY_HEIGHT = 340
_ROOM_ABOVE_COMMENTARY = 180
_PINNED_PREVIEW_HEIGHT = 140
_PUZZLE_PREVIEW_HEIGHT = 112  # A puzzle's goals need the room.
_LARGE_FIELD = 200  # A field of at least this many hexes has buttons to zoom.


class SideColumnHost(Protocol):
    """What the column reads from the battle screen, and what its buttons call."""

    seen: Observation
    planning: Planning | None
    inspected: int | None
    is_hurrying: bool
    has_long_task: bool
    variables_in_play: set[str]

    @property
    def table(self) -> Table[Order, Turn, Observation]: ...
    @property
    def playback(self) -> Playback | None: ...
    @property
    def room(self) -> Rect: ...
    @property
    def is_compact(self) -> bool: ...
    @property
    def is_out(self) -> bool: ...
    @property
    def may_withdraw(self) -> bool: ...

    def help_and_pause(self) -> Sequence[Widget | None]: ...
    def task(self) -> list[Widget]: ...
    def briefing(self) -> list[Widget]: ...
    def log_lines(self, turn: Turn) -> list[LogLine]: ...
    def inspect(self, seat: int | None) -> None: ...
    def confirm(self) -> None: ...
    def withdraw(self) -> None: ...
    def end_animation(self) -> None: ...
    def watch_again(self) -> None: ...
    def show_log(self) -> None: ...
    def show_briefing(self) -> None: ...
    def run_one_turn(self) -> None: ...
    def hurry(self) -> None: ...
    def zoom(self, factor: float) -> None: ...


def side_column(view: SideColumnHost) -> Widget:
    pad = 6 if view.is_compact else GAP
    turn = _shown_turn(view)
    title = Label(_("Turn {number}", number=turn), HEADING, lines=1).growing()
    top_rows: list[Widget] = [Row(title, _briefing_button(view), *view.help_and_pause(), gap=4)]
    fleet = []
    if not view.seen.mission:  # A mission's goals need the room.
        fleet = ship_tiles(view.seen, view.playback, view.inspected, view.inspect)
    is_fleet_on_top = not view.is_compact
    if is_fleet_on_top:
        top_rows += fleet
    top = Panel(*top_rows, pad=pad, gap=4)
    if view.playback:
        return Column(top, _commentary_panel(view, view.playback, pad), gap=pad)
    sections = _sections(view)
    if not is_fleet_on_top:
        sections.append(fleet)
    sections.append(_last_buttons(view))
    details = _scrolling_panel(f"about-{view.inspected}-{turn}", sections, pad)
    return Column(top, _controls(view), details, _pinned_preview(view, pad), gap=pad)


def _briefing_button(view: SideColumnHost) -> Widget | None:
    if not (view.seen.mission and is_shown(view.seen, "details")):
        return None
    return Button("briefing", "", view.show_briefing, icon="flag", small=True, tip=_("Briefing"))


def _shown_turn(view: SideColumnHost) -> int:
    if view.playback:
        return view.playback.turn.number
    if view.seen.outcome:
        return view.seen.turn - 1  # The next turn never begins.
    return view.seen.turn


def _commentary_panel(view: SideColumnHost, playback: Playback, pad: float) -> Widget:
    rows = commentary(view.seen, playback, view.log_lines(playback.turn))
    skip = Button("skip", _("Skip"), view.end_animation, icon="skip")
    height = min(_COMMENTARY_HEIGHT, view.room.height - _ROOM_ABOVE_COMMENTARY)
    return Panel(*rows, skip, pad=pad).sized(height=height)


def _scrolling_panel(key: str, sections: list[list[Widget]], pad: float) -> Widget | None:
    """Puts the sections that are not empty under each other, with a rule between."""
    rows: list[Widget] = []
    for section in sections:
        if section and rows:
            rows.append(Rule())
        rows += section
    if not rows:
        return None
    panel = Panel(Scroll(key, *rows, gap=4).growing(), pad=pad)
    return Row(panel.growing(), align="top").growing()


def _controls(view: SideColumnHost) -> Widget | None:
    if view.planning:
        return order_panel(view.planning, view.confirm, view.is_compact)
    if view.may_withdraw:
        return Panel(_withdraw_button(view), pad=GAP)
    if view.seen.outcome or not view.is_out:
        return None
    if view.is_hurrying:
        return Panel(Button("to-the-end", _("Stop"), view.hurry, icon="cross"), pad=GAP)
    return Panel(
        Label(_("You are out, but the battle goes on."), SMALL, "muted"),
        Button("next-turn", _("Next turn"), view.run_one_turn, icon="play", primary=True),
        Button("to-the-end", _("Jump to the end"), view.hurry, icon="skip"),
        pad=GAP,
    )


def _withdraw_button(view: SideColumnHost) -> Widget:
    return Button("withdraw", _("Take the order back"), view.withdraw, icon="replay", small=True)


def _sections(view: SideColumnHost) -> list[list[Widget]]:
    """Returns the scrolling sections. What the player has just asked for comes first."""
    seen = view.seen
    planner = view.planning and view.planning.planner
    sections = []
    if planner and view.may_withdraw:
        sections.append([_withdraw_button(view)])
    if planner and planner.is_rehearsing:
        lines = (log_row(seen, line) for line in turn_log(seen, planner.rehearsal))
        sections.append([heading(_("If it goes as you guess")), *lines])
    elif view.inspected is not None:
        sections.append(ship_details(seen, seen.ships[view.inspected], partial(view.inspect, None)))
    # The preview changes with the pointer, so the goals stand above it where there is room.
    goals = view.task()
    preview = [] if _is_preview_pinned(view) else _preview(view)
    if view.is_compact:
        sections += [preview, goals]
    else:
        sections += [goals, preview]
    return [*sections, _variables(view), _last_turn(view), view.briefing()]


def _is_preview_pinned(view: SideColumnHost) -> bool:
    """Whether the preview has a panel of its own, lest a lesson or details push it out of sight."""
    planning = view.planning
    if view.is_compact or not planning or planning.planner.is_rehearsing:
        return False
    has_preview = planning.is_threatened and is_shown(view.seen, "danger")
    return has_preview and (view.has_long_task or view.inspected is not None)


def _pinned_preview(view: SideColumnHost, pad: float) -> Widget | None:
    """Returns the preview's own panel. Its height is fixed, so that nothing jumps about."""
    if not _is_preview_pinned(view):
        return None
    rows = Scroll("preview", *_preview(view), gap=4)
    is_puzzle = view.seen.mission is not None and view.seen.mission.puzzle
    height = _PUZZLE_PREVIEW_HEIGHT if is_puzzle else _PINNED_PREVIEW_HEIGHT
    return Panel(rows.growing(), pad=pad).sized(height=height)


def _preview(view: SideColumnHost) -> list[Widget]:
    """Returns the preview's rows. Where all enemies keep their orders secret, only news shows."""
    planning = view.planning
    if not (planning and planning.preview) or planning.planner.is_rehearsing:
        return []
    seen = view.seen
    preview = planning.preview
    if preview.prospects or preview.spawns or planning.is_threatened:
        return preview_rows(seen, preview)
    return []


def _variables(view: SideColumnHost) -> list[Widget]:
    """Lists those that count in this battle or have changed in it, unlike a run's idle purse."""
    seen = view.seen
    consequences = [done for turn in view.table.history() for done in turn.consequences]
    changed = {done.name for done in consequences if done.verb in ("set", "add")}
    return [
        Row(
            Label(name, SMALL.strong, "muted").growing(),
            Label(number(seen.variables.get(key, 0)), SMALL.strong, "warning"),
        )
        for key, name in seen.variable_names.items()
        if key in view.variables_in_play or key in changed
    ]


def _last_turn(view: SideColumnHost) -> list[Widget]:
    turns = view.table.history()
    if not (turns and is_shown(view.seen, "log")):
        return []
    title = Row(
        heading(_("Last turn")).growing(),
        Button("again", "", view.watch_again, icon="replay", small=True, tip=_("Watch again")),
        Button("log", "", view.show_log, icon="list", small=True, tip=_("Damage log")),
        gap=4,
    )
    return [title, *(log_row(view.seen, line) for line in view.log_lines(turns[-1]))]


def _zoom_buttons(view: SideColumnHost) -> list[Widget]:
    if len(view.seen.field.hexes) < _LARGE_FIELD:
        return []
    zooms = (
        ("zoom-out", "minus", 1 / ZOOM_STEP, _("Zoom out")),
        ("zoom-in", "plus", ZOOM_STEP, _("Zoom in. Drag the field to look around.")),
        ("zoom-all", "hex", 0, _("Show the whole field")),
    )
    return [
        Button(name, "", partial(view.zoom, factor), icon=icon, small=True, tip=tip)
        for name, icon, factor, tip in zooms
    ]


def _last_buttons(view: SideColumnHost) -> list[Widget]:
    self_destruct = self_destruct_button(view.planning) if view.planning else None
    zoom = _zoom_buttons(view)
    return [Row(self_destruct, Space(), *zoom, gap=4)] if self_destruct or zoom else []
