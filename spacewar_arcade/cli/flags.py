"""The flags that several commands take, and the errors for flags that do not go together."""

from typing import Any

import typer

from spacewar_arcade.i18n import _


def text_flag(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help, show_default=False)


def json_flag() -> Any:
    return typer.Option("--json", help=_("Print one JSON document and nothing else."))


def player_flag() -> Any:
    return typer.Option("--player", help=_("Who is playing; by default whoever played last."))


def language_flag() -> Any:
    return typer.Option("--language", help=_("A language code such as de, or pseudo."))


def seed_flag() -> Any:
    return typer.Option(help=_("Repeats the same luck."))


def kind_flag() -> Any:
    return typer.Option("--kind", help=_("What to read the files as, when their names do not say."))


def force_flag() -> Any:
    return typer.Option("--force", help=_("Replace what has that name already."))


def needs_flag(given: str, missing: str) -> typer.BadParameter:
    return typer.BadParameter(_("It needs {flag}.", flag=missing), param_hint=given)


def clashes_with(given: str, other: str) -> typer.BadParameter:
    return typer.BadParameter(_("It cannot be used with {flag}.", flag=other), param_hint=given)
