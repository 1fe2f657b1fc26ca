"""The panel that tells a host what to give their guests."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.i18n import _, msg
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.ui.render.fonts import HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Button, Column, Label, Row, Widget
from spacewar_arcade.ui.widgets.base import window

_MOST_OTHER_ADDRESSES = 3


def _copy(invitation: Invitation) -> None:
    window().set_clipboard_text(str(invitation))
    window().notices.add(msg("The invitation is copied. Paste it to a friend."))


def invitation_panel(
    invitation: Invitation, other_addresses: Sequence[Address] = (), *, compact: bool = False
) -> Widget:
    """Shows the address and the code, and a button that copies them with the fingerprint."""

    def figure(name: str, text: object) -> Widget:
        shown = Label(text, HEADING if compact else TITLE, "accent", verbatim=True)
        return Column(Label(name, SMALL, "muted"), shown, gap=0)

    address = figure(_("Address"), invitation.address)
    code = figure(_("Code"), invitation.code)
    figures: Widget
    if look().is_text_large:
        figures = Column(address, code, gap=2)
    else:
        figures = Row(address.growing(), code, gap=2 * GAP)
    also = ""
    if other_addresses:
        listed = ", ".join(map(str, other_addresses[:_MOST_OTHER_ADDRESSES]))
        also = _("Or: {address}", address=listed)
    copy = Button(
        "copy-invitation", _("Copy invitation"), partial(_copy, invitation), icon="copy", small=True
    )
    return Column(figures, Row(Label(also, SMALL, "muted", verbatim=True).growing(), copy), gap=2)
