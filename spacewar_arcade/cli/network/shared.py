"""The flags and the output that `host` and `join` share."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.i18n import _, join, msg, number
from spacewar_arcade.storage.terminal import print_table

if TYPE_CHECKING:
    from spacewar_arcade.net.invitations import Invitation

FIRST_WAIT = 3  # seconds, for a host that was started at the same moment
USUAL_WAIT = 120  # seconds, for a host that is lost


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
        raise typer.BadParameter(_("It needs {flag}.", flag="--bot"), param_hint="--json")


def text_flag(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help, show_default=False)


def bot_flag() -> Any:
    return text_flag(
        "--bot", _("This bot plays your side, and no window opens. It may be FILE.py:function.")
    )


def name_flag() -> Any:
    return text_flag("--name", _("What the other players see you as."))


def seed_flag() -> Any:
    return typer.Option(help=_("Repeats the same luck."))


def tell_where_to_join(addresses: Sequence[object], invitation: "Invitation") -> None:
    where = join(addresses)
    tell(msg("Guests join at {address} with the code {name}", address=where, name=invitation.code))
    tell(msg("Invitation: {text}", text=str(invitation)))
