"""The half of Play a friend in which a host's address and code are typed."""

from collections.abc import Sequence

from spacewar_arcade.app.network.dialogs import WhoDialog
from spacewar_arcade.app.network.flows import GuestFlow
from spacewar_arcade.engine.people import is_nameless, take_name
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.net.addresses import read_address
from spacewar_arcade.net.joining import tickets
from spacewar_arcade.net.joining.credentials import Identify
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.protocol import LONGEST_CODE, plain_name
from spacewar_arcade.net.settings import name_at_tables, network, remember
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Label,
    Panel,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    heading,
)


class JoinPanel:
    def __init__(self, screen: Screen, address: str, code: str, name: str | None) -> None:
        """A `name` is used in place of the player's."""
        self._screen = screen
        self._window = screen.window
        home = self._window.home
        last = network(home)
        self.address = TextBuffer(address or last.last_address, 200)
        self.code = TextBuffer(code or last.last_code, LONGEST_CODE)
        self.name = TextBuffer(name_at_tables(home) if name is None else name, LONGEST_NAME)
        # Someone else may be using this player's turn at the computer, so the name proves nothing.
        self._remembered_name = self.name.text if name is None else None
        self._asks_name = name is None and is_nameless(home)
        self._holders: list[list[Ticket]] = []  # The player has to say which of these they are.
        self._is_newcomer = False
        self._why_not: Message | None = None

    def _focus(self, key: str) -> None:
        self._screen.layer.focus_key = key
        self._screen.refresh()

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
        self._connect(self._identify)

    def _connect(self, identify: Identify) -> None:
        window = self._window
        if window.connection:
            return
        try:
            address = read_address(self.address.text)
            guest = Guest(
                window.home,
                window.library,
                TURN_GAMES,
                address,
                self.code.text,
                self.name.text,
                identify=identify,
            )
        except InputError as error:
            self.refuse(error.message)
            return
        remember(window.home, last_address=str(address), last_code=guest.code)
        if self._asks_name:
            take_name(window.home, plain_name(self.name.text))
            self._asks_name = self._is_newcomer or is_nameless(window.home)
        GuestFlow(window, guest, self._turned_away)
        self._why_not = None
        self._screen.refresh()

    def refuse(self, why: Message) -> None:
        self._why_not = why
        self._window.speaker.interface("refuse")
        self._screen.refresh()

    def _after_address(self) -> None:
        if self.code.text.strip():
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

    def _name_rows(self) -> list[Widget]:
        if not self._asks_name:
            return []
        return [heading(_("Your name")), TextField("name", self.name, self.join)]

    def build(self, space: float) -> Widget:
        advice = _("Type the address and the code that the host’s screen shows.")
        is_filled_in = self.address.text.strip() and self.code.text.strip()
        why_not = self.progress if is_filled_in else advice
        is_compact = self._screen.is_compact
        form = Scroll(
            "join-form",
            None if is_compact else Label(advice, BODY, "muted"),
            heading(_("Address")),
            TextField("address", self.address, self._after_address),
            heading(_("Code")),
            TextField("code", self.code, self.join),
            *self._name_rows(),
            gap=4 if is_compact else GAP,
        )
        return Panel(
            Label(_("Join a table"), HEADING, lines=1),
            form.growing(),
            Label(self._why_not, SMALL, "danger", verbatim=True) if self._why_not else None,
            Button("join", _("Join"), self.join, icon="join", primary=True, why_not=why_not),
            pad=space,
        )
