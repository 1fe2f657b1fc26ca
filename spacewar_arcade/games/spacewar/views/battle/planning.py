"""What the player's clicks and keys do to the plan of a turn."""

import time
from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.battle.board import Cursor
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.screen import Screen


class Planning:
    def __init__(self, screen: Screen, planner: Planner, cursor: Cursor) -> None:
        self.planner, self._screen, self._cursor = planner, screen, cursor
        self.refusal: tuple[Message, Hex | None] | None = None

    def _done(self, sound: str | None = "click") -> None:
        self.refusal = None
        if sound:
            self._screen.window.speaker.interface(sound)
        is_ready = self.planner.guessing is None and self.planner.own_draft.step == "ready"
        self._screen.layer.focus_key = "confirm" if is_ready else "board"
        self._screen.refresh()

    def refuse(self, reason: Message, place: Hex | None = None) -> None:
        self.refusal = reason, place
        self._screen.window.speaker.interface("refuse")
        self._screen.refresh()

    def edit(self, change: Callable[[], object]) -> None:
        """From a control, which makes its own sound."""
        change()
        self._done(None)

    def pick(self, place: Hex) -> None:
        if why := self.planner.draft.pick(place):
            self.refuse(why, place)
        else:
            self._done()

    def choose(self, number: int) -> None:
        draft = self.planner.draft
        for action in draft.actions[number : number + 1]:
            if why := draft.why_not(action):
                self.refuse(why)
            else:
                draft.choose(action)
                self._done()

    def next_action(self) -> None:
        draft = self.planner.draft
        usable = [own for own in draft.actions if own != SELF_DESTRUCT and not draft.why_not(own)]
        later = usable[usable.index(draft.chosen) + 1 :] if draft.chosen in usable else []
        self.choose(draft.actions.index([*later, *usable][0]))

    def step_back(self) -> None:
        self.planner.draft.step_back()
        self._done()

    def next_enemy(self) -> None:
        """One that is being aimed at is pointed at too."""
        planner, enemies = self.planner, self.planner.enemies
        if planner.focus is None:
            self.refuse(msg("No enemy is in sight."))
            return
        is_known = planner.guessing is not None or self._cursor.place == planner.place_of_focus
        planner.focus = enemies[(enemies.index(planner.focus) + is_known) % len(enemies)]
        if planner.guessing is not None:
            planner.guess_at(planner.focus)
        self._cursor.place = planner.place_of_focus
        self._done("move")
        self._screen.layer.focus_key = "board"

    def think_ahead(self, seconds: float) -> None:
        """While a target is being chosen, so that asking for the best need not hold the window."""
        planner, deadline = self.planner, time.perf_counter() + seconds
        while planner.own_draft.target is None and planner.prepare_aims():
            self._screen.window.wake()
            if time.perf_counter() > deadline:
                break

    def next_aim(self) -> None:
        planner, own = self.planner, self.planner.own_draft
        aims, first = planner.best_aims(), planner.focus
        for planner.focus in () if aims else (*planner.enemies, first):  # noqa: B020
            if aims := planner.best_aims():
                break
        if why := planner.why_no_aims or (
            None if aims else msg("On this course, that weapon can hit no enemy.")
        ):
            self.refuse(why)
            return
        aim = aims[(aims.index(own.target) + 1) % len(aims) if own.target in aims else 0]
        own.aim_again()
        self._cursor.place, planner.guessing = aim, None
        self.pick(aim)

    def toggle_rehearsal(self) -> None:
        planner = self.planner
        planner.end_rehearsal() if planner.is_rehearsing else planner.guess_at(planner.focus)
        self._done()

    def grab(self, place: Hex) -> Callable[[Hex], None] | None:
        seat = self.planner.ghost_at(place)
        return None if seat is None else partial(self._carry, seat)

    def _carry(self, seat: int, place: Hex) -> None:
        self.planner.guess_at(seat)
        if (draft := self.planner.draft).can_reach(place):
            draft.move_again()
            draft.pick(place)
        self._done(None)

    def scrub(self, percent: int) -> None:
        self.planner.share = percent / 100
        self._screen.window.redraw()
