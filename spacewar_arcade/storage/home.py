"""Everything stored for one user."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.storage.settings import Computer, General, Settings, SettingsFile, Values


class Home:
    """Opening it writes nothing. `notices` queues what the player has yet to be told."""

    def __init__(self, folders: Folders | None = None) -> None:
        folders = folders or Folders.of_user()
        self.general = SettingsFile(folders.config / "spacewar.ini", General)
        self.computer = SettingsFile(folders.config / "settings.cfg", Computer)
        general = self.general.values
        self.folders = folders.moved(general.saves_folder, general.mods_folder)
        self._note_mods()
        self.scores = Scores(self.folders.scores, self.tell)
        self.notices: list[Message] = []
        self._told: set[Message] = set()
        self._games: dict[str, SettingsFile[Any]] = {}

    def _note_mods(self) -> None:
        general = self.general.values
        off, order = (
            tuple(filter(None, map(str.strip, names.split("/"))))
            for names in (general.mods_off, general.mods_order)
        )
        self.folders = replace(self.folders, switched_off=frozenset(off), mod_order=order)

    def order_mods(self, names: Iterable[str]) -> None:
        if (order := tuple(names)) != self.folders.mod_order:
            self.change(mods_order="/".join(order))

    def rename_mod(self, name: str, new: str | None) -> None:
        """The new one takes over its switch and its place in the order, or else they lapse."""
        if name != new and name in self.folders.switched_off:
            self.switch_mod(name, True)
            if new:
                self.switch_mod(new, False)
        if name != new and name in self.folders.mod_order:
            renamed = (new if own == name else own for own in self.folders.mod_order)
            self.order_mods(dict.fromkeys(filter(None, renamed)))

    def switch_mod(self, name: str, on: bool) -> None:
        off = self.folders.switched_off - {name} if on else self.folders.switched_off | {name}
        self.change(mods_off="/".join(sorted(off)))

    @property
    def problems(self) -> list[Problem]:
        return self.general.problems + self.computer.problems

    def game_settings(self, game_id: str, model: type[Values]) -> Values:
        return self._file_of(game_id, model).values

    def change_game_settings(self, game_id: str, model: type[Settings], **changes: object) -> None:
        self.tell(self._file_of(game_id, model).change(**changes))

    def _file_of(self, game_id: str, model: type[Values]) -> SettingsFile[Values]:
        if game_id not in self._games:
            self._games[game_id] = SettingsFile(
                self.folders.game_settings / f"{game_id}.cfg", model
            )
            for problem in self._games[game_id].problems:
                self.tell(msg("A setting was ignored. {problem}", problem=problem))
        return self._games[game_id]

    def tell(self, notice: Message | None) -> None:
        """Once each: a read-only disk fails on every move, and one notice is enough."""
        if notice and notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def change(self, **changes: object) -> None:
        """Changes settings by name, in whichever file holds them."""
        general = {key: changes.pop(key) for key in General.model_fields if key in changes}
        if general:
            self.tell(self.general.change(**general))
            self._note_mods()
        if changes:
            self.tell(self.computer.change(**changes))
