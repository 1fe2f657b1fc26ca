"""Decides which of this computer's players each player of a backup is."""

from functools import partial

from spacewar_arcade.household.restore_matches import match_ids_of
from spacewar_arcade.storage.folders import FIRST_PLAYER, PLAYERS, Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Players, Profile, is_same_name
from spacewar_arcade.storage.scores import Result


def players_yet_to_play(home: Home) -> set[int]:
    """Returns the ids of those who have no result and no save here."""
    with_results = {result.player_id for result in home.scores.everyones_results(game=None)}
    found = set()
    for player in home.players.everyone:
        saves = home.folders.of_player(player.id).saves
        has_saves = any(path.name != PLAYERS for path in saves.glob("*"))
        if not has_saves and player.id not in with_results:
            found.add(player.id)
    return found


def _by_name(packed: Profile, candidates: list[Profile]) -> Profile | None:
    for player in candidates:
        if is_same_name(packed.name, player.shown_name):
            return player
    return None


def _by_history(packed: Profile, candidates: list[Profile]) -> Profile | None:
    """Finds someone who was renamed."""
    for player in candidates:
        if packed.name in player.earlier_names or player.name in packed.earlier_names:
            return player
    return None


def _was_added_without_a_name(player: Profile) -> bool:
    """Only a restore adds such a player, who is then called by their number."""
    return player.id != FIRST_PLAYER and player.name == Profile(player.id).shown_name


def _by_matches(
    home: Home, packed_matches: dict[int, set[str]], packed: Profile, candidates: list[Profile]
) -> Profile | None:
    """Finds someone who had no name yet when the backup was made."""
    if packed.name:
        return None
    matches = packed_matches[packed.id]
    results = home.scores.everyones_results(game=None)
    matches_here = {
        player: match_ids_of(home.folders.of_player(player.id), results) for player in candidates
    }
    for player in candidates:
        if matches & matches_here[player]:
            return player
    # A restore that was cut short may have added them, and none of their matches yet.
    for player in candidates:
        if _was_added_without_a_name(player) and not matches_here[player]:
            return player
    # In a household, it may be anyone who has played alone on another computer.
    if matches and len(home.players.everyone) > 1:
        return None
    return next((player for player in candidates if player.id == packed.id), None)


def _recognise_players(
    home: Home, packed_folders: Folders, packed_players: Players, packed_results: list[Result]
) -> dict[int, int]:
    """Returns the ids here of those who have played here too. The surest signs are tried first."""
    packed_matches = {
        player.id: match_ids_of(packed_folders.of_player(player.id), packed_results)
        for player in packed_players.everyone
        if not player.name
    }
    ids_here: dict[int, int] = {}
    for find in (_by_name, _by_history, partial(_by_matches, home, packed_matches)):
        for packed in packed_players.everyone:
            if packed.id in ids_here:
                continue
            taken = ids_here.values()
            free = [player for player in home.players.everyone if player.id not in taken]
            if found := find(packed, free):
                ids_here[packed.id] = found.id
                if found.is_removed and not packed.is_removed:
                    home.players.bring_back(found.id)
    return ids_here


def match_players(
    home: Home,
    packed_folders: Folders,
    packed_players: Players,
    packed_results: list[Result],
    yet_to_play: set[int],
) -> dict[int, int]:
    """Returns each packed player's id here, by their id in the backup. New ones are added."""
    ids_here = _recognise_players(home, packed_folders, packed_players, packed_results)
    # A new computer has a first player with no name, whose place is free if they never played.
    first = home.players.by_id(FIRST_PLAYER)
    is_new_computer = first is not None and not first.name and FIRST_PLAYER in yet_to_play
    for packed in packed_players.everyone:
        if packed.id not in ids_here:
            is_place_free = is_new_computer and FIRST_PLAYER not in ids_here.values()
            adopted = home.players.adopt(packed, FIRST_PLAYER if is_place_free else None)
            ids_here[packed.id] = adopted.id
    if is_new_computer and len(ids_here) > 1:
        home.players.remember_as_last(ids_here[packed_players.last.id])
    return ids_here
