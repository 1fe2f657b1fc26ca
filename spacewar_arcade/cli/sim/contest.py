"""Plays the games that `sim` is asked for, in a game that has turns."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacewar_arcade.cli.bots import bot_name
from spacewar_arcade.cli.context import print_json
from spacewar_arcade.cli.sim import output
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import round_robin
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import Options
from spacewar_arcade.engine.parts.simulation import SimReport
from spacewar_arcade.engine.simulation import simulate, simulate_series
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.terminal import print_table

# Without --games, each setup is played this often, and a contest has at least so many games.
_GAMES_A_SETUP = 20
_FEWEST_GAMES = 100


@dataclass(frozen=True)
class Contest:
    game: TurnGame
    library: Library
    options: Options
    games: int | None
    seed: int
    as_json: bool

    def _games_for(self, setups: Sequence[object]) -> int:
        return self.games or max(_FEWEST_GAMES, _GAMES_A_SETUP * len(setups))

    def play_together(self, typed: Sequence[str]) -> None:
        """Plays games in which all the bots sit at one table, and prints the totals."""
        game = self.game
        typed = game.simulation.bots_taking_part(typed, self.options)
        names = [bot_name(game, one) for one in typed]
        # In a series, such as the runs of a campaign, one bot plays against the game itself.
        series = game.simulation.series(self.library, self.options)
        setups = []
        if series:
            games = self.games or _GAMES_A_SETUP
            results = simulate_series(game, series, names[0], games, self.seed)
        else:
            setups = game.setups_for(self.library, len(names), self.options)
            games = self._games_for(setups)
            results = simulate(game, setups, names, games, self.seed)
        played = output.with_progress(results, games)

        finished = [result for result in played if not result.fault]
        report = SimReport()
        if finished and series:
            report = series.report(finished)
        elif finished:
            report = game.simulation.report(setups, finished, self.options)
        for note in report.notes:
            print(note, file=sys.stderr)
        faults = output.tell_faults(typed, [result.fault for result in played if result.fault])
        summary = {"game": game.id, "seed": self.seed} | output.summary(typed, played)
        if self.as_json:
            print_json(summary | report.data | {"faults": faults})
            return
        if len(names) > 1 or not report.table:  # A bot alone has nobody to beat.
            output.print_summary(summary)
        for table in (report.table, *report.details):
            if table:
                print_table(table)

    def play_round_robin(self, typed: Sequence[str]) -> None:
        game = self.game
        typed = list(dict.fromkeys(typed))
        if len(game.simulation.bots_taking_part(typed, self.options)) < 2:
            raise InputError(msg("A round robin needs two or more bots that play each other."))
        names = [bot_name(game, one) for one in typed]
        setups = game.setups_for(self.library, 2, self.options)
        games = self._games_for(setups)
        results = round_robin.play_pairs(game, setups, names, games, self.seed)
        played = output.with_progress(results, games * len(round_robin.pairs_of(names)))

        faults = []
        for pair, result in played:
            if result.fault:  # It names the bot by its place in the pair.
                faults.append(replace(result.fault, bot=pair[result.fault.bot]))
        told = output.tell_faults(typed, faults)
        standings = round_robin.ranking(len(names), played)
        summary = {"game": game.id, "seed": self.seed} | output.ranking_data(typed, standings)
        if self.as_json:
            print_json(summary | {"faults": told})
        else:
            output.print_ranking(summary)
