"""Asks on which address and port the player's tables listen."""

from collections.abc import Callable

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.net.addresses import HIGHEST_PORT
from spacewar_arcade.net.settings import network, remember
from spacewar_arcade.storage.home import Home
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, TextBuffer, TextField, Widget, field

_LONGEST_ADDRESS = 45  # characters of an IPv6 address


class ListenDialog(Dialog):
    """Remembers the address and the port. `changed` is called if they are new."""

    def __init__(self, home: Home, changed: Callable[[], None]) -> None:
        super().__init__()
        self._home = home
        self._changed = changed
        settings = network(home)
        self.bind = TextBuffer(settings.bind, _LONGEST_ADDRESS)
        self.port = TextBuffer(str(settings.port), len(str(HIGHEST_PORT)))
        self._fault = FormFault()
        self.layer.focus_key = "port"

    def _save(self) -> None:
        port = self.port.text.strip()
        if not (port.isascii() and port.isdigit() and int(port) <= HIGHEST_PORT):
            self._fault.tell(self.screen, msg("A port is a number up to 65535."))
            return
        before = network(self._home)
        remember(self._home, bind=self.bind.text.strip() or before.bind, port=int(port))
        self.close()
        if network(self._home) != before:
            self._changed()

    def build(self) -> Widget:
        return frame(
            self,
            _("Address and port"),
            field(_("Listen on"), TextField("bind", self.bind, self._save)),
            field(_("Port"), TextField("port", self.port, self._save)),
            self._fault.label(),
            Button("save", _("Save"), self._save, icon="check", primary=True),
        )
