"""The help on network play."""

from collections.abc import Sequence

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page, Topic


def help_pages() -> Sequence[Page]:
    topics = (
        Topic(
            "network",
            _("One hosts, the others join"),
            _("Guests type the host’s address and code. They need no copy of the host’s mods."),
        ),
        Topic(
            "save",
            _("Nothing is lost"),
            _("A guest who drops out gets the same seat back. A host who does can continue."),
        ),
        Topic(
            "warning",
            _("Play among friends"),
            _("Traffic is encrypted, but the host’s computer knows every secret."),
        ),
    )
    return [Page(_("Network play"), topics)]
