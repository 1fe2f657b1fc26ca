"""`judge WORD…` says which words the word game takes."""

import sys
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.options import json_flag
from spacewar_arcade.games.words.options import RULES_FLAG, WORDS_FLAG
from spacewar_arcade.i18n import _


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
        for warning in dict.fromkeys(context.library.warnings):
            print(warning, file=sys.stderr)
        if as_json:
            print_json({"words": verdicts})
            return
        for verdict in verdicts:
            if not verdict["valid"]:
                print(_("{word}: not in the word list.", word=verdict["word"]))
            elif not verdict["family"]:
                print(
                    _(
                        "{word}: in the word list, but the family filter hides it.",
                        word=verdict["word"],
                    )
                )
            elif verdict["definition"]:
                print(f"{verdict['word']}: {verdict['definition']}")
            else:
                print(_("{word}: in the word list, but with no definition.", word=verdict["word"]))
