"""The help on network play."""

from collections.abc import Sequence

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page, Topic


def help_pages() -> Sequence[Page]:
    topics = (
        Topic(
            "network",
            _("One hosts, the others join"),
            _("Guests paste the host’s invitation. They need no copy of the host’s mods."),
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
    at_a_server = (
        Topic(
            "network",
            _("A move a day"),
            _("A server keeps the match, so you need never be online together."),
        ),
        Topic(
            "list",
            _("Your move"),
            _("The launcher lists your matches, and marks those that wait for you."),
        ),
        Topic(
            "clock",
            _("Time for a move"),
            _("Once somebody is late, the others may claim the win or seat a bot."),
        ),
    )
    return [Page(_("Network play"), topics), Page(_("At a server"), at_a_server)]
