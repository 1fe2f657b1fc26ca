"""The part of the battle screen that follows the match: whose order is due, and what plays."""

from collections.abc import Sequence

from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.content.checks.variable_ranges import variables_read_in
from spacewar_arcade.games.spacewar.drawing.animation.playback import Playback
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sketches import landings_in
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle import (
    boss,
    story,
)
from spacewar_arcade.games.spacewar.views.battle.board import FieldCursor
from spacewar_arcade.games.spacewar.views.battle.painter import FieldPainter
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.views.battle.story import (
    Storyteller,
)
from spacewar_arcade.games.spacewar.wording.damage_log import LogLine, turn_log
from spacewar_arcade.games.spacewar.wording.labels import ONE_RACE
from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.view import THINKING_TIME, MatchView

_HURRIED_THINKING_TIME = 0.05  # Bots get this many seconds a frame when a battle is skipped.
_EARLY_LOOKING_TIME = 0.002  # The dangers get this many while a turn is being watched.


def music_of(seen: Observation) -> str | None:
    music = seen.mission.music if seen.mission else None
    return seen.theme.music if music is None else music


def _variables_in_play(seen: Observation) -> set[str]:
    """Returns the mission's own variables, and those that a condition or a count reads."""
    read = {name for _keys, name in variables_read_in((seen.theme, seen.mission))}
    return read.union(seen.mission.variables) if seen.mission else read


class BattleBase(MatchView[Order, Turn, Observation]):
    is_simultaneous = True

    def __init__(self, flow: MatchFlow[Order, Turn, Observation]) -> None:
        super().__init__(flow)
        self.planning: Planning | None = None
        self.cursor = FieldCursor()
        self.inspected: int | None = None
        self.is_hurrying = False
        self._planners: dict[int, Planner] = {}  # the latest of each ship, by seat
        # The log of one turn is kept, since it is asked for at every rebuild.
        self._cached_log: tuple[Turn, list[LogLine]] | None = None
        self._run_until_turn = 0  # the turn up to which a battle goes on with no human left in it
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
        self.variables_in_play = _variables_in_play(self.seen)
        self._seen_before = self.seen  # as it was before the turn that is being played back
        self._orders_given: dict[int, Order] = {}  # the latest at this screen, by seat
        if self.seen.teams_called_off and self.seen.turn == 1:
            self.window.notices.add(ONE_RACE)

    def follow_table(self, was_handing_over: bool = False) -> None:
        if not self._has_only_secret_orders():
            super().follow_table(was_handing_over)

    def _has_only_secret_orders(self) -> bool:
        """Whether the only news is orders that the player cannot see."""
        table = self.table
        if table.outcome or table.has_jumped or table.awaited != self._awaited:
            return False
        # A bar of seats tells who has given an order.
        return table.observe() == self.seen and self.flow.above(self) is None

    def table_changed(self) -> None:
        self._seen_before = self.seen
        self._look_again()
        self._may_have_scene = True
        if self.table.has_jumped and self.seen.turn != self._seen_before.turn:
            self._storyteller = Storyteller(self.seen)

    def _look_again(self) -> None:
        """Takes a new Observation, and begins or goes on with the plan of the ship that is due."""
        seat_before = self.seen.seat
        self._awaited = self.table.awaited
        self.seen = self.table.observe()
        seen = self.seen
        me = seen.me
        self._painter = FieldPainter(seen)
        self.cursor.plan = None
        if self.inspected is not None and self.inspected >= len(seen.ships):
            self.inspected = None  # A replay has gone back to before that ship was spawned.
        if seen.seat != seat_before:
            self.inspected = None
            self.cursor.place = None
            self._cached_log = None
        if seen.seat not in self.table.awaited or me is None:
            self.planning = None
            return
        planner = self._planners.get(me.seat)
        if planner and planner.seen.turn == seen.turn:
            planner.learn(seen)
        else:
            planner = Planner(seen, self._first_action(planner))
            self._planners[me.seat] = planner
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

    def _first_action(self, last_planner: Planner | None) -> str:
        """Returns the action that starts a turn selected: last turn's, or the mission's first."""
        mission = self.seen.mission
        if last_planner:
            return last_planner.own_draft.chosen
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
        if before.turn != turn.number:
            return Playback(self.window, self.seen, turn, lambda: self.chart)
        landings = landings_in(before, turn, self._orders_given)
        return Playback(self.window, self.seen, turn, lambda: self.chart, before.ground, landings)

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
            arrivals = boss.newly_arrived(self.seen, self.table.history())
            if ship := next((one for one in arrivals if one.seat not in self._announced), None):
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
            planning.look_ahead(seconds)
        elif self.planning and self.animation:
            self.planning.survey_early(_EARLY_LOOKING_TIME)
        # Bots that are still thinking come first, unless the player is waiting for an aim.
        if planning and (planning.is_awaiting_aim or not self.table.is_due):
            planning.advance(self.thinking_time)
        super().advance(seconds)

    def bots_may_move(self) -> bool:
        return not self.is_out or self.is_hurrying or self.seen.turn < self._run_until_turn

    def refuse(self, reason: Message) -> None:
        if self.planning:
            self.planning.refuse(reason)
        else:
            self.window.notices.add(reason)

    @property
    def chart(self) -> FieldChart:
        raise NotImplementedError

    @property
    def _active_planning(self) -> Planning | None:
        return None if self.animation or self.is_handing_over else self.planning

    @property
    def playback(self) -> Playback | None:
        return self.animation if isinstance(self.animation, Playback) else None

    def run_one_turn(self) -> None:
        self._run_until_turn = self.seen.turn + 1

    def hurry(self) -> None:
        self.is_hurrying = not self.is_hurrying
        self.thinking_time = _HURRIED_THINKING_TIME if self.is_hurrying else THINKING_TIME
        self.refresh()

    def log_lines(self, turn: Turn) -> list[LogLine]:
        if self._cached_log:
            described_turn, lines = self._cached_log
            if described_turn == turn:
                return lines
        lines = turn_log(self.seen, turn)
        self._cached_log = turn, lines
        return lines

    def _due_remark(self) -> SceneLine | None:
        turns = self.table.history()
        if not self.playback:
            return self._storyteller.remark(self.seen, turns, self.seen.turn)
        if self.table.humans:
            return None
        # Nobody gives orders in a replay, so a remark is read while the next turn runs.
        return self._storyteller.remark(self.seen, turns, self.playback.turn.number)
