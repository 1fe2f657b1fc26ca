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
    return [
        Result(
            table.match_id,
            seat,
            INFO.id,
            seen.list_id,
            standing.score,
            outcome is not None and seat in outcome.winners,
            date.today(),
            # A player alone is asked for a name afterwards.
            seat_name(standing.name, seat, table.players[seat]) if seen.rounds else standing.name,
            assisted=outcome is None or seat not in table.humans or not standing.score,
            detail={"words": list(standing.words), "solved": standing.solved},
        )
        for seat, standing in enumerate(seen.standings)
    ]


def words_played(scores: Scores, list_id: str) -> list[str]:
    lists = (result.detail.get("words") for result in scores.results(INFO.id, list_id))
    return [str(word) for words in lists if isinstance(words, list) for word in words]
