"""SpaceWar's side of `sim`: battles, missions and whole campaigns."""

from collections.abc import Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.parts.simulation import SimReport, SimResult, Simulation
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar import sim
from spacewar_arcade.games.spacewar.campaign.reader import check_choices, load_campaign
from spacewar_arcade.games.spacewar.campaign.sim import CampaignSeries
from spacewar_arcade.games.spacewar.content import missions
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.state import Order, Setup, State


class BattleSimulation(Simulation[BattleOptions, Setup, State, Order]):
    def __init__(self, game: TurnGame) -> None:
        self._game = game

    def series(self, library: Library, options: BattleOptions) -> CampaignSeries | None:
        if not options.campaign:
            return None
        loaded = load_campaign(library, *theme_asked_for(library, options.theme), options.campaign)
        check_choices(loaded.campaign, options.race, options.difficulty)
        return CampaignSeries(self._game, loaded, options.race, options.difficulty)

    def bots_taking_part(self, bots: Sequence[str], options: BattleOptions) -> Sequence[str]:
        return bots[:1] if options.mission or options.campaign else bots

    def players(self, setup: Setup, bots: Sequence[str]) -> Sequence[Player | None]:
        players = list(map(Player, bots))
        return missions.players_of(setup, players) if setup.mission else players

    def facts(
        self, moves: Sequence[tuple[int, Order]], events: Sequence[Turn], state: State
    ) -> sim.BattleStatistics:
        return sim.BattleStatistics.of(moves, events, state)

    def report(
        self, setups: Sequence[Setup], played: Sequence[SimResult], options: BattleOptions
    ) -> SimReport:
        return sim.report(setups, played, options)
