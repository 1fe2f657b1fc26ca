"""Makes a subcommand for each game, with that game's own flags added."""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.flags import clashes_with
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import Flag
from spacewar_arcade.games.registry import BUILT_IN_INFOS, INFOS, turn_based


def given_flags(info: GameInfo, flags: Mapping[str, object]) -> dict[str, object]:
    """Returns the flags that the user gave, and refuses two that set the same option."""
    given = {name: value for name, value in flags.items() if value}
    known = info.options.flags()
    flag_by_option: dict[str, str] = {}
    for name in given:
        option, _declaration = known[name]
        if option in flag_by_option:
            raise clashes_with(_as_typed(flag_by_option[option]), _as_typed(name))
        flag_by_option[option] = name
    return given


def _as_typed(name: str) -> str:
    return "--" + name.replace("_", "-")


def _games_with(command_name: str) -> list[GameInfo]:
    if command_name == "host":
        return turn_based()
    if command_name == "sim":  # A package's real-time game has no bot.
        return [info for info in INFOS.values() if info.is_turn_based or info.id in BUILT_IN_INFOS]
    return list(INFOS.values())


def add_game_commands(
    app: typer.Typer,
    name: str,
    help: str,
    command_for: Callable[[GameInfo], Callable[..., None]],
) -> None:
    """Adds the command `name`, with a subcommand for each game.

    `command_for` makes each of them. Its last parameter must be `**flags`, which receives the
    game's own flags.
    """
    group = typer.Typer()
    for info in _games_with(name):
        command = command_for(info)
        _declare_flags(command, _game_parameters(info, name))
        group.command(info.id, help=str(info.pitch), short_help=str(info.pitch))(command)
    app.add_typer(group, name=name, help=help, short_help=help)


def _declare_flags(command: Callable[..., None], flags: list[inspect.Parameter]) -> None:
    """Puts the flags in place of `**flags` in the signature, which is where Typer reads them."""
    signature = inspect.signature(command)
    *shared, _catch_all = signature.parameters.values()
    parameters = shared + flags
    command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}


def _game_parameters(info: GameInfo, command_name: str) -> list[inspect.Parameter]:
    """Returns a parameter for each of the game's flags that this command takes."""
    parameters = []
    for flag_name, (field, flag) in info.options.flags().items():
        if command_name in flag.commands:
            value_type = bool if flag.sets else info.options.model_fields[field].annotation
            parameters.append(_parameter(flag_name, flag, value_type))
    return parameters


def _parameter(name: str, flag: Flag, value_type: Any) -> inspect.Parameter:
    spellings = [_as_typed(name)]
    if flag.short:
        spellings.append(f"-{flag.short}")
    option = typer.Option(*spellings, help=str(flag.help), show_default=False)
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=value_type(),  # An empty value, such as "" or 0, means that it was not given.
        annotation=Annotated[value_type, option],
    )
