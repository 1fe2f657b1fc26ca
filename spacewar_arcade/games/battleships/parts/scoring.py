"""Battleships' results, of battles and of the daily sea."""

from datetime import date

from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships import stored_results
from spacewar_arcade.games.battleships.info import DAILY
from spacewar_arcade.games.battleships.rules.moves import Event, Move
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.setup import Setup
from spacewar_arcade.games.battleships.rules.turns import State
from spacewar_arcade.i18n import Message, Text, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Result

# A replay stores its title as text from data, which is translated in that context.
_DAILY_TITLE = pmsg("data", "Daily sea")


class SeaScoring(Scoring[Setup, State, Move, Event, Observation]):
    def variant(self, seen: Observation) -> str:
        return str(seen.variant)

    def results(self, game_id: str, table: Table[Move, Event, Observation]) -> list[Result]:
        seen = table.observe()
        # A daily sea that is given up after a shot still counts as that day's game.
        if seen.daily and seen.charts[1].shots and not seen.outcome:
            given_up = Result(
                match_id=table.match_id,
                seat=0,
                game=game_id,
                variant=DAILY,
                points=0,
                won=False,
                day=seen.daily.day,
                assisted=True,
            )
            return [given_up]
        results = super().results(game_id, table)
        return [stored_results.with_details(result, table) for result in results]

    def progress(self, state: State, moves: int) -> Message:
        own, other = state.charts
        if state.setup.practice:
            return nmsg("{count} shot", "{count} shots", len(other.shots))
        if None in state.layouts:
            return msg("Placing the ships")
        return msg("Ships left: {own} to {other}", own=len(own.afloat), other=len(other.afloat))

    def daily_of(self, setup: Setup) -> date | None:
        return setup.daily.day if setup.daily else None

    def title(self, setup: Setup) -> Text:
        return Text(_DAILY_TITLE.id) if setup.daily else setup.fleet.name

    def listed_outcome(self, state: State, outcome: Outcome) -> Outcome:
        """Returns a battle's outcome as it is, and the daily sea's in shots ahead of the coach."""
        if not state.setup.daily:
            return outcome
        ahead = state.setup.daily.shots_ahead(state.charts[1])
        winners = (0,) if ahead >= 0 else ()
        return Outcome(winners, (ahead, 0))
