"""`host GAME` opens a table for guests."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewar_arcade.cli.bots import bot_name
from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import (
    json_flag,
    language_flag,
    needs_flag,
    player_flag,
    seed_flag,
    text_flag,
)
from spacewar_arcade.cli.game_commands import add_game_commands, given_flags
from spacewar_arcade.cli.network.shared import (
    OwnSide,
    bind_flag,
    bot_flag,
    check_json_has_bot,
    name_flag,
    port_flag,
    print_result,
    tell,
    tell_of_continuing,
    tell_where_to_join,
)
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _, msg

if TYPE_CHECKING:
    from spacewar_arcade.engine.game import TurnGame
    from spacewar_arcade.engine.options import MatchOptions
    from spacewar_arcade.net.hosting.host import Host
    from spacewar_arcade.net.hosting.seating import HostedSeat, Seating

_USUAL_SEATS = "local,guest"
_MOST_DAYS = 14  # as the protocol has it, which `--help` need not wait for
_SECONDS_TO_CLOSE = 5  # This long is left for the last messages to reach the guests.


def _hosted_seats(
    game: "TurnGame", options: "MatchOptions", seats: str | None, name: str
) -> "list[HostedSeat]":
    """Reads `--seats`. The first local player goes by the host's name."""
    from spacewar_arcade.net.hosting.seating import HostedSeat

    hosted_seats: list[HostedSeat] = []
    for word in (seats or _USUAL_SEATS).split(","):
        who = word.strip()
        if who == "local":
            is_first = all(seat.occupant != "local" for seat in hosted_seats)
            hosted_seats.append(HostedSeat("local", name if is_first else ""))
        elif who == "guest":
            hosted_seats.append(HostedSeat("guest", ""))
        elif who in game.options.followers:
            hosted_seats.append(HostedSeat("bot", bot=who))
        else:
            other_words = ["local", "guest", *game.options.followers]
            hosted_seats.append(HostedSeat("bot", bot=bot_name(game, who, other_words)))
    if len(hosted_seats) not in game.seats_for(options):
        raise game.wrong_count()
    for seat, choice in zip(hosted_seats, options.seats, strict=False):
        seat.side = choice.side
    return hosted_seats


def _saved_table(
    context: CommandContext, game: "TurnGame", code: str | None, port: int | None
) -> "Seating | None":
    """Returns the saved table that these flags mean, if there is one."""
    from spacewar_arcade.net.hosting import seating

    for folder in seating.under_way(context.home, game.id):
        if code and folder != seating.folder_of(context.home, game.id, code):
            continue
        plan = seating.load_seating(folder)
        if code or not port or port == plan.port:
            return plan
    return None


def _make_way_for_new_table(context: CommandContext, game: "TurnGame", code: str) -> None:
    """Gives another code to a saved table that has this one."""
    from spacewar_arcade.net.hosting.seating import make_way

    if other_code := make_way(context.home, game.id, code):
        tell(msg("The match that was under way is kept, with the code {name}", name=other_code))


def _run_host(context: CommandContext, host: "Host", own_side: OwnSide) -> None:
    """Runs the table until it closes: in the window, or with none if a bot plays."""
    from spacewar_arcade.app.start import run_with
    from spacewar_arcade.net.headless import host_to_the_end

    try:
        tell_where_to_join(host.addresses, host.invitation)
        if own_side.bot:
            outcome = host_to_the_end(host, own_side.seed, own_side.wait, tell)
            print_result(context, host.game.id, outcome, own_side.as_json)
            return
        run_with(context.home, context.library, "network.flows.host:HostFlow", host, own_side.seed)
    finally:
        host.close(_SECONDS_TO_CLOSE)


def _check_server_flags(
    server: str | None, server_code: str | None, days: int | None, listens: bool
) -> None:
    if server and not server_code:
        raise needs_flag("--server", "--server-code")
    if not server and (server_code or days):
        given = "--server-code" if server_code else "--days"
        raise needs_flag(given, "--server")
    if server and listens:
        why = _("{name} and {value} cannot be combined", name="--server", value="--bind, --port")
        raise typer.BadParameter(why)


def _command_for(context: CommandContext, info: GameInfo) -> Callable[..., None]:
    seats_flag = text_flag(
        "--seats", _("Who sits where: local, guest or a bot, with commas between.")
    )
    new_flag = typer.Option("--new", help=_("Open a new table, although a match is under way."))
    wait_flag = typer.Option(
        min=0, help=_("With --bot: seconds until a bot replaces a lost or silent guest.")
    )
    server_flag = text_flag("--server", _("Open the table at this server, given as HOST:PORT."))
    server_code_flag = text_flag("--server-code", _("The code that lets you open a table there."))
    days_flag = typer.Option(
        min=1, max=_MOST_DAYS, help=_("At a server: the days that each move may take.")
    )
    hints_flag = typer.Option("--hints", help=_("Allow hints, although people play each other."))

    def host(
        bind: Annotated[str | None, bind_flag()] = None,
        port: Annotated[int | None, port_flag()] = None,
        code: Annotated[str | None, text_flag("--code", _("What guests must type."))] = None,
        seats: Annotated[str | None, seats_flag] = None,
        name: Annotated[str | None, name_flag()] = None,
        new: Annotated[bool, new_flag] = False,
        server: Annotated[str | None, server_flag] = None,
        server_code: Annotated[str | None, server_code_flag] = None,
        days: Annotated[int | None, days_flag] = None,
        hints: Annotated[bool, hints_flag] = False,
        bot: Annotated[str | None, bot_flag()] = None,
        wait: Annotated[float | None, wait_flag] = None,
        as_json: Annotated[bool, json_flag()] = False,
        seed: Annotated[int | None, seed_flag()] = None,
        language: Annotated[str | None, language_flag()] = None,
        player: Annotated[str | None, player_flag()] = None,
        **flags: Any,
    ) -> None:
        from spacewar_arcade.net import protocol
        from spacewar_arcade.net.hosting import join_codes
        from spacewar_arcade.net.hosting.host import Host
        from spacewar_arcade.net.hosting.seating import Seating
        from spacewar_arcade.net.settings import name_at_tables, network

        context.use_language(language)
        context.use_player(player)
        game = TURN_GAMES[info.id]
        given = given_flags(info, flags)
        check_json_has_bot(bot, as_json)
        _check_server_flags(server, server_code, days, listens=bool(bind) or port is not None)
        if bot:
            bot = bot_name(game, bot)
        settings = network(context.home)
        if code is not None:
            code = join_codes.parse_code(code)
        if name is None:
            name = name_at_tables(context.home)
        options = game.options.of(given)
        hosted_seats = _hosted_seats(game, options, seats, protocol.plain_name(name))
        own_side = OwnSide(bot, seed, wait, as_json)
        plan = Seating(game.id, code or "", bind="", port=0, chairs=hosted_seats, hints=hints)
        plan.options = dict(options)
        if server and server_code:
            from spacewar_arcade.cli.network.at_server import host_at_server

            if days is not None:
                plan.patience = days * protocol.DAY
            host_at_server(context, server, server_code, plan, new, own_side)
            return
        game.check(context.library, options, len(hosted_seats))
        if new and code:
            _make_way_for_new_table(context, game, code)
        saved = None if new else _saved_table(context, game, code, port)
        if saved:
            tell_of_continuing()
            plan = saved
        else:
            plan.code = code or join_codes.new_code()
            plan.bind = settings.bind
            plan.port = settings.port
        if bind:
            plan.bind = bind
        # A saved table keeps its port where any would do, so that its guests find it again.
        if port is not None and not (saved and port == 0):
            plan.port = port
        plan.give_local_seats_to(bot)
        table = Host(context.home, context.library, game, plan, resume=bool(saved))
        _run_host(context, table, own_side)

    return host


def add_to(app: typer.Typer, context: CommandContext) -> None:
    about = _("Open a table for others, on your network or at a server.")
    add_game_commands(app, "host", about, partial(_command_for, context))
