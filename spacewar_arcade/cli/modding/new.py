"""`new KIND NAME` starts a piece of content, or a translation."""

from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import clashes_with
from spacewar_arcade.cli.modding import new_game
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import suggest

_LANGUAGE = "language"
# They are listed here, so that `--help` need not load every game.
_KINDS = (
    "theme, map, mission, campaign, board, wordlist, level, fleet, skin, language, game, template"
)


def add_to(app: typer.Typer, context: CommandContext) -> None:

    from_flag = typer.Option(
        "--from", help=_("Start from this id or file, and not from the example.")
    )
    theme_flag = typer.Option(
        "--theme",
        help=_("The theme that a map, mission or campaign is for, or that a language translates."),
    )
    part_flag = typer.Option(
        "--part",
        help=_("Only these parts of a language, such as launcher,hangman."),
    )
    real_time_flag = typer.Option("--real-time", help=_("Start a game that has no turns."))

    @app.command(help=_("Write a working example into your own folder, to change as you like."))
    def new(
        kind: Annotated[str, typer.Argument(help=_("One of: {kinds}.", kinds=_KINDS))],
        name: Annotated[str, typer.Argument(help=_("Its name; or a language’s code, such as de."))],
        source: Annotated[str | None, from_flag] = None,
        theme: Annotated[str | None, theme_flag] = None,
        parts: Annotated[list[str] | None, part_flag] = None,
        is_real_time: Annotated[bool, real_time_flag] = False,
    ) -> None:
        from spacewar_arcade.workshop import scaffolding

        folders = context.home.folders
        known = scaffolding.scaffolds()
        all_kinds = [*known, _LANGUAGE, new_game.GAME, new_game.TEMPLATE]
        if kind not in all_kinds:
            why = suggest(msg("unknown kind “{name}”", name=kind), kind, all_kinds)
            raise typer.BadParameter(str(why))
        takes_theme = kind == _LANGUAGE or (kind in known and known[kind].themes)
        if source and kind not in known:
            raise clashes_with("--from", kind)
        if theme and not takes_theme:
            raise clashes_with("--theme", kind)
        if is_real_time and kind != new_game.GAME:
            raise clashes_with("--real-time", kind)
        if parts and kind != _LANGUAGE:
            raise clashes_with("--part", kind)
        if parts and theme:
            raise clashes_with("--part", "--theme")
        if kind == new_game.GAME:
            new_game.write_game(name, is_real_time)
            return
        if kind == new_game.TEMPLATE:
            new_game.write_template(name)
            return
        if kind == _LANGUAGE:
            from spacewar_arcade.workshop.translating.starting import new_language

            path, code = new_language(folders, context.library, name, theme, parts)
            try_arguments = f"--language {code}"
        else:
            scaffold = known[kind].within(context.library, theme)
            path, new_id = scaffolding.make(folders, context.library, scaffold, name, source)
            try_arguments = scaffold.play.replace("*", new_id)
        print(path)
        if try_arguments:
            print(_("Try it: {command}", command="spacewar-arcade " + try_arguments))
        else:
            print(_("Try it: run spacewar-arcade, and choose it in the settings."))
        print(_("What you save shows up in the running game."))
