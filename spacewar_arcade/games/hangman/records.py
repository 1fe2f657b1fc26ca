"""What is kept of a game: its score, and its words so that they do not come again."""

from datetime import date

from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.spec import HANGMAN
from spacewar_arcade.storage.scores import Result, Scores


def results_of(table: Table) -> list[Result]:
    """One a seat. A bot's, or that of a game given up, stays out of the top ten."""
    seen: Observation = table.observe()
    outcome = table.outcome
    return [
        Result(
            table.match_id,
            seat,
            HANGMAN.id,
            seen.list_id,
            standing.score,
            outcome is not None and seat in outcome.winners,
            date.today(),
            standing.name,
            assisted=outcome is None or seat not in table.humans or not standing.score,
            detail={"words": list(standing.words), "solved": standing.solved},
        )
        for seat, standing in enumerate(seen.standings)
    ]


def words_played(scores: Scores, list_id: str) -> list[str]:
    lists = (result.detail.get("words") for result in scores.results(HANGMAN.id, list_id))
    return [str(word) for words in lists if isinstance(words, list) for word in words]
