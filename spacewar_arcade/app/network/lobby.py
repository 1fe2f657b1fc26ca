"""The table before a match: who sits where, and the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.network import seats
from spacewar_arcade.app.network.dialogs import invitation
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import LONGEST_NAME
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.i18n import _, msg, number, pgettext, pmsg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.net.settings import remember
from spacewar_arcade.ui.dialogs.common import NameDialog, Question, attempt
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
    tells_sides = False

    def __init__(self, game: TurnGame) -> None:
        super().__init__()
        self.game, self.game_id = game, game.id

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

    def _who(self, seat: int, sitter: SeatStatus, note: str = "") -> Widget:
        name, icon = seats.name_of(self.game, sitter, seat), "person"
        ink: Ink = "text"
        if not sitter.is_taken:
            name, icon, ink = _("Waiting for a guest…"), "clock", "muted"
        elif not sitter.is_here:
            icon, ink, note = "warning", "muted", pgettext("seat", "Away")
        elif sitter.wants_rematch:
            note = _("Wants a rematch")
        return Row(
            Label(number(seat + 1), HEADING, "accent"),
            Icon("bot" if sitter.occupant == "bot" else icon, ink, 18),
            Label(name, BODY.strong, ink, verbatim=True).growing(),
            Label(note, SMALL, "muted") if note else None,
            Label(side_name(sitter.side), SMALL.strong)
            if sitter.side and self.tells_sides
            else None,
        )

    def _card(self, *rows: Widget | None) -> Widget:
        return Panel(*rows, pad=GAP if self.is_compact else 1.5 * GAP, gap=6)

    def _picked(self, card: PickCard | None) -> Widget | None:
        """A picture that this computer lacks is left out."""
        if card is None:
            return None
        size, is_here = 32 if self.is_compact else 48, self.window.library.find(card.picture)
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
        if any(s.occupant == "guest" and s.is_here for s in self.host.sitters):
            text = msg("Your guests will be sent away.")
            self.open(Question(msg("Close the table?"), text, msg("Close it"), self.window.go_home))
        else:
            self.window.go_home()

    def content_changed(self) -> None:
        self._choose()

    def _choose(self, **changes: object) -> None:
        attempt(self, partial(self.host.choose, **changes))
        self.refresh()

    def _give(self, seat: int, who: str) -> None:
        chair = {"guest": HostedSeat("guest"), "local": HostedSeat("local"), _NOBODY: None}.get(
            who, HostedSeat("bot", bot=who.removeprefix("bot:"))
        )

        def give() -> None:
            self.host.seat(seat, chair)
            self.refresh()

        sitter = self.host.sitters[seat] if seat < len(self.host.sitters) else None
        if sitter and sitter.occupant == "guest" and sitter.is_here:
            text = msg("Its guest moves to a free seat, or is sent away if there is none.")
            self.open(Question(msg("Take this seat back?"), text, pmsg("a seat", "Take it"), give))
        else:
            give()

    def _rename(self, seat: int, sitter: SeatStatus) -> None:
        def keep(name: str) -> None:
            self.host.rename(seat, name)
            if all(other.occupant != "local" for other in self.host.sitters[:seat]):
                remember(self.window.home, name=name)

        shown = seats.name_of(self.game, sitter, seat)
        self.open(NameDialog(msg("What is your name?"), shown, msg("Keep it"), keep, LONGEST_NAME))

    def _seat(self, seat: int, sitter: SeatStatus) -> Widget:
        host = self.host
        kinds: dict[str, object] = {"guest": _("A guest"), "local": _("At this computer")}
        kinds |= {f"bot:{bot}": name for bot, name in self.game.bots.titles.items()}
        kinds |= {f"bot:{who}": name for who, name in self.game.options.followers.items() if seat}
        kind = f"bot:{sitter.bot}" if sitter.occupant == "bot" else sitter.occupant
        rename, remove = partial(self._rename, seat, sitter), partial(self._give, seat, _NOBODY)
        heading = Row(
            self._who(seat, sitter).growing(),
            side_choice(f"side-{seat}", most, sitter.side, partial(host.put_on_side, seat))
            if (most := self.game.options.most_sides) and host.lobby.picks
            else None,
            Button(f"name-{seat}", "", rename, icon="edit", small=True, tip=_("Change the name"))
            if sitter.occupant == "local"
            else None,
            Button(f"remove-{seat}", "", remove, icon="cross", small=True, tip=_("Remove the seat"))
            if len(host.sitters) > host.seat_range[0]
            else None,
        )
        pick = Choice(f"pick-{seat}", host.lobby.picks, sitter.pick, partial(host.pick, seat))
        choices = Row(
            Choice(f"seat-{seat}", kinds, kind, partial(self._give, seat)).growing(),
            pick.growing() if host.lobby.picks else None,
        )
        card = host.lobby.cards.get(sitter.pick) if host.lobby.picks else None
        return self._card(heading, choices, self._picked(card))

    def build(self) -> Widget:
        host, count, chosen = self.host, len(self.host.sitters), self.host.lobby.options
        cards = [self._seat(*one) for one in enumerate(host.sitters)]
        if count + 1 in host.seat_range:
            add = partial(self._give, count, "guest")
            cards.append(Button("add-seat", _("Add a seat"), add, icon="plus"))
        why_not = host.why_not_start
        start = Button("start", _("Start"), self._start, icon="play", primary=True, why_not=why_not)
        prompt = _("Guests choose Join in their launcher, and type the address and the code.")
        return self._page(
            cards,
            invitation(host, self.is_compact),
            [option_line(chosen, name, host.lobby.offer, self._choose) for name in chosen.lines()],
            start,
            prompt if why_not else _("Everyone is here. Start when you like."),
        )


class GuestLobby(_Lobby):
    tells_sides = True

    def __init__(self, guest: Guest) -> None:
        assert guest.game
        super().__init__(guest.game)
        self.guest = guest
        self.layer.focus_key = "pick" if guest.picks else "help"  # a stray Enter must not leave

    def _seat(self, seat: int, sitter: SeatStatus) -> Widget:
        guest, picks = self.guest, self.guest.picks
        sent = guest.lobby.cards.get(sitter.pick) if guest.lobby and picks else None
        card = self._picked(
            PickCard(sent.picture, tuple(t.wording for t in sent.traits)) if sent else None
        )
        if not (guest.lobby and seat == guest.lobby.seat):
            return self._card(self._who(seat, sitter, str(picks.get(sitter.pick, ""))), card)
        pick = Choice("pick", picks, sitter.pick, partial(guest.pick, seat))
        return self._card(
            self._who(seat, sitter, pgettext("player", "You")), pick if picks else None, card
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
        return self._page(
            [self._seat(*one) for one in enumerate(guest.sitters)],
            where,
            rules,
            Button("leave", _("Leave the table"), self.back, icon="left"),
            _("The host knows that you want a rematch.")
            if guest.lobby and guest.sitters[guest.lobby.seat].wants_rematch
            else _("The host chooses the rules, and starts the match."),
        )
