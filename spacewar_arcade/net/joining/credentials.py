"""Whom a guest trusts, which tokens it shows, and keeping its seat for the next time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from spacewar_arcade.net import certificates, protocol
from spacewar_arcade.net.certificates import Certificate
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.joining import served_matches, tickets
from spacewar_arcade.net.joining.served_matches import ServedMatch
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.storage.home import Home

# It is given the tickets that this computer holds for a table, and returns the player's own.
# It returns None if the player has to be asked first.
Identify = Callable[[Sequence[Ticket]], Sequence[Ticket] | None]


class Credentials:
    """Keeps a guest's seat as a ticket, or as a `ServedMatch` once it is confirmed at a server."""

    def __init__(
        self,
        home: Home,
        invitation: Invitation,
        name: str,
        identify: Identify | None,
        served: ServedMatch | None,
    ) -> None:
        self.served = served
        self.ticket = served.ticket if served else None
        self.fitting: list[Ticket] = []  # the seats that this computer has held at that table
        self.pin = ""  # the fingerprint of the host's certificate
        self._home = home
        self._invitation = invitation
        self._name = name
        self._identify = identify or partial(tickets.for_player, name=name)
        self._mark = tickets.mark_of(invitation.code)

    def _held_for(self, certificate: Certificate) -> list[Ticket]:
        # Whoever gives the code of a match that they have finished wants the next table with it.
        matches = [served for served in served_matches.held(self._home) if not served.is_finished]
        held = [*(served.ticket for served in matches), *tickets.held(self._home)]
        # A server has one certificate for all its tables, so there the code tells them apart.
        of_this_table = [
            ticket for ticket in held if not ticket.server or ticket.mark == self._mark
        ]
        return [ticket for ticket in of_this_table if self._trusts(ticket, certificate)]

    def _trusts(self, ticket: Ticket, certificate: Certificate) -> bool:
        return ticket.trusts(certificate, self._invitation.address.host)

    def is_own_host(self, certificate: Certificate) -> bool:
        """Whether it is the host that has given this guest its seat."""
        return bool(self.ticket and self._trusts(self.ticket, certificate))

    def is_invited_by(self, certificate: Certificate) -> bool:
        """Whether it is the host that the invitation names. A typed address names any."""
        fingerprint = certificates.fingerprint(certificate.der)
        if certificate.is_signed or fingerprint.startswith(self._invitation.fingerprint):
            return True
        return self.is_own_host(certificate) or bool(self._held_for(certificate))

    def note_host(self, certificate: Certificate) -> None:
        self.pin = certificates.fingerprint(certificate.der)

    def tokens_for(self, certificate: Certificate) -> tuple[str, ...] | None:
        """Returns those to show that host, or None if the player must say which seat is theirs."""
        if self.ticket:
            self.fitting = [self.ticket] if self.is_own_host(certificate) else []
            return tuple(ticket.token for ticket in self.fitting)
        self.fitting = self._held_for(certificate)
        shown = self._identify(self.fitting)
        return None if shown is None else tuple(ticket.token for ticket in shown)

    def take(self, welcome: protocol.Welcome) -> None:
        """Goes on with the ticket that has this token, or makes one in place of the old."""
        known = next((ticket for ticket in self.fitting if ticket.token == welcome.token), None)
        if self.ticket and not known:
            tickets.discard(self._home, self.ticket)
        self.ticket = known or Ticket(welcome.token, self._mark, name=self._name)
        self.served = None
        server = ""
        if welcome.is_server:
            server = self._invitation.address.host.casefold()
            self.served = served_matches.with_token(self._home, welcome.token)
        name = self._name if self.ticket.name is None else self.ticket.name
        self.update_ticket(pin=self.pin, name=name, server=server)
        self.update_match(address=self._invitation.address)

    def update_ticket(self, **changes: Any) -> None:
        if self.ticket is None:
            return
        ticket = replace(self.ticket, **changes)
        if self.served:
            self.update_match(ticket=ticket)
        elif ticket != self.ticket:
            tickets.keep(self._home, ticket)
        self.ticket = ticket

    def list_match(self, game: str) -> None:
        """Makes the seat one of the player's matches, which no later ticket can crowd out."""
        if self.ticket and not self.served:
            served = ServedMatch(self.ticket, game, self._invitation.address, self._invitation.code)
            self.served = served_matches.keep(self._home, served)
            tickets.discard(self._home, self.ticket)

    def update_match(self, **changes: Any) -> None:
        if self.served and replace(self.served, **changes) != self.served:
            self.served = served_matches.keep(self._home, self.served, **changes)
