"""`sim GAME` lets bots play each other."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spacewar_arcade.cli.context import Context, print_json
from spacewar_arcade.cli.options import add_game_commands, json_flag
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.i18n import _, ngettext, number, percent

if TYPE_CHECKING:
    from spacewar_arcade.engine.simulation import Played


def add_to(app: typer.Typer, context: Context) -> None:
    def command_for(spec: GameSpec) -> Callable[..., None]:
        def sim(
            bots: Annotated[
                str, typer.Option(help=_("The bots' names, with commas between."))
            ] = spec.sim_bots,
            games: Annotated[int, typer.Option(min=1, help=_("How many games to play."))] = 100,
            seed: Annotated[int, typer.Option(help=_("Repeats the same luck."))] = 0,
            as_json: Annotated[bool, json_flag()] = False,
            **options: Any,
        ) -> None:
            from spacewar_arcade.engine.simulation import simulate

            names = [name.strip() for name in bots.split(",")]
            setups = spec.setups(context.library, len(names), options)
            played = list(_with_progress(simulate(spec, setups, names, games, seed), games))
            result = {"game": spec.id, "seed": seed} | _summary(names, played)
            if as_json:
                print_json(result)
            else:
                _print_table(result)

        return sim

    add_game_commands(app, "sim", _("Let bots play each other, with no window."), command_for)


def _with_progress(games: Iterable["Played"], total: int) -> Iterable["Played"]:
    from rich.console import Console
    from rich.progress import track

    console, quiet = Console(stderr=True), not sys.stderr.isatty()
    return track(games, _("Playing"), total, console=console, transient=True, disable=quiet)


def _summary(bots: Sequence[str], played: Sequence["Played"]) -> dict[str, Any]:
    from spacewar_arcade.engine.simulation import wilson_interval

    wins = [sum(index in game.winners for game in played) for index in range(len(bots))]
    return {
        "bots": bots,
        "games": len(played),
        "wins": wins,
        "draws": sum(not game.winners for game in played),
        "intervals": [[round(end, 4) for end in wilson_interval(n, len(played))] for n in wins],
    }


def _print_table(result: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(_("Bot"), _("Wins"), _("Share"), _("95% interval"))
    for bot, wins, ends in zip(result["bots"], result["wins"], result["intervals"], strict=True):
        table.add_row(
            bot, number(wins), percent(wins / result["games"]), "–".join(map(percent, ends))
        )
    Console().print(table)
    print(
        ngettext(
            "{count} game, drawn: {draws}",
            "{count} games, drawn: {draws}",
            result["games"],
            draws=result["draws"],
        )
    )
