"""The word game's entry in the registry."""

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.i18n import msg, pmsg

INFO = GameInfo(
    id="words",
    title=pmsg("game", "Words"),
    pitch=msg("Crossword tiles, on any board you can dream up."),
    picture="assets/images/cards/words.jpg",
    options=WordOptions,
    sim_bots="hard,greedy",
)
