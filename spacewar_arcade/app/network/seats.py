"""What the lobby and the bar above a match say about each seat."""

from collections.abc import Collection, Sequence

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import Icon, Label, Panel, Row, Widget


def bot_name(game: TurnGame, bot: str) -> str:
    return str(game.options.followers.get(bot) or game.bots.title(bot))


def name_of(game: TurnGame, sitter: SeatStatus, seat: int) -> str:
    if sitter.occupant == "bot":
        return bot_name(game, sitter.bot or "")
    return sitter.name or _("Player {number}", number=seat + 1)


def _state(sitter: SeatStatus, is_awaited: bool, is_out: bool) -> tuple[str, Ink, str]:
    if is_out:
        return "flag", "muted", pgettext("seat", "Done")
    if sitter.occupant == "guest" and sitter.bot:
        return "bot", "warning", pgettext("seat", "Bot plays")
    if not sitter.is_here:
        return "warning", "danger", pgettext("seat", "Away")
    if is_awaited:
        return "clock", "accent", pgettext("seat", "To move")
    return "check", "good", pgettext("seat", "Ready")


def chips(
    game: TurnGame,
    sitters: Sequence[SeatStatus],
    to_act: Collection[int],
    out: Collection[int],
    has_room: bool,
) -> list[Widget]:
    """With little room an icon alone tells the state."""
    made: list[Widget] = []
    for seat, sitter in enumerate(sitters):
        icon, ink, state = _state(sitter, seat in to_act, seat in out)
        row = Row(
            Label(number(seat + 1), SMALL.strong, "muted"),
            Icon(icon, ink, 13),
            Label(name_of(game, sitter, seat), SMALL.strong, lines=1, verbatim=True).growing(),
            Label(state, SMALL, ink, lines=1) if has_room else None,
            gap=6,
        )
        edge: Ink = "edge" if ink in ("good", "muted") else ink
        padded = Row(Widget().sized(2), row.growing(), Widget().sized(2), gap=GAP / 2)
        chip = Panel(padded, pad=3, edge=edge)
        made.append(chip.growing(chip.natural_width()))  # a long name gets more of the bar
    return made
