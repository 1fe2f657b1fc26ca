"""Asks at which server the player opens tables."""

from collections.abc import Callable

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.i18n import _
from spacewar_arcade.net.hosting.join_codes import parse_code
from spacewar_arcade.net.invitations import LONGEST_TEXT, read_invitation
from spacewar_arcade.net.joining import usual_server
from spacewar_arcade.net.joining.usual_server import UsualServer
from spacewar_arcade.net.protocol import LONGEST_CODE
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Scroll, TextBuffer, TextField, Widget, heading


class ServerDialog(Dialog):
    """Remembers the server, and hands it to `chosen`. It calls nobody."""

    width = 520

    def __init__(self, home: Home, chosen: Callable[[UsualServer], None]) -> None:
        super().__init__()
        self._home = home
        self._chosen = chosen
        known = usual_server.read(home)
        self.address = TextBuffer(known.as_typed if known else "", LONGEST_TEXT)
        self.code = TextBuffer(known.code if known else "", LONGEST_CODE, is_secret=True)
        self._fault = FormFault()
        self.layer.focus_key = "server-address"

    def _after_address(self) -> None:
        self.layer.focus_key = "server-code"
        self.screen.refresh()

    def _save(self) -> None:
        try:
            invitation = read_invitation(self.address.text)
            code = parse_code(self.code.text)
        except InputError as error:
            self._fault.tell(self.screen, error.message)
            return
        server = UsualServer(invitation.address, code, invitation.fingerprint)
        usual_server.keep(self._home, server)
        self.close()
        self._chosen(server)

    def build(self) -> Widget:
        about = _("A server keeps your match while you are away. Ask whoever runs it for these.")
        form = Scroll(
            "server-form",
            Label(about, SMALL, "muted"),
            heading(_("Its address or invitation")),
            TextField("server-address", self.address, self._after_address),
            heading(_("Its code")),
            TextField("server-code", self.code, self._save),
        )
        return frame(
            self,
            _("Your server"),
            form,
            self._fault.label(),
            Button("save", _("Save"), self._save, icon="check", primary=True),
        )
