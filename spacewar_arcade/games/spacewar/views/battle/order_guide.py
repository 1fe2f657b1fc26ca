"""Talks a player who listens through an order, and steps through its destinations and targets."""

from typing import NamedTuple

from spacewar_arcade.engine.background import Job, Steps, in_slices
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.shortlist import foreseen, shortlist
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.pending_order import OrderStep
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle import hints
from spacewar_arcade.games.spacewar.views.battle.board import FieldCursor
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from spacewar_arcade.games.spacewar.wording.field_words import order_words, way_to
from spacewar_arcade.games.spacewar.wording.labels import action_name, labelled, out_of, ship_name
from spacewar_arcade.games.spacewar.wording.preview_words import caveats, preview_in_brief
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.match.view import MatchView

_WORKING_TIME = 0.03  # The player is waiting for the words, so they get this much of each frame.


class _Question(NamedTuple):
    """What the player is choosing. Each question has its own list of hexes."""

    seat: int
    step: OrderStep
    action: str
    destination: Hex | None  # It is None while it is being chosen.
    target: Hex | None
    is_rehearsal: bool


class OrderGuide:
    def __init__(self, screen: MatchView, planning: Planning, cursor: FieldCursor) -> None:
        self.planning = planning
        self._screen = screen
        self._cursor = cursor
        self._planner = planning.planner
        self._seen = planning.planner.seen
        self._known_forecaster: Forecaster | None = None
        self._last_question: _Question | None = None
        self._lists: dict[_Question, list[Hex]] = {}
        self._places_in_list: dict[_Question, int] = {}  # Going back a step goes on from there.
        self._steps_due = 0
        self._last_outcome: list[object] = []  # It is what was said of the hex before.
        self._speech_job: Job[list[object]] | None = None

    @property
    def _question(self) -> _Question:
        draft = self._planner.draft
        seat = draft.ship.seat
        is_rehearsal = self._planner.is_rehearsing
        if draft.step == "move":
            return _Question(seat, "move", draft.chosen, None, None, is_rehearsal)
        return _Question(
            seat, draft.step, draft.action, draft.destination, draft.target, is_rehearsal
        )

    @property
    def _forecaster(self) -> Forecaster | None:
        """Returns what makes the previews, or None where the screen shows no preview."""
        if self._planner.is_rehearsing or not is_shown(self._seen, "danger"):
            return None
        if self._known_forecaster is None:
            self._known_forecaster = Forecaster(self._seen, self._planner.own_draft.ship.seat)
        return self._known_forecaster

    def _follow_the_draft(self) -> None:
        if self._planner.seen is not self._seen:  # Another ship's order has become known.
            self._seen = self._planner.seen
            self._known_forecaster = None
            self._lists.clear()
        if self._question != self._last_question:
            self._last_question = self._question
            self._steps_due = 0
            self._last_outcome = []
            self._speech_job = in_slices(self._what_is_due())

    def advance(self) -> None:
        self._follow_the_draft()
        if self._speech_job is None:
            return
        window = self._screen.window
        window.wake()
        if self._speech_job.advance(_WORKING_TIME):
            window.narrator.announce(*self._speech_job.result)
            self._speech_job = None

    def step(self, by: int) -> None:
        """Goes on to the next hex of the list, or with -1 back to the one before."""
        draft = self._planner.draft
        if draft.step == "ready":
            draft.step_back()
            self._screen.refresh()
        self._follow_the_draft()
        is_under_way = self._steps_due != 0 and self._speech_job is not None
        self._steps_due += by
        if not is_under_way:
            self._speech_job = in_slices(self._take_steps())
        self._screen.window.wake()

    def _take_steps(self) -> Steps[list[object]]:
        question = self._question
        if question not in self._lists:
            may_use_odds = self.planning.may_ask_for_aims and self._planner.guessing is None
            self._lists[question] = yield from shortlist(
                self._planner, self._forecaster, may_use_odds
            )
        places = self._lists[question]
        steps = self._steps_due
        self._steps_due = 0
        if not places:
            return [_("There is nothing to aim at from there.")]
        start = self._places_in_list.get(question, -1 if steps > 0 else 0)
        index = (start + steps) % len(places)
        self._places_in_list[question] = index
        words = yield from self._what_it_brings(places[index])
        self._point_at(places[index])
        return [out_of(index + 1, len(places)), *words]

    def _point_at(self, place: Hex) -> None:
        self._cursor.place = place
        self._cursor.wants_view = True
        self.planning.refusal = None
        self._screen.layer.focus_key = "board"
        self._screen.refresh()

    def _outcome(self, order: Order, with_doubts: bool) -> Steps[list[object]]:
        seen = self._seen
        words: list[object] = []
        odds = order.target and self._planner.odds(order.destination, order.target)
        if odds and self._planner.guessing is None:
            words.append(hints.odds_text(seen, odds))
        if forecaster := self._forecaster:
            preview = yield from foreseen(forecaster, order)
            words += preview_in_brief(seen, preview)
            if with_doubts:
                words += caveats(seen, preview)
        return words

    def _what_it_brings(self, place: Hex) -> Steps[list[object]]:
        planner = self._planner
        order = planner.order_with(place)
        assert order
        words = yield from self._outcome(order, with_doubts=False)
        is_repeated = len(words) > 1 and words == self._last_outcome
        self._last_outcome = words.copy()
        if is_repeated:
            words = [_("The same outcome.")]
        enemy_place = planner.place_of_focus
        if planner.draft.step == "move" and enemy_place and enemy_place != place:
            assert planner.focus is not None
            enemy = ship_name(self._seen, planner.focus)
            words.append(labelled(enemy, way_to(self._seen, place, enemy_place)))
        return words

    def _what_is_due(self) -> Steps[list[object]]:
        seen = self._seen
        draft = self._planner.draft
        words: list[object] = []
        if self._planner.is_rehearsing:
            words.append(_("If it goes as you guess"))
            words += [line.text for line in turn_log(seen, self._planner.rehearsal)]
        if self._planner.guessing is not None:
            words.append(_("Guess: {ship}", ship=ship_name(seen, draft.ship.seat)))
        if draft.step == "move":
            return [*words, action_name(seen.theme, draft.chosen), _("Choose where to move.")]
        if draft.order is None:
            return [*words, draft.missing]
        words.append(order_words(seen, draft.ship, draft.order))
        return words + (yield from self._outcome(draft.order, with_doubts=True))
