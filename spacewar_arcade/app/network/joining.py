"""The half of Play a friend that joins a table: one nearby, by invitation, or as typed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from arcade import key as key_codes

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.app.network.dialogs import WhoDialog
from spacewar_arcade.app.network.flows.guest import GuestFlow
from spacewar_arcade.engine.people import is_nameless, take_name
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net import discovery
from spacewar_arcade.net.addresses import Address, read_address
from spacewar_arcade.net.discovery import Finder, NearbyTable
from spacewar_arcade.net.hosting.join_codes import normalised
from spacewar_arcade.net.invitations import LONGEST_TEXT, Invitation, is_invitation, read_invitation
from spacewar_arcade.net.joining import tickets
from spacewar_arcade.net.joining.credentials import Identify
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.protocol import LONGEST_CODE, plain_name
from spacewar_arcade.net.settings import name_at_tables, network, remember
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    heading,
)
from spacewar_arcade.ui.widgets.base import window

_FAULT_LINES = 5  # A fault may quote whatever was pasted.


def is_paste(symbol: int, modifiers: int) -> bool:
    return symbol == key_codes.V and bool(modifiers & key_codes.MOD_CTRL)


class _JoinField(TextField):
    """Leaves an invitation that is pasted into it to the screen, which joins with it."""

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if is_paste(symbol, modifiers) and is_invitation(window().get_clipboard_text()):
            return False
        return super().handle_key(symbol, modifiers)


class JoinPanel:
    def __init__(self, screen: Screen, address: str, code: str, name: str | None) -> None:
        """The `address` may be an invitation. A `name` is used in place of the player's."""
        self._screen = screen
        self._window = screen.window
        home = self._window.home
        last = network(home)
        self._invited: Invitation | None = None
        self.address = TextBuffer(address or last.last_address, LONGEST_TEXT)
        self.code = TextBuffer(code or last.last_code, LONGEST_CODE)
        if is_invitation(self.address.text):
            with suppress(InputError):  # Joining says what is wrong with it.
                invitation = read_invitation(self.address.text)
                self._fill_in(invitation._replace(code=code or invitation.code))
        self.nearby: tuple[NearbyTable, ...] = ()
        self._finder: Finder | None = None
        self.name = TextBuffer(name_at_tables(home) if name is None else name, LONGEST_NAME)
        # Someone else may be using this player's turn at the computer, so the name proves nothing.
        self._remembered_name = self.name.text if name is None else None
        self._asks_name = name is None and is_nameless(home)
        self._holders: list[list[Ticket]] = []  # The player has to say which of these they are.
        self._is_newcomer = False
        self._fault = FormFault()

    def _focus(self, key: str) -> None:
        self._screen.layer.focus_key = key
        self._screen.layer.reveal_key = key
        self._screen.refresh()

    # Tables nearby

    def look_around(self) -> None:
        """Lists the tables nearby. One who only passes through on the way to a seat asks nobody."""
        if not self._finder and not self._window.connection:
            self._finder = Finder(TURN_GAMES)
        if self._finder and self._finder.tables != self.nearby:
            self.nearby = self._finder.tables
            self._screen.refresh()

    def stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None

    def _pick(self, table: NearbyTable) -> None:
        """Fills in a nearby table. The last code is cleared, or it could go to a stranger."""
        self.address = TextBuffer(str(table.address), LONGEST_TEXT)
        self.code = TextBuffer("", LONGEST_CODE)
        self._fault.clear()
        self._focus("code")

    # Invitations

    def _fill_in(self, invitation: Invitation) -> None:
        self._invited = invitation
        self.address = TextBuffer(str(invitation.address), LONGEST_TEXT)
        self.code = TextBuffer(invitation.code, LONGEST_CODE)

    def paste_invitation(self) -> None:
        text = self._window.get_clipboard_text()
        if is_invitation(text):
            self._accept(text)
        else:
            self.refuse(msg("Copy your friend’s invitation first. It begins with “spacewar://”."))

    def _accept(self, text: str) -> None:
        if self._window.connection:
            return
        try:
            self._fill_in(read_invitation(text))
        except InputError as error:
            self.refuse(error.message)
            return
        self._fault.clear()
        self._after_address()

    def _fingerprint_for(self, address: Address) -> str:
        """Returns the invitation's fingerprint, unless the fields now name another table."""
        invited = self._invited
        if not invited or invited.address != address:
            return ""
        is_same_table = normalised(invited.code) in ("", normalised(self.code.text))
        return invited.fingerprint if is_same_table else ""

    # Taking a seat

    def _identify(self, fitting: Sequence[Ticket]) -> Sequence[Ticket] | None:
        """Picks this player's tickets from those that the computer holds for the table.

        It returns an empty tuple for a newcomer, and None if the player has to be asked.
        """
        if self._is_newcomer or not fitting:
            return ()
        holders = tickets.by_holder(fitting)
        typed = plain_name(self.name.text).casefold()
        named = [held for held in holders if (held[0].name or "").casefold() == typed]
        was_typed = self.name.text != self._remembered_name
        if len(named) == 1 and (was_typed or len(holders) == 1):
            return named[0]
        self._holders = holders
        return None

    def _turned_away(self, why: Message) -> None:
        if self._holders:
            self._screen.open(WhoDialog(self._holders, self._return_as, self._join_as_newcomer))
            self._holders = []
        else:
            self._is_newcomer = False
            self.refuse(why)

    def _return_as(self, held: Sequence[Ticket]) -> None:
        self.name = TextBuffer(held[0].name or "", LONGEST_NAME)
        self._connect(lambda fitting: [ticket for ticket in held if ticket in fitting])

    def _join_as_newcomer(self) -> None:
        self._is_newcomer = True
        if self.name.text != self._remembered_name:
            self.join()
            return
        self.name = TextBuffer("", LONGEST_NAME)
        self._asks_name = True
        self._focus("name")

    def join(self) -> None:
        if is_invitation(self.address.text):
            self._accept(self.address.text)
        else:
            self._connect(self._identify)

    def _connect(self, identify: Identify) -> None:
        window = self._window
        if window.connection:
            return
        try:
            address = read_address(self.address.text)
            fingerprint = self._fingerprint_for(address)
            guest = Guest(
                window.home,
                window.library,
                TURN_GAMES,
                address,
                self.code.text,
                self.name.text,
                identify=identify,
                fingerprint=fingerprint,
            )
        except InputError as error:
            self.refuse(error.message)
            return
        # The fingerprint is remembered too, so that a later try checks it again.
        where = Invitation(address, guest.code, fingerprint) if fingerprint else address
        remember(window.home, last_address=str(where), last_code=guest.code)
        if self._asks_name:
            take_name(window.home, plain_name(self.name.text))
            self._asks_name = self._is_newcomer or is_nameless(window.home)
        GuestFlow(window, guest, self._turned_away)
        self._fault.clear()
        self._screen.refresh()

    def refuse(self, why: Message) -> None:
        self._fault.tell(self._screen, why)

    def _after_address(self) -> None:
        if self.code.text.strip() or is_invitation(self.address.text):
            self.join()
        else:
            self._focus("code")

    @property
    def progress(self) -> str | None:
        """Says what the player is waiting for, while a host is being called."""
        connection = self._window.connection
        if isinstance(connection, GuestFlow) and connection.guest.is_waiting:
            return _("Waiting for the host to let you in…")
        return _("Calling the host…") if connection else None

    @property
    def prompt(self) -> str | None:
        """Says what to do next, once the player has set out to join."""
        is_picked = any(self._is_picked(table) for table in self.nearby)
        if is_picked and not self.progress:
            return _("Type the code that the host’s screen shows.")
        return self.progress

    def _is_picked(self, table: NearbyTable) -> bool:
        return self.address.text == str(table.address)

    def _name_rows(self) -> list[Widget]:
        if not self._asks_name:
            return []
        return [heading(_("Your name")), _JoinField("name", self.name, self.join)]

    def _nearby_card(self, table: NearbyTable) -> Widget:
        title = TURN_GAMES[table.game_id].info.title
        words = Column(
            Label(title, BODY.strong, lines=1),
            Label(table.address, SMALL, "muted", verbatim=True),
            gap=0,
        )
        face = Row(Icon("network", look().accent_of(table.game_id)), words.growing())
        pick = partial(self._pick, table)
        return CardButton(f"nearby-{table.address}", pick, face, selected=self._is_picked(table))

    def _nearby_rows(self) -> list[Widget]:
        if self.nearby:
            return [heading(_("On this network")), *map(self._nearby_card, self.nearby)]
        if discovery.is_on():
            return [Label(_("Looking for tables on this network…"), SMALL, "muted")]
        return []

    def build(self, space: float) -> Widget:
        advice = _("Type the address and the code that the host’s screen shows.")
        is_filled_in = self.address.text.strip() and self.code.text.strip()
        why_not = self.progress if is_filled_in else advice
        form = Scroll(
            "join-form",
            *self._nearby_rows(),
            heading(_("Address")),
            _JoinField("address", self.address, self._after_address),
            heading(_("Code")),
            _JoinField("code", self.code, self.join),
            *self._name_rows(),
            gap=4 if self._screen.is_compact else GAP,
        )
        paste = Button(
            "paste-invitation",
            _("Paste invitation"),
            self.paste_invitation,
            icon="copy",
            why_not=self.progress,
        )
        return Panel(
            Label(_("Join a table"), HEADING, lines=1),
            paste,
            form.growing(),
            self._fault.label(_FAULT_LINES),
            Button("join", _("Join"), self.join, icon="join", primary=True, why_not=why_not),
            pad=space,
        )
