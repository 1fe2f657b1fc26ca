"""Joins Final Hope's options and parts into the `Game` that the arcade runs."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Game
from spacewar_arcade.engine.parts.simulation import SimReport, Simulation
from spacewar_arcade.games.final_hope.bots import trials
from spacewar_arcade.games.final_hope.content.levels import (
    find_level_map,
    level_names,
    read_level_map,
)
from spacewar_arcade.games.final_hope.content.scaffold import LEVEL
from spacewar_arcade.games.final_hope.content.tuning_file import read_tuning
from spacewar_arcade.games.final_hope.endless.generator import generate
from spacewar_arcade.games.final_hope.endless.plan import read_plan
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.kinds import KINDS
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.parts.record import HopeRecord
from spacewar_arcade.games.final_hope.parts.runs import EndlessRuns
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError


def _levels_asked_for(library: Library, options: FinalHopeOptions) -> list[LevelMap]:
    if options.level:
        level_map, _library = find_level_map(library, options.level)
        return [level_map]
    return [read_level_map(library, name) for name in level_names(library).values()]


class AutopilotSimulation(Simulation[FinalHopeOptions, LevelMap]):
    def play_alone(self, library: Library, options: FinalHopeOptions, seed: int) -> SimReport:
        count = options.generated
        if not count:
            level_maps = _levels_asked_for(library, options)
            return trials.report(level_maps, len(level_maps))
        if options.level:
            raise InputError(
                msg("{name} and {value} cannot be combined", name="level", value="generated")
            )
        plan = read_plan(library)
        rules = read_tuning(library)
        generated = (generate(plan, rules, seed, number) for number in range(1, count + 1))
        return trials.report(generated, count)


class FinalHope(Game[FinalHopeOptions, LevelMap]):
    info = INFO
    options = FinalHopeOptions
    kinds = KINDS
    scaffolds = (LEVEL,)
    record = HopeRecord()
    runs = EndlessRuns()
    simulation = AutopilotSimulation()

    def setups_for(
        self, library: Library, players: int, options: FinalHopeOptions
    ) -> list[LevelMap]:
        return _levels_asked_for(library, options)


GAME = FinalHope()
