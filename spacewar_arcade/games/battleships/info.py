"""Battleships' entry in the registry."""

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Scores

DAILY = "daily"  # the variant of its results


def _battles_won(scores: Scores, game_id: str) -> Message | None:
    """Not those between two at this computer, which are both won and lost."""
    battles = (one for one in scores.results(game_id) if one.variant != DAILY)
    wins = [one.won for one in battles if one.detail.get("opponent") != PERSON]
    won = nmsg(
        "Won {won} of {count} battle", "Won {won} of {count} battles", len(wins), won=sum(wins)
    )
    return won if wins else None


INFO = GameInfo(
    id="battleships",
    title=pmsg("game", "Battleships"),
    pitch=msg("Hide your fleet. Find theirs first."),
    picture="assets/images/cards/battleships.jpg",
    options=BattleshipsOptions,
    sim_bots="hard,normal",
    record_line=_battles_won,
)
