"""SpaceWar's results, with a mission's medals."""

from dataclasses import replace

from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order, Setup, State
from spacewar_arcade.i18n import Message, Text, nmsg
from spacewar_arcade.storage.scores import Result


def variant_of(theme_id: str, mission_id: str) -> str:
    return f"{theme_id}/{mission_id}" if mission_id else theme_id


class BattleScoring(Scoring[Setup, State, Order, Turn, Observation]):
    def variant(self, seen: Observation) -> str:
        return variant_of(seen.theme_id, seen.mission_id)

    def results(self, game_id: str, table: Table[Order, Turn, Observation]) -> list[Result]:
        seen = table.observe()
        results = super().results(game_id, table)
        if seen.is_assisted:
            return [replace(result, assisted=True) for result in results]
        if not (mission := seen.mission):
            return results
        medals = goals.medals(mission, seen.progress)
        for index, result in enumerate(results):
            if result.won and seen.ships[result.seat].side == mission.own_side:
                results[index] = replace(result, detail={"medals": medals})
        return results

    def opponents(self, table: Table[Order, Turn, Observation], seat: Seat) -> list[Seat]:
        ships = table.observe().seated_ships
        own_side = ships[seat].side
        return [ship.seat for ship in ships if ship.side != own_side]

    def progress(self, state: State, moves: int) -> Message:
        ships = [ship for ship in state.seated_ships if ship.alive and not ship.identity.is_sentry]
        return nmsg(
            "Turn {number}, {count} still fights",
            "Turn {number}, {count} still fight",
            len(ships),
            number=state.turn,
        )

    def title(self, setup: Setup) -> Text:
        return (setup.mission or setup.theme).name

    def sides_and_turns(self, state: State) -> tuple[tuple[int, ...], int]:
        sides = tuple(ship.side for ship in state.seated_ships)
        turns_played = state.turn - 1  # `state.turn` is the one that comes next.
        return sides, turns_played
