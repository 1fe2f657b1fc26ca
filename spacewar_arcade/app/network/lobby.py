"""The table before a match: who sits where, and the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.network import seats
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.app.network.invitation import invitation_panel
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.engine.people import is_nameless, seated_names
from spacewar_arcade.i18n import _, msg, number, pgettext, pmsg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.dialogs.seat_chooser import PeopleSeats
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.setup_screen import option_line, side_choice, side_name
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)

_NOBODY = "nobody"


class _Lobby(Screen):
    shows_sides = False

    def __init__(self, game: TurnGame) -> None:
        super().__init__()
        self.game = game
        self.game_id = game.id

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

    def _occupant_row(self, seat: int, status: SeatStatus, note: str = "") -> Widget:
        name = seats.name_of(self.game, status, seat)
        icon = "person"
        ink: Ink = "text"
        if not status.is_taken:
            name = _("Waiting for a guest…")
            icon = "clock"
            ink = "muted"
        elif not status.is_here:
            icon = "warning"
            ink = "muted"
            note = pgettext("seat", "Away")
        elif status.wants_rematch:
            note = _("Wants a rematch")
        side = None
        if status.side and self.shows_sides:
            side = Label(side_name(status.side), SMALL.strong)
        return Row(
            Label(number(seat + 1), HEADING, "accent"),
            Icon("bot" if status.occupant == "bot" else icon, ink, 18),
            Label(name, BODY.strong, ink, verbatim=True).growing(),
            Label(note, SMALL, "muted") if note else None,
            side,
        )

    def _card(self, *rows: Widget | None) -> Widget:
        return Panel(*rows, pad=GAP if self.is_compact else 1.5 * GAP, gap=6)

    def _pick_card(self, card: PickCard | None) -> Widget | None:
        """Shows what a seat has picked, without its picture if this computer lacks that."""
        if card is None:
            return None
        size = 32 if self.is_compact else 48
        is_here = self.window.library.find(card.picture)
        traits = Label(" · ".join(map(str, card.traits)), SMALL, "muted", verbatim=True)
        return Row(Picture(card.picture).sized(size, size) if is_here else None, traits.growing())

    def _page(
        self,
        cards: Sequence[Widget],
        above: Widget,
        rules: Sequence[Widget],
        foot: Widget,
        prompt: object,
    ) -> Widget:
        space = GAP if self.is_compact else 2 * GAP
        art = None if self.is_compact else Picture(self.game.info.picture, cover=True).growing()
        left = Column(Panel(above, pad=space), Scroll("seats", *cards).growing(), gap=GAP)
        lines = Scroll("rules", Label(_("Rules"), SMALL.strong, "accent"), *rules)
        right = Panel(art, lines if art else lines.growing(), foot, pad=space, gap=space)
        body = Row(left.growing(6), right.growing(5), gap=space, align="fill")
        return page(self, self.game.info.title, body, prompt)


class HostLobby(_Lobby):
    def __init__(self, host: Host, start: Callable[[], None]) -> None:
        super().__init__(host.game)
        self.host = host
        self._start = start
        self.layer.focus_key = "start"

    def back(self) -> None:
        if any(status.occupant == "guest" and status.is_here for status in self.host.sitters):
            text = msg("Your guests will be sent away.")
            self.open(Question(msg("Close the table?"), text, msg("Close it"), self.window.go_home))
        else:
            self.window.go_home()

    def content_changed(self) -> None:
        self._choose()

    def _choose(self, **changes: object) -> None:
        attempt(self, partial(self.host.choose, **changes))
        self.refresh()

    def _give_seat(self, seat: int, who: str) -> None:
        """Gives a seat to "guest", "local" or "bot:NAME", or removes it for `_NOBODY`."""
        occupant: HostedSeat | None
        if who == _NOBODY:
            occupant = None
        elif who == "guest":
            occupant = HostedSeat("guest")
        elif who == "local":
            occupant = HostedSeat("local")
        else:
            occupant = HostedSeat("bot", bot=who.removeprefix("bot:"))

        def give() -> None:
            local_before = self._local_seats
            self.host.seat(seat, occupant)
            if len(self._local_seats) != len(local_before):
                self._name_local_seats(seated_names(self.window.home, self._people.names))
            self.refresh()

        status = self.host.sitters[seat] if seat < len(self.host.sitters) else None
        if status and status.occupant == "guest" and status.is_here:
            text = msg("Its guest moves to a free seat, or is sent away if there is none.")
            self.open(Question(msg("Take this seat back?"), text, pmsg("a seat", "Take it"), give))
        else:
            give()

    @property
    def _local_seats(self) -> list[int]:
        return [seat for seat, status in enumerate(self.host.sitters) if status.occupant == "local"]

    @property
    def _people(self) -> PeopleSeats:
        names = [self.host.sitters[seat].name for seat in self._local_seats]
        return PeopleSeats(self, names, self._name_local_seats)

    def _name_local_seats(self, names: Sequence[str]) -> None:
        for seat, name in zip(self._local_seats, names, strict=True):
            self.host.rename(seat, name)
        self.refresh()

    def _seat_tools(self, seat: int, status: SeatStatus) -> list[Widget]:
        host = self.host
        tools = []
        most_sides = self.game.options.most_sides
        if most_sides and host.lobby.picks:
            put_on_side = partial(host.put_on_side, seat)
            tools.append(side_choice(f"side-{seat}", most_sides, status.side, put_on_side))
        has_choice = len(self._local_seats) > 1 or is_nameless(self.window.home)
        if status.occupant == "local" and has_choice:
            ask = partial(self._people.ask, self._local_seats.index(seat))
            tip = _("Who sits here?")
            tools.append(Button(f"name-{seat}", "", ask, icon="edit", small=True, tip=tip))
        if len(host.sitters) > host.lobby.seat_range[0]:
            remove = partial(self._give_seat, seat, _NOBODY)
            tip = _("Remove the seat")
            tools.append(Button(f"remove-{seat}", "", remove, icon="cross", small=True, tip=tip))
        return tools

    def _seat_card(self, seat: int, status: SeatStatus) -> Widget:
        host = self.host
        kinds: dict[str, object] = {"guest": _("A guest"), "local": _("At this computer")}
        kinds |= {f"bot:{bot}": name for bot, name in self.game.bots.titles.items()}
        if seat > 0:
            kinds |= {f"bot:{who}": name for who, name in self.game.options.followers.items()}
        kind = f"bot:{status.bot}" if status.occupant == "bot" else status.occupant
        heading = Row(self._occupant_row(seat, status).growing(), *self._seat_tools(seat, status))
        pick = Choice(f"pick-{seat}", host.lobby.picks, status.pick, partial(host.pick, seat))
        choices = Row(
            Choice(f"seat-{seat}", kinds, kind, partial(self._give_seat, seat)).growing(),
            pick.growing() if host.lobby.picks else None,
        )
        card = host.lobby.cards.get(status.pick) if host.lobby.picks else None
        return self._card(heading, choices, self._pick_card(card))

    def build(self) -> Widget:
        host = self.host
        count = len(self.host.sitters)
        chosen = self.host.lobby.options
        cards = [self._seat_card(seat, status) for seat, status in enumerate(host.sitters)]
        if count + 1 in host.lobby.seat_range:
            add = partial(self._give_seat, count, "guest")
            cards.append(Button("add-seat", _("Add a seat"), add, icon="plus"))
        why_not = host.why_not_start
        start = Button("start", _("Start"), self._start, icon="play", primary=True, why_not=why_not)
        prompt = _("Guests choose “Play a friend”, and type the address and the code.")
        return self._page(
            cards,
            invitation_panel(host.invitation, host.addresses[1:], compact=self.is_compact),
            [option_line(chosen, name, host.lobby.offer, self._choose) for name in chosen.lines()],
            start,
            prompt if why_not else _("Everyone is here. Start when you like."),
        )


class GuestLobby(_Lobby):
    shows_sides = True

    def __init__(self, guest: Guest) -> None:
        assert guest.game
        super().__init__(guest.game)
        self.guest = guest
        self.layer.focus_key = "pick" if guest.picks else "help"  # A stray Enter must not leave.

    def _seat_card(self, seat: int, status: SeatStatus) -> Widget:
        guest = self.guest
        picks = self.guest.picks
        sent = guest.lobby.cards.get(status.pick) if guest.lobby and picks else None
        card = self._pick_card(
            PickCard(sent.picture, tuple(trait.wording for trait in sent.traits)) if sent else None
        )
        if not (guest.lobby and seat == guest.lobby.seat):
            return self._card(
                self._occupant_row(seat, status, str(picks.get(status.pick, ""))), card
            )
        pick = Choice("pick", picks, status.pick, partial(guest.pick, seat))
        return self._card(
            self._occupant_row(seat, status, pgettext("player", "You")),
            pick if picks else None,
            card,
        )

    def build(self) -> Widget:
        guest = self.guest
        where = Column(
            Label(_("You are at the table of"), SMALL, "muted"),
            Label(guest.address, HEADING, "accent", verbatim=True),
            gap=0,
        )
        rules = [
            Row(
                Label(label, BODY, "muted").growing(),
                Label(value, BODY.strong, align="right", verbatim=True).growing(),
            )
            for label, value in guest.rules
        ]
        prompt = _("The host chooses the rules, and starts the match.")
        if guest.lobby and guest.sitters[guest.lobby.seat].wants_rematch:
            prompt = _("The host knows that you want a rematch.")
        return self._page(
            [self._seat_card(seat, status) for seat, status in enumerate(guest.sitters)],
            where,
            rules,
            Button("leave", _("Leave the table"), self.back, icon="left"),
            prompt,
        )
