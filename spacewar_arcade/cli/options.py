"""Makes a subcommand for each game, with that game's own flags added."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from spacewar_arcade.engine.spec import GameSpec, Option, Options
from spacewar_arcade.games.registry import GAMES, turn_based
from spacewar_arcade.i18n import _


def json_flag() -> Any:
    return typer.Option("--json", help=_("Print one JSON document and nothing else."))


def kind_flag() -> Any:
    return typer.Option("--kind", help=_("What to read the files as, when their names do not say."))


def refuse_clashes(spec: GameSpec, options: Options) -> None:
    for option in spec.options:
        if option.excludes and options.get(option.name) and options.get(option.excludes):
            why = _("It cannot be used with {flag}.", flag=_flag(option.excludes))
            raise typer.BadParameter(why, param_hint=_flag(option.name))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_game_commands(
    app: typer.Typer,
    name: str,
    help: str,
    command_for: Callable[[GameSpec], Callable[..., None]],
) -> None:
    """Each command must end in `**options`, which receives the game's flags."""
    group = typer.Typer()
    for spec in (turn_based() if name == "host" else GAMES).values():
        command = command_for(spec)
        signature = inspect.signature(command)
        own = list(signature.parameters.values())[:-1]
        flags = [
            _parameter(option)
            for option in spec.options
            if name == "sim" or not option.sim_only or (name == "host" and option.hosted)
        ]
        command.__signature__ = signature.replace(parameters=own + flags)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in own + flags}
        group.command(spec.id, help=str(spec.pitch), short_help=str(spec.pitch))(command)
    app.add_typer(group, name=name, help=help, short_help=help)


def _parameter(option: Option) -> inspect.Parameter:
    kind = str | None if option.default is None else type(option.default)
    names = [_flag(option.name), *([f"-{option.short}"] if option.short else [])]
    flag = typer.Option(*names, help=str(option.help))
    return inspect.Parameter(
        option.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=option.default,
        annotation=Annotated[kind, flag],
    )
