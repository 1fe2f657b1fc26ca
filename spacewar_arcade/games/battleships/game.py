"""Joins Battleships' rules, options and parts into the `Game` that the arcade runs."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.options import Offer, SeatChoice
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.battleships import labels, stored_results
from spacewar_arcade.games.battleships.content.fleets import load_fleet, load_shelf
from spacewar_arcade.games.battleships.content.scaffold import FLEET
from spacewar_arcade.games.battleships.content.setup import NEEDS_SALVO, make_setup
from spacewar_arcade.games.battleships.info import INFO
from spacewar_arcade.games.battleships.kinds import KINDS
from spacewar_arcade.games.battleships.options import LEARNER, BattleshipsOptions
from spacewar_arcade.games.battleships.parts.hosting import SeaHosting
from spacewar_arcade.games.battleships.parts.record import SeaRecord
from spacewar_arcade.games.battleships.parts.scoring import SeaScoring
from spacewar_arcade.games.battleships.parts.simulation import SeaSimulation
from spacewar_arcade.games.battleships.rules.moves import Event, Move
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Layout
from spacewar_arcade.games.battleships.rules.setup import Setup
from spacewar_arcade.games.battleships.rules.turns import RULES, State
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError


class Battleships(TurnGame[BattleshipsOptions, Setup, State, Move, Event, Observation]):
    info = INFO
    options = BattleshipsOptions
    rules = RULES
    kinds = KINDS
    scaffolds = (FLEET,)
    record = SeaRecord()
    hosting = SeaHosting()
    scoring = SeaScoring()
    simulation = SeaSimulation()

    def offer(
        self, library: Library, options: BattleshipsOptions
    ) -> tuple[BattleshipsOptions, Offer]:
        chosen = load_fleet(library, options.fleet)
        fleets = load_shelf(library).titles | {options.fleet: chosen.name}
        modes = {mode.value: name for mode, name in labels.MODE_NAMES.items()}
        return options, {"fleet": fleets, "mode": modes}

    def setup(self, request: MatchRequest[BattleshipsOptions, Setup]) -> Setup:
        library = request.library
        options = request.options
        studied: tuple[Layout, ...] = ()
        is_learning = options.learning and options.seat_2 == LEARNER and not request.is_hosted
        if request.scores and is_learning:
            studied = stored_results.habits(
                request.scores, load_fleet(library, options.fleet).sea()
            )
        return make_setup(
            library,
            options.fleet,
            mode=options.mode,
            close_pack=options.close_pack,
            habits=(studied, ()),
            blind=options.blind and options.mode == "salvo",
            sonar=options.sonar,
        )

    def players(self, request: MatchRequest[BattleshipsOptions, Setup]) -> list[Player]:
        return [choice.player for choice in request.options.seats[:2]]

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: BattleshipsOptions
    ) -> BattleshipsOptions:
        if setup.daily:
            return last
        seated = last.seated([SeatChoice.of(player) for player in players])
        return seated.but(
            fleet=setup.fleet_id,
            mode=setup.mode.value,
            close_pack=setup.close_pack,
            blind=setup.blind,
            sonar=setup.sonar,
        )

    def setups_for(
        self, library: Library, players: int, options: BattleshipsOptions
    ) -> list[Setup]:
        if players not in (1, 2):
            raise InputError(msg("Battleships takes two players, or one for target practice"))
        if options.blind and options.mode != "salvo":
            raise InputError(NEEDS_SALVO)
        return [replace(self.setup(MatchRequest(library, options)), practice=players == 1)]


GAME = Battleships()
