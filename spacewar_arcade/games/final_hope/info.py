"""Final Hope's entry in the registry."""

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Scores

MODE = "mode/"  # how the variant of a result starts, if it is not one level's


def _levels_finished(scores: Scores, game_id: str) -> Message | None:
    results = [result for result in scores.results(game_id) if not result.variant.startswith(MODE)]
    if not results:
        return None
    return nmsg(
        "{count} level finished. Gold medals: {gold}",
        "{count} levels finished. Gold medals: {gold}",
        len({result.variant for result in results}),
        gold=len({result.variant for result in results if result.detail.get("medal") == "gold"}),
    )


INFO = GameInfo(
    id="final-hope",
    title=pmsg("game", "Final Hope"),
    pitch=msg("Carry the last light through the dark."),
    picture="assets/images/cards/final-hope.jpg",
    options=Preferences,
    record_line=_levels_finished,
)
