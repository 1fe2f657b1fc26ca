"""The screen of a match: first laying the fleet out, then the two seas."""

import secrets
from collections.abc import Sequence
from functools import partial
from random import Random

from arcade import key

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.effects import (
    Aftermath,
    CoinToss,
    Flight,
    sound,
    weight_of,
)
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.fleet_placement import Draft
from spacewar_arcade.games.battleships.rules.moves import (
    Consult,
    Deploy,
    Echo,
    Event,
    Fire,
    Move,
    Shot,
    Sonar,
    Toss,
    Volley,
)
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout
from spacewar_arcade.games.battleships.views import commentary
from spacewar_arcade.games.battleships.views.board import Board, SeaView
from spacewar_arcade.games.battleships.views.dock import dock, placing_strip
from spacewar_arcade.games.battleships.views.gunnery import Gunnery
from spacewar_arcade.games.battleships.views.heading import Tools, battle_heading
from spacewar_arcade.games.battleships.views.placing import Placing
from spacewar_arcade.games.battleships.views.seas import Seas
from spacewar_arcade.games.battleships.views.steering import Steering
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Column,
    Label,
    Picture,
    Row,
    Strip,
    Widget,
)


class BattleView(MatchView[Move, Event, Observation]):
    animation: Flight | CoinToss | None

    def __init__(self, flow: MatchFlow[Move, Event, Observation]) -> None:
        super().__init__(flow)
        table, seed = flow.table, flow.seed
        self.seas = Seas(table, self.window.home.scores)
        self.placing: Placing | None = None
        self.coached = [bool(table.humans) and called for called in self.seen.assisted]
        self._rng = Random(secrets.randbits(48) if seed is None else f"{seed}/placing")
        self._aftermath = Aftermath(self.window)
        self._steering = Steering()
        commands = {"c": self._toggle_coach, "f": self._fire_marks, "s": self._toggle_sonar}
        self._gunners = [Gunnery(self, self.seen.sea, self._fire, commands) for _ in "12"]
        self._using_keys = False
        self.layer.focus_key = "board"
        self.table_changed()

    # What the match needs

    def table_changed(self) -> None:
        before, self.seen = self.seen, self.table.observe()
        seen = self.seen
        if (
            seen.charts == before.charts or self.table.has_jumped
        ):  # a shot is shown only when it lands
            self.seas.catch_up()
        if (seen.seat, seen.deploying) != (before.seat, before.deploying):
            self.placing, self.layer.focus_key = None, "board"
            self._aftermath.clear()
        if not (seen.deploying and seen.seat in self.table.awaited):
            self.placing = None
        elif self.placing is None:
            draft = Draft(seen.fleet, seen.sea, self._rng)
            self.placing = Placing(self, draft, self._aftermath, self._deploy)

    def _deploy(self, layout: Layout) -> None:
        self.play(Deploy(layout))

    def animate(self, events: Sequence[Event]) -> Flight | CoinToss | None:
        event = events[-1]
        if isinstance(event, Toss):
            caption = commentary.toss_words(self.table, event.seat)
            return CoinToss(self.window, lambda: self.seas.grids[event.seat], caption)
        if isinstance(event, Echo):
            self.build_if_stale()
            grid = self.seas.grids[1 - event.seat]
            self._aftermath.ping(grid.centre(event.cell), grid.square)
            sound(self.window, "bell")
            self.seas.catch_up()
        if not isinstance(event, Shot):
            return None
        shots = [one for one in events if isinstance(one, Shot) and one.seat == event.seat]
        sunk = (self.seen.fleet.ships[shot.sunk] for shot in shots if shot.sunk is not None)
        return Flight(
            self.window,
            shots,
            lambda: self.seas.grids,
            partial(self._land, shots),
            by_bot=event.seat not in self.table.humans,
            caption=" ".join(_("{ship} sunk!", ship=ship.name) for ship in sunk),
        )

    def _land(self, shots: Sequence[Shot]) -> None:
        self.build_if_stale()
        for shot in shots:
            grid, cells = self.seas.grids[1 - shot.seat], [shot.cell]
            if shot.wreck and shot.sunk is not None:
                cells = self.seen.sea.hull(shot.sunk, shot.wreck)
            for cell in cells:
                mark = self._aftermath.explode if shot.hit else self._aftermath.splash
                mark(grid.centre(cell), grid.square)
        shot = max(shots, key=weight_of)
        sound(self.window, "sink" if shot.wreck else "hit" if shot.hit else "splash")
        self.seas.catch_up()
        self.refresh()

    def end_animation(self) -> None:
        if self.animation:
            self.animation.finish()
        fires_on = self._fires_on
        super().end_animation()
        if fires_on:
            self.window.block_input(0)

    def follow_table(self, was_handing_over: bool = False) -> None:
        super().follow_table(was_handing_over)
        if self._fires_on:  # the next click is meant
            self.window.block_input(0)

    def advance(self, seconds: float) -> None:
        speed = self.window.home.computer.values.animation_speed / 100
        self._aftermath.advance(seconds * speed, self.seas.fires)
        if self.placing and self._using_keys != self.window.using_keys:
            self._using_keys = self.window.using_keys
            self.refresh()  # the strip speaks of the keys or of the mouse
        side = self.seas.side
        if self._may_fire and self.coached[side] and not self.seen.assisted[side]:
            self.play(Consult())
        input_blocked_for = self.window.input_blocked_for
        super().advance(seconds)
        if self.placing:  # the bot's fleet going out must not cost the player a click
            self.window.input_blocked_for = input_blocked_for

    def refuse(self, reason: Message) -> None:
        self.hand.refusal = reason
        self.window.speaker.interface("refuse")
        self.refresh()

    def introduce(self, seat: Seat) -> Widget:
        ships = self.seen.fleet.ships
        flagship = Picture(painting.picture_of(max(ships, key=lambda ship: ship.length)))
        volley = commentary.last_volley(self.seas.shots, 1 - seat)
        news = " · ".join(commentary.shot_words(self.seen.fleet, shot) for shot in volley[-5:])
        task = (
            _("Place your fleet")
            if self.seen.deploying
            else commentary.turn_words(self.table, seat)
        )
        return Column(
            flagship.sized(height=56 if self.is_compact else 80),
            Label(task, HEADING, "accent", "centre"),
            Label(news, BODY, "muted", "centre", lines=2) if news else None,
        )

    def open(self, dialog: Dialog) -> None:
        self.layer.focus_key = "board"  # so that the arrows aim again afterwards
        super().open(dialog)

    def back(self) -> None:
        if self._gunner.is_sweeping and self._may_fire:
            self._toggle_sonar()
        elif not (self.placing and self.placing.let_go()):
            super().back()

    def unsaved(self) -> Message | None:
        if self.placing and any(self.placing.draft.berths):
            return msg("Your ships’ places are saved only once you go to battle.")
        return None

    # What the player does

    @property
    def hand(self) -> Placing | Gunnery:
        return self.placing or self._gunner

    @property
    def _gunner(self) -> Gunnery:
        return self._gunners[self.seas.side]

    @property
    def _may_fire(self) -> bool:
        seen = self.seen
        return seen.turn == seen.seat and seen.seat in self.table.awaited and not self.animation

    @property
    def _fires_on(self) -> bool:
        """Whether the shot in the air is this player's own, with another to follow."""
        seen, flight = self.seen, self.animation
        is_own = isinstance(flight, Flight) and flight.shot.seat == seen.seat
        return is_own and seen.turn == seen.seat and seen.seat in self.table.awaited

    @property
    def _points_at_own_sea(self) -> bool:
        pointer = self.window.pointer
        return bool(pointer and self.seas.grids[self.seas.side].cell_at(*pointer))

    def _fire(self, cell: Cell | None) -> bool:
        if self.animation:
            fires_on = self._fires_on
            self.end_animation()
            if fires_on and cell and self.seen.charts[1 - self.seen.seat].at(cell) == Mark.OPEN:
                self._fire(cell)
        elif cell and self._may_fire:
            self.hand.refusal, self.layer.focus_key = None, "board"
            self._pick(cell)
        elif self._may_fire and self._points_at_own_sea and not self.seen.daily:
            self.refuse(msg("That is your own sea. Fire at the one on the right."))
        else:
            return False
        return True

    def _pick(self, cell: Cell) -> None:
        gunner, seen = self._gunner, self.seen
        if gunner.is_sweeping:
            gunner.is_sweeping, gunner.marks = False, []
            self.play(Sonar(cell))
        elif not seen.blind:
            self.play(Fire(cell))
        elif why := gunner.mark(seen.target, cell, seen.volley):
            self.refuse(why)
        else:
            self.window.speaker.interface("click")
            self.layer.focus_key = "fire" if len(gunner.marks) == seen.volley else "board"
            self.refresh()

    def _fire_marks(self) -> None:
        if self._may_fire and self.seen.blind:
            marks, self.layer.focus_key = tuple(self._gunner.marks), "board"
            self._gunner.marks = [] if len(marks) == self.seen.volley else list(marks)
            self.play(Volley(marks))

    def _toggle_sonar(self) -> None:
        if self._may_fire and self.seen.may_sweep:
            self._gunner.is_sweeping ^= True
            self.layer.focus_key = "board"
            self.refresh()
        elif self._may_fire and self.seen.sonar:
            self.refuse(msg("You have no sonar sweep left."))

    def _toggle_coach(self) -> None:
        if not self.table.humans:
            return
        side = self.seas.side

        def switch() -> None:
            self.coached[side] = not self.coached[side]
            self.refresh()

        self.layer.focus_key = "board"
        if self.coached[side] or self.seen.assisted[side]:
            switch()
            return
        text = msg(
            "The coach shows the chance of a hit on each square, in percent. This game will be "
            "marked as assisted, and cannot set a record."
        )
        self.open(
            Question(msg("Call the coach?"), text, msg("Show the odds"), switch, harmless=True)
        )

    def _take_keys(self) -> None:
        self.window.use_keys(True)
        if self.layer.focus_key != "board":
            self.layer.focus_key = "board"
            self.refresh()

    def _typed(self, text: str) -> None:
        letters = [ship.letter for ship in self.seen.fleet.ships] if self.placing else []
        if text.lower() == "q" and text not in letters:
            self.pause("quit")
        elif text.isalnum() and not self._steering.is_echo(text):
            self._take_keys()
            self.hand.letter(text)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        step = self._steering.pad_key(symbol)
        if symbol == key.L and modifiers & key.MOD_CTRL:
            self.refresh()
        elif self.is_handing_over:
            return False
        elif step:
            self._take_keys()
            self.hand.steer(step)
        elif symbol == key.SPACE:
            self._take_keys()
            self.hand.enter()
        else:
            return False
        return True

    def button_commands(self) -> dict[str, Command]:
        if self.is_handing_over:
            return {}
        if self.placing:
            return {"y": Command(pgettext("key does", "All at random"), self.placing.scatter)}
        commands = {"lefttrigger": Command(pgettext("key does", "Coach"), self._toggle_coach)}
        if self.seen.blind:
            commands["righttrigger"] = Command(pgettext("key does", "Fire"), self._fire_marks)
        if self.seen.may_sweep:
            commands["y"] = Command(pgettext("key does", "Sonar"), self._toggle_sonar)
        return commands

    def handle_letter(self, letter: str) -> bool:
        if letter == "q":
            self.pause("quit")
        return letter == "q"

    # What is shown

    def build_table(self) -> Widget:
        if self.placing:
            body, strip = (
                self._harbour(self.placing),
                placing_strip(self.placing, self.window.using_keys),
            )
        else:
            body, strip = self._battle(), self._strip()
        return Column(Column(body.growing(), pad=GAP).growing(), self.footer(strip), gap=0)

    def _harbour(self, placing: Placing) -> Widget:
        seen, area = self.seen, self.window.area
        self._own_sea = SeaView(seen.sea, placing.paint)
        title = commentary.sea_title(self.table, seen.seat)
        heading = Row(Label(title, HEADING, lines=1).growing(), *self.help_and_pause(), gap=4)
        note = (
            _("Ships may touch.")
            if seen.sea.close_pack
            else _("Ships may not touch, even at a corner.")
        )
        side = dock(placing, heading, note, self.is_compact).sized(min(410, area.width * 0.44))
        return Row(Board(self._own_sea, placing, self._typed), side, align="fill")

    @property
    def _firing(self) -> Seat | None:
        if isinstance(self.animation, Flight):
            return self.animation.shot.seat
        return None if self.animation or self.seas.shown.outcome else self.seas.shown.turn

    def _battle(self) -> Widget:
        seas, firing = self.seas, self._firing
        shown, side = seas.shown, seas.side
        tools = Tools(self._fire_marks, self._toggle_sonar, self._toggle_coach, self.coached[side])
        heading = battle_heading(self, shown, firing, side, self._gunner, self._may_fire, tools)
        odds = self.coached[side] and self.seen.assisted[side] and not shown.outcome
        both = seas.build(
            lambda view: Board(view, self.hand, self._typed), firing, odds, self.is_compact
        )
        return Column(heading, both.growing(), gap=6)

    def _strip(self) -> Strip:
        hints = commentary.firing_keys(
            self.seen, self.animation is not None, bool(self.table.humans)
        )
        if self.hand.refusal:
            return Strip(self.hand.refusal, hints, "danger")
        if self._may_fire and self._gunner.is_sweeping:
            return Strip(_("Pick nine squares. The sonar counts those that hide a ship."), hints)
        if self._may_fire:
            marked = len(self._gunner.marks)
            return Strip(commentary.firing_prompt(self.seen, self.seas.shots, marked), hints)
        if isinstance(self.animation, CoinToss):
            return Strip(_("A coin decides who starts."), hints)
        if self.animation and self.animation.landed:
            return Strip(commentary.volley_words(self.seen, self.animation.shots), hints)
        if self.seen.deploying:
            return Strip(_("The enemy is placing ships…"), hints)
        if self.seen.turn not in (None, *self.table.humans) and not self.animation:
            name = commentary.side_name(self.table, self.seen.turn or 0)
            return Strip(_("{name} is thinking…", name=name), hints[1:], verbatim=True)
        return Strip(_("Shell away!") if self._firing == self.seas.side else _("Incoming!"), hints)

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def paint_live(self, canvas: Canvas) -> None:
        if self.is_handing_over:
            return
        hand, enemy = self.hand, 1 - self.seas.side
        if isinstance(hand, Placing):
            hand.paint_live(canvas, self._own_sea.grid)
        else:
            hand.paint_live(
                canvas, self.seas.grids[enemy], self.seas.shown.charts[enemy], self._may_fire
            )
        self._aftermath.paint(canvas)
        if self.animation:
            self.animation.paint(canvas)
