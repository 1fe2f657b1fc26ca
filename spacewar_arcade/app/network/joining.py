"""Typing a host's address and code."""

from collections.abc import Sequence

from spacewar_arcade.app.network.dialogs import WhoDialog
from spacewar_arcade.app.network.flows import GuestFlow
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.games.registry import TURN_GAMES, turn_based
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.net.addresses import read_address
from spacewar_arcade.net.joining import tickets
from spacewar_arcade.net.joining.guest import Guest, Identify
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.protocol import LONGEST_CODE, plain_name
from spacewar_arcade.net.settings import network, remember
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Label,
    Panel,
    Picture,
    Row,
    TextBuffer,
    TextField,
    Widget,
    field,
)


class JoinMenu(Screen):
    def __init__(self, address: str = "", code: str = "", name: str | None = None) -> None:
        super().__init__()
        last = network(self.window.home)
        self.address = TextBuffer(address or last.last_address, 200)
        self.code = TextBuffer(code or last.last_code, LONGEST_CODE)
        self.name = TextBuffer(last.name if name is None else name, LONGEST_NAME)
        # A remembered name may be that of whoever joined last, so it proves nothing.
        self._remembered_name = last.name if name is None else None
        self._holders: list[list[Ticket]] = []  # The player has to say which of these they are.
        self._is_newcomer = False
        self._why_not: Message | None = None
        self.layer.focus_key = "code" if self.address.text else "address"

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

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
            self.open(WhoDialog(self._holders, self._return_as, self._join_as_newcomer))
            self._holders = []
        else:
            self._is_newcomer = False
            self._refuse(why)

    def _return_as(self, held: Sequence[Ticket]) -> None:
        self.name = TextBuffer(held[0].name or "", LONGEST_NAME)
        self._connect(lambda fitting: [ticket for ticket in held if ticket in fitting])

    def _join_as_newcomer(self) -> None:
        self._is_newcomer = True
        if self.name.text != self._remembered_name:
            self.join()
            return
        self.name = TextBuffer("", LONGEST_NAME)
        self.layer.focus_key = "name"
        self.refresh()

    def join(self) -> None:
        self._connect(self._identify)

    def _connect(self, identify: Identify) -> None:
        window = self.window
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
            self._refuse(error.message)
            return
        remember(window.home, name=self.name.text, last_address=str(address), last_code=guest.code)
        GuestFlow(window, guest, self._turned_away)
        self._why_not = None
        self.refresh()

    def _refuse(self, why: Message) -> None:
        self._why_not = why
        self.window.speaker.interface("refuse")
        self.refresh()

    def _after_address(self) -> None:
        if self.code.text.strip():
            self.join()
        else:
            self.layer.focus_key = "code"
            self.refresh()

    def build(self) -> Widget:
        connection = self.window.connection
        why_not = _("Calling the host…") if connection else None
        if isinstance(connection, GuestFlow) and connection.guest.is_waiting:
            why_not = _("Waiting for the host to let you in…")
        if not (self.address.text.strip() and self.code.text.strip()):
            why_not = _("Type the address and the code that the host’s screen shows.")
        art = (Picture(info.picture, cover=True).growing() for info in turn_based())
        card = Panel(
            None if self.is_compact else Row(*art, align="fill").sized(height=130),
            field(_("Address"), TextField("address", self.address, self._after_address)),
            field(_("Code"), TextField("code", self.code, self.join)),
            field(_("Your name"), TextField("name", self.name, self.join)),
            Label(self._why_not, BODY, "danger", verbatim=True) if self._why_not else None,
            Button("join", _("Join"), self.join, icon="join", primary=True, why_not=why_not),
            gap=GAP if self.is_compact else 1.5 * GAP,
        )
        prompt = why_not or _("Join when you are ready.")
        return page(self, _("Join a game"), Centre(card, 560), prompt)


def join_at_once(window: Window, address: str, code: str, name: str | None) -> None:
    menu = JoinMenu(address, code, name)
    window.show(menu)
    menu.join()
