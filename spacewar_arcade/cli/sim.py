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

_GAMES_A_SETUP = 20


def add_to(app: typer.Typer, context: CommandContext) -> None:
    def command_for(info: GameInfo) -> Callable[..., None]:
        def sim(
            bots: Annotated[
                str, typer.Option(help=_("The bots' names, with commas between."))
            ] = info.sim_bots,
            games: Annotated[
                int | None, typer.Option(min=1, help=_("How many games to play."))
            ] = None,
            seed: Annotated[int, typer.Option(help=_("Repeats the same luck."))] = 0,
            as_json: Annotated[bool, json_flag()] = False,
            **flags: Any,
        ) -> None:
            from spacewar_arcade.engine.simulation import simulate, simulate_series

            game = TURN_GAMES[info.id]
            options = info.options.of(given_flags(info, flags))
            names = game.simulation.bots_taking_part(
                [name.strip() for name in bots.split(",")], options
            )
            if series := game.simulation.series(context.library, options):
                game.bot(names[0])
                games = games or _GAMES_A_SETUP
                played = list(_with_progress(simulate_series(series, names[0], games, seed), games))
                extra = series.report(played)
            else:
                setups = game.setups_for(context.library, len(names), options)
                games = games or max(100, _GAMES_A_SETUP * len(setups))
                played = list(_with_progress(simulate(game, setups, names, games, seed), games))
                extra = game.simulation.report(setups, played, options)
            for note in extra.notes:
                print(note, file=sys.stderr)
            result = {"game": info.id, "seed": seed} | _summary(names, played)
            if as_json:
                print_json(result | extra.data)
            elif len(names) == 1 and extra.table:  # a bot alone has nobody to beat
                print_table(extra.table)
            else:
                _print_summary(result, extra.table)

        def solo(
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

        return sim if info.is_turn_based else solo

    add_game_commands(app, "sim", _("Let bots play each other, with no window."), command_for)


def _with_progress(games: Iterable["SimResult"], total: int) -> Iterable["SimResult"]:
    with progress_bar(pgettext("progress", "Playing")) as show:
        for count, game in enumerate(games, 1):
            show(count / total)
            yield game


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


def _print_summary(result: dict[str, Any], extra: Sequence[Sequence[str]]) -> None:
    def share(wins: int, games: int, ends: list[float]) -> str:
        return f"{percent(wins / max(1, games))} ({'–'.join(map(percent, ends))})"

    games = result["games"]
    draws = result["draws"]
    columns = (result[key] for key in ("bots", "wins", "intervals", "decided_intervals"))
    rows = [
        (bot, number(wins), share(wins, games, of_all), share(wins, games - draws, of_decided))
        for bot, wins, of_all, of_decided in zip(*columns, strict=True)
    ]
    print_table([(_("Bot"), _("Wins"), _("Of all games"), _("Of decided games")), *rows])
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
