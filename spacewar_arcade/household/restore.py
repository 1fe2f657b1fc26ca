"""Adds a backup to what this computer has. Nothing that is here is replaced or removed.

The backup is unpacked and checked whole before anything changes. Its players are matched to those
here by name, and the others are added. Each step can be done twice, so a restore that was cut
short is finished by restoring again.
"""

from dataclasses import replace
from pathlib import Path

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.household.backup import clear_leftovers, unpack_backup
from spacewar_arcade.household.restore_files import FileRestorer
from spacewar_arcade.household.restore_players import match_players, players_yet_to_play
from spacewar_arcade.household.restore_report import RestoreReport
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage import files, ini, scratch
from spacewar_arcade.storage.folders import FIRST_PLAYER, GENERAL_SETTINGS, Folders
from spacewar_arcade.storage.home import Home, mod_names
from spacewar_arcade.storage.players import Players
from spacewar_arcade.storage.problems import InputError, ProblemError, file_error
from spacewar_arcade.storage.scores import NO_PLAYER, Result, Scores
from spacewar_arcade.storage.settings import General, Personal, SettingsFile
from spacewar_arcade.storage.text import read_text
from spacewar_arcade.storage.write_queue import WriteQueue


def _fit_general_settings(path: Path, here: General, is_for_first_player: bool) -> None:
    """Takes out of the backup's `spacewar.ini` what was true only of the other computer."""
    if not path.is_file():
        return
    packed = SettingsFile(path, General).values
    if is_for_first_player:
        places = {"saves_folder": here.saves_folder, "mods_folder": here.mods_folder}
        if all(getattr(packed, key) == place for key, place in places.items()):
            return
        try:
            text = read_text(path, warnings=[])
        except ProblemError:  # It was of no use there either, and must not hold up the rest.
            text = "[general]"
        text = ini.edit(text, places, renamed={})
    else:
        personal = {key: str(getattr(packed, key)) for key in Personal.model_fields}
        text = ini.edit("[personal]", personal, renamed={})
    files.write_atomically(path, text.encode())


def _read_stores(backup: Path, packed: Folders) -> tuple[Players, list[Result]]:
    """Returns an unpacked backup's players and results. Raises ProblemError if either is faulty."""
    faults: list[Message] = []
    queue = WriteQueue(faults.append)
    players = Players(packed, queue)
    results = Scores(packed.scores, queue).everyones_results(game=None)
    if faults:
        why = msg("its players or results are damaged, or from a newer release")
        raise file_error(backup, why)
    return players, results


def _restore_results(home: Home, results: list[Result], ids_here: dict[int, int]) -> int:
    """Adds the results that are not here yet, and returns how many those are."""
    known = {(result.match_id, result.seat) for result in home.scores.everyones_results(game=None)}
    new = []
    for result in results:
        if (result.match_id, result.seat) not in known:
            id_here = ids_here.get(result.player_id or NO_PLAYER, NO_PLAYER)
            new.append(replace(result, player_id=id_here))
    if not home.scores.record(new):
        raise InputError(msg("The backup’s results cannot be stored."))
    return len(new)


def _restore_mod_choices(home: Home, packed: General, new_mods: set[str]) -> None:
    """Switches and orders the mods that the backup brings as they were there."""
    for name in sorted(new_mods.intersection(mod_names(packed.mods_off))):
        home.switch_mod(name, on=False)
    order = home.folders.mod_order
    unplaced = new_mods.difference(order)
    added = [name for name in mod_names(packed.mods_order) if name in unplaced]
    home.order_mods([*order, *added])


def _merge(home: Home, backup: Path, packed: Folders) -> Steps[RestoreReport]:
    packed_players, results = _read_stores(backup, packed)
    general_path = packed.config / GENERAL_SETTINGS
    packed_general = SettingsFile(general_path, General).values
    new_mods = {
        mod.name for mod in packed.mods.glob("*") if not (home.folders.mods / mod.name).exists()
    }
    yet_to_play = players_yet_to_play(home)
    ids_here = match_players(home, packed, packed_players, results, yet_to_play)
    is_for_first_player = ids_here[FIRST_PLAYER] == FIRST_PLAYER
    _fit_general_settings(general_path, home.general.values, is_for_first_player)

    report = RestoreReport(aside=files.free_name(home.folders.not_restored, "restore-"))
    for packed_player in packed_players.present:
        player = home.players.by_id(ids_here[packed_player.id]) or packed_player
        report.players.append(player.shown_name)
    restorer = FileRestorer(home, packed, report)
    # The first player comes last, since the others' folders lie inside theirs.
    own_folders = [
        (packed.of_player(packed_id), home.folders.of_player(id_here))
        for packed_id, id_here in sorted(ids_here.items(), reverse=True)
    ]
    # Settings come first. Once saves and mods are here, a second try could no longer tell who is
    # yet to play, or which mods are new.
    for packed_own, own in own_folders:
        restorer.restore_settings(packed_own, own, own.player_id in yet_to_play)
    home.read_again()
    _restore_mod_choices(home, packed_general, new_mods)
    yield from restorer.restore_content()
    yield from restorer.restore_shared_saves()
    for packed_own, own in own_folders:
        yield from restorer.restore_matches(packed_own, own)
    yield from restorer.restore_the_rest()
    report.results_added = _restore_results(home, results, ids_here)
    return report


def restore_backup(home: Home, backup: Path) -> Steps[RestoreReport]:
    """Adds a backup to the home.

    Raises ProblemError for a faulty backup, and InputError if this computer cannot take it.
    """
    clear_leftovers(home.folders)  # The unpacking may need the room.
    # A home that is refused a backup stays exactly as it was, so it is unpacked elsewhere.
    with scratch.scratch_folder(scratch.system_folder()) as unpacked:
        yield from unpack_backup(backup, unpacked)
        try:
            return (yield from _merge(home, backup, Folders.under(unpacked)))
        except OSError as error:
            home.read_again()
            raise InputError(_unfinished(files.reason(error))) from None
        except GeneratorExit:  # The player has cancelled it.
            home.read_again()
            home.tell(_unfinished(msg("it was cancelled")))
            raise


def _unfinished(why: Message | str) -> Message:
    return msg(
        "The backup is only partly restored: {reason}. Restore it again to finish.", reason=why
    )
