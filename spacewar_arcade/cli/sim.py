"""`sim GAME` lets bots play each other."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.options import add_game_commands, given_flags, json_flag
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.i18n import _, ngettext, number, percent, pgettext
from spacewar_arcade.storage.terminal import print_table, progress_bar

if TYPE_CHECKING:
    from spacewar_arcade.engine.parts.simulation import SimResult

# Without --games, each setup is played this often, and a contest has at least so many games.
_GAMES_A_SETUP = 20
_FEWEST_GAMES = 100


def add_to(app: typer.Typer, context: CommandContext) -> None:
    def command_for(info: GameInfo) -> Callable[..., None]:
        if info.is_turn_based:
            return _contest_command(context, info)
        return _solo_command(context, info)

    add_game_commands(app, "sim", _("Let bots play each other, with no window."), command_for)


def _contest_command(context: CommandContext, info: GameInfo) -> Callable[..., None]:
    bots_flag = typer.Option(help=_("The bots' names, with commas between."))
    games_flag = typer.Option(min=1, help=_("How many games to play."))

    def sim(
        bots: Annotated[str, bots_flag] = info.sim_bots,
        games: Annotated[int | None, games_flag] = None,
        seed: Annotated[int, typer.Option(help=_("Repeats the same luck."))] = 0,
        as_json: Annotated[bool, json_flag()] = False,
        **flags: Any,
    ) -> None:
        from spacewar_arcade.engine.simulation import simulate, simulate_series

        game = TURN_GAMES[info.id]
        options = info.options.of(given_flags(info, flags))
        named = [name.strip() for name in bots.split(",")]
        names = game.simulation.bots_taking_part(named, options)
        # In a series, such as the runs of a campaign, one bot plays against the game itself.
        if series := game.simulation.series(context.library, options):
            game.bot(names[0])  # It raises if there is no such bot.
            games = games or _GAMES_A_SETUP
            played = _play_with_progress(simulate_series(series, names[0], games, seed), games)
            report = series.report(played)
        else:
            setups = game.setups_for(context.library, len(names), options)
            games = games or max(_FEWEST_GAMES, _GAMES_A_SETUP * len(setups))
            played = _play_with_progress(simulate(game, setups, names, games, seed), games)
            report = game.simulation.report(setups, played, options)
        for note in report.notes:
            print(note, file=sys.stderr)
        result = {"game": info.id, "seed": seed} | _summary(names, played)
        if as_json:
            print_json(result | report.data)
            return
        if len(names) == 1 and report.table:  # A bot alone has nobody to beat.
            print_table(report.table)
        else:
            _print_summary(result, report.table)
        for table in report.details:
            print_table(table)

    return sim


def _solo_command(context: CommandContext, info: GameInfo) -> Callable[..., None]:
    """Makes the command of a game that has no turns, and so no opponents."""

    def sim(
        seed: Annotated[int, typer.Option(help=_("Repeats the same luck."))] = 0,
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


def _play_with_progress(games: Iterable["SimResult"], total: int) -> list["SimResult"]:
    played = []
    with progress_bar(pgettext("progress", "Playing")) as show:
        for game in games:
            played.append(game)
            show(len(played) / total)
    return played


def _summary(bots: Sequence[str], played: Sequence["SimResult"]) -> dict[str, Any]:
    from spacewar_arcade.engine.simulation import wilson_interval

    wins = [sum(index in game.winners for game in played) for index in range(len(bots))]
    decided = sum(bool(game.winning_seats) for game in played)

    def intervals(games: int) -> list[list[float]]:
        return [[round(end, 4) for end in wilson_interval(won, games)] for won in wins]

    return {
        "bots": bots,
        "games": len(played),
        "wins": wins,
        "draws": len(played) - decided,
        "intervals": intervals(len(played)),
        "decided_intervals": intervals(decided),
    }


def _share(wins: int, games: int, interval: list[float]) -> str:
    """Returns a text such as “40% (31%–50%)”."""
    rate = wins / games if games else 0
    low, high = interval
    return f"{percent(rate)} ({percent(low)}–{percent(high)})"


def _print_summary(result: dict[str, Any], extra: Sequence[Sequence[str]]) -> None:
    games = result["games"]
    draws = result["draws"]
    rows = [(_("Bot"), _("Wins"), _("Of all games"), _("Of decided games"))]
    for index, bot in enumerate(result["bots"]):
        wins = result["wins"][index]
        of_all = _share(wins, games, result["intervals"][index])
        of_decided = _share(wins, games - draws, result["decided_intervals"][index])
        rows.append((bot, number(wins), of_all, of_decided))
    print_table(rows)
    print(
        ngettext(
            "{count} game. Draws: {draws}. Brackets hold 95% intervals.",
            "{count} games. Draws: {draws}. Brackets hold 95% intervals.",
            games,
            draws=draws,
        )
    )
    if extra:
        print_table(extra)
