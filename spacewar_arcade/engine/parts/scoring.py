"""What is told of a match: its players' results, and its line in a list."""

from datetime import date
from typing import Generic

from spacewar_arcade.engine.rules import EventT, MoveT, Outcome, Seat, SeenT, SetupT, StateT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, Text, nmsg
from spacewar_arcade.storage.scores import Result


class Scoring(Generic[SetupT, StateT, MoveT, EventT, SeenT]):
    def variant(self, seen: SeenT) -> str:
        """Results are compared only with others of the same variant."""
        return ""

    def results(self, game_id: str, table: Table[MoveT, EventT, SeenT]) -> list[Result]:
        """Returns a result for each human. It is also asked about a match that is given up."""
        outcome = table.outcome
        if outcome is None:
            return []
        variant = self.variant(table.observe())
        return [
            Result(
                match_id=table.match_id,
                seat=seat,
                game=game_id,
                variant=variant,
                points=outcome.scores[seat],
                won=seat in outcome.winners,
                day=date.today(),
            )
            for seat in table.humans
        ]

    def opponents(self, table: Table[MoveT, EventT, SeenT], seat: Seat) -> list[Seat]:
        """Returns the seats that played against that one."""
        return [other for other in range(len(table.players)) if other != seat]

    def progress(self, state: StateT, moves: int) -> Message:
        """Says how far a match under way has come. Anyone at the computer may read it."""
        return nmsg("{count} move", "{count} moves", moves)

    def daily_of(self, setup: SetupT) -> date | None:
        """Returns the day whose challenge the match is, if it is one."""
        return None

    def title(self, setup: SetupT) -> Text:
        """Returns what the lists of replays and of matches under way call the match."""
        return Text("")

    def listed_outcome(self, state: StateT, outcome: Outcome) -> Outcome:
        """Returns the scores that the list shows."""
        return outcome

    def sides_and_turns(self, state: StateT) -> tuple[tuple[int, ...], int]:
        """Returns each seat's side and the number of turns, where allies move together."""
        return (), 0
