"""The lobby of a table at another computer, or at a server."""

from functools import partial

from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.deadline import patience_words
from spacewar_arcade.app.network.invitation import invitation_panel
from spacewar_arcade.app.network.lobbies.base import Lobby
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Row, Widget


def _rule_row(label: object, value: object) -> Widget:
    return Row(
        Label(label, BODY, "muted").growing(),
        Label(value, BODY.strong, align="right", verbatim=True).growing(),
    )


class GuestLobby(Lobby):
    shows_sides = True

    def __init__(self, guest: Guest, table_chat: TableChat) -> None:
        assert guest.game
        super().__init__(guest.game, table_chat)
        self.guest = guest
        self.is_at_server = guest.is_at_server
        self.layer.focus_key = self._first_focus()

    def _first_focus(self) -> str:
        if self.guest.must_confirm:
            return "ready"
        if self._invites:
            return "copy-invitation"
        if self.guest.picks:
            return "pick"
        return "help"  # A stray Enter must not leave the table.

    @property
    def _speaking_seat(self) -> int | None:
        return self.guest.lobby.seat if self.guest.lobby else None

    @property
    def _invites(self) -> bool:
        """Whether a table at a server still lacks somebody."""
        return self.is_at_server and not all(status.is_taken for status in self.guest.seat_statuses)

    @property
    def _wants_rematch(self) -> bool:
        lobby = self.guest.lobby
        return bool(lobby and lobby.seats[lobby.seat].wants_rematch)

    def _card_of_pick(self, pick: str) -> PickCard | None:
        lobby = self.guest.lobby
        if not (lobby and lobby.picks and pick in lobby.cards):
            return None
        sent = lobby.cards[pick]
        return PickCard(sent.picture, tuple(trait.wording for trait in sent.traits))

    def _seat_card(self, seat: int, status: SeatStatus) -> Widget:
        guest = self.guest
        picks = guest.picks
        card = self._pick_card(self._card_of_pick(status.pick))
        is_own = guest.lobby and seat == guest.lobby.seat
        if not is_own:
            notes = [str(picks.get(status.pick, ""))]
            if status.is_ready and not guest.position:
                notes.append(pgettext("seat", "Ready"))
            note = " · ".join(filter(None, notes))
            return self._card(self._occupant_row(seat, status, note), card)
        pick = Choice("pick", picks, status.pick, partial(guest.pick, seat))
        return self._card(
            self._occupant_row(seat, status, pgettext("player", "You")),
            pick if picks else None,
            card,
        )

    def _where(self) -> Widget:
        if self._invites:
            return invitation_panel(self.guest.invitation, compact=True)
        title = _("Your table is at") if self.is_at_server else _("You are at the table of")
        return Column(
            Label(title, SMALL, "muted"),
            Label(self.guest.address, HEADING, "accent", verbatim=True),
            gap=0,
        )

    def _rules(self) -> list[Widget]:
        guest = self.guest
        assert guest.lobby
        rows = [_rule_row(label, value) for label, value in guest.rules]
        if self._hints_matter(guest.seat_statuses):
            state = pgettext("switch", "On") if guest.lobby.hints else pgettext("switch", "Off")
            rows.append(_rule_row(_("Hints"), state))
        if self.is_at_server:
            rows.append(_rule_row(_("Time for a move"), patience_words(guest.lobby.patience)))
        return rows

    def _prompt(self) -> str:
        if not self.is_at_server:
            if self._wants_rematch:
                return _("The host knows that you want a rematch.")
            return _("The host chooses the rules, and starts the match.")
        if self.guest.must_confirm:
            return _("Press Ready to keep this seat. The match starts when everyone has.")
        if self.guest.position and not self._wants_rematch:
            return _("A rematch starts by itself once everyone has asked for it.")
        if self._invites:
            return _("Send the invitation. You may leave: the match starts by itself.")
        return _("You may leave: the match starts by itself, and waits in the launcher.")

    def _foot(self) -> Widget:
        guest = self.guest
        if not self.is_at_server:
            return Button("leave", _("Leave the table"), self.back, icon="left")
        if guest.must_confirm:
            ready = pgettext("seat", "Ready")
            return Button("ready", ready, guest.confirm, icon="check", primary=True)
        if guest.position and not self._wants_rematch:
            return Button(
                "rematch", _("Rematch"), guest.ask_for_rematch, icon="replay", primary=True
            )
        return Button("leave", _("Leave for now"), self.back, icon="left")

    def build(self) -> Widget:
        cards = [
            self._seat_card(seat, status) for seat, status in enumerate(self.guest.seat_statuses)
        ]
        return self._page(cards, self._where(), self._rules(), self._foot(), self._prompt())
