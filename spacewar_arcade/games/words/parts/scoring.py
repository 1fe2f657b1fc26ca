"""The word game's results."""

from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words import best_results
from spacewar_arcade.games.words.labels import player_names
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import (
    Move,
    Setup,
    State,
    Turn,
)
from spacewar_arcade.i18n import Message, Text, nmsg
from spacewar_arcade.storage.scores import Result


class WordScoring(Scoring[Setup, State, Move, Turn, Observation]):
    def variant(self, seen: Observation) -> str:
        return seen.setup.rules_id

    def results(self, game_id: str, table: Table[Move, Turn, Observation]) -> list[Result]:
        seen = table.observe()
        names = player_names(seen.setup.names, table.players)
        return [
            best_results.with_details(result, seen, names[result.seat])
            for result in super().results(game_id, table)
        ]

    def progress(self, state: State, moves: int) -> Message:
        return nmsg(
            "{scores}, {count} tile in the bag",
            "{scores}, {count} tiles in the bag",
            len(state.bag),
            scores=" : ".join(str(score) for score in state.scores),
        )

    def title(self, setup: Setup) -> Text:
        return setup.rules.name
