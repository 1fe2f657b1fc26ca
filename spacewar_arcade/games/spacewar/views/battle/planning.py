"""What the player's clicks and keys do to the plan of a turn."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spacewar_arcade.games.spacewar.drawing.danger.choice import NO_MARKS, DangerMarks, choose_marks
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.preview import Danger, PlanId, Preview
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, neighbours
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.board import FieldCursor
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.match.view import MatchView

# A preview that is not ready keeps the last one on screen for this many seconds, against flicker.
_PATIENCE = 0.15
_LOOKING_TIME = 0.002  # The preview and the dangers share this many seconds of each update.
_SPARE_TIME = 0.01  # They get this many more of one that has nothing to draw.
_BLINK = 0.45  # The part of a shield bar that will be lost is lit, and then dim, for this long.


class OrderRefusal(NamedTuple):
    reason: Message
    place: Hex | None  # The hex that was picked, if that is what was refused.


class Planning:
    """Applies the player's input to a `Planner`, with its sounds, focus and refusals."""

    def __init__(self, screen: MatchView, planner: Planner, cursor: FieldCursor) -> None:
        self.planner = planner
        self._screen = screen
        self._cursor = cursor
        self.refusal: OrderRefusal | None = None
        # Best aim has been asked for, and the search for it has not finished.
        self.is_awaiting_aim = False
        self.preview: Preview | None = None  # of the order as it is pointed at
        self._waited = 0.0  # The next preview has taken this many seconds so far.
        self._is_panel_behind = False
        self._age = 0.0
        self._marks = NO_MARKS
        self._dangers_of_marks: dict[Hex, Danger | None] = {}
        self._shown_marks = NO_MARKS
        self._moves_by_action: dict[str, list[Order]] = {}

    @property
    def pointed(self) -> Hex | None:
        """The hex under the cursor, unless the keyboard has gone on to another control."""
        screen = self._screen
        is_on_board = screen.layer.focus_key == "board" or not screen.window.using_keys
        return self._cursor.place if is_on_board else None

    @property
    def singled_out(self) -> PlanId | None:
        return self._cursor.plan

    @property
    def is_lit(self) -> bool:
        return self._screen.window.reduced_motion or self._age // _BLINK % 2 == 0

    @property
    def offers_best_aim(self) -> bool:
        return bool(self.planner.secretive_enemies) and is_shown(self.planner.seen, "best-aim")

    @property
    def may_ask_for_aims(self) -> bool:
        """Whether Best aim works. With hints off its button stays, to say why not."""
        return self.offers_best_aim and not self._screen.why_no_hints

    @property
    def why_no_aims(self) -> Message | None:
        return self._screen.why_no_hints or self.planner.why_no_aims

    @property
    def actions(self) -> list[str]:
        """The main row of actions. Self-destruct is there only if it is chosen, or asked for."""
        draft = self.planner.draft
        mission = draft.seen.mission
        if draft.chosen == SELF_DESTRUCT or (mission and SELF_DESTRUCT in mission.actions):
            return draft.actions
        return [action for action in draft.actions if action != SELF_DESTRUCT]

    def _surveyed_moves(self) -> list[Order]:
        planner = self.planner
        draft = planner.draft
        if planner.is_rehearsing or draft.step != "move" or not is_shown(draft.seen, "danger"):
            return []
        if draft.chosen not in self._moves_by_action:
            self._moves_by_action[draft.chosen] = planner.moves()
        return self._moves_by_action[draft.chosen]

    def dangers(self) -> dict[Hex, Danger | None]:
        """Returns what is known so far of the hexes within reach, while a move is being chosen."""
        return self.planner.previews.dangers(self._surveyed_moves())

    @property
    def is_threatened(self) -> bool:
        """Whether any enemy shows what it will do."""
        seen = self.planner.seen
        return any(possible_orders(seen, ship) for ship in seen.enemies)

    @property
    def danger_marks(self) -> DangerMarks:
        dangers = self.dangers()
        if dangers != self._dangers_of_marks:
            seat = self.planner.draft.ship.seat
            self._marks = choose_marks(dangers, self.is_threatened, seat)
            self._dangers_of_marks = dangers
        return self._marks

    def _orders_beside_pointer(self) -> list[Order]:
        """Returns the orders for the hexes around the pointer, if their previews would be slow."""
        planner = self.planner
        place = self.pointed
        if not place or all(len(ship.plans) <= 1 for ship in planner.seen.ships):
            return []
        beside = [each for each in neighbours(place) if each in planner.seen.field.centres]
        return [order for each in beside if (order := planner.order_with(each))]

    def survey_early(self, seconds: float) -> None:
        """Works on the dangers before the player can act, so that they are there at once."""
        self.planner.previews.survey(self._surveyed_moves(), seconds)

    def _work_for(self, seconds: float) -> bool:
        """Works on the preview, the dangers and the next previews. Returns whether all is done."""
        previews = self.planner.previews
        deadline = time.perf_counter() + seconds
        # A rough preview shares its time with the dangers, or else those would be long in coming.
        is_rough = self.preview is not None and self.preview.is_rough
        own_time = seconds / 2 if is_rough else seconds
        preview = previews.preview(self.planner.order_with(self.pointed), own_time)
        if preview is None:
            return False
        is_surveyed = previews.survey(self._surveyed_moves(), deadline - time.perf_counter())
        if preview.is_rough or preview is not self.preview or not is_surveyed:
            return False
        return previews.prepare(self._orders_beside_pointer(), deadline - time.perf_counter())

    def _take_new_preview(self, elapsed: float) -> bool:
        """Takes the preview that has become ready since the last update, if there is one."""
        planner = self.planner
        preview = planner.previews.preview(planner.order_with(self.pointed), seconds=0)
        self._waited = 0 if preview else self._waited + elapsed
        if preview is self.preview or not (preview or self._waited > _PATIENCE):
            return False
        self.preview = preview
        self._screen.window.redraw()
        return True

    def _show_news(self, elapsed: float) -> bool:
        """Shows a new preview on the field, and in the panel a frame later. Returns if it did.

        Each takes most of a frame, and both at once would make the pointer's hex stutter.
        """
        if self._is_panel_behind:
            self._is_panel_behind = False
            self._screen.refresh()
            return True
        self._is_panel_behind = self._take_new_preview(elapsed)
        return self._is_panel_behind

    def look_ahead(self, elapsed: float) -> None:
        """Works a little on the preview and the dangers, and shows what has come of it."""
        window = self._screen.window
        if self.planner.is_rehearsing or not is_shown(self.planner.seen, "danger"):
            return
        was_lit = self.is_lit
        self._age += elapsed
        is_done = False
        if not self._show_news(elapsed):
            is_done = self._work_for(_LOOKING_TIME)
        is_blinking = self.preview and self.preview.losses and self.is_lit != was_lit
        marks = self.danger_marks
        if marks.subject != self._shown_marks.subject:
            self._screen.refresh()  # The strip says what the marks mean.
        elif is_blinking or marks != self._shown_marks:
            window.redraw()
        self._shown_marks = marks
        if not is_done:
            window.wake()
            if not window.is_frame_due:  # What comes of this is shown by the next update.
                self._work_for(_SPARE_TIME)

    def _show_change(self, sound: str | None = "click") -> None:
        """Shows a change of the plan, and moves the focus to where the player acts next."""
        self.refusal = None
        self.is_awaiting_aim = False
        if sound:
            self._screen.window.speaker.interface(sound)
        is_ready = self.planner.guessing is None and self.planner.own_draft.step == "ready"
        self._screen.layer.focus_key = "confirm" if is_ready else "board"
        self._screen.refresh()

    def refuse(self, reason: Message, place: Hex | None = None) -> None:
        self.refusal = OrderRefusal(reason, place)
        self.is_awaiting_aim = False
        self._screen.window.speaker.interface("refuse")
        self._screen.window.narrator.announce(reason)
        self._screen.refresh()

    def edit(self, change: Callable[[], object], keeps_focus: bool = False) -> None:
        """Makes a change that comes from a control, which plays its own sound."""
        change()
        if keeps_focus:
            self._screen.refresh()
        else:
            self._show_change(sound=None)

    def pick(self, place: Hex) -> None:
        if why := self.planner.draft.pick(place):
            self.refuse(why, place)
        else:
            self._show_change()

    def choose(self, index: int) -> None:
        draft = self.planner.draft
        if index >= len(self.actions):
            return
        action = self.actions[index]
        if why := draft.why_not(action):
            self.refuse(why)
        else:
            draft.choose(action)
            self._show_change()

    def next_action(self) -> None:
        draft = self.planner.draft
        usable = [
            action
            for action in draft.actions
            if action != SELF_DESTRUCT and not draft.why_not(action)
        ]
        following = usable[0]
        if draft.chosen in usable:
            following = usable[(usable.index(draft.chosen) + 1) % len(usable)]
        self.choose(self.actions.index(following))

    def step_back(self) -> None:
        self.planner.draft.step_back()
        self._show_change()

    def next_enemy(self) -> None:
        """Points at the enemy in focus, or at the next one if the cursor is there already."""
        planner = self.planner
        enemies = self.planner.enemies
        if planner.focus is None:
            self.refuse(msg("No enemy is in sight."))
            return
        if planner.guessing is not None or self._cursor.place == planner.place_of_focus:
            planner.focus = enemies[(enemies.index(planner.focus) + 1) % len(enemies)]
        if planner.guessing is not None:
            planner.guess_at(planner.focus)
        self._cursor.place = planner.place_of_focus
        self._cursor.wants_view = True
        self._show_change("move")
        self._screen.layer.focus_key = "board"

    def advance(self, seconds: float) -> None:
        """Looks for the best aims while a target is being chosen, before they are asked for."""
        planner = self.planner
        if self._screen.why_no_hints:
            return
        if self.is_awaiting_aim:
            self._take_next_aim(seconds)
        elif self.offers_best_aim and planner.own_draft.target is None:
            aims = planner.best_aims(planner.secretive_enemies[0], seconds)
            if aims is None:
                self._screen.window.wake()

    def next_aim(self) -> None:
        """Aims at the next of the best targets, now or as soon as they are known."""
        self.is_awaiting_aim = True
        self._take_next_aim(seconds=0)

    def _take_next_aim(self, seconds: float) -> None:
        planner = self.planner
        if why := self.why_no_aims:
            self.refuse(why)
            return
        # If the enemy in focus cannot be hit, the first one that can takes the focus.
        for enemy in planner.secretive_enemies:
            aims = planner.best_aims(enemy, seconds)
            if aims is None:
                self._screen.window.wake()
                return
            if aims:
                planner.focus = enemy
                self._aim_at_next_of(aims)
                return
        self.refuse(msg("On this course, that weapon can hit no enemy safely."))

    def _aim_at_next_of(self, aims: list[Hex]) -> None:
        draft = self.planner.own_draft
        aim = aims[0]
        if draft.target in aims:
            aim = aims[(aims.index(draft.target) + 1) % len(aims)]
        draft.aim_again()
        self._cursor.place = aim
        self._cursor.wants_view = True
        self.planner.guessing = None
        self.pick(aim)

    def toggle_rehearsal(self) -> None:
        if self.planner.is_rehearsing:
            self.planner.end_rehearsal()
        else:
            self.planner.guess_at(self.planner.focus)
        self._show_change()

    def grab(self, place: Hex) -> Callable[[Hex], None] | None:
        """Returns what a drag from that hex does with each hex that it comes to, if anything."""
        if not is_shown(self.planner.seen, "rehearse"):
            return None
        seat = self.planner.ghost_at(place)
        return None if seat is None else partial(self._carry, seat)

    def _carry(self, seat: int, place: Hex) -> None:
        self.planner.guess_at(seat)
        draft = self.planner.draft
        if draft.can_reach(place):
            draft.move_again()
            draft.pick(place)
        self._show_change(sound=None)

    def scrub(self, percent: int) -> None:
        self.planner.rehearsed_share = percent / 100
        self._screen.window.redraw()
