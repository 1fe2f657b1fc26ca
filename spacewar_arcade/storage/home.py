"""Everything stored for one user."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.storage.settings import Computer, General, Settings, SettingsFile, Values
from spacewar_arcade.storage.write_queue import ALL_SAVED, WriteQueue


def _mod_names(setting: str) -> list[str]:
    names = (name.strip() for name in setting.split("/"))
    return [name for name in names if name]


class Home:
    """Opening it writes nothing. `notices` queues what the player has yet to be told."""

    def __init__(self, folders: Folders | None = None) -> None:
        folders = folders or Folders.of_user()
        self.notices: list[Message] = []
        self._told: set[Message] = set()
        self.writes = WriteQueue(self.tell)
        self.general = SettingsFile(folders.config / "spacewar.ini", General, self.writes)
        self.computer = SettingsFile(folders.config / "settings.cfg", Computer, self.writes)
        general = self.general.values
        self.folders = folders.moved(general.saves_folder, general.mods_folder)
        self._note_mods()
        self.scores = Scores(self.folders.scores, self.writes)
        self._games: dict[str, SettingsFile[Any]] = {}

    def _note_mods(self) -> None:
        general = self.general.values
        self.folders = replace(
            self.folders,
            switched_off=frozenset(_mod_names(general.mods_off)),
            mod_order=tuple(_mod_names(general.mods_order)),
        )

    def order_mods(self, names: Iterable[str]) -> None:
        order = list(names)

        def reorder(stored: General) -> dict[str, object]:
            # Another copy of the game may have placed a mod that this one has not seen.
            before = _mod_names(stored.mods_order)
            unseen = [name for name in before if name not in (*order, *self.folders.mod_order)]
            return {"mods_order": "/".join(order + unseen)}

        if tuple(order) != self.folders.mod_order:
            self._change_mods(reorder)

    def rename_mod(self, name: str, new: str | None) -> None:
        """Gives a mod's switch and place in the order to its new name. None forgets them."""

        def renamed(names: str) -> str:
            after = (new if mod == name else mod for mod in _mod_names(names))
            return "/".join(dict.fromkeys(mod for mod in after if mod))

        def rename(stored: General) -> dict[str, object]:
            lists = {"mods_off": stored.mods_off, "mods_order": stored.mods_order}
            return {
                key: renamed(names) for key, names in lists.items() if name in _mod_names(names)
            }

        if name != new:
            self._change_mods(rename)

    def switch_mod(self, name: str, on: bool) -> None:
        def switch(stored: General) -> dict[str, object]:
            off = set(_mod_names(stored.mods_off))
            if on:
                off.discard(name)
            else:
                off.add(name)
            return {"mods_off": "/".join(sorted(off))}

        self._change_mods(switch)

    def _change_mods(self, changes_to: Callable[[General], dict[str, object]]) -> None:
        self.general.change_stored(changes_to)
        self._note_mods()

    @property
    def problems(self) -> list[Problem]:
        return self.general.problems + self.computer.problems

    def game_settings(self, game_id: str, model: type[Values]) -> Values:
        return self._file_of(game_id, model).values

    def change_game_settings(self, game_id: str, model: type[Settings], **changes: object) -> None:
        self._file_of(game_id, model).change(**changes)

    def _file_of(self, game_id: str, model: type[Values]) -> SettingsFile[Values]:
        if game_id not in self._games:
            path = self.folders.game_settings / f"{game_id}.cfg"
            self._games[game_id] = SettingsFile(path, model, self.writes)
            for problem in self._games[game_id].problems:
                self.tell(msg("A setting was ignored. {problem}", problem=problem))
        return self._games[game_id]

    def tell(self, notice: Message | None) -> None:
        """Queues a notice once, since a read-only disk would give the same one on every move."""
        if notice == ALL_SAVED:  # The next failure is news again.
            self._told.clear()
        if notice and notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def change(self, **changes: object) -> None:
        """Changes settings by name, in whichever file holds them."""
        general = {key: changes.pop(key) for key in General.model_fields if key in changes}
        if general:
            self.general.change(**general)
            self._note_mods()
        if changes:
            self.computer.change(**changes)
