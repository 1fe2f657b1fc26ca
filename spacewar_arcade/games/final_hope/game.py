"""Final Hope's parts, for the shell."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Game, Report
from spacewar_arcade.games.final_hope.bots import trials
from spacewar_arcade.games.final_hope.content.levels import find_site, level_names, read_site
from spacewar_arcade.games.final_hope.content.scaffold import LEVEL
from spacewar_arcade.games.final_hope.endless.generator import generate
from spacewar_arcade.games.final_hope.endless.plan import read_plan
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.kinds import KINDS
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.tuning import read_tuning
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError


class FinalHope(Game[Preferences, Site]):
    info, options, kinds, scaffolds = INFO, Preferences, KINDS, (LEVEL,)

    def sim_setups(self, library: Library, players: int, options: Preferences) -> list[Site]:
        if options.level:
            return [find_site(library, options.level)[0]]
        return [read_site(library, name) for name in level_names(library).values()]

    def sim_alone(self, library: Library, options: Preferences, seed: int) -> Report:
        if not (count := options.generated):
            sites = self.sim_setups(library, 1, options)
            return trials.report(sites, len(sites))
        if options.level:
            raise InputError(
                msg("{name} and {value} cannot be combined", name="level", value="generated")
            )
        plan, rules = read_plan(library), read_tuning(library)
        return trials.report((generate(plan, rules, seed, n + 1) for n in range(count)), count)


GAME = FinalHope()
