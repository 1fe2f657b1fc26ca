"""The battle screen."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.drawing import plan, scenery, traces
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.forecast import loss_of
from spacewar_arcade.games.spacewar.drawing.playback import Playback
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.drawing.tags import Loss
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL, Order
from spacewar_arcade.games.spacewar.views.battle import (
    boss,
    field,
    hints,
    inspection,
    keyboard,
    story,
)
from spacewar_arcade.games.spacewar.views.battle.board import ZOOM_STEP, Cursor, FieldControl
from spacewar_arcade.games.spacewar.views.battle.briefing import BriefingDialog, briefing_rows
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.log_panel import LogDialog
from spacewar_arcade.games.spacewar.views.battle.painter import FieldPainter
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.views.battle.side import side_column
from spacewar_arcade.games.spacewar.views.battle.story import (
    Storyteller,
)
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.damage_log import LogLine, describe
from spacewar_arcade.games.spacewar.wording.labels import ONE_RACE, action_name, captain_title
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import THINKING_TIME, MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Centre,
    Column,
    Label,
    Row,
    Strip,
    Widget,
)
from spacewar_arcade.ui.widgets.base import ENTER

# The factor by which each key zooms. A factor of 0 goes out as far as it can.
_ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}
_HURRIED_THINKING_TIME = 0.05  # Bots get this many seconds a frame when a battle is skipped.
_LOOKING_TIME = 0.008  # The preview gets this many seconds a frame.
_LAST_TURN_ALPHA = 0.3  # The traces of the last turn stay on the field, this faintly.
# The side column's width, in points. It grows with large text, up to a share of the window.
_SIDE_WIDTH = 272
_COMPACT_SIDE_WIDTH = 236
_MOST_SIDE_SHARE = 0.4


def music_of(seen: Observation) -> str | None:
    music = seen.mission.music if seen.mission else None
    return seen.theme.music if music is None else music


class BattleView(MatchView[Order, Turn, Observation]):
    is_simultaneous = True

    def __init__(self, flow: MatchFlow[Order, Turn, Observation]) -> None:
        super().__init__(flow)
        self.planning: Planning | None = None
        self.cursor = Cursor()
        self.inspected: int | None = None
        self.is_hurrying = False
        self._plans: dict[int, Planner] = {}  # each ship's latest
        # The log of one turn is kept, since it is asked for at every rebuild.
        self._described: tuple[Turn, list[LogLine]] | None = None
        self._run_until = 0  # the turn up to which a battle goes on with no human left in it
        self._wants_ship_in_view = False
        self._entrance: boss.Entrance | None = None
        self._announced: set[int] = set()  # the bosses that have made their entrance

        if self.is_out:
            self.table.end_secrecy()
        self._look_again()
        self._storyteller = Storyteller(self.seen)
        self._may_have_scene = True
        self._remark: SceneLine | None = None
        self.music = music_of(self.seen)
        self._seen_before = self.seen  # as it was before the turn that is being played back
        if self.seen.teams_called_off and self.seen.turn == 1:
            self.window.notices.add(ONE_RACE)

    # Following the match

    def table_changed(self) -> None:
        self._seen_before = self.seen
        self._look_again()
        self._may_have_scene = True
        if self.table.has_jumped and self.seen.turn != self._seen_before.turn:
            self._storyteller = Storyteller(self.seen)

    def _look_again(self) -> None:
        """Takes a new Observation, and begins or goes on with the plan of the ship that is due."""
        seat_before = self.seen.seat
        self.seen = self.table.observe()
        seen = self.seen
        me = self.seen.me
        self._painter = FieldPainter(seen)
        if self.inspected is not None and self.inspected >= len(seen.ships):
            self.inspected = None  # A replay has gone back to before that ship was spawned.
        if seen.seat != seat_before:
            self.inspected = None
            self.cursor.place = None
            self._described = None
        if seen.seat not in self.table.awaited or me is None:
            self.planning = None
            return
        planner = self._plans.get(me.seat)
        if planner and planner.seen.turn == seen.turn:
            planner.learn(seen)
        else:
            planner = Planner(seen, self._first_action(planner))
            self._plans[me.seat] = planner
        if not (self.planning and self.planning.planner is planner):
            self._begin_planning(planner, me.known.at)

    def _begin_planning(self, planner: Planner, ship_place: Hex) -> None:
        self.planning = Planning(self, planner, self.cursor)
        self.layer.focus_key = "board"
        self.inspected = None
        self.cursor.home = ship_place
        self._wants_ship_in_view = True
        if self.window.using_keys:
            self.cursor.place = self.cursor.home

    def _first_action(self, last_plan: Planner | None) -> str:
        """Returns the action that starts a turn selected: last turn's, or the mission's first."""
        mission = self.seen.mission
        if last_plan:
            return last_plan.own_draft.chosen
        if mission and mission.actions:
            return mission.actions[0]
        return ""

    @property
    def draft(self) -> PendingOrder | None:
        return self.planning.planner.own_draft if self.planning else None

    def animate(self, events: Sequence[Turn]) -> Playback | None:
        if self.is_hurrying:
            return None
        turn = events[-1]
        before = self._seen_before
        ground_before = before.ground if before.turn == turn.number else None
        return Playback(self.window, self.seen, turn, lambda: self.chart, ground_before)

    def _open_due_scene(self) -> bool:
        """Opens what has been said, once its turn has been watched. Returns whether it did."""
        if not self._may_have_scene or self.animation or self.is_turn_held:
            return False
        self._may_have_scene = False
        lines = self._storyteller.take_untold(self.seen, self.table.history())
        if not lines or self.is_hurrying:
            return False
        story.open_scene(self, self.seen, lines)
        return True

    def _advance_entrance(self, seconds: float) -> None:
        if self._entrance:
            self.window.redraw()
            if self.animation or not self._entrance.advance(seconds):
                self._entrance = None
        elif not (self.animation or self.is_handing_over or self.is_hurrying):
            for ship in boss.newly_arrived(self.seen, self.table.history()):
                if ship.seat not in self._announced and not self._entrance:
                    self._announced.add(ship.seat)
                    self._entrance = boss.Entrance(self.window, self.seen, ship, self.chart)

    def animation_ended(self) -> None:
        self.layer.focus_key = "board" if self.draft else "next-turn"

    @property
    def is_out(self) -> bool:
        """Whether every human's ship is gone."""
        people = (seat for seat, who in enumerate(self.table.players) if who == HUMAN)
        return bool(self.table.humans) and all(
            GAME.hosting.is_out(self.seen, seat) for seat in people
        )

    def advance(self, seconds: float) -> None:
        if self._open_due_scene():
            return
        self._advance_entrance(seconds)
        planning = self._active_planning
        if planning:
            planning.look_ahead(seconds, _LOOKING_TIME)
        # Bots that are still thinking come first, unless the player is waiting for an aim.
        if planning and (planning.is_awaiting_aim or not self.table.is_due):
            planning.advance(self.thinking_time)
        super().advance(seconds)

    def bots_may_move(self) -> bool:
        return not self.is_out or self.is_hurrying or self.seen.turn < self._run_until

    def refuse(self, reason: Message) -> None:
        if self.planning:
            self.planning.refuse(reason)
        else:
            self.window.notices.add(reason)

    def introduce(self, seat: int) -> Widget:
        theme = self.seen.theme
        who = self.seen.ships[seat].identity
        return Column(
            Centre(portrait(theme, who.race, 112), 112),
            Label(who.ship, HEADING, "accent", "centre"),
            Label(captain_title(theme, who), BODY, "muted", "centre"),
        )

    # What the player does

    @property
    def _active_planning(self) -> Planning | None:
        return None if self.animation or self.is_handing_over else self.planning

    def pick(self, place: Hex) -> None:
        if self.animation:
            self.end_animation()
            return
        self._storyteller.dismiss_remark(self.seen)
        self._entrance = None
        self._remark = None
        if not self._is_part_of_order(place) and self._inspect_at(place):
            return
        if self.planning:
            self.planning.pick(place)

    def _is_part_of_order(self, place: Hex) -> bool:
        """A click on a distant ship is a question about it, not a wish to fly there."""
        if not self.planning:
            return False
        draft = self.planning.planner.draft
        if draft.step != "move" or place in draft.flights:
            return True
        return draft.chosen == HOLD_FIRE and draft.can_reach(place)

    def _grab(self, place: Hex) -> Callable[[Hex], None] | None:
        return self._active_planning.grab(place) if self._active_planning else None

    def _ask(self, place: Hex) -> None:
        if not self._inspect_at(place) and self._active_planning:
            self._active_planning.step_back()

    def _inspect_at(self, place: Hex) -> bool:
        """Shows the details of a ship on that hex, and returns whether there is one."""
        seats = [] if self.animation else [ship.seat for ship in self.seen.ships_at(place)]
        if not (seats and is_shown(self.seen, "details")):
            return False
        self.window.speaker.interface("move")
        self.inspect(inspection.next_among(seats, self.inspected))
        return True

    def inspect(self, seat: int | None) -> None:
        self.inspected = seat
        if seat is not None:
            self._board.bring_into_view(self.seen.ships[seat].known.at)
        if self.planning and seat in self.planning.planner.enemies:
            self.planning.planner.focus = seat
        self.refresh()

    def confirm(self) -> None:
        order = self.draft and self.draft.order
        if order and order.action == SELF_DESTRUCT:
            name = action_name(self.seen.theme, SELF_DESTRUCT)
            text = msg("You will be destroyed at the end of this turn.")
            self.open(Question(msg("Are you sure?"), text, name, partial(self.play, order)))
        elif order:
            self.play(order)

    @property
    def may_withdraw(self) -> bool:
        return self.seen.seat in self.table.humans and any(ship.order for ship in self.seen.fleet)

    def withdraw(self) -> None:
        self.play(WITHDRAWAL)

    def zoom(self, factor: float) -> None:
        self.build_if_stale()
        self._board.zoom_by(factor)

    def watch_again(self) -> None:
        if turns := self.table.history():
            self.animation = self.animate(turns)
            self.refresh()

    def show_log(self) -> None:
        if turns := self.table.history():
            self.open(LogDialog(self.seen, turns))

    def show_briefing(self) -> None:
        self.open(BriefingDialog(self.seen))

    def step(self) -> None:
        self._run_until = self.seen.turn + 1

    def hurry(self) -> None:
        self.is_hurrying = not self.is_hurrying
        self.thinking_time = _HURRIED_THINKING_TIME if self.is_hurrying else THINKING_TIME
        self.refresh()

    def back(self) -> None:
        if self._active_planning and self._active_planning.planner.is_rehearsing:
            self._active_planning.toggle_rehearsal()
        else:
            super().back()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        planning = self._active_planning
        if self.animation and symbol in (*ENTER, key.SPACE):
            self.end_animation()
        elif planning:
            return keyboard.handle_key(planning, symbol)
        elif symbol == key.BACKSPACE and self.may_withdraw:
            self.withdraw()
        else:
            return False
        return True

    def button_commands(self) -> dict[str, Command]:
        planning = self._active_planning
        return keyboard.button_commands(planning, self.handle_letter) if planning else {}

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.pause("quit")
        elif letter in _ZOOMS and not self.is_handing_over:
            self.zoom(_ZOOMS[letter])
        elif self.animation or self.is_handing_over:
            return False
        elif letter == "r":
            self.watch_again()
        elif letter == "l" and is_shown(self.seen, "log"):
            self.show_log()
        elif letter == "b" and self.seen.mission and is_shown(self.seen, "details"):
            self.show_briefing()
        elif letter == "i" and is_shown(self.seen, "details"):
            seats = inspection.inspectable_seats(self.seen)
            self.inspect(inspection.next_among(seats, self.inspected))
        elif planning := self._active_planning:
            keyboard.handle_letter(planning, letter)
        return True

    # What is shown

    @property
    def playback(self) -> Playback | None:
        return self.animation if isinstance(self.animation, Playback) else None

    @property
    def chart(self) -> FieldChart:
        self.build_if_stale()
        return self._board.chart

    def log_lines(self, turn: Turn) -> list[LogLine]:
        if self._described:
            described_turn, lines = self._described
            if described_turn == turn:
                return lines
        lines = describe(self.seen, turn)
        self._described = turn, lines
        return lines

    def build_if_stale(self) -> None:
        super().build_if_stale()
        if self._wants_ship_in_view and not self.animation and "board" in self.layer.controls:
            self._wants_ship_in_view = False
            self._board.bring_into_view(self.cursor.home)
        if self.cursor.wants_view and "board" in self.layer.controls:
            self.cursor.wants_view = False
            self._board.bring_into_view(self.cursor.place or self.cursor.home)

    def _due_remark(self) -> SceneLine | None:
        turns = self.table.history()
        if not self.playback:
            return self._storyteller.remark(self.seen, turns, self.seen.turn)
        if self.table.humans:
            return None
        # Nobody gives orders in a replay, so a remark is read while the next turn runs.
        return self._storyteller.remark(self.seen, turns, self.playback.turn.number)

    def build_table(self) -> Widget:
        self._remark = self._due_remark()
        self._board = FieldControl(
            self.seen.field,
            self.cursor,
            pick=self.pick,
            ask=self._ask,
            paint_field=self.paint_marks,
            grab=self._grab,
        )
        width: float = _COMPACT_SIDE_WIDTH if self.is_compact else _SIDE_WIDTH
        width *= max(1, look().font_scale * 0.85)
        side = side_column(self).sized(min(width, self.room.width * _MOST_SIDE_SHARE))
        bosses = boss.bosses_in(self._seen_before if self.playback else self.seen)
        bars = [boss.boss_bar(self.seen, ship, self._gauge_of) for ship in bosses]
        board = Column(Row(*bars) if bars else None, self._board.growing(), gap=4)
        middle = Row(self.beside(), board.growing(), side, align="fill")
        return Column(Column(middle.growing(), pad=GAP).growing(), self.footer(self.strip()), gap=0)

    def _gauge_of(self, ship: SeenShip) -> tuple[int, Loss | None]:
        if self.playback:
            return self.playback.shields.get(ship.seat, ship.shields), None
        if planning := self.planning:
            return ship.shields, loss_of(self.seen, planning.preview, ship.seat, planning.is_lit)
        return ship.shields, None

    def beside(self) -> Widget | None:
        """Returns a panel for the left of the field. Only a lesson has one."""
        return None

    def task(self) -> list[Widget]:
        """Returns the rows that stand above the log: what wins, and what loses."""
        if not self.seen.mission:
            return []
        objectives = Objectives.of(self.seen)
        return [*objectives.to_win(), *objectives.to_lose()]

    def briefing(self) -> list[Widget]:
        """Returns the rows that stand below the log: the briefing at first, and what was said."""
        words = story.latest_words(self, self.seen, self.table.history())
        if self.seen.mission and self.seen.turn == 1:
            return [*briefing_rows(self.seen), *words]
        return words

    def strip(self) -> Strip:
        seen = self.seen
        if self.animation:
            return Strip(_("Everyone moves and fires at once."), hints.watching_keys())
        if self.planning:
            return hints.planning_strip(self.planning)
        if seen.outcome:
            return Strip(_("The battle is over."))
        if self.is_out and not self.is_hurrying:
            return Strip(_("Look around: nothing is hidden now."), hints.waiting_keys())
        if seen.seat >= 0 and GAME.hosting.is_out(seen, seen.seat):
            return Strip(_("You are out, but the battle goes on."), hints.waiting_keys())
        return Strip(_("The others are deciding…"), hints.waiting_keys())

    def paint_backdrop(self, canvas: Canvas) -> None:
        scenery.paint_backdrop(canvas, self.window.area, self.seen.theme)

    def paint_marks(self, canvas: Canvas, chart: FieldChart) -> None:
        """Paints what lies under the ships, and changes only when the screen is rebuilt."""
        seen = self.seen
        planner = self._active_planning and self._active_planning.planner
        shows_plans = any(ship.identity.plans for ship in seen.ships if ship.alive)
        changing = self.playback.changing_hexes if self.playback else ()
        scenery.paint_field(canvas, chart, seen.theme, seen.ground, left_bare=changing)
        canvas.settle()
        scenery.paint_wear(canvas, chart, self._seen_before if self.playback else seen)
        if seen.mission:
            scenery.paint_goals(canvas, chart, seen.theme, seen.mission)
        if planner:
            plan.paint_reach(canvas, chart, planner.draft)
        if planner and planner.is_rehearsing:
            field.paint_position(canvas, chart, seen)
        elif not self.animation and (turns := self.table.history()) and not shows_plans:
            traces.paint_traces(canvas, chart, seen, turns[-1], _LAST_TURN_ALPHA)

    def paint_live(self, canvas: Canvas) -> None:
        if self.is_handing_over:
            return
        chart = self.chart
        with canvas.clipped(chart.clip):
            if self.playback:
                self.playback.paint(canvas)
            else:
                self._paint_position(canvas, chart)
            if self._remark:
                self._painter.paint_remark(canvas, chart, self._remark, self.cursor.place)
        if self._entrance and not self.dialogs:
            self._entrance.paint(canvas, chart)

    def _paint_position(self, canvas: Canvas, chart: FieldChart) -> None:
        planning = self.planning
        is_on_board = self.layer.focus_key == "board" or not self.window.using_keys
        cursor = self.cursor.place if is_on_board else None
        if planning:
            self._painter.paint_planning(canvas, chart, planning, cursor, self.inspected)
        else:
            self._painter.paint_waiting(canvas, chart, cursor, self.inspected)
        if cursor:
            refusal = planning.refusal if planning else None
            why = refusal.reason if refusal and refusal.place == cursor else None
            self._painter.paint_cursor(canvas, chart, cursor, why)
