"""Final Hope's parts, for the shell."""

from collections.abc import Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Game, Played, Report
from spacewar_arcade.games.final_hope.bots import trials
from spacewar_arcade.games.final_hope.content.levels import find_site, level_names, read_site
from spacewar_arcade.games.final_hope.content.scaffold import LEVEL
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.kinds import KINDS
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.rules.level_map import Site


class FinalHope(Game[Preferences, Site]):
    info, options, kinds, scaffolds = INFO, Preferences, KINDS, (LEVEL,)

    def sim_setups(self, library: Library, players: int, options: Preferences) -> list[Site]:
        if options.level:
            return [find_site(library, options.level)[0]]
        return [read_site(library, name) for name in level_names(library).values()]

    def sim_report(
        self, setups: Sequence[Site], played: Sequence[Played], options: Preferences
    ) -> Report:
        return trials.report(setups)


GAME = FinalHope()
