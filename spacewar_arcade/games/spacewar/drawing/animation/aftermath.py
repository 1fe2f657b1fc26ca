"""Plays back what a turn's effects did, one origin after another."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from spacewar_arcade.games.spacewar.consequences import MOVING_VERBS
from spacewar_arcade.games.spacewar.drawing.animation.motion import Motion
from spacewar_arcade.games.spacewar.drawing.animation.timing import Cue
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.statuses import status_colour
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.events import USED_UP, Consequence
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.wording.consequence_words import (
    origin_name,
    status_given,
    variable_change,
)
from spacewar_arcade.ui.render.canvas import XY

# Each origin's effects get this many seconds, or fewer where all would take longer than the most.
_BEAT = 0.6
_MOST_SECONDS = 3


class Aftermath:
    """Makes the cues of consequences, and keeps what they have changed so far."""

    def __init__(
        self,
        motion: Motion,
        ground_before: Ground | None,
        effects: FieldEffects,
        sound: Callable[[str], object],
    ) -> None:
        seen = motion.seen
        turn = motion.turn
        self._motion = motion
        self._seen = seen
        self._theme = seen.theme
        self._effects = effects
        self._sound = sound
        self.spawned_at: set[Hex] = set()
        # These are the hexes that effects change, each with what it is now.
        self.terrain: dict[Hex, Terrain | None] = {}
        for consequence in reversed(turn.consequences):
            if consequence.at and consequence.verb == USED_UP:
                self.terrain[consequence.at] = seen.theme.terrain[consequence.origin.id]
            elif consequence.at and consequence.verb == "terrain":
                old = ground_before.terrain.get(consequence.at) if ground_before else None
                self.terrain[consequence.at] = old

    def cues(self, consequences: Sequence[Consequence], start: float) -> tuple[list[Cue], float]:
        """Returns cues that begin on that tick, and the tick of the last one."""
        timetable = self._theme.rules.turn
        beats = [list(beat) for _origin, beat in groupby(consequences, lambda done: done.origin)]
        seconds = min(_BEAT, _MOST_SECONDS / max(1, len(beats)))
        cues = []
        tick = start
        for index, beat in enumerate(beats):
            tick = start + index * seconds * timetable.ticks / timetable.seconds
            cues.append(Cue(tick, partial(self._show_beat, beat)))
            for consequence in beat:
                if consequence.verb in MOVING_VERBS:
                    self._motion.pushes_begin.setdefault(consequence.seat, tick)
        return cues, tick

    def _show_beat(self, beat: Sequence[Consequence]) -> None:
        # What stands under a ship is always about one origin.
        seats = {seat for done in beat for seat in (done.source, done.seat) if seat is not None}
        self._effects.clear_captions({self._motion.spot_of(seat) for seat in seats})
        for consequence in beat:
            self._show_origin(consequence)
            self._show(consequence)
        sounds = self._theme.sounds
        verbs = {consequence.verb for consequence in beat}
        if "damage" in verbs:
            self._sound(sounds.hit)
        elif verbs & {"repair", "reload", USED_UP}:
            self._sound(sounds.regeneration)
        elif verbs & {"give", "spawn", "terrain"}:
            self._sound(sounds.cloak)

    def _show_origin(self, consequence: Consequence) -> None:
        """Names what did it beside its ship, with a line to the ship that it reaches."""
        name = origin_name(self._theme, consequence.origin)
        source = consequence.source
        if not name or source is None:
            return
        start = self._motion.spot_of(source)
        if start is None:
            return
        self._effects.caption(start, str(name), self._theme.board.ink)
        end = self._motion.spot_of(consequence.seat)
        if end and end != start:
            self._effects.link(start, end, side_colour(self._seen, source))

    def _show(self, consequence: Consequence) -> None:
        verb = consequence.verb
        if verb == "damage":
            self.change_shields(consequence.seat, -consequence.amount)
        elif verb == "repair":
            self.change_shields(consequence.seat, consequence.amount)
        elif consequence.at:
            self._change_hex(consequence, consequence.at)
        elif at := self._motion.spot_of(consequence.seat):
            self._mark_ship(consequence, at)

    def change_shields(self, seat: int, change: int) -> None:
        self._motion.shields[seat] += change
        at = self._motion.spot_of(seat)
        if not (at and change):
            return
        chart = self._motion.chart()
        self._effects.count(seat, at, change)
        if change > 0:
            self._effects.emit("repair", chart, at)
        else:
            self._effects.strike(seat, chart, at, side_colour(self._seen, seat))

    def _change_hex(self, consequence: Consequence, place: Hex) -> None:
        chart = self._motion.chart()
        colour = self._theme.board.jump
        if consequence.verb == "spawn":
            self.spawned_at.add(place)
        else:
            self.terrain[place] = self._theme.terrain.get(consequence.name)
        self._effects.emit("shimmer", chart, chart.centre(place), colour)
        self._effects.wave(chart.centre(place), chart.hex * 0.8, colour)

    def _mark_ship(self, consequence: Consequence, at: XY) -> None:
        board = self._theme.board
        radius = self._motion.chart().hex * 0.8
        verb = consequence.verb
        if verb == "give":
            status = self._theme.abilities[consequence.name]
            name = status_given(self._theme, consequence)
            self._effects.caption(at, f"+ {name}", status_colour(board, status))
            self._effects.wave(at, radius, status_colour(board, status))
        elif verb == "take":
            status = self._theme.abilities[consequence.name]
            self._effects.caption(at, f"− {status.name}", board.ink)
        elif verb in ("reload", "weapons", "learn"):
            self._effects.wave(at, radius, board.aim)
        elif verb in ("set", "add") and (change := variable_change(self._seen, consequence)):
            self._effects.caption(at, str(change), board.aim)
