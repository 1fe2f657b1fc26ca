"""SpaceWar's entry in the registry."""

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.i18n import msg, pmsg

INFO = GameInfo(
    id="spacewar",
    title=pmsg("game", "SpaceWar"),
    pitch=msg("Everyone moves at once. Aim where they will be."),
    picture="assets/images/cards/spacewar.jpg",
    options=BattleOptions,
    sim_bots="normal,normal",
)
