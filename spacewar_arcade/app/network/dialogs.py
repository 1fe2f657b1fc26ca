"""What opens over a shared match: its seats, a broken connection, and its end."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.network import seats
from spacewar_arcade.app.network.invitation import invitation_panel
from spacewar_arcade.i18n import _, msg, pgettext, pmsg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.links import Link
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.dialogs.common import Question, frame
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)

_CARD_ICON_SIZE = 40
KEPT_AT_SERVER = msg("The server keeps this match. It waits for you in the launcher.")


class SeatsDialog(Dialog):
    """Lets the host admit those who ask for a seat, and have bots play for absent guests."""

    width = 560

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._bot = host.game.usual_bot
        self.layer.focus_key = "wait"

    def _choose(self, bot: str) -> None:
        self._bot = bot
        self.screen.refresh()

    def _hand_over(self, seat: int, bot: str | None) -> None:
        self._host.stand_in(seat, bot)
        self.close()

    def _answer(self, request: Link, seat: int | None) -> None:
        self._host.answer(request, seat)
        self.close()

    def _request_row(self, number: int, request: Link) -> Widget:
        host = self._host
        text = _(
            "{name} at {address} asks for a seat. Whoever gets one sees its secrets.",
            name=host.requests[request] or _("Someone"),
            address=request.address,
        )
        seat_buttons = (
            Button(
                f"admit-{number}-{seat}",
                _("Give seat {number}", number=seat + 1),
                partial(self._answer, request, seat),
                icon="join",
            )
            for seat in host.kept_seats
        )
        refuse = Button(
            f"refuse-{number}", _("Refuse"), partial(self._answer, request, None), icon="cross"
        )
        return Column(Label(text, BODY, "warning", verbatim=True), refuse, *seat_buttons)

    def _guest_row(self, seat: int, status: SeatStatus) -> Widget:
        game = self._host.game
        name = f"{seat + 1} · {seats.name_of(game, status, seat)}"
        if status.bot:
            text = _(
                "{bot} plays for {player}, who can still come back.",
                bot=seats.bot_name(game, status.bot),
                player=name,
            )
            back = Button(f"return-{seat}", _("Give it back"), partial(self._hand_over, seat, None))
            label = Label(text, BODY, "muted", verbatim=True)
            return Row(label.growing(), back if status.is_here else None)
        if status.is_here:
            text = _("{player} is here. If no move comes, a bot can take over.", player=name)
        else:
            text = _("{player} is away. Wait, or let a bot play until they are back.", player=name)
        hand_over = partial(self._hand_over, seat, self._bot)
        return Column(
            Label(text, verbatim=True),
            Row(
                Choice(f"bot-{seat}", game.bots.titles, self._bot, self._choose).growing(),
                Button(f"replace-{seat}", _("Let it play"), hand_over, icon="bot"),
            ),
        )

    def build(self) -> Widget:
        statuses = self._host.seat_statuses
        guest_seats = [seat for seat, status in enumerate(statuses) if status.occupant == "guest"]
        guest_seats.sort(key=lambda seat: statuses[seat].is_here)  # Those who are away come first.
        rows = [self._request_row(index, link) for index, link in enumerate(self._host.requests)]
        rows += [self._guest_row(seat, statuses[seat]) for seat in guest_seats]
        if not rows:
            rows = [Label(_("Everyone is here."), BODY, "muted")]
        return frame(
            self,
            _("The table"),
            invitation_panel(self._host.invitation, self._host.addresses[1:], compact=True),
            Rule(),
            Scroll("away", *rows, gap=2 * GAP),
            Button("wait", _("Back to the match"), self.close, primary=True),
        )


def _card(icon: str, title: str, text: Widget, button: Widget, ink: Ink = "warning") -> Widget:
    heading = Label(title, HEADING, align="centre")
    emblem = Centre(Icon(icon, ink, _CARD_ICON_SIZE), _CARD_ICON_SIZE)
    return Panel(emblem, heading, text, button, gap=2 * GAP, pad=3 * GAP)


class ReconnectingDialog(Dialog):
    def __init__(self, guest: Guest) -> None:
        super().__init__()
        self._guest = guest

    def back(self) -> None:
        """Asks before leaving, since the dialog opens unannounced and may catch a stray key."""
        text = msg("Join again to get your seat back.")
        if self._guest.is_at_server:
            text = KEPT_AT_SERVER
        leave = self.screen.window.go_home
        self.screen.open(Question(msg("Leave the table?"), text, pmsg("a table", "Leave"), leave))

    def build(self) -> Widget:
        if self._guest.is_elsewhere:
            text = _(
                "Another table answers at {address} now. Yours may still come back.",
                address=self._guest.address,
            )
        else:
            text = _(
                "Trying to reach {address} again. Your seat is kept, and play goes on by itself.",
                address=self._guest.address,
            )
        return _card(
            "network",
            _("The connection is lost"),
            Label(text, BODY, "muted", "centre", verbatim=True),
            Button("leave", _("Leave the table"), self.back, icon="left"),
        )


class TableEndedDialog(Dialog):
    def __init__(self, guest: Guest) -> None:
        super().__init__()
        self._guest = guest

    def back(self) -> None:
        self.screen.window.go_home()

    def build(self) -> Widget:
        lobby = self._guest.lobby
        why = Label(self._guest.failure, BODY, "muted", "centre")
        leave = Button("leave", _("Back"), self.back, primary=True)
        if not (lobby and lobby.forfeited):
            return _card("warning", _("You are no longer at the table"), why, leave)
        if lobby.seat in lobby.forfeited:
            return _card("flag", pgettext("result", "Defeat"), why, leave, "muted")
        return _card("star", pgettext("result", "Victory"), why, leave, "accent")


class WhoDialog(Dialog):
    """Asks whose seat the player wants back. Enter alone picks none, as a seat has secrets."""

    def __init__(
        self,
        holders: Sequence[Sequence[Ticket]],
        return_as: Callable[[Sequence[Ticket]], None],
        join_as_newcomer: Callable[[], None],
    ) -> None:
        super().__init__()
        self._holders = holders
        self._return_as = return_as
        self._join_as_newcomer = join_as_newcomer
        self.layer.focus_key = "newcomer"

    def _answer(self, action: Callable[[], None]) -> None:
        self.close()
        action()

    def _holder(self, index: int, held: Sequence[Ticket]) -> Widget:
        ticket = held[0]
        seat = _("Player {number}", number=(ticket.seat or 0) + 1)
        face = Row(
            Icon("person", "accent"),
            Label(ticket.name or seat, BODY.strong, verbatim=True).growing(),
            Label(seat, SMALL, "muted") if ticket.name else None,
        )
        take_seat = partial(self._return_as, held)
        return CardButton(f"holder-{index}", partial(self._answer, take_seat), face)

    def build(self) -> Widget:
        text = _("This computer has sat at that table before. Choose your own seat.")
        holders = (self._holder(index, held) for index, held in enumerate(self._holders))
        newcomer = partial(self._answer, self._join_as_newcomer)
        return frame(
            self,
            _("Who is joining?"),
            Label(text, ink="muted"),
            Scroll("holders", *holders, gap=4),
            Button("newcomer", _("Someone else"), newcomer, icon="plus"),
        )
