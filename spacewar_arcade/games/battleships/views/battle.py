"""The screen of a match: first laying the fleet out, then the two seas."""

import secrets
from collections.abc import Sequence
from functools import partial
from random import Random

from arcade import key

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.coin_toss import CoinToss
from spacewar_arcade.games.battleships.drawing.impacts import ImpactEffects
from spacewar_arcade.games.battleships.drawing.shot_animation import ShotAnimation, importance_of
from spacewar_arcade.games.battleships.drawing.sounds import play_sound
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from spacewar_arcade.games.battleships.rules.moves import (
    Deploy,
    Deployed,
    Echo,
    Event,
    Move,
    Shot,
    Toss,
)
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Layout
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.board import SeaControl, SeaView
from spacewar_arcade.games.battleships.views.firing.aiming import Aiming
from spacewar_arcade.games.battleships.views.firing.controls import FiringControls
from spacewar_arcade.games.battleships.views.firing.heading import battle_heading
from spacewar_arcade.games.battleships.views.firing.readings import battle_readings
from spacewar_arcade.games.battleships.views.firing.seas import ShownSeas
from spacewar_arcade.games.battleships.views.placing.dock import dock, placing_strip
from spacewar_arcade.games.battleships.views.placing.ship_placer import ShipPlacer
from spacewar_arcade.games.battleships.views.steering import NumberPad
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.readings import Reading
from spacewar_arcade.ui.match.typed_move import TYPING_KEYS, typing_button
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Column,
    Label,
    Painted,
    Row,
    Strip,
    Widget,
)

_MOST_SHOTS_TOLD = 5  # The hand-over screen lists this many of the other side's latest shots.


class SeaBattleView(MatchView[Move, Event, Observation]):
    """Follows the match and animates its shots.

    The player's input goes to a `ShipPlacer` while the fleet is laid out, and to the
    `FiringControls` after that.
    """

    animation: ShotAnimation | CoinToss | None

    def __init__(self, flow: MatchFlow[Move, Event, Observation]) -> None:
        super().__init__(flow)
        self.seas = ShownSeas(flow.table, self.window.home.scores)
        self.placing: ShipPlacer | None = None
        self._controls = FiringControls(self, self.seas)
        seed = secrets.randbits(48) if flow.seed is None else f"{flow.seed}/placing"
        self._rng = Random(seed)
        self._effects = ImpactEffects(self.window)
        self._number_pad = NumberPad()
        self._using_keys = False
        self.layer.focus_key = "board"
        self.table_changed()

    # What the match needs

    def table_changed(self) -> None:
        before = self.seen
        self.seen = self.table.observe()
        seen = self.seen
        # A change to the charts is a shot, which is shown only when it lands.
        if seen.charts == before.charts or self.table.has_jumped:
            self.seas.catch_up()
        if (seen.seat, seen.deploying) != (before.seat, before.deploying):
            self.placing = None
            self.layer.focus_key = "board"
            self._effects.clear()
        if not (seen.deploying and seen.seat in self.table.awaited):
            self.placing = None
        elif self.placing is None:
            placement = FleetPlacement(seen.fleet, seen.sea, self._rng)
            self.placing = ShipPlacer(self, placement, self._effects, self._deploy)

    def _deploy(self, layout: Layout) -> None:
        self.play(Deploy(layout))

    def words_for(self, events: Sequence[Event]) -> Sequence[object]:
        seen = self.seen
        has_deployed = any(
            isinstance(event, Deployed) and event.seat == seen.seat for event in events
        )
        if has_deployed and seen.deploying and not self.is_handing_over:
            return [_("The enemy is placing ships…")]
        return spoken.event_words(self.table, seen, events)

    def words_on_sitting_down(self) -> Sequence[object]:
        if self.placing:
            how = _("Enter picks a ship up, and an arrow lays it from the cursor.")
            return [_("Place your fleet"), how, spoken.next_step_words(self.placing.placement)]
        if self.seen.turn is None or self.seen.outcome:
            return []
        return spoken.due_words(self.table, self.seen, self.seen.turn)

    def readings(self) -> Sequence[Reading]:
        if self.placing:
            places = partial(spoken.placement_words, self.placing.placement)
            return [Reading("m", _("Your fleet"), places)]
        aiming = self._controls.aiming
        return battle_readings(self.table, self.seen, self.seas.side, aiming, self._has_odds)

    @property
    def _has_odds(self) -> bool:
        has_coach = self._controls.wants_odds and self.seen.assisted[self.seas.side]
        return has_coach and not self.seas.shown.outcome

    def animate(self, events: Sequence[Event]) -> ShotAnimation | CoinToss | None:
        event = events[-1]
        if isinstance(event, Toss):
            caption = commentary.toss_words(self.table, event.seat)
            return CoinToss(self.window, lambda: self.seas.grids[event.seat], caption)
        if isinstance(event, Echo):
            self.build_if_stale()
            grid = self.seas.grids[1 - event.seat]
            self._effects.ping(grid.centre(event.cell), grid.square)
            play_sound(self.window, "bell")
            self.seas.catch_up()
        if not isinstance(event, Shot):
            return None
        shots = [shot for shot in events if isinstance(shot, Shot) and shot.seat == event.seat]
        sunk = (self.seen.fleet.ships[shot.sunk] for shot in shots if shot.sunk is not None)
        return ShotAnimation(
            self.window,
            shots,
            lambda: self.seas.grids,
            partial(self._show_impacts, shots),
            by_bot=event.seat not in self.table.humans,
            caption=" ".join(_("{ship} sunk!", ship=ship.name) for ship in sunk),
        )

    def _show_impacts(self, shots: Sequence[Shot]) -> None:
        self.build_if_stale()
        for shot in shots:
            grid = self.seas.grids[1 - shot.seat]
            cells = [shot.cell]
            if shot.wreck and shot.sunk is not None:
                cells = self.seen.sea.hull(shot.sunk, shot.wreck)
            show_impact = self._effects.explode if shot.hit else self._effects.splash
            for cell in cells:
                show_impact(grid.centre(cell), grid.square)
        loudest = max(shots, key=importance_of)
        if loudest.wreck:
            play_sound(self.window, "sink")
        elif loudest.hit:
            play_sound(self.window, "hit")
        else:
            play_sound(self.window, "splash")
        self.seas.catch_up()
        self.refresh()

    def end_animation(self) -> None:
        if self.animation:
            self.animation.finish()
        fires_again = self._controls.fires_again
        super().end_animation()
        if fires_again:
            self.window.block_input(0)

    def follow_table(self, was_handing_over: bool = False) -> None:
        super().follow_table(was_handing_over)
        if self._controls.fires_again:  # The next click is the next shot.
            self.window.block_input(0)

    def advance(self, seconds: float) -> None:
        speed = self.window.home.display.values.animation_speed / 100
        self._effects.advance(seconds * speed, self.seas.fires)
        if self.placing and self._using_keys != self.window.using_keys:
            self._using_keys = self.window.using_keys
            self.refresh()  # The strip explains either the keys or the mouse.
        self._controls.call_coach_if_wanted()
        input_blocked_for = self.window.input_blocked_for
        super().advance(seconds)
        if self.placing:  # The bot's placing its fleet must not cost the player a click.
            self.window.input_blocked_for = input_blocked_for

    def refuse(self, reason: Message) -> None:
        self.board_input.refusal = reason
        self.window.narrator.announce(reason)
        self.window.speaker.interface("refuse")
        self.refresh()

    def introduce(self, seat: Seat) -> Widget:
        ships = self.seen.fleet.ships
        largest = max(ships, key=lambda ship: ship.length)
        flagship = Painted(partial(painting.paint_portrait, largest))
        volley = commentary.last_volley(self.seas.shots, 1 - seat)
        latest = volley[-_MOST_SHOTS_TOLD:]
        news = " · ".join(commentary.shot_words(self.seen.fleet, shot) for shot in latest)
        if self.seen.deploying:
            task = _("Place your fleet")
        else:
            task = commentary.turn_words(self.table, seat)
        return Column(
            flagship.sized(height=56 if self.is_compact else 80),
            Label(task, HEADING, "accent", "centre"),
            Label(news, BODY, "muted", "centre", lines=2) if news else None,
        )

    def open(self, dialog: Dialog) -> None:
        self.layer.focus_key = "board"  # The arrows must aim again afterwards.
        super().open(dialog)

    def back(self) -> None:
        if self._controls.aiming.is_sweeping and self._controls.may_fire:
            self._controls.toggle_sonar()
        elif not (self.placing and self.placing.let_go()):
            super().back()

    def unsaved(self) -> Message | None:
        if self.placing and any(self.placing.placement.berths):
            return msg("Your ships’ places are saved only once you go to battle.")
        return None

    # What the player does

    @property
    def board_input(self) -> ShipPlacer | Aiming:
        return self.placing or self._controls.aiming

    def _focus_board(self) -> None:
        self.window.use_keys(True)
        if self.layer.focus_key != "board":
            self.layer.focus_key = "board"
            self.refresh()

    def _on_text(self, text: str) -> bool:
        letters = [ship.letter for ship in self.seen.fleet.ships] if self.placing else []
        readings = ["0", *(reading.letter for reading in self._readings_now())]
        if text not in letters and text.lower() in (*readings, "q", *TYPING_KEYS):
            return False  # The window passes these on to `catch_letter` and `handle_letter`.
        if text.isalnum() and not self._number_pad.is_echo(text):
            self._focus_board()
            self.board_input.handle_letter(text)
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        step = self._number_pad.pad_key(symbol)
        if symbol == key.L and modifiers & key.MOD_CTRL:
            self.refresh()
        elif self.is_handing_over:
            return False
        elif step:
            self._focus_board()
            self.board_input.steer(step)
        elif symbol == key.SPACE:
            self._focus_board()
            self.board_input.press_enter()
        else:
            return False
        return True

    def button_commands(self) -> dict[str, Command]:
        if self.is_handing_over:
            return {}
        if self.placing:
            return {"y": Command(pgettext("key does", "All at random"), self.placing.scatter)}
        return self._controls.button_commands()

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.pause("quit")
        elif letter in TYPING_KEYS and self.table.humans and not self.is_handing_over:
            (self.placing or self._controls).type_move()
        else:
            return False
        return True

    # What is shown

    def build_table(self) -> Widget:
        if self.placing:
            body = self._placing_area(self.placing)
            strip = placing_strip(self.placing, self.window.using_keys)
        else:
            body = self._battle_area()
            strip = self._battle_strip()
        return Column(Column(body.growing(), pad=GAP).growing(), self.footer(strip), gap=0)

    def _placing_area(self, placing: ShipPlacer) -> Widget:
        seen = self.seen
        area = self.window.area
        title = commentary.sea_title(self.table, seen.seat)
        self._own_sea = SeaView(seen.sea, placing.paint, placing.square_words).named(title)
        heading = Row(
            Label(title, HEADING, lines=1).growing(),
            typing_button(placing.type_move),
            *self.help_and_pause(),
            gap=4,
        )
        if seen.sea.close_pack:
            note = _("Ships may touch.")
        else:
            note = _("Ships may not touch, even at a corner.")
        side = dock(placing, heading, note, self.is_compact).sized(min(410, area.width * 0.44))
        return Row(SeaControl(self._own_sea, placing, self._on_text), side, align="fill")

    @property
    def _firing_seat(self) -> Seat | None:
        if isinstance(self.animation, ShotAnimation):
            return self.animation.shot.seat
        if self.animation or self.seas.shown.outcome:
            return None
        return self.seas.shown.turn

    def _battle_area(self) -> Widget:
        seas = self.seas
        heading = battle_heading(self, seas, self._firing_seat, self._controls)
        both_seas = seas.build(
            lambda view: SeaControl(view, self.board_input, self._on_text),
            self._firing_seat,
            odds=self._has_odds,
            compact=self.is_compact,
            marks=self._controls.aiming.marks,
        )
        return Column(heading, both_seas.growing(), gap=6)

    def _battle_strip(self) -> Strip:
        turn = self.seen.turn
        is_waiting = turn is not None and turn not in self.table.humans and not self.animation
        hints = commentary.firing_keys(
            self.seen,
            is_animating=self.animation is not None,
            is_waiting=is_waiting,
            has_seat=bool(self.table.humans),
            has_coach=not self.why_no_hints,
        )
        if self.board_input.refusal:
            return Strip(self.board_input.refusal, hints, "danger")
        if self._controls.may_fire and self._controls.aiming.is_sweeping:
            return Strip(_("Pick nine squares. The sonar counts those that hide a ship."), hints)
        if self._controls.may_fire:
            marked = len(self._controls.aiming.marks)
            return Strip(commentary.firing_prompt(self.seen, self.seas.shots, marked), hints)
        if isinstance(self.animation, CoinToss):
            return Strip(_("A coin decides who starts."), hints)
        if self.animation and self.animation.landed:
            return Strip(commentary.volley_words(self.seen, self.animation.shots), hints)
        if self.seen.deploying:
            return Strip(_("The enemy is placing ships…"), hints)
        if is_waiting and turn is not None:
            name = commentary.side_name(self.table, turn)
            return Strip(_("{name} is thinking…", name=name), hints, verbatim=True)
        if self._firing_seat == self.seas.side:
            return Strip(_("Shell away!"), hints)
        return Strip(_("Incoming!"), hints)

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def paint_live(self, canvas: Canvas) -> None:
        if self.is_handing_over:
            return
        board_input = self.board_input
        enemy = 1 - self.seas.side
        if isinstance(board_input, ShipPlacer):
            board_input.paint_live(canvas, self._own_sea.grid)
        else:
            board_input.paint_live(
                canvas,
                self.seas.grids[enemy],
                self.seas.shown.charts[enemy],
                self._controls.may_fire,
                self._has_odds,
            )
        self._effects.paint(canvas)
        if self.animation:
            self.animation.paint(canvas)
