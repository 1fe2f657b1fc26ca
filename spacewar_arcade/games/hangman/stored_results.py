"""Makes the results of a game, which hold its words so that they do not come again soon."""

from datetime import date
from typing import Any

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.hangman.info import INFO, PRACTICE_SCORED_AS
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.storage.scores import Result, Scores


def results_of(table: Table[Any, Any, Observation]) -> list[Result]:
    """Returns a result for each seat. One that belongs in no top ten is marked as assisted."""
    seen = table.observe()
    outcome = table.outcome
    results = []
    for seat, standing in enumerate(seen.standings):
        has_won = outcome is not None and seat in outcome.winners
        result = Result(
            match_id=table.match_id,
            seat=seat,
            game=INFO.id,
            variant=seen.list_id,
            points=standing.score,
            won=has_won,
            day=date.today(),
            name=seat_name(standing.name, seat, table.players[seat]),
            assisted=outcome is None or seat not in table.humans or not standing.score,
            detail={
                "words": list(standing.words),
                "solved": standing.solved,
                "is_finished": outcome is not None,
            },
        )
        results.append(result)
    return results


def practice_result(report: Report) -> Result:
    """Makes the result of a practice, which has no points but counts in the player's record."""
    solved = [word for word in report.words if word.is_solved]
    return Result(
        match_id=report.match_id,
        seat=0,
        game=PRACTICE_SCORED_AS,
        variant=report.list_id,
        points=0,
        won=False,
        day=report.day,
        assisted=True,
        detail={"solved": len(solved), "is_finished": True},
    )


def words_played(scores: Scores, list_id: str) -> list[str]:
    played: list[str] = []
    for result in scores.results(INFO.id, list_id):
        words = result.detail.get("words")
        if isinstance(words, list):
            played += map(str, words)
    return played
