"""Adds a backup to what this computer has. Nothing that is here is replaced or removed.

The backup is unpacked and checked whole before anything changes. Its players are matched to those
here by name, and the others are added. Each step can be done twice, so a restore that was cut
short is finished by restoring again.
"""

import filecmp
import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.backup import unpack_backup
from spacewar_arcade.household.restore_matches import (
    StoredMatch,
    match_ids_of,
    stored_match,
    stored_matches,
)
from spacewar_arcade.household.restore_players import match_players, players_yet_to_play
from spacewar_arcade.i18n import Message, join, msg, nmsg
from spacewar_arcade.storage import documents, files, ini
from spacewar_arcade.storage.folders import FIRST_PLAYER, Folders
from spacewar_arcade.storage.home import Home, mod_names
from spacewar_arcade.storage.players import Players
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.storage.scores import NO_PLAYER, Result, Scores
from spacewar_arcade.storage.settings import General, Personal, SettingsFile
from spacewar_arcade.storage.text import read_text
from spacewar_arcade.storage.write_queue import WriteQueue

_OWN_SETTINGS = ("spacewar.ini", "settings.cfg")
# The battle of a run that waits in line is named after the run's place there.
_RUNS_PLACE_IN_LINE = re.compile(r"(\.also-\d+)@\.json$")


@dataclass
class RestoreReport:
    players: list[str] = field(default_factory=list)
    files_added: int = 0
    results_added: int = 0
    files_put_aside: int = 0
    aside: Path = Path()

    def sentences(self) -> list[Message]:
        sentences = [
            msg("The backup of {names} is restored.", names=join(self.players)),
            msg(
                "Files added: {files}. Results added: {results}.",
                files=self.files_added,
                results=self.results_added,
            ),
        ]
        if self.files_put_aside:
            conflict = nmsg(
                "{count} file was here in another version. The one not in use is in {path}.",
                "{count} files were here in another version. Those not in use are in {path}.",
                self.files_put_aside,
                path=self.aside,
            )
            sentences.append(conflict)
        return sentences


def _all_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _is_same_file(packed: Path, here: Path) -> bool:
    return here.is_file() and filecmp.cmp(packed, here, shallow=False)


def _run_of(battle: Path, run_slot: str) -> Path:
    """Returns the file of the run to which a battle's file belongs."""
    in_line = _RUNS_PLACE_IN_LINE.search(documents.usual_name(battle))
    return battle.with_name(f"{run_slot}.json{in_line[1] if in_line else ''}")


def _battle_beside(run: Path, battle: Path) -> Path:
    """Returns the file that a battle needs in order to belong to that run."""
    name = _RUNS_PLACE_IN_LINE.sub(".json", documents.usual_name(battle))
    if place_in_line := run.name.removeprefix(documents.usual_name(run)):
        name = f"{name.removesuffix('.json')}{place_in_line}@.json"
    return run.with_name(name)


class _FileRestorer:
    """Copies an unpacked backup's files to where they belong on this computer."""

    def __init__(self, home: Home, packed: Folders, report: RestoreReport) -> None:
        self._home = home
        self._packed = packed
        self._report = report
        self._done = {packed.players, packed.scores}
        self._ended = {result.match_id for result in home.scores.everyones_results(game=None)}

    def _take(self, folder: Path) -> Iterator[Path]:
        """Yields the backup's files in that folder, but none that an earlier step has taken."""
        for path in _all_files(folder):
            if path not in self._done:
                self._done.add(path)
                yield path

    def _copy(self, source: Path, target: Path) -> None:
        is_private = source.is_relative_to(self._packed.all_saves)
        files.write_atomically(target, source.read_bytes(), is_private)
        written_at = source.stat().st_mtime
        os.utime(target, (written_at, written_at))

    def _put_aside(self, source: Path, version: Path) -> None:
        """Keeps a version of a file that is not used, under the name that it has in the backup."""
        target = self._report.aside / source.relative_to(self._packed.data)
        files.write_atomically(target, version.read_bytes(), private=True)
        self._report.files_put_aside += 1

    def _restore(self, source: Path, target: Path) -> None:
        if not os.path.lexists(target):
            self._copy(source, target)
            self._report.files_added += 1
        elif not _is_same_file(source, target):
            self._put_aside(source, source)

    def _restore_folder(self, packed: Path, here: Path) -> Steps[None]:
        for source in self._take(packed):
            self._restore(source, here / source.relative_to(packed))
            yield

    # The computer's files

    def _restore_whole(self, packed: Path, here: Path) -> Steps[None]:
        """Restores a mod or a theme, unless another version is here. Two are never mixed."""
        pairs = [(source, here / source.relative_to(packed)) for source in self._take(packed)]
        is_other_version = any(
            os.path.lexists(target) and not _is_same_file(source, target)
            for source, target in pairs
        )
        for source, target in pairs:
            if is_other_version:
                self._put_aside(source, source)
            else:
                self._restore(source, target)
            yield

    def restore_content(self) -> Steps[None]:
        packed = self._packed
        here = self._home.folders
        places = {packed.mods: here.mods, packed.data / "themes": here.data / "themes"}
        for packed_folder, folder in places.items():
            for whole in sorted(packed_folder.glob("*")):
                yield from self._restore_whole(whole, folder / whole.name)
            yield from self._restore_folder(packed_folder, folder)

    def restore_shared_saves(self) -> Steps[None]:
        packed = self._packed
        here = self._home.folders
        yield from self._restore_folder(packed.classes, here.classes)
        yield from self._restore_folder(packed.kept_media, here.kept_media)
        yield from self._restore_folder(packed.kept_word_lists, here.kept_word_lists)
        for info in INFOS.values():
            if info.shared_slots:
                for source in sorted((packed.all_saves / info.id).glob(f"{info.shared_slots}*")):
                    self._done.add(source)
                    self._restore(source, here.all_saves / info.id / source.name)

    def restore_the_rest(self) -> Steps[None]:
        yield from self._restore_folder(self._packed.data, self._home.folders.data)

    # A player's files

    def _is_outplayed(self, source: Path, under_way: list[StoredMatch]) -> bool:
        """Says whether a save is an earlier state of a match that has ended or gone on here."""
        packed = stored_match(source)
        if packed is None:
            return False
        return packed.id in self._ended or any(match.has_passed(packed) for match in under_way)

    def _restore_save(
        self, source: Path, target: Path, under_way: list[StoredMatch]
    ) -> Path | None:
        """Returns where the save now lies, or None if it is not used.

        Two different matches in one slot are both kept, and both are listed.
        """
        usual = target.with_name(documents.usual_name(target))
        for other in documents.all_in_line(self._home.writes, usual):
            if _is_same_file(source, other):
                return other
        # Such a match would be listed twice, or be played again for no result.
        if self._is_outplayed(source, under_way):
            self._put_aside(source, source)
            return None
        if os.path.lexists(target):
            target = documents.next_in_line(usual)
        self._restore(source, target)
        return target

    def _restore_saves(self, packed: Folders, here: Folders) -> Steps[None]:
        under_way = stored_matches(here)
        restored: dict[Path, Path | None] = {}
        battles = []
        for source in self._take(packed.saves):
            place = source.relative_to(packed.saves)
            info = INFOS.get(place.parts[0].partition(".")[0])
            name = documents.usual_name(place)
            slot = name.removesuffix(".json")
            if info is None or not name.endswith(".json"):
                self._restore(source, here.saves / place)
            elif info.whole_of_slot(slot) == slot:
                restored[source] = self._restore_save(source, here.saves / place, under_way)
            else:
                battles.append((source, _run_of(source, info.whole_of_slot(slot))))
            yield
        # A run's battle goes where its run went, or another run here would take it for its own.
        for source, packed_run in battles:
            if packed_run not in restored:  # It belongs to a file of another kind, or to none.
                target = here.saves / source.relative_to(packed.saves)
                self._restore_save(source, target, under_way)
            elif run := restored[packed_run]:
                self._restore_save(source, _battle_beside(run, source), under_way)
            else:
                self._put_aside(source, source)
            yield

    def _restore_setting(self, source: Path, target: Path, is_yet_to_play: bool) -> None:
        """Someone who has only opened the game on this computer gets their own settings back."""
        if is_yet_to_play and target.is_file() and not _is_same_file(source, target):
            self._put_aside(source, target)
            self._copy(source, target)
        else:
            self._restore(source, target)

    def restore_settings(self, packed: Folders, here: Folders, is_yet_to_play: bool) -> None:
        for name in _OWN_SETTINGS:
            source = packed.own_config / name
            if source.is_file():
                self._done.add(source)
                self._restore_setting(source, here.own_config / name, is_yet_to_play)
        for source in self._take(packed.game_settings):
            target = here.game_settings / source.relative_to(packed.game_settings)
            self._restore_setting(source, target, is_yet_to_play)

    def restore_matches(self, packed: Folders, here: Folders) -> Steps[None]:
        yield from self._restore_folder(packed.replays, here.replays)
        yield from self._restore_saves(packed, here)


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
        raise ProblemError(Problem(backup, 1, why))
    return players, results


def _restore_results(home: Home, results: list[Result], ids_here: dict[int, int]) -> int:
    """Returns how many were new. A result that is here already is never doubled."""
    known = {(result.match_id, result.seat) for result in home.scores.everyones_results(game=None)}
    new = [
        replace(result, player_id=ids_here.get(result.player_id or NO_PLAYER, NO_PLAYER))
        for result in results
        if (result.match_id, result.seat) not in known
    ]
    if not home.scores.record(new):
        raise InputError(msg("The backup’s results cannot be stored."))
    return len(new)


def _restore_mod_choices(home: Home, packed: General, new_mods: set[str]) -> None:
    """A mod that the backup brings is switched off and ordered as it was there."""
    for name in sorted(new_mods.intersection(mod_names(packed.mods_off))):
        home.switch_mod(name, on=False)
    order = home.folders.mod_order
    added = [name for name in mod_names(packed.mods_order) if name in new_mods - set(order)]
    home.order_mods([*order, *added])


def _merge(home: Home, backup: Path, packed: Folders) -> Steps[RestoreReport]:
    packed_players, results = _read_stores(backup, packed)
    packed_general = SettingsFile(packed.config / "spacewar.ini", General).values
    new_mods = {
        mod.name for mod in packed.mods.glob("*") if not (home.folders.mods / mod.name).exists()
    }
    yet_to_play = players_yet_to_play(home)
    packed_matches = {
        player.id: match_ids_of(packed.of_player(player.id), results)
        for player in packed_players.everyone
        if not player.name
    }
    ids_here = match_players(home, packed_players, packed_matches, yet_to_play)
    is_for_first_player = ids_here[FIRST_PLAYER] == FIRST_PLAYER
    _fit_general_settings(packed.config / "spacewar.ini", home.general.values, is_for_first_player)

    report = RestoreReport(aside=files.free_name(home.folders.not_restored, "restore-"))
    report.players = [
        (home.players.by_id(ids_here[player.id]) or player).shown_name
        for player in packed_players.present
    ]
    restorer = _FileRestorer(home, packed, report)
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
    """Raises ProblemError for a faulty backup, and InputError if this computer cannot take it."""
    # A home that is refused a backup stays exactly as it was, so it is unpacked elsewhere.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield from unpack_backup(backup, Path(scratch))
        try:
            return (yield from _merge(home, backup, Folders.under(Path(scratch))))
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
