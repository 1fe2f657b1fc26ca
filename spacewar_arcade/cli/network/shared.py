"""The flags and the output that `host` and `join` share."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import needs_flag, text_flag
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.i18n import _, join, msg, number
from spacewar_arcade.storage.terminal import print_table

if TYPE_CHECKING:
    from spacewar_arcade.net.invitations import Invitation

FIRST_WAIT = 3  # seconds, for a host that was started at the same moment
USUAL_WAIT = 120  # seconds, for a host that is lost


class OwnSide(NamedTuple):
    """The flags that say how the host's own seats are played."""

    bot: str | None
    seed: int | None
    wait: float | None
    as_json: bool


def tell(message: object) -> None:
    print(message, file=sys.stderr, flush=True)


def print_result(
    context: CommandContext, game: str, outcome: Outcome, as_json: bool, **more: object
) -> None:
    for notice in context.home.notices:
        tell(notice)
    if as_json:
        print_json({"game": game, "scores": outcome.scores, "winners": outcome.winners} | more)
        return
    rows = [["", _("Score"), _("Won")]]
    for seat, score in enumerate(outcome.scores):
        star = "★" if seat in outcome.winners else ""
        rows.append([_("Player {number}", number=seat + 1), number(score), star])
    print_table(rows)


def check_json_has_bot(bot: str | None, as_json: bool) -> None:
    if as_json and not bot:
        raise needs_flag("--json", "--bot")


def bind_flag() -> Any:
    return text_flag("--bind", _("The address to listen on."))


def port_flag() -> Any:
    return typer.Option(min=0, max=65535, help=_("The port; 0 is any that is free."))


def bot_flag() -> Any:
    return text_flag(
        "--bot", _("This bot plays your side, and no window opens. It may be FILE.py:function.")
    )


def name_flag() -> Any:
    return text_flag("--name", _("What the other players see you as."))


def tell_of_continuing() -> None:
    tell(msg("Continuing the match under way. {flag} opens a new table.", flag="--new"))


def tell_where_to_join(addresses: Sequence[object], invitation: "Invitation") -> None:
    where = join(addresses)
    tell(msg("Guests join at {address} with the code {name}", address=where, name=invitation.code))
    tell(msg("Invitation: {text}", text=str(invitation)))
