"""Makes a subcommand for each game, with that game's own flags added."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import _


def json_flag() -> Any:
    return typer.Option("--json", help=_("Print one JSON document and nothing else."))


def add_game_commands(
    app: typer.Typer,
    name: str,
    help: str,
    command_for: Callable[[GameSpec], Callable[..., None]],
) -> None:
    """Each command must end in `**options`, which receives the game's flags."""
    group = typer.Typer(help=help)
    for spec in GAMES.values():
        command = command_for(spec)
        signature = inspect.signature(command)
        own = list(signature.parameters.values())[:-1]
        flags = [
            _parameter(option) for option in spec.options if name == "sim" or not option.sim_only
        ]
        command.__signature__ = signature.replace(parameters=own + flags)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in own + flags}
        group.command(spec.id, help=str(spec.pitch))(command)
    app.add_typer(group, name=name)


def _parameter(option: Option) -> inspect.Parameter:
    kind = str | None if option.default is None else type(option.default)
    flag = typer.Option("--" + option.name.replace("_", "-"), help=str(option.help))
    return inspect.Parameter(
        option.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=option.default,
        annotation=Annotated[kind, flag],
    )
