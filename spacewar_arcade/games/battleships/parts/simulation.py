"""Battleships' side of `sim`, in which one bot alone has target practice."""

from collections.abc import Sequence

from spacewar_arcade.engine.parts.simulation import SimReport, SimResult, Simulation
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.battleships.bots import practice
from spacewar_arcade.games.battleships.options import BOTS, BattleshipsOptions
from spacewar_arcade.games.battleships.rules.moves import Move
from spacewar_arcade.games.battleships.rules.setup import Setup
from spacewar_arcade.games.battleships.rules.turns import State


class SeaSimulation(Simulation[BattleshipsOptions, Setup, State, Move]):
    def shortcut(self, setup: Setup, bots: Sequence[str], seed: int) -> Outcome | None:
        if setup.practice and BOTS.is_built_in(bots[0]):
            return practice.shortcut(setup, bots, seed)
        return None

    def report(
        self, setups: Sequence[Setup], played: Sequence[SimResult], options: BattleshipsOptions
    ) -> SimReport:
        return practice.report(setups[0], played) if setups[0].practice else SimReport()
