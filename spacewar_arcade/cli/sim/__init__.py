"""`sim GAME` lets bots play each other."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag, seed_flag
from spacewar_arcade.cli.game_commands import add_game_commands, given_flags
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.terminal import print_table


def add_to(app: typer.Typer, context: CommandContext) -> None:
    def command_for(info: GameInfo) -> Callable[..., None]:
        if info.is_turn_based:
            return _contest_command(context, info)
        return _solo_command(context, info)

    add_game_commands(app, "sim", _("Let bots play each other, with no window."), command_for)


def _contest_command(context: CommandContext, info: GameInfo) -> Callable[..., None]:
    bots_flag = typer.Option(
        help=_("The bots, with commas between. Each is a name, or FILE.py:function.")
    )
    games_flag = typer.Option(min=1, help=_("How many games to play."))
    round_robin_flag = typer.Option(
        "--round-robin", help=_("Each pair of the bots plays that many games, for a ranking.")
    )

    def sim(
        bots: Annotated[str, bots_flag] = info.sim_bots,
        games: Annotated[int | None, games_flag] = None,
        round_robin: Annotated[bool, round_robin_flag] = False,
        seed: Annotated[int, seed_flag()] = 0,
        as_json: Annotated[bool, json_flag()] = False,
        **flags: Any,
    ) -> None:
        from spacewar_arcade.cli.sim.contest import Contest

        options = info.options.of(given_flags(info, flags))
        contest = Contest(TURN_GAMES[info.id], context.library, options, games, seed, as_json)
        typed = [name.strip() for name in bots.split(",")]
        if round_robin:
            contest.play_round_robin(typed)
        else:
            contest.play_together(typed)

    return sim


def _solo_command(context: CommandContext, info: GameInfo) -> Callable[..., None]:
    """Makes the command of a game that has no turns, and so no opponents."""

    def sim(
        seed: Annotated[int, seed_flag()] = 0,
        as_json: Annotated[bool, json_flag()] = False,
        **flags: Any,
    ) -> None:
        game = GAMES[info.id]
        options = info.options.of(given_flags(info, flags))
        report = game.simulation.play_alone(context.library, options, seed)
        if as_json:
            print_json({"game": info.id} | report.data)
        else:
            print_table(report.table)

    return sim
