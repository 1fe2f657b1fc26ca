"""A player's matches and runs under way, in all games: listing them, and giving one up.

What loads a match is imported where it is used, since the launcher only lists them.
"""

import os
from collections.abc import Iterable
from dataclasses import replace

from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.saved_games import (
    SavedGame,
    SaveSummary,
    saved_games,
    set_save_aside,
    stored_summary,
    time_saved,
)
from spacewar_arcade.games.registry import GAMES, INFOS, TURN_GAMES
from spacewar_arcade.household import served
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError


def _hosted_tables(home: Home) -> list[SavedGame]:
    if not os.path.isdir(home.folders.saves / "hosted"):
        return []
    # The launcher of someone who never hosts need not wait for the network's modules.
    from spacewar_arcade.net.hosting import seating

    tables = []
    for game_id in TURN_GAMES:
        for folder in seating.under_way(home, game_id):
            path = folder / "match.json"
            tables.append(SavedGame(game_id, "", path, time_saved(home, path), is_hosted=True))
    return tables


def all_under_way(home: Home) -> list[SavedGame]:
    """Lists the saves that wait for the player, and then the latest. No match is loaded."""
    found = [saved for info in INFOS.values() for saved in saved_games(home, info)]
    found += _hosted_tables(home)
    found += served.listed(home)
    return sorted(found, key=lambda saved: (saved.is_calling, saved.saved_at), reverse=True)


def latest_of(under_way: Iterable[SavedGame], game_id: str) -> SavedGame | None:
    """Returns the save that a game's Continue opens. That never goes on the network."""
    for saved in under_way:
        if saved.game_id == game_id and not (saved.is_hosted or saved.is_served):
            return saved
    return None


def summary_of(home: Home, saved: SavedGame) -> SaveSummary | None:
    """Returns None for a file that cannot be read. Continuing it tells why."""
    if saved.is_served:
        return served.summary_of(home, saved)
    summary = _read_summary(home, saved)
    if summary is None or saved.is_hosted or not summary.first_person:
        return summary

    def seen_by_player(opponent: Phrase) -> Phrase:
        # A player who sits in a later seat plays against the first, and not against themselves.
        is_player = home.players.find(opponent.text) == home.player
        return Phrase.of(summary.first_person) if is_player else opponent

    return replace(summary, opponents=tuple(map(seen_by_player, summary.opponents)))


def _read_summary(home: Home, saved: SavedGame) -> SaveSummary | None:
    if summary := stored_summary(home, saved):
        return summary
    from spacewar_arcade.engine import saves
    from spacewar_arcade.engine.autosave import Autosave

    runs = GAMES[saved.game_id].runs
    try:
        if runs.owns(saved):
            return runs.summary(home, saved)
        return saves.summary_of(Autosave.of(home, saved).load(TURN_GAMES[saved.game_id]))
    except ProblemError:
        return None


def give_up(home: Home, saved: SavedGame) -> None:
    """Ends a match or a run, and stores what counts of it. Raises InputError.

    A file that cannot be read only leaves the list, since a later release may read it.
    """
    runs = GAMES[saved.game_id].runs
    try:
        if saved.is_hosted:
            _give_up_table(home, saved)
        elif saved.is_served:
            served.give_up(home, saved)
        elif runs.owns(saved):
            runs.give_up(home, saved)
        else:
            _give_up_match(home, saved)
    except ProblemError:
        set_save_aside(saved.path)


def _give_up_match(home: Home, saved: SavedGame) -> None:
    from spacewar_arcade.engine.autosave import Autosave
    from spacewar_arcade.engine.results import store_results
    from spacewar_arcade.engine.tables.local import LocalTable

    game = TURN_GAMES[saved.game_id]
    autosave = Autosave.of(home, saved)
    store_results(home, game, LocalTable(autosave.load(game)))
    autosave.discard()


def _give_up_table(home: Home, saved: SavedGame) -> None:
    from spacewar_arcade.engine.autosave import Autosave
    from spacewar_arcade.net.hosting import seating

    Autosave.of(home, saved).load(TURN_GAMES[saved.game_id])  # One that is unreadable is kept.
    seating.forget(home, saved.path.parent)
