"""`join ADDRESS` takes a seat at another computer's table."""

from random import Random
from typing import Annotated

import typer

from spacewar_arcade.cli.bots import names_by_game
from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import (
    json_flag,
    language_flag,
    needs_flag,
    player_flag,
    seed_flag,
    text_flag,
)
from spacewar_arcade.cli.network.shared import (
    FIRST_WAIT,
    USUAL_WAIT,
    bot_flag,
    check_json_has_bot,
    name_flag,
    print_result,
    tell,
)
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _


def add_to(app: typer.Typer, context: CommandContext) -> None:
    wait_flag = typer.Option(min=0, help=_("With --bot: seconds to wait for a host that is lost."))

    @app.command("join", help=_("Take a seat at another computer’s table."))
    def join_table(
        address: Annotated[
            str, typer.Argument(help=_("The host’s address, as HOST:PORT, or an invitation."))
        ],
        code: Annotated[
            str | None, text_flag("--code", _("The code on the host’s screen."))
        ] = None,
        name: Annotated[str | None, name_flag()] = None,
        bot: Annotated[str | None, bot_flag()] = None,
        wait: Annotated[float, wait_flag] = USUAL_WAIT,
        as_json: Annotated[bool, json_flag()] = False,
        seed: Annotated[int | None, seed_flag()] = None,
        language: Annotated[str | None, language_flag()] = None,
        player: Annotated[str | None, player_flag()] = None,
    ) -> None:
        from spacewar_arcade.app.start import run_with
        from spacewar_arcade.net.headless import join_to_the_end
        from spacewar_arcade.net.invitations import read_invitation
        from spacewar_arcade.net.joining.guest import Guest
        from spacewar_arcade.net.settings import name_at_tables

        context.use_language(language)
        context.use_player(player)
        check_json_has_bot(bot, as_json)
        home = context.home
        invitation = read_invitation(address)
        if code is None:
            if not invitation.code:
                raise needs_flag("ADDRESS", "--code")
            code = invitation.code
        if not bot:
            run_with(home, context.library, "network.menu:join_at_once", address, code, name)
            return
        bot_names = names_by_game(TURN_GAMES.values(), bot)
        games = {game_id: TURN_GAMES[game_id] for game_id in bot_names}
        if name is None:
            name = name_at_tables(home)
        guest = Guest(
            home=home,
            library=context.library,
            games=games,
            address=invitation.address,
            code=code,
            name=name,
            retry_seconds=min(wait, FIRST_WAIT),
            fingerprint=invitation.fingerprint,
        )
        try:
            outcome = join_to_the_end(guest, bot_names, Random(seed), wait, tell)
        finally:
            guest.close()
        assert guest.lobby
        assert guest.game
        print_result(context, guest.game.id, outcome, as_json, seat=guest.lobby.seat)
