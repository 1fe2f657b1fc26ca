"""What the player has achieved, worked out from the stored results."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.final_hope.content.levels import missions_in
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.rules.attempt import Trail
from spacewar_arcade.games.final_hope.rules.level import MEDALS, Level, Medal
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import Score
from spacewar_arcade.storage.scores import Result, Scores

TOP = 10


def medal_of(result: Result) -> Medal | None:
    return next((medal for medal in MEDALS if result.detail.get("medal") == medal), None)


class Progress:
    """It remembers this sitting's results too, so that levels open even on a read-only disk."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        self._results: dict[str, list[Result]] = {}
        for result in scores.results(INFO.id):
            self._results.setdefault(result.variant, []).append(result)

    def _best_first(self, level_id: str) -> list[Result]:
        return sorted(self._results.get(level_id, ()), key=lambda result: -result.points)

    def top(self, level_id: str) -> Sequence[Result]:
        return self._best_first(level_id)[:TOP]

    def is_finished(self, level_id: str) -> bool:
        return level_id in self._results

    def medal(self, level_id: str) -> Medal | None:
        won = set(map(medal_of, self._results.get(level_id, ())))
        return next((medal for medal in MEDALS if medal in won), None)

    def is_open(self, shelf: Shelf[Level], level_id: str) -> bool:
        after = shelf.playable[level_id].after
        return after not in shelf.playable or self.is_finished(after) or self.is_finished(level_id)

    def next_mission(self, shelf: Shelf[Level]) -> str | None:
        waiting = (id for id in missions_in(shelf) if not self.is_finished(id))
        return next((id for id in waiting if self.is_open(shelf, id)), None)

    def _best_on(self, site: "Site") -> Result | None:
        results = self._best_first(site.id)
        return next((one for one in results if one.detail.get("map") == site.fingerprint), None)

    def ghost(self, site: "Site") -> "Trail":
        best = self._best_on(site)
        try:
            return [(int(x), int(y)) for x, y in best.detail["trail"]] if best else ()
        except (KeyError, TypeError, ValueError, OverflowError):
            return ()

    def record(self, site: "Site", score: "Score", trail: "Trail", initials: str) -> Result:
        """Only a best run keeps its trail."""
        detail: dict[str, object] = {
            "map": site.fingerprint,
            "seconds_left": score.seconds.amount,
            "spare": score.spare.amount,
            "medal": score.medal,
        }
        if (best := self._best_on(site)) is None or score.total > best.points:
            detail["trail"] = trail
        match_id, today = secrets.token_hex(16), date.today()
        result = Result(
            match_id, 0, INFO.id, site.id, score.total, True, today, initials, detail=detail
        )
        self._scores.record([result])
        self._results.setdefault(site.id, []).append(result)
        return result

    def sign(self, result: Result, initials: str) -> None:
        self._scores.sign(result, initials)
        results = self._results[result.variant]
        results[:] = [
            replace(one, name=initials) if one.match_id == result.match_id else one
            for one in results
        ]
