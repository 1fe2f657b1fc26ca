"""Copies the files of an unpacked backup to where they belong on this computer."""

import filecmp
import os
import re
from collections.abc import Iterator
from pathlib import Path

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.restore_matches import (
    StoredMatch,
    stored_match,
    stored_matches,
)
from spacewar_arcade.household.restore_report import RestoreReport
from spacewar_arcade.storage import documents, files
from spacewar_arcade.storage.folders import (
    DISPLAY_SETTINGS,
    GENERAL_SETTINGS,
    Folders,
)
from spacewar_arcade.storage.home import Home

# The battle of a run that waits in line is named after the run's place there.
_RUNS_PLACE_IN_LINE = re.compile(r"(\.also-\d+)@\.json$")


def _all_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _is_same_file(packed: Path, here: Path) -> bool:
    return here.is_file() and filecmp.cmp(packed, here, shallow=False)


def _run_of(battle: Path, run_slot: str) -> Path:
    """Returns the file of the run to which a battle's file belongs."""
    name = f"{run_slot}.json"
    if in_line := _RUNS_PLACE_IN_LINE.search(documents.usual_name(battle)):
        name += in_line[1]
    return battle.with_name(name)


def _battle_beside(run: Path, battle: Path) -> Path:
    """Returns the file that a battle needs in order to belong to that run."""
    name = _RUNS_PLACE_IN_LINE.sub(".json", documents.usual_name(battle))
    if place_in_line := run.name.removeprefix(documents.usual_name(run)):
        name = f"{name.removesuffix('.json')}{place_in_line}@.json"
    return run.with_name(name)


class FileRestorer:
    """Restores each file once, in whichever step first comes to it, and counts it in the report."""

    def __init__(self, home: Home, packed: Folders, report: RestoreReport) -> None:
        self._home = home
        self._packed = packed
        self._report = report
        self._done = {packed.players, packed.scores}
        self._ended_match_ids = {
            result.match_id for result in home.scores.everyones_results(game=None)
        }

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

    def _put_aside(self, source: Path, in_its_place: Path | None = None) -> None:
        """Keeps an unused file of the backup, or this computer's version under that file's name."""
        unused = in_its_place or source
        target = self._report.aside / source.relative_to(self._packed.data)
        files.write_atomically(target, unused.read_bytes(), private=True)
        self._report.files_put_aside += 1

    def _restore(self, source: Path, target: Path) -> None:
        if not os.path.lexists(target):
            self._copy(source, target)
            self._report.files_added += 1
        elif not _is_same_file(source, target):
            self._put_aside(source)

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
                self._put_aside(source)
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
        has_ended = packed.id in self._ended_match_ids
        return has_ended or any(match.has_passed(packed) for match in under_way)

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
            self._put_aside(source)
            return None
        if os.path.lexists(target):
            target = documents.next_in_line(usual)
        self._restore(source, target)
        return target

    def _restore_saves(self, packed: Folders, here: Folders) -> Steps[None]:
        under_way = stored_matches(here)
        restored: dict[Path, Path | None] = {}  # where each match or run went, if it is used
        battles = []  # each with the file of its run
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
                self._put_aside(source)
            yield

    def _restore_setting(self, source: Path, target: Path, is_yet_to_play: bool) -> None:
        """Someone who has only opened the game on this computer gets their own settings back."""
        if is_yet_to_play and target.is_file() and not _is_same_file(source, target):
            self._put_aside(source, in_its_place=target)
            self._copy(source, target)
        else:
            self._restore(source, target)

    def restore_settings(self, packed: Folders, here: Folders, is_yet_to_play: bool) -> None:
        for name in (GENERAL_SETTINGS, DISPLAY_SETTINGS):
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
