"""Works previews out in slices: first the order that is pointed at, and then the dangers.

Where there are many combinations of plans, a rough answer comes first, and then the whole one.
While the player thinks, it works out those that are likely to be pointed at next.
"""

import time
from collections.abc import Iterable, Sequence

from spacewar_arcade.engine.background import Job, Steps, in_slices
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.preview import Danger, Preview
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

_MOST_FUTURES_KEPT = 3000  # in all previews together. This bounds their memory.


class PreviewQueue:
    """Holds one ship's previews for one Observation. An order of None leaves that ship out."""

    def __init__(self, seen: Observation, seat: int) -> None:
        self._forecaster = Forecaster(seen, seat)
        self._previews: dict[Order | None, Preview] = {}
        self._dangers: dict[Order, Danger] = {}
        self._pointed: tuple[Order | None, Job[None]] | None = None
        self._surveyed: tuple[Order, Job[Preview]] | None = None
        self._prepared: tuple[Order, Job[Preview]] | None = None

    @property
    def _is_full(self) -> bool:
        return sum(len(each.futures) for each in self._previews.values()) >= _MOST_FUTURES_KEPT

    def _keep(self, preview: Preview) -> None:
        """The oldest make room for it."""
        self._previews.pop(preview.order, None)
        while self._is_full:
            del self._previews[next(iter(self._previews))]
        self._previews[preview.order] = preview
        if preview.order and not preview.is_rough:
            self._dangers[preview.order] = preview.danger

    def _is_ready(self, order: Order | None) -> bool:
        return order in self._previews and not self._previews[order].is_rough

    def _work_out(self, order: Order | None) -> Steps[None]:
        while not self._is_ready(order):
            is_new = order not in self._previews
            preview = yield from self._forecaster.preview(order, may_be_rough=is_new)
            self._keep(preview)

    def prepare(self, orders: Iterable[Order], seconds: float) -> bool:
        """Works on their whole previews for up to that long. Returns whether it is done."""
        order = next((order for order in orders if not self._is_ready(order)), None)
        if order is None:
            return True
        if self._prepared is None or self._prepared[0] != order:
            self._prepared = order, in_slices(self._forecaster.preview(order))
        _order, job = self._prepared
        if job.advance(seconds):
            self._keep(job.result)
            self._prepared = None
        return False

    def preview(self, order: Order | None, seconds: float) -> Preview | None:
        """Works on it for up to that long, and returns the best that there is so far."""
        if self._is_ready(order):
            self._pointed = None
            self._previews[order] = self._previews.pop(order)  # It is now the last to make room.
            return self._previews[order]
        if self._pointed is None or self._pointed[0] != order:
            self._pointed = order, in_slices(self._work_out(order))
        _order, job = self._pointed
        job.advance(seconds)
        return self._previews.get(order)

    def _next_to_survey(self, moves: Sequence[Order]) -> Order | None:
        """Takes the safest of the rough previews first, since the player will pick among those."""
        for move in moves:
            if move not in self._dangers:
                return move
        rough = [move for move in moves if self._dangers[move].is_rough]

        def damage_of(move: Order) -> int:
            return sum(span.most for span in self._dangers[move].damage.values())

        return min(rough, key=damage_of, default=None)

    def survey(self, moves: Sequence[Order], seconds: float) -> bool:
        """Works on the dangers of those moves for up to that long. Returns whether it is done."""
        deadline = time.perf_counter() + seconds
        while move := self._next_to_survey(moves):
            if time.perf_counter() >= deadline:
                return False
            if self._surveyed is None or self._surveyed[0] != move:
                is_new = move not in self._dangers
                steps = self._forecaster.preview(move, may_be_rough=is_new)
                self._surveyed = move, in_slices(steps)
            _move, job = self._surveyed
            if job.advance(deadline - time.perf_counter()):
                self._dangers[move] = job.result.danger
                if not (self._is_full or self._is_ready(move)):
                    self._keep(job.result)
                self._surveyed = None
        return True

    def dangers(self, moves: Iterable[Order]) -> dict[Hex, Danger | None]:
        """Returns the moves' dangers by their destinations, with None for those yet to come."""
        return {move.destination: self._dangers.get(move) for move in moves}
