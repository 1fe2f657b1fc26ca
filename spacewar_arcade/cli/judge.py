"""`judge WORD…` says which words the word game takes."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag
from spacewar_arcade.games.words.options import RULES_FLAG, WORDS_FLAG
from spacewar_arcade.i18n import _


def _sentence_for(verdict: Mapping[str, Any]) -> str:
    word = verdict["word"]
    if not verdict["valid"]:
        return _("{word}: not in the word list.", word=word)
    if not verdict["family"]:
        return _("{word}: in the word list, but the family filter hides it.", word=word)
    if not verdict["definition"]:
        return _("{word}: in the word list, but with no definition.", word=word)
    return f"{word}: {verdict['definition']}"


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("Say whether words can be played in the word game, and what they mean."))
    def judge(
        word: Annotated[list[str], typer.Argument(help=_("One word or more."))],
        rules: Annotated[str | None, typer.Option(help=str(RULES_FLAG.help))] = None,
        words: Annotated[str | None, typer.Option(help=str(WORDS_FLAG.help))] = None,
        as_json: Annotated[bool, json_flag()] = False,
    ) -> None:
        from spacewar_arcade.games.words import judging

        verdicts = judging.judge(context.library, word, rules, words)
        context.print_warnings()
        if as_json:
            print_json({"words": verdicts})
            return
        for verdict in verdicts:
            print(_sentence_for(verdict))
