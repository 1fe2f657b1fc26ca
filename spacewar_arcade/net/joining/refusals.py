"""Why a host has turned a guest away, in the player's words."""

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import protocol


def why_refused(refused: protocol.Refused) -> Message:
    reason = refused.reason.wording if refused.reason else ""
    return {
        "wrong-code": msg("That code is wrong. The host’s screen shows the right one."),
        "too-many-guesses": msg("Too many wrong codes. Wait half a minute, then try again."),
        "too-new": msg("Your release is too new for this host. The host needs to update."),
        "full": msg("The table is full."),
        "seat-kept": msg(
            "The table is full. A seat is kept for its own computer, unless the host lets you in."
        ),
        "other-game": msg(
            "The host plays “{name}”, which your bot or your release cannot.", name=refused.game
        ),
        "no-server": msg("That is one player’s table, and no server. Join it instead."),
        "wrong-server-code": msg("That is not the server’s code. Ask whoever runs it."),
        "code-taken": msg("A table at that server has this code already. Choose another."),
        "server-full": msg("The server has no room for another table of yours now."),
        "bad-rules": msg("The server cannot open this table. {problem}", problem=reason),
    }[refused.why]
