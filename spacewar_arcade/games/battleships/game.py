"""Battleships' parts, for the shell."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Played, Report, Terms, TurnGame
from spacewar_arcade.engine.options import Offer, Sitter
from spacewar_arcade.engine.rules import Outcome, Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships import labels, records
from spacewar_arcade.games.battleships.bots import BOTS, practice
from spacewar_arcade.games.battleships.content.fleets import load_fleet, load_shelf
from spacewar_arcade.games.battleships.content.scaffold import FLEET
from spacewar_arcade.games.battleships.content.setup import NEEDS_SALVO, make_setup
from spacewar_arcade.games.battleships.info import DAILY, INFO
from spacewar_arcade.games.battleships.kinds import KINDS
from spacewar_arcade.games.battleships.options import LEARNER, BattleshipsOptions
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.moves import Echo, Event, Move, Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Layout
from spacewar_arcade.games.battleships.rules.setup import Setup
from spacewar_arcade.games.battleships.rules.turns import RULES, State
from spacewar_arcade.i18n import Text, msg, pmsg
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.scores import Result

# A replay stores its title as text from data, which is translated in that context.
_DAILY_TITLE = pmsg("data", "Daily sea")


class Battleships(TurnGame[BattleshipsOptions, Setup, State, Move, Event, Observation]):
    info, options, rules, bots = INFO, BattleshipsOptions, RULES, BOTS
    kinds, scaffolds = KINDS, (FLEET,)

    def offer(
        self, library: Library, options: BattleshipsOptions
    ) -> tuple[BattleshipsOptions, Offer]:
        chosen = load_fleet(library, options.fleet)
        fleets = load_shelf(library).titles | {options.fleet: chosen.name}
        modes = {mode.value: name for mode, name in labels.MODE_NAMES.items()}
        return options, {"fleet": fleets, "mode": modes}

    def setup(self, terms: Terms[BattleshipsOptions, Setup]) -> Setup:
        library, options = terms.library, terms.options
        studied: tuple[Layout, ...] = ()
        if terms.scores and not terms.is_hosted and options.learning and options.seat_2 == LEARNER:
            studied = records.habits(terms.scores, load_fleet(library, options.fleet).sea())
        return make_setup(
            library,
            options.fleet,
            mode=options.mode,
            close_pack=options.close_pack,
            habits=(studied, ()),
            blind=options.blind and options.mode == "salvo",
            sonar=options.sonar,
        )

    def players(self, terms: Terms[BattleshipsOptions, Setup]) -> list[Player]:
        return [sitter.player for sitter in terms.options.seats[:2]]

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: BattleshipsOptions
    ) -> BattleshipsOptions:
        if setup.daily:
            return last
        seated = last.seated(list(map(Sitter.of, players))).but(
            blind=setup.blind, sonar=setup.sonar
        )
        return seated.but(fleet=setup.fleet_id, mode=setup.mode.value, close_pack=setup.close_pack)

    def sim_setups(
        self, library: Library, players: int, options: BattleshipsOptions
    ) -> list[Setup]:
        if players not in (1, 2):
            raise InputError(msg("Battleships takes two players, or one for target practice"))
        if options.blind and options.mode != "salvo":
            raise InputError(NEEDS_SALVO)
        return [replace(self.setup(Terms(library, options)), practice=players == 1)]

    def sim_shortcut(self, setup: Setup, bots: Sequence[str], seed: int) -> Outcome | None:
        return practice.shortcut(setup, bots, seed) if setup.practice else None

    def sim_report(
        self, setups: Sequence[Setup], played: Sequence[Played], options: BattleshipsOptions
    ) -> Report:
        return practice.report(setups[0], played) if setups[0].practice else Report()

    def variant(self, seen: Observation) -> str:
        return str(seen.variant)

    def results(self, table: Table[Move, Event, Observation]) -> list[Result]:
        seen = table.observe()
        if seen.daily and seen.charts[1].shots and not seen.outcome:  # the day has had its game
            return [
                Result(table.match_id, 0, self.id, DAILY, 0, False, seen.daily.day, assisted=True)
            ]
        return [records.detailed(result, table) for result in super().results(table)]

    def title(self, setup: Setup) -> Text:
        return Text(_DAILY_TITLE.id) if setup.daily else setup.fleet.name

    def listed_outcome(self, state: State) -> Outcome | None:
        """The daily sea is scored in shots ahead of the coach."""
        if not state.setup.daily:
            return super().listed_outcome(state)
        ahead = state.setup.daily.par - len(state.charts[1].shots)
        winners = (0,) if ahead >= 0 else ()
        return Outcome(winners, (ahead, 0))

    def makes_sense(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        if {seats, len(seen.charts), len(seen.layouts), len(seen.assisted)} != {2}:
            return False
        sea = seen.fleet.sea(seen.sea.close_pack)
        ships, squares = range(len(sea.lengths)), set(product(range(sea.rows), range(sea.columns)))
        shots = [event for event in events if isinstance(event, Shot)]
        fleets = (*filter(None, seen.layouts), *seen.enemy_habits, *(c.wrecks for c in seen.charts))
        berths = [pair for fleet in fleets for pair in zip(fleet, sea.shapes, strict=False)]
        middles = [event.cell for event in events if isinstance(event, Echo)]
        middles += [chart.sweep.middle for chart in seen.charts if chart.sweep]
        return (
            all(chart.sea == sea and len(chart.marks) == sea.size for chart in seen.charts)
            and all(set(c.marks) <= set(Mark) and set(c.shots) <= squares for c in seen.charts)
            and all(len(fleet) == len(ships) for fleet in fleets)
            and all(set(b.covers(shape)) <= squares - set(sea.islands) for b, shape in berths if b)
            and set(middles) <= squares
            and all(
                sum(c.volleys) in (0, len(c.shots)) and min((1, *c.volleys)) > 0
                for c in seen.charts
            )
            and not seen.daily
            and all(shot.cell in squares and shot.sunk in (None, *ships) for shot in shots)
            and seen.turn in (None, 0, 1)
            and 0 <= seen.shots_left <= sea.size
            and (not is_due or (Mark.OPEN in seen.target.marks and bool(seen.target.afloat)))
        )

    def received(self, library: Library, seen: Observation) -> Observation:
        """A ship whose picture this computer lacks gets a stock one."""
        ships = tuple(
            ship if library.find(ship.picture or "") else ship.model_copy(update={"picture": None})
            for ship in seen.fleet.ships
        )
        return replace(seen, fleet=seen.fleet.model_copy(update={"ships": ships}))

    def sent_setup(self, setup: Setup) -> Setup:
        """Without the layouts of earlier games."""
        return replace(setup, habits=((), ()))


GAME = Battleships()
