"""Makes the results of a game, which hold its words so that they do not come again soon."""

from datetime import date
from typing import Any

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.storage.scores import Result, Scores


def results_of(table: Table[Any, Any, Observation]) -> list[Result]:
    """Returns a result for each seat. A bot's, or an unfinished game's, is marked as assisted."""
    seen = table.observe()
    outcome = table.outcome
    results = []
    for seat, standing in enumerate(seen.standings):
        name = standing.name  # A player alone is asked for a name afterwards.
        if seen.rounds:
            name = seat_name(standing.name, seat, table.players[seat])
        has_won = outcome is not None and seat in outcome.winners
        result = Result(
            table.match_id,
            seat,
            INFO.id,
            seen.list_id,
            standing.score,
            has_won,
            date.today(),
            name,
            assisted=outcome is None or seat not in table.humans or not standing.score,
            detail={"words": list(standing.words), "solved": standing.solved},
        )
        results.append(result)
    return results


def words_played(scores: Scores, list_id: str) -> list[str]:
    played: list[str] = []
    for result in scores.results(INFO.id, list_id):
        words = result.detail.get("words")
        if isinstance(words, list):
            played += map(str, words)
    return played
