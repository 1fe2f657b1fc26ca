"""The battle screen: what the player does on it, and what it shows."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import Rect, key

from spacewar_arcade.games.spacewar.drawing import plan, scenery, traces
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.forecast import loss_of
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.tags import ExpectedLoss
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL
from spacewar_arcade.games.spacewar.views.battle import (
    boss,
    field,
    hints,
    inspection,
    keyboard,
    spoken,
    story,
)
from spacewar_arcade.games.spacewar.views.battle.base import BattleBase
from spacewar_arcade.games.spacewar.views.battle.board import ZOOM_STEP, FieldControl
from spacewar_arcade.games.spacewar.views.battle.briefing import BriefingDialog, briefing_rows
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.log_panel import LogDialog
from spacewar_arcade.games.spacewar.views.battle.order_guide import OrderGuide
from spacewar_arcade.games.spacewar.views.battle.side import side_column
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.field_words import in_a_row, shields_words
from spacewar_arcade.games.spacewar.wording.labels import action_name, captain_title, ship_name
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.readings import Reading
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
_STEPS = {"j": 1, "k": -1}  # These keys step through the hexes, for a player who listens.
_LAST_TURN_ALPHA = 0.3  # The traces of the last turn stay on the field, this faintly.
# The side column's width, in points. It grows with large text, up to a share of the window.
_SIDE_WIDTH = 272
_COMPACT_SIDE_WIDTH = 236
_MOST_SIDE_SHARE = 0.4


class BattleView(BattleBase):
    has_long_task = False  # A lesson's `task` is more than a few lines.
    _guide: OrderGuide | None = None  # There is none until somebody listens.

    def introduce(self, seat: int) -> Widget:
        theme = self.seen.theme
        who = self.seen.ships[seat].identity
        return Column(
            Centre(portrait(theme, who.race, 112), 112),
            Label(who.ship, HEADING, "accent", "centre"),
            Label(captain_title(theme, who), BODY, "muted", "centre"),
        )

    # What the player does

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
        """Whether a click there belongs to the order. One on a far ship asks about that ship."""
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
        seats = [ship.seat for ship in self.seen.ships_at(place)]
        if self.animation or not (seats and is_shown(self.seen, "details")):
            return False
        self.window.speaker.interface("move")
        self.inspect(inspection.next_among(seats, self.inspected))
        return True

    def inspect(self, seat: int | None) -> None:
        self.inspected = seat
        if seat is not None:
            self._board.bring_into_view(self.seen.ships[seat].known.at)
            self.window.narrator.announce(spoken.ship_and_plans(self.seen, self.seen.ships[seat]))
        if self.planning and seat in self.planning.planner.enemies:
            self.planning.planner.focus = seat
        self.refresh()

    def confirm(self) -> None:
        draft = self.draft
        if not (draft and draft.order):
            return
        order = draft.order
        if order.action == SELF_DESTRUCT:
            name = action_name(self.seen.theme, SELF_DESTRUCT)
            text = msg("You will be destroyed at the end of this turn.")
            self.open(Question(msg("Are you sure?"), text, name, partial(self.play, order)))
        else:
            self._orders_given[draft.ship.seat] = order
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
        elif letter == "p":
            self._single_out_next_plan()
        elif letter in _STEPS and (guide := self._guide_now()):
            guide.step(_STEPS[letter])
        elif planning := self._active_planning:
            keyboard.handle_letter(planning, letter)
        return True

    def _single_out_next_plan(self) -> None:
        plan_id = self._painter.plan_after(self.cursor.plan)
        self.cursor.plan = plan_id
        self.window.redraw()
        if plan_id and self.window.narrator.is_heard:
            ship = ship_name(self.seen, plan_id.seat)
            self.window.narrator.announce(ship, spoken.plan_words(self.seen, plan_id))

    # What is heard

    def opening_words(self) -> list[object]:
        """Returns what is announced before the first order."""
        mission = self.seen.mission
        return [mission.name, mission.brief or ""] if mission else []

    def words_for(self, events: Sequence[Turn]) -> Sequence[object]:
        if self.is_hurrying:
            return ()
        words = [words for turn in events for words in spoken.turn_in_brief(self.seen, turn)]
        # A whole scene has a dialog, as has a remark that ends the battle.
        if story.is_remark(events[-1].said) and not self.seen.outcome:
            words.append(events[-1].said[0].say)
        return words

    def readings(self) -> Sequence[Reading]:
        place = self.cursor.place or self.cursor.home
        return spoken.battle_readings(self.seen, self.table.history(), self.planning, place)

    def _guide_now(self) -> OrderGuide | None:
        """Returns the guide to the order that is due. A new one begins with whose order that is."""
        planning = self._active_planning
        if not (planning and self.window.narrator.is_heard):
            return None
        if self._guide is None or self._guide.planning is not planning:
            ship = planning.planner.own_draft.ship
            self.window.narrator.announce(*self._words_before_order(ship))
            self._guide = OrderGuide(self, planning, self.cursor)
        return self._guide

    def _words_before_order(self, ship: SeenShip) -> list[object]:
        seen = self.seen
        state = in_a_row(ship_name(seen, ship.seat), shields_words(seen, ship))
        if self._guide:
            return [_("Turn {number}", number=seen.turn), state]
        remark = seen.opening[0].say if story.is_remark(seen.opening) else ""
        keys = _("J and K step through your choices. F1 lists the keys that read things out.")
        return [*self.opening_words(), remark, keys, state]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not self.dialogs and (guide := self._guide_now()):
            guide.advance()

    # What is shown

    @property
    def chart(self) -> FieldChart:
        self.build_if_stale()
        return self._board.chart

    def build_if_stale(self) -> None:
        super().build_if_stale()
        if self._wants_ship_in_view and not self.animation and "board" in self.layer.controls:
            self._wants_ship_in_view = False
            self._board.bring_into_view(self.cursor.home)
        if self.cursor.wants_view and "board" in self.layer.controls:
            self.cursor.wants_view = False
            self._board.bring_into_view(self.cursor.place or self.cursor.home)

    def build_table(self) -> Widget:
        self._remark = self._due_remark()
        self._board = FieldControl(
            self.seen.field,
            self.cursor,
            pick=self.pick,
            ask=self._ask,
            paint_field=self.paint_marks,
            notes=lambda: spoken.hex_notes(self.seen, self._active_planning),
            grab=self._grab,
            plan_at=self._painter.plan_at,
        )
        width: float = _COMPACT_SIDE_WIDTH if self.is_compact else _SIDE_WIDTH
        width *= max(1, look().font_scale * 0.85)
        side = side_column(self).sized(min(width, self.room.width * _MOST_SIDE_SHARE))
        bosses = boss.bosses_in(self._seen_before if self.playback else self.seen)
        bars = [boss.boss_bar(self.seen, ship, self._gauge_of) for ship in bosses]
        board = Column(Row(*bars) if bars else None, self._board.growing(), gap=4)
        middle = Row(self.beside(), board.growing(), side, align="fill")
        return Column(Column(middle.growing(), pad=GAP).growing(), self.footer(self.strip()), gap=0)

    def _gauge_of(self, ship: SeenShip) -> tuple[int, ExpectedLoss | None]:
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
        paint_field = partial(scenery.paint_field, canvas, chart, seen.theme, seen.ground, changing)
        chart.keep(canvas, "terrain", (seen.theme, seen.grid, set(changing)), paint_field)
        canvas.settle()
        scenery.paint_wear(canvas, chart, self._seen_before if self.playback else seen)
        if seen.mission:
            scenery.paint_goals(canvas, chart, seen.theme, seen.mission)
        if planner:
            plan.paint_reach(canvas, chart, planner.draft)
        if planner and planner.is_rehearsing:
            field.paint_position(canvas, chart, seen)
        elif not self.animation and (turns := self.table.history()) and not shows_plans:
            paint = partial(traces.paint_traces, canvas, chart, seen, turns[-1], _LAST_TURN_ALPHA)
            chart.keep(canvas, "traces", (seen, turns[-1]), paint)

    def paint_live(self, canvas: Canvas) -> None:
        if self.is_handing_over:
            return
        chart = self.chart
        painter = self._painter
        is_on_board = self.layer.focus_key == "board" or not self.window.using_keys
        cursor = self.cursor.place if is_on_board and not self.playback else None
        with canvas.clipped(chart.clip):
            if self.playback:
                self.playback.paint(canvas)
            elif self.planning:
                painter.paint_planning(canvas, chart, self.planning, cursor, self.inspected)
            else:
                painter.paint_waiting(canvas, chart, cursor, self.inspected, self.cursor.plan)
            remarks = []
            if self._remark:
                remarks.append(painter.paint_remark(canvas, chart, self._remark))
            if cursor:
                self._paint_cursor(canvas, chart, cursor, keep_clear=remarks)
            if self.cursor.plan and not self.playback:
                pointed = [chart.box(cursor)] if cursor else []
                painter.paint_plan_note(canvas, chart, self.cursor.plan, [*remarks, *pointed])
        if self._entrance and not self.dialogs:
            self._entrance.paint(canvas, chart)

    def _paint_cursor(
        self, canvas: Canvas, chart: FieldChart, cursor: Hex, keep_clear: list[Rect]
    ) -> None:
        refusal = self.planning.refusal if self.planning else None
        why = refusal.reason if refusal and refusal.place == cursor else None
        if self.draft and self.draft.destination:
            ghost = chart.box(self.draft.destination)
            keep_clear = [*keep_clear, ghost]
        is_explained = self.cursor.plan is None
        self._painter.paint_cursor(canvas, chart, cursor, why, keep_clear, is_explained)
