"""What the lobby and the bar above a match say about each seat."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from spacewar_arcade.app.network import chat
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.i18n import Message, _, number, pgettext
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.render.fonts import LEAST_SHRINK, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import Icon, Label, Panel, Row, Widget


def bot_name(game: TurnGame, bot: str) -> str:
    return str(game.options.bot_title(bot))


def name_of(game: TurnGame, status: SeatStatus, seat: int) -> str:
    if status.occupant == "bot":
        return bot_name(game, status.bot or "")
    return status.name or _("Player {number}", number=seat + 1)


def _state(status: SeatStatus, is_awaited: bool, is_out: bool) -> tuple[str, Ink, str]:
    """Returns the icon, the colour and the word for a seat's state."""
    if is_out:
        return "flag", "muted", pgettext("seat", "Done")
    if status.occupant == "guest" and status.bot:
        return "bot", "warning", pgettext("seat", "Bot plays")
    if not status.is_here:
        return "warning", "danger", pgettext("seat", "Away")
    if is_awaited:
        return "clock", "accent", pgettext("seat", "To move")
    return "check", "good", pgettext("seat", "Ready")


def as_if_here(statuses: Sequence[SeatStatus]) -> tuple[SeatStatus, ...]:
    """Marks everyone as present. At a server people come and go, which is nothing to warn of."""
    return tuple(replace(status, is_here=status.is_taken) for status in statuses)


def chips(
    game: TurnGame,
    statuses: Sequence[SeatStatus],
    to_act: Collection[int],
    out: Collection[int],
    has_room: bool,
    said: Mapping[int, Message],
) -> list[Widget]:
    """Returns a small panel for each seat. With little room, an icon alone tells its state."""
    widgets: list[Widget] = []
    for seat, status in enumerate(statuses):
        icon, ink, state = _state(status, seat in to_act, seat in out)
        if has_room and seat in said:
            icon = chat.ICON
            ink = "accent"
            state = str(said[seat])
        name = Label(name_of(game, status, seat), SMALL.strong, lines=1, verbatim=True)
        row = Row(
            Label(number(seat + 1), SMALL.strong, "muted"),
            Icon(icon, ink, 13),
            name.growing(),
            Label(state, SMALL, ink, lines=1) if has_room else None,
            gap=6,
        )
        edge: Ink = "edge" if ink in ("good", "muted") else ink
        padded = Row(Widget().sized(2), row.growing(), Widget().sized(2), gap=GAP / 2)
        chip = Panel(padded, pad=3, edge=edge)
        # A long name gets more of the bar. Only names shrink, so they count as if they had.
        least_width = chip.natural_width() - name.natural_width() * (1 - LEAST_SHRINK)
        widgets.append(chip.growing(least_width))
    return widgets
