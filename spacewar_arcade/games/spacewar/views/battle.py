"""The battle screen."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import XYWH, key

from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.drawing import plan, scenery
from spacewar_arcade.games.spacewar.drawing.chart import Chart, proportions
from spacewar_arcade.games.spacewar.drawing.playback import Playback
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, portrait
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.labels import ONE_RACE, captain_title
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import Draft
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views import battle_hints
from spacewar_arcade.games.spacewar.views.board import ZOOM_STEP, Board, Cursor
from spacewar_arcade.games.spacewar.views.fleet import ship_details, ship_tiles
from spacewar_arcade.games.spacewar.views.log_panel import LogDialog, commentary, log_rows
from spacewar_arcade.games.spacewar.views.objectives import objectives
from spacewar_arcade.games.spacewar.views.orders import order_controls
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import THINKING_TIME, MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    Strip,
    Widget,
)
from spacewar_arcade.ui.widgets.base import ENTER

_NUMBER_KEYS = {first + n: n for n in range(6) for first in (key.KEY_1, key.NUM_1)}
_ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}
_LARGE_FIELD = 200  # hexes, from which it has buttons to zoom


class BattleView(MatchView[Order, Turn, Observation]):
    is_simultaneous = True

    def __init__(self, flow: MatchFlow[Order, Turn, Observation]) -> None:
        super().__init__(flow)
        table = flow.table
        self.draft: Draft | None = None
        self.cursor = Cursor()
        self.inspected = max(0, table.seat)
        self._weapons: dict[int, str] = {}
        self._refusal: tuple[Message, Hex | None] | None = None
        self._run_until = 0  # the turn up to which a battle goes on with no human left in it
        self._hurrying = False
        self._wants_view = False  # of the ship whose order is due
        if self._is_out:
            table.end_secrecy()
        self._look_again()
        self._before = self.seen  # the turn that is being played back
        if self.seen.teams_called_off and self.seen.turn == 1:
            self.window.notices.add(ONE_RACE)

    # What the match needs

    def table_changed(self) -> None:
        self._before = self.seen
        self._look_again()

    def _look_again(self) -> None:
        seat_before, self.seen = self.seen.seat, self.table.observe()
        seen, draft = self.seen, self.draft
        if seen.seat != seat_before:
            self.inspected, self.cursor.place = max(0, seen.seat), None
        me = seen.me
        if seen.seat not in self.table.awaited or me is None:
            self.draft = None
        elif not (
            draft
            and draft.seen.me
            and (draft.seen.me.seat, draft.seen.turn) == (me.seat, seen.turn)
        ):
            first = next(iter(seen.mission.actions), "") if seen.mission else ""
            self.draft = Draft(seen, self._weapons.get(me.seat, first))
            self.layer.focus_key, self.inspected = "board", me.seat
            self.cursor.home, self._wants_view = me.known.at, True
            if self.window.using_keys:
                self.cursor.place = self.cursor.home

    def animate(self, events: Sequence[Turn]) -> Playback | None:
        if self._hurrying:
            return None
        return Playback(self.window, self.seen, events[-1], lambda: self.chart)

    def animation_ended(self) -> None:
        self.layer.focus_key = "board" if self.draft else "next-turn"

    @property
    def _is_out(self) -> bool:
        """Whether every human's ship is gone."""
        people = (seat for seat, who in enumerate(self.table.players) if who == HUMAN)
        return bool(self.table.humans) and all(GAME.is_out(self.seen, seat) for seat in people)

    def bots_may_move(self) -> bool:
        return not self._is_out or self._hurrying or self.seen.turn < self._run_until

    def refuse(self, reason: Message, place: Hex | None = None) -> None:
        self._refusal = reason, place
        self.window.speaker.interface("refuse")
        self.refresh()

    def introduce(self, seat: int) -> Widget:
        theme, who = self.seen.theme, self.seen.ships[seat].identity
        return Column(
            Centre(portrait(theme, who.race, 112), 112),
            Label(who.ship, HEADING, "accent", "centre"),
            Label(captain_title(theme, who), BODY, "muted", "centre"),
        )

    # What the player does

    def pick(self, place: Hex) -> None:
        draft = self.draft
        if self.animation:
            self.end_animation()
            return
        ships = self.seen.ships_at(place)
        self._inspect_at(place)
        # A click on a distant ship is a question about it, not a wish to fly there.
        is_question = ships and draft and draft.step == "move" and place not in draft.flights
        if draft is None or (
            is_question and not (draft.chosen == HOLD_FIRE and draft.can_reach(place))
        ):
            return
        if why := draft.pick(place):
            self.refuse(why, place)
        else:
            self.window.speaker.interface("click")
            self._edited()

    def _ask(self, place: Hex) -> None:
        if not self._inspect_at(place) and self.draft and not self.animation:
            self._edit(self.draft.step_back)

    def _inspect_at(self, place: Hex) -> bool:
        seats = [] if self.animation else [ship.seat for ship in self.seen.ships_at(place)]
        if seats:
            self.window.speaker.interface("move")
            self._inspect(next((seat for seat in seats if seat > self.inspected), seats[0]))
        return bool(seats)

    def _inspect(self, seat: int) -> None:
        self.inspected = seat
        self._board.bring_into_view(self.seen.ships[seat].known.at)
        self.refresh()

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self._edited()

    def _edited(self) -> None:
        self._refusal = None
        self.layer.focus_key = "confirm" if self.draft and self.draft.step == "ready" else "board"
        self.refresh()

    def _confirm(self) -> None:
        if self.draft and self.draft.order and self.seen.me:
            self._weapons[self.seen.me.seat] = self.draft.chosen
            self._refusal = None
            self.play(self.draft.order)

    def _zoom(self, factor: float) -> None:
        self.build_if_stale()
        self._board.zoom_by(factor)

    def _watch_again(self) -> None:
        if turns := self.table.history():
            self.animation = self.animate(turns)
            self.refresh()

    def _show_log(self) -> None:
        if turns := self.table.history():
            self.open(LogDialog(self.seen, turns))

    def _step(self) -> None:
        self._run_until = self.seen.turn + 1

    def _hurry(self) -> None:
        self._hurrying = not self._hurrying
        self.thinking_time = 0.05 if self._hurrying else THINKING_TIME
        self.refresh()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        draft = self.draft
        if self.animation and symbol in (*ENTER, key.SPACE):
            self.end_animation()
        elif self.animation or draft is None:
            return False
        elif _NUMBER_KEYS.get(symbol, len(draft.actions)) < len(draft.actions):
            action = draft.actions[_NUMBER_KEYS[symbol]]
            if why := self.seen.why_not(action):
                self.refuse(why)
            else:
                self.window.speaker.interface("click")
                self._edit(lambda: draft.choose(action))
        elif symbol == key.BACKSPACE:
            self.window.speaker.interface("click")
            self._edit(draft.step_back)
        else:
            return False
        return True

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.pause("quit")
        elif letter in _ZOOMS and not self.is_handing_over:
            self._zoom(_ZOOMS[letter])
        elif self.animation or self.is_handing_over:
            return False
        elif letter == "r":
            self._watch_again()
        elif letter == "l":
            self._show_log()
        elif letter == "i":
            seats = [ship.seat for ship in self.seen.ships if not ship.is_waiting]
            self._inspect(next((seat for seat in seats if seat > self.inspected), seats[0]))
        elif letter in tuple("123456"):  # where digits need Shift, they come only as text
            self.handle_key(ord(letter), 0)
        return True

    # What is shown

    @property
    def playback(self) -> Playback | None:
        return self.animation if isinstance(self.animation, Playback) else None

    @property
    def chart(self) -> Chart:
        self.build_if_stale()
        return self._board.chart

    def build_if_stale(self) -> None:
        super().build_if_stale()
        if self._wants_view and not self.animation and "board" in self.layer.controls:
            self._wants_view = False
            self._board.bring_into_view(self.cursor.home)

    def build_table(self) -> Widget:
        area, seen, strip = self.room, self.seen, self.strip()
        across, down = proportions(seen.field)
        height = area.height - strip.wanted_height(area.width) - 2 * GAP
        narrowest = 196 * max(1, look().font_scale * 0.92)
        width = min(height * across / down, area.width - 2 * narrowest - 4 * GAP)
        side = min(264, (area.width - width) / 2 - 2 * GAP)
        self._board = Board(
            seen.field,
            self.cursor,
            pick=self.pick,
            ask=self._ask,
            paint_field=self.paint_marks,
        )
        middle = Row(
            self.left_panel().sized(side),
            self._board.growing(),
            self._right_panel().sized(side),
            align="fill",
        )
        return Column(Column(middle.growing(), pad=GAP).growing(), self.footer(strip), gap=0)

    def left_panel(self) -> Widget:
        seen, gap = self.seen, 4 if self.is_compact else 6
        details = ship_details(seen, seen.ships[self.inspected], self.playback)
        parts: list[Widget]
        if seen.mission:
            parts = [Scroll("details", *self.briefing(), *self.fleet(), *details, gap=4).growing()]
        else:
            parts = [*self.fleet(), Scroll("details", *details, gap=4).growing()]
        return Panel(*parts, self._zoom_buttons(), pad=GAP, gap=gap)

    def briefing(self) -> list[Widget]:
        """It must not tell how a turn ends before the field does."""
        seen = self._before if self.playback else self.seen
        assert seen.mission
        turns = (turn for turn in self.table.history() if turn.said and turn.number < seen.turn)
        said = [_("“{quote}”", quote=text) for turn in list(turns)[-1:] for text in turn.said]
        return [
            Label(seen.mission.name, BODY.strong, "accent"),
            *(Label(text, SMALL, "warning") for text in said),
            *(Label(paragraph, SMALL, "muted") for paragraph in seen.mission.text),
            *objectives(seen.mission, [ship.identity.ship for ship in seen.ships], seen.progress),
            Rule(),
        ]

    def _zoom_buttons(self) -> Widget | None:
        if len(self.seen.field.hexes) < _LARGE_FIELD:
            return None
        ways = (
            ("zoom-out", "minus", "-", _("Zoom out")),
            ("zoom-in", "plus", "+", _("Zoom in. Drag the field to look around.")),
            ("zoom-all", "hex", "0", _("Show the whole field")),
        )
        buttons = (
            Button(name, "", partial(self._zoom, _ZOOMS[letter]), icon=icon, small=True, tip=tip)
            for name, icon, letter, tip in ways
        )
        return Row(Space(), *buttons, gap=4)

    def fleet(self) -> list[Widget]:
        return ship_tiles(self.seen, self.playback, self.inspected, self._inspect, self.is_compact)

    def _right_panel(self) -> Widget:
        playback = self.playback
        turn = playback.turn.number if playback else self.seen.turn - bool(self.seen.outcome)
        heading = Row(
            Label(_("Turn {number}", number=turn), HEADING, lines=1).growing(),
            *self.help_and_pause(),
            gap=4,
        )
        if playback:
            skip = Button("skip", _("Skip"), self.end_animation, icon="skip")
            return Panel(heading, *commentary(self.seen, playback), skip, pad=GAP)
        return Panel(heading, *self._controls(), *self._last_turn(), pad=GAP, gap=6)

    def _controls(self) -> list[Widget]:
        if self.draft:
            return order_controls(self.draft, self._edit, self._confirm, self.is_compact)
        if self.seen.outcome or not self._is_out:
            return []
        if self._hurrying:
            return [Button("to-the-end", _("Stop"), self._hurry, icon="cross")]
        return [
            Label(_("Your ship is lost, but the battle goes on."), SMALL, "muted"),
            Button("next-turn", _("Next turn"), self._step, icon="play", primary=True),
            Button("to-the-end", _("Jump to the end"), self._hurry, icon="skip"),
        ]

    def _last_turn(self) -> list[Widget]:
        turns = self.table.history()
        why_not = None if turns else _("No turn has been fought yet.")
        heading = Row(
            Label(_("Last turn"), SMALL.strong, "accent", lines=2).growing(),
            Button(
                "again",
                "",
                self._watch_again,
                icon="replay",
                small=True,
                why_not=why_not,
                tip=_("Watch again"),
            ),
            Button(
                "log",
                "",
                self._show_log,
                icon="list",
                small=True,
                why_not=why_not,
                tip=_("Damage log"),
            ),
            gap=4,
        )
        rows = log_rows(self.seen, turns[-1]) if turns else [Label(why_not, SMALL, "muted")]
        return [Rule(), heading, Scroll(f"last-turn-{len(turns)}", *rows, gap=4).growing()]

    def strip(self) -> Strip:
        if self.animation:
            return Strip(_("All ships move and fire at once."), battle_hints.watching_keys())
        if self.draft and self._refusal:
            return Strip(self._refusal[0], battle_hints.draft_keys(self.draft), "danger")
        if self.draft:
            return Strip(
                battle_hints.draft_prompt(self.draft, self.shows_enemy_dots),
                battle_hints.draft_keys(self.draft),
            )
        if self.seen.outcome:
            return Strip(_("The battle is over."))
        if self._is_out and not self._hurrying:
            return Strip(_("Look around: unseen ships show now."), battle_hints.waiting_keys())
        if self.seen.seat >= 0 and GAME.is_out(self.seen, self.seen.seat):
            return Strip(
                _("Your ship is lost, but the battle goes on."), battle_hints.waiting_keys()
            )
        return Strip(_("The other captains are deciding…"), battle_hints.waiting_keys())

    def paint_backdrop(self, canvas: Canvas) -> None:
        board = self.seen.theme.board
        canvas.box(self.window.area, board.ground)
        if board.backdrop:
            canvas.picture(board.backdrop, self.window.area, cover=True)

    @property
    def shows_enemy_dots(self) -> bool:
        return True

    @property
    def _is_aiming(self) -> bool:
        return bool(self.draft and self.draft.step != "move" and self.draft.is_aimed)

    def paint_marks(self, canvas: Canvas, chart: Chart) -> None:
        seen = self.seen
        scenery.paint_field(canvas, chart, seen.theme, seen.ground)
        scenery.paint_wear(canvas, chart, self._before if self.playback else seen)
        if seen.mission:
            scenery.paint_goals(canvas, chart, seen.theme, seen.mission)
        if self.draft and not self.animation:
            plan.paint_reach(canvas, chart, self.draft)
            if self._is_aiming and self.shows_enemy_dots:
                plan.paint_enemy_dots(canvas, chart, self.seen)

    def paint_live(self, canvas: Canvas) -> None:
        if self.is_handing_over:
            return
        chart = self.chart
        with canvas.clipped(chart.clip):
            self.playback.paint(canvas) if self.playback else self._paint_position(canvas, chart)

    def _paint_position(self, canvas: Canvas, chart: Chart) -> None:
        seen = self.seen
        on_board = self.layer.focus_key == "board" or not self.window.using_keys
        cursor = self.cursor.place if on_board else None
        looked_at = {
            self.inspected,
            *(ship.seat for ship in (seen.ships_at(cursor) if cursor else ())),
        }
        if not self._is_aiming:  # the dots say the same
            plan.paint_enemy_reach(
                canvas, chart, seen, looked_at - {seen.me.seat if seen.me else -1}
            )
        if cursor:
            canvas.hexagons([chart.centre(cursor)], chart.hex, seen.theme.board.ink, 0.9, 2)
        for mine in seen.mines:
            scenery.paint_mine(canvas, chart, seen, mine)
        plan.paint_given_orders(canvas, chart, seen)
        Sprites(canvas, chart, seen).standing()
        if self.draft:
            plan.paint_order(canvas, chart, self.draft, cursor)
        if not cursor:
            return
        spot = XYWH(*chart.centre(cursor), chart.hex, chart.hex)
        if self._refusal and self._refusal[1] == cursor:
            look().paint_bubble(canvas, str(self._refusal[0]), spot, chart.rect, "danger")
        elif about := battle_hints.about_hex(seen, cursor):
            # At the far edge, where it covers nothing near the pointer.
            edge = chart.rect.bottom if spot.y > chart.rect.y else chart.rect.top
            look().paint_bubble(canvas, about, XYWH(spot.x, edge, 1, 1), chart.rect)
