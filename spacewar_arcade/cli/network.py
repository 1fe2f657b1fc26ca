"""`host` and `join`: in the window, or with `--bot` and none."""

import sys
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.options import add_game_commands, given_flags, json_flag
from spacewar_arcade.cli.play import language_flag
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _, join, msg, number
from spacewar_arcade.storage.problems import InputError, suggest
from spacewar_arcade.storage.terminal import print_table

if TYPE_CHECKING:
    from spacewar_arcade.engine.game import TurnGame
    from spacewar_arcade.engine.options import MatchOptions
    from spacewar_arcade.net.hosting.host import Host
    from spacewar_arcade.net.hosting.seating import HostedSeat, Seating

_FIRST_WAIT = 3  # seconds, for a host that was started at the same moment


def _tell(message: object) -> None:
    print(message, file=sys.stderr, flush=True)


def _print_result(
    context: CommandContext, game: str, outcome: Outcome, as_json: bool, **more: object
) -> None:
    for notice in context.home.notices:
        _tell(notice)
    if as_json:
        print_json({"game": game, "scores": outcome.scores, "winners": outcome.winners} | more)
        return
    rows = [
        [
            _("Player {number}", number=seat + 1),
            number(score),
            "★" if seat in outcome.winners else "",
        ]
        for seat, score in enumerate(outcome.scores)
    ]
    print_table([["", _("Score"), _("Won")], *rows])


def _needs_bot(bot: str | None, as_json: bool) -> None:
    if as_json and not bot:
        raise typer.BadParameter(_("It needs {flag}.", flag="--bot"), param_hint="--json")


def _hosted_seats(
    game: "TurnGame", options: "MatchOptions", seats: str | None, name: str
) -> "list[HostedSeat]":
    from spacewar_arcade.net.hosting.seating import HostedSeat

    hosted_seats: list[HostedSeat] = []
    for who in (word.strip() for word in (seats or "local,guest").split(",")):
        if who == "local":
            is_first = all(seat.occupant != "local" for seat in hosted_seats)
            hosted_seats.append(HostedSeat("local", name if is_first else ""))
        elif who == "guest":
            hosted_seats.append(HostedSeat("guest", ""))
        elif who in (*game.bots, *game.options.followers):
            hosted_seats.append(HostedSeat("bot", bot=who))
        else:
            known = ["local", "guest", *game.bots, *game.options.followers]
            raise InputError(suggest(msg("there is no bot “{name}”", name=who), who, known))
    if len(hosted_seats) not in game.seats_for(options):
        raise game.wrong_count()
    for seat, choice in zip(hosted_seats, options.seats, strict=False):
        seat.side = choice.side
    return hosted_seats


def _under_way(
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


def _run_host(
    context: CommandContext,
    host: "Host",
    bot: str | None,
    seed: int | None,
    wait: float | None,
    as_json: bool,
) -> None:
    from spacewar_arcade.app.start import run_with
    from spacewar_arcade.net.headless import host_to_the_end

    try:
        where = join(host.addresses)
        _tell(
            msg("Guests join at {address} with the code {name}", address=where, name=host.plan.code)
        )
        if bot:
            outcome = host_to_the_end(host, seed, wait, _tell)
            _print_result(context, host.game.id, outcome, as_json)
            return
        run_with(context.home, context.library, "network.flows:HostFlow", host, seed)
    finally:
        host.close(5)


def add_to(app: typer.Typer, context: CommandContext) -> None:
    def text(flag: str, help: str) -> Any:
        return typer.Option(flag, help=help, show_default=False)

    def bot_flag() -> Any:
        return text("--bot", _("This bot plays your side, and no window opens."))

    def name_flag() -> Any:
        return text("--name", _("What the other players see you as."))

    def seed_flag() -> Any:
        return typer.Option(help=_("Repeats the same luck."))

    def command_for(info: GameInfo) -> Callable[..., None]:
        port_flag = typer.Option(min=0, max=65535, help=_("The port; 0 is any that is free."))
        seats_flag = text(
            "--seats", _("Who sits where: local, guest or a bot, with commas between.")
        )
        new_flag = typer.Option("--new", help=_("Open a new table, although a match is under way."))
        wait_flag = typer.Option(
            min=0, help=_("With --bot: seconds until a bot replaces a lost or silent guest.")
        )

        def host(
            bind: Annotated[str | None, text("--bind", _("The address to listen on."))] = None,
            port: Annotated[int | None, port_flag] = None,
            code: Annotated[str | None, text("--code", _("What guests must type."))] = None,
            seats: Annotated[str | None, seats_flag] = None,
            name: Annotated[str | None, name_flag()] = None,
            new: Annotated[bool, new_flag] = False,
            bot: Annotated[str | None, bot_flag()] = None,
            wait: Annotated[float | None, wait_flag] = None,
            as_json: Annotated[bool, json_flag()] = False,
            seed: Annotated[int | None, seed_flag()] = None,
            language: Annotated[str | None, language_flag()] = None,
            **flags: Any,
        ) -> None:
            from spacewar_arcade.net import protocol
            from spacewar_arcade.net.hosting import join_codes
            from spacewar_arcade.net.hosting.host import Host
            from spacewar_arcade.net.hosting.seating import Seating, make_way
            from spacewar_arcade.net.settings import network

            context.speak(language)
            game = TURN_GAMES[info.id]
            options = given_flags(info, flags)
            _needs_bot(bot, as_json)
            if bot:
                game.bot(bot)
            settings = network(context.home)
            if code is not None:
                code = join_codes.as_typed(code)
            hosted_seats = _hosted_seats(
                game,
                game.options.of(options),
                seats,
                protocol.plain_name(settings.name if name is None else name),
            )
            game.check(context.library, game.options.of(options), len(hosted_seats))
            saved = None if new else _under_way(context, game, code, port)
            if saved:
                _tell(
                    msg("Continuing the match under way. {flag} opens a new table.", flag="--new")
                )
            if new and code and (other := make_way(context.home, game.id, code)):
                _tell(msg("The match that was under way is kept, with the code {name}", name=other))
            plan = saved or Seating(
                game.id,
                code or join_codes.new_code(),
                settings.bind,
                settings.port,
                hosted_seats,
                dict(game.options.of(options)),
            )
            plan.bind = bind or plan.bind
            # A saved table keeps its port where any would do, so that its guests find it again.
            if port is not None and not (saved and port == 0):
                plan.port = port
            plan.give_local_seats_to(bot)
            table = Host(context.home, context.library, game, plan, resume=bool(saved))
            _run_host(context, table, bot, seed, wait, as_json)

        return host

    add_game_commands(app, "host", _("Open a table for others on your network."), command_for)

    wait_flag = typer.Option(min=0, help=_("With --bot: seconds to wait for a host that is lost."))

    @app.command("join", help=_("Take a seat at another computer’s table."))
    def join_table(
        address: Annotated[str, typer.Argument(help=_("The host’s address, as HOST:PORT."))],
        code: Annotated[str, text("--code", _("The code on the host’s screen."))],
        name: Annotated[str | None, name_flag()] = None,
        bot: Annotated[str | None, bot_flag()] = None,
        wait: Annotated[float, wait_flag] = 120,
        as_json: Annotated[bool, json_flag()] = False,
        seed: Annotated[int | None, seed_flag()] = None,
        language: Annotated[str | None, language_flag()] = None,
    ) -> None:
        from spacewar_arcade.app.start import run_with
        from spacewar_arcade.net.addresses import read_address
        from spacewar_arcade.net.headless import join_to_the_end
        from spacewar_arcade.net.joining.guest import Guest
        from spacewar_arcade.net.settings import network

        context.speak(language)
        _needs_bot(bot, as_json)
        home = context.home
        where = read_address(address)
        if not bot:
            run_with(home, context.library, "network.joining:join_at_once", address, code, name)
            return
        games = {game.id: game for game in TURN_GAMES.values() if bot in game.bots}
        if not games:
            known = sorted(
                {name_of_bot for game in TURN_GAMES.values() for name_of_bot in game.bots}
            )
            raise InputError(suggest(msg("there is no bot “{name}”", name=bot), bot, known))
        name = network(home).name if name is None else name
        guest = Guest(home, context.library, games, where, code, name, min(wait, _FIRST_WAIT))
        try:
            outcome = join_to_the_end(guest, bot, Random(seed), wait, _tell)
        finally:
            guest.close()
        assert guest.table
        assert guest.game
        _print_result(context, guest.game.id, outcome, as_json, seat=guest.table.seat)
