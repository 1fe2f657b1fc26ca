"""What the player has achieved, worked out from the stored results."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.engine.parts.record import TOP
from spacewar_arcade.games.final_hope.content.levels import acts_in, missions_in
from spacewar_arcade.games.final_hope.info import ACT_PREFIX, INFO, LOSSES_SCORED_AS
from spacewar_arcade.games.final_hope.rules.attempt import Trail
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS, Level, Medal
from spacewar_arcade.games.final_hope.rules.scoring import Score
from spacewar_arcade.storage.scores import Result, Scores


def act_variant(act: int) -> str:
    """Returns the variant under which the timed runs of an act are stored."""
    return f"{ACT_PREFIX}{act}"


def medal_of(result: Result) -> Medal | None:
    for medal in MEDALS:
        if result.detail.get("medal") == medal:
            return medal
    return None


def best_medal(results: Iterable[Result]) -> Medal | None:
    won = {medal_of(result) for result in results}
    for medal in MEDALS:
        if medal in won:
            return medal
    return None


def new_result(variant: str, points: int, assisted: bool, detail: Mapping[str, object]) -> Result:
    return Result(
        match_id=secrets.token_hex(16),
        seat=0,
        game=INFO.id,
        variant=variant,
        points=points,
        won=True,
        day=date.today(),
        assisted=assisted,
        detail=detail,
    )


def _best_first(results: Iterable[Result], assisted: bool) -> list[Result]:
    alike = [result for result in results if result.assisted == assisted]
    return sorted(alike, key=lambda result: -result.points)


def top_of(results: Iterable[Result], assisted: bool) -> Sequence[Result]:
    """Returns the top ten. Results with assists have a list of their own."""
    return _best_first(results, assisted)[:TOP]


class PlayerProgress:
    """Keeps this visit's results in memory too, so that levels open even on a read-only disk."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        # Both are by variant. Only the player's own results open levels and give medals and ghosts.
        self._results: dict[str, list[Result]] = {}
        self._everyones: dict[str, list[Result]] = {}
        for result in scores.everyones_results(INFO.id):
            self._everyones.setdefault(result.variant, []).append(result)
            if result.player_id == scores.player_id:
                self._results.setdefault(result.variant, []).append(result)

    def top(self, variant: str, assisted: bool = False) -> Sequence[Result]:
        """Returns the computer's top ten of a level or a mode."""
        return top_of(self._everyones.get(variant, ()), assisted)

    def own_best(self, variant: str, assisted: bool = False) -> Sequence[Result]:
        """Returns the player's results of a level or a mode, the best first."""
        return _best_first(self._results.get(variant, ()), assisted)

    def has_all_golds(self, shelf: Shelf[Level], act: int | None = None) -> bool:
        """Says whether every level of that act has gold. Without an act, any act will do."""
        for number, level_ids in acts_in(shelf).items():
            is_meant = act is None or act == number
            if is_meant and all(self.medal(level_id) == "gold" for level_id in level_ids):
                return True
        return False

    def is_finished(self, level_id: str) -> bool:
        return level_id in self._results

    def medal(self, level_id: str) -> Medal | None:
        """Returns the best medal that has been won in a level."""
        return best_medal(self._results.get(level_id, ()))

    def is_open(self, shelf: Shelf[Level], level_id: str) -> bool:
        after = shelf.playable[level_id].after
        return after not in shelf.playable or self.is_finished(after) or self.is_finished(level_id)

    def next_mission(self, shelf: Shelf[Level]) -> str | None:
        for level_id in missions_in(shelf):
            if not self.is_finished(level_id) and self.is_open(shelf, level_id):
                return level_id
        return None

    def best_on(self, level_map: LevelMap, assisted: bool = False) -> Result | None:
        """Returns the best result on this very version of the level's map."""
        for result in self.own_best(level_map.id, assisted):
            if result.detail.get("map") == level_map.fingerprint:
                return result
        return None

    def ghost(self, level_map: LevelMap, assisted: bool = False) -> Trail:
        """Returns the trail of the best run, which is empty if it is missing or damaged."""
        best = self.best_on(level_map, assisted)
        if best is None:
            return ()
        try:
            return [(int(x), int(y)) for x, y in best.detail["trail"]]
        except (KeyError, TypeError, ValueError, OverflowError):
            return ()

    def record(
        self, level_map: LevelMap, score: Score, trail: Trail, assisted: bool = False
    ) -> Result:
        """Stores a won level.

        Only a best run keeps its trail, and an assisted one wins no medal.
        """
        detail: dict[str, object] = {
            "map": level_map.fingerprint,
            "seconds_left": score.seconds.amount,
            "spare": score.spare.amount,
            "medal": None if assisted else score.medal,
        }
        best = self.best_on(level_map, assisted)
        if best is None or score.total > best.points:
            detail["trail"] = trail
        result = new_result(level_map.id, score.total, assisted, detail)
        self.keep(result)
        return result

    def note_loss(self, variant: str) -> None:
        """Counts a lost attempt for the launcher's card, until there is a result to show there."""
        if not self._results:
            attempt = new_result(variant, points=0, assisted=False, detail={})
            self._scores.record([replace(attempt, game=LOSSES_SCORED_AS, won=False)])

    def keep(self, result: Result) -> bool:
        """Stores a result, unless it is stored already. Returns whether it is on the disk."""
        results = self._results.setdefault(result.variant, [])
        if all(kept.match_id != result.match_id for kept in results):
            results.append(result)
            self._everyones.setdefault(result.variant, []).append(result)
        return self._scores.record([result])
