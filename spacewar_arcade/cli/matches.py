"""`matches` lists a player's matches and runs under way."""

from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag, player_flag
from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary
from spacewar_arcade.household import match_words
from spacewar_arcade.household.under_way import all_under_way, summary_of
from spacewar_arcade.i18n import _, join
from spacewar_arcade.storage.terminal import print_table


def _opponents(summary: SaveSummary | None) -> list[str]:
    return [str(name.wording) for name in summary.opponents] if summary else []


def _as_json(saved: SavedGame, summary: SaveSummary | None) -> dict[str, object]:
    return {
        "game": saved.game_id,
        "title": match_words.title(summary),
        "opponents": _opponents(summary),
        "state": match_words.state(summary),
        "at_server": saved.is_served,
        "waits_for_you": saved.is_calling,
        "date": saved.day.isoformat(),
        "daily": summary.daily.isoformat() if summary and summary.daily else None,
        "path": str(saved.path),
    }


def _as_row(saved: SavedGame, summary: SaveSummary | None) -> list[str]:
    return [
        match_words.joined(match_words.game(saved), match_words.title(summary)),
        join(_opponents(summary)),
        match_words.state(summary),
        match_words.day(saved),
    ]


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("List the matches and runs under way."))
    def matches(
        as_json: Annotated[bool, json_flag()] = False,
        player: Annotated[str | None, player_flag()] = None,
    ) -> None:
        context.use_player(player)
        home = context.home
        found = [(saved, summary_of(home, saved)) for saved in all_under_way(home)]
        if as_json:
            listed = [_as_json(saved, summary) for saved, summary in found]
            print_json({"player": home.player.shown_name, "matches": listed})
        elif found:
            heading = [_("Game"), _("Opponent"), _("State"), _("Last played")]
            print_table([heading, *(_as_row(saved, summary) for saved, summary in found)])
        else:
            print(_("No match is under way."))
