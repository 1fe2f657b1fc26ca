"""Hangman's results."""

from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Move, Setup, State
from spacewar_arcade.games.hangman.stored_results import results_of
from spacewar_arcade.i18n import Message, Text, nmsg
from spacewar_arcade.storage.scores import Result


class HangmanScoring(Scoring[Setup, State, Move, Event, Observation]):
    def results(self, game_id: str, table: Table[Move, Event, Observation]) -> list[Result]:
        return results_of(table)

    def progress(self, state: State, moves: int) -> Message:
        """Gives the round and the points of the player whose turn it is."""
        game = state.runs[state.playing]
        return nmsg(
            "Round {number}, {count} point",
            "Round {number}, {count} points",
            game.score,
            number=max(1, len(game.rounds)),
        )

    def title(self, setup: Setup) -> Text:
        return setup.title
