"""What the players are called."""

from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.i18n import _


def seat_name(name: str, seat: int, player: Player | None = HUMAN) -> str:
    if name:
        return name
    if player == HUMAN:
        return _("Player {number}", number=seat + 1)
    # Translators: a computer player with no name of its own; {number} is its place in the order.
    return _("Robot {number}", number=seat + 1)
