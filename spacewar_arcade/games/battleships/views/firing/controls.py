"""Turns what the player does on the enemy's sea into moves: shots, the sonar and the coach."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.battleships.drawing.shot_animation import (
    ShotAnimation,
)
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.moves import (
    Consult,
    Event,
    Fire,
    Move,
    Sonar,
    Volley,
)
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell
from spacewar_arcade.games.battleships.rules.typed_move import read_shots, read_sweep
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.firing.aiming import Aiming
from spacewar_arcade.games.battleships.views.firing.seas import ShownSeas
from spacewar_arcade.i18n import Message, _, msg, nmsg, pgettext
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.keys import Command
from spacewar_arcade.ui.match.typed_move import TypedMoveDialog
from spacewar_arcade.ui.match.view import MatchView


class FiringControls:
    def __init__(self, view: MatchView[Move, Event, Observation], seas: ShownSeas) -> None:
        self._view = view
        self._seas = seas
        # This says for each seat whether its player wants to see the coach's odds.
        self._wants_odds = [bool(view.table.humans) and called for called in view.seen.assisted]
        commands = {"c": self.toggle_coach, "f": self.fire_marks, "s": self.toggle_sonar}
        self._aiming_by_seat = [
            Aiming(view, view.seen.sea, self._on_square, commands) for _seat in range(2)
        ]

    @property
    def aiming(self) -> Aiming:
        """Returns the cursor and the marks of whoever sits at the screen."""
        return self._aiming_by_seat[self._seas.side]

    @property
    def wants_odds(self) -> bool:
        return self._wants_odds[self._seas.side]

    @property
    def _has_the_turn(self) -> bool:
        seen = self._view.seen
        return seen.turn == seen.seat and seen.seat in self._view.table.awaited

    @property
    def may_fire(self) -> bool:
        return self._has_the_turn and not self._view.animation

    @property
    def fires_again(self) -> bool:
        """Says whether the shot in the air is this player's, and another is to follow it."""
        animation = self._view.animation
        if not isinstance(animation, ShotAnimation):
            return False
        return animation.shot.seat == self._view.seen.seat and self._has_the_turn

    def call_coach_if_wanted(self) -> None:
        """Calling the coach is a move, so it has to wait for the player's turn."""
        if self.may_fire and self.wants_odds and not self._view.seen.assisted[self._seas.side]:
            self._view.play(Consult())

    def _points_at_own_sea(self) -> bool:
        pointer = self._view.window.pointer
        return bool(pointer and self._seas.grids[self._seas.side].cell_at(*pointer))

    def _on_square(self, cell: Cell | None) -> bool:
        """Handles a press on a square, or beside the sea. Returns whether it did anything."""
        view = self._view
        if view.animation:
            # The press skips the animation. In a run of shots it is also the next shot.
            fires_again = self.fires_again
            view.end_animation()
            if fires_again and cell and view.seen.charts[1 - view.seen.seat].at(cell) == Mark.OPEN:
                self._on_square(cell)
            return True
        if not self.may_fire:
            return False
        if cell:
            self.aiming.refusal = None
            view.layer.focus_key = "board"
            self._pick(cell)
            return True
        if self._points_at_own_sea() and not view.seen.daily:
            view.refuse(msg("That is your own sea. Fire at the one on the right."))
            return True
        return False

    def _pick(self, cell: Cell) -> None:
        """Sweeps at the square, fires at it, or marks it for a blind salvo."""
        view = self._view
        aiming = self.aiming
        if aiming.is_sweeping:
            aiming.is_sweeping = False
            aiming.marks = []
            view.play(Sonar(cell))
        elif not view.seen.blind:
            view.play(Fire(cell))
        elif why := aiming.toggle_mark(view.seen.target, cell, view.seen.volley):
            view.refuse(why)
        else:
            view.window.speaker.interface("click")
            marks = spoken.squares_words(aiming.marks)
            prompt = commentary.firing_prompt(view.seen, self._seas.shots, len(aiming.marks))
            view.window.narrator.announce(marks, prompt)
            view.layer.focus_key = "fire" if len(aiming.marks) == view.seen.volley else "board"
            view.refresh()

    def type_move(self) -> None:
        view = self._view
        view.end_animation()
        if not self.may_fire:
            view.refuse(msg("Wait for your turn."))
            return
        seen = view.seen
        read: Callable[[str], Move] = partial(read_shots, seen=seen)
        explanation = msg("A square is a letter and a number, such as B3.")
        if self.aiming.is_sweeping:
            read = partial(read_sweep, seen=seen)
            explanation = msg("Type the square in the middle of the sweep, such as B3.")
        elif seen.blind:
            explanation = nmsg(
                "Type {count} square, such as B3.",
                "Type {count} squares, such as B3 C1.",
                seen.volley,
            )
        view.open(TypedMoveDialog(explanation, read, self._play_typed))

    def _play_typed(self, move: Move) -> None:
        aiming = self.aiming
        aiming.refusal = None
        aiming.is_sweeping = False
        aiming.marks = []
        if isinstance(move, Fire | Sonar):
            aiming.point_at(move.cell)
        self._view.play(move)

    def fire_marks(self) -> None:
        view = self._view
        if not (self.may_fire and view.seen.blind):
            return
        marks = tuple(self.aiming.marks)
        if len(marks) == view.seen.volley:  # Fewer will be refused, and then they stay marked.
            self.aiming.marks = []
        view.layer.focus_key = "board"
        view.play(Volley(marks))

    def toggle_sonar(self) -> None:
        view = self._view
        if not self.may_fire:
            return
        if view.seen.may_sweep:
            self.aiming.is_sweeping = not self.aiming.is_sweeping
            if self.aiming.is_sweeping:
                prompt = _("Pick nine squares. The sonar counts those that hide a ship.")
            else:
                prompt = _("Pick a square to fire at.")
            view.window.narrator.announce(prompt)
            view.layer.focus_key = "board"
            view.refresh()
        elif view.seen.sonar:
            view.refuse(msg("You have no sonar sweep left."))

    @property
    def why_no_coach(self) -> Message | None:
        return self._view.why_no_hints

    def toggle_coach(self) -> None:
        """Shows or hides the odds. The first time it asks, since the game is then assisted."""
        view = self._view
        if not view.table.humans:
            return
        if why := self.why_no_coach:
            view.refuse(why)
            return
        side = self._seas.side

        def switch() -> None:
            self._wants_odds[side] = not self._wants_odds[side]
            view.refresh()

        view.layer.focus_key = "board"
        if self._wants_odds[side] or view.seen.assisted[side]:
            switch()
            return
        text = msg(
            "The coach shows the chance of a hit on each square, in percent. This game will be "
            "marked as assisted, and cannot set a record."
        )
        view.open(
            Question(msg("Call the coach?"), text, msg("Show the odds"), switch, harmless=True)
        )

    def button_commands(self) -> dict[str, Command]:
        commands = {}
        if not self.why_no_coach:
            commands["lefttrigger"] = Command(pgettext("key does", "Coach"), self.toggle_coach)
        if self._view.seen.blind:
            commands["righttrigger"] = Command(pgettext("key does", "Fire"), self.fire_marks)
        if self._view.seen.may_sweep:
            commands["y"] = Command(pgettext("key does", "Sonar"), self.toggle_sonar)
        return commands
