"""Everything that is stored for one account of the computer, which several players may share."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.folders import (
    DISPLAY_SETTINGS,
    FIRST_PLAYER,
    GENERAL_SETTINGS,
    Folders,
)
from spacewar_arcade.storage.players import Players, Profile
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.storage.settings import (
    Display,
    General,
    Personal,
    Settings,
    SettingsFile,
    Values,
)
from spacewar_arcade.storage.write_queue import ALL_SAVED, WriteQueue


def mod_names(setting: str) -> list[str]:
    """Splits a setting that lists mods, with / between them."""
    names = (name.strip() for name in setting.split("/"))
    return [name for name in names if name]


class Home:
    """Gives the computer's stores, and those of the player who is playing.

    Opening it writes nothing. `notices` queues what the player has yet to be told.
    """

    def __init__(self, folders: Folders | None = None) -> None:
        self.notices: list[Message] = []
        self._told: set[Message] = set()
        self.writes = WriteQueue(self.tell)
        self._usual_folders = folders or Folders.of_user()
        self.scores = Scores(self._usual_folders.scores, self.writes)
        self.read_again()

    def read_again(self) -> None:
        """Reads the settings and the players, and turns to the player who was chosen last."""
        config = self._usual_folders.config
        self.general = SettingsFile(config / GENERAL_SETTINGS, General, self.writes)
        general = self.general.values
        self.folders = self._usual_folders.moved(general.saves_folder, general.mods_folder)
        self._apply_mod_settings()
        self.players = Players(self.folders, self.writes)
        self.turn_to(self.players.last)

    @property
    def player(self) -> Profile:
        player_id = self.folders.player_id
        return self.players.by_id(player_id) or Profile(player_id)

    def turn_to(self, player: Profile) -> None:
        """Makes that player's saves, results and settings the ones in use, for this run."""
        self.folders = self.folders.of_player(player.id)
        self.scores.player_id = player.id
        config = self.folders.own_config
        self.personal: SettingsFile[General] | SettingsFile[Personal] = self.general
        if player.id != FIRST_PLAYER:
            self.personal = SettingsFile(config / GENERAL_SETTINGS, Personal, self.writes)
        self.display = SettingsFile(config / DISPLAY_SETTINGS, Display, self.writes)
        self._game_files: dict[str, SettingsFile[Any]] = {}

    def add_player(self, name: str, figure: str) -> Profile:
        """Adds a player with default settings, but for the window's size. Raises InputError."""
        player = self.players.add(name, figure)
        window = self.display.values
        path = self.folders.of_player(player.id).own_config / DISPLAY_SETTINGS
        SettingsFile(path, Display, self.writes).change(
            width=window.width, height=window.height, full_screen=window.full_screen
        )
        return player

    def _apply_mod_settings(self) -> None:
        general = self.general.values
        self.folders = replace(
            self.folders,
            switched_off=frozenset(mod_names(general.mods_off)),
            mod_order=tuple(mod_names(general.mods_order)),
        )

    def order_mods(self, names: Iterable[str]) -> None:
        order = list(names)

        def reorder(stored: General) -> dict[str, object]:
            # Another copy of the game may have placed a mod that this one has not seen.
            seen = {*order, *self.folders.mod_order}
            unseen = [name for name in mod_names(stored.mods_order) if name not in seen]
            return {"mods_order": "/".join(order + unseen)}

        if tuple(order) != self.folders.mod_order:
            self._change_mods(reorder)

    def rename_mod(self, name: str, new: str | None) -> None:
        """Gives a mod's switch and place in the order to its new name. None forgets them."""

        def renamed(names: str) -> str:
            after = (new if mod == name else mod for mod in mod_names(names))
            return "/".join(dict.fromkeys(mod for mod in after if mod))

        def rename(stored: General) -> dict[str, object]:
            changes: dict[str, object] = {}
            if name in mod_names(stored.mods_off):
                changes["mods_off"] = renamed(stored.mods_off)
            if name in mod_names(stored.mods_order):
                changes["mods_order"] = renamed(stored.mods_order)
            return changes

        if name != new:
            self._change_mods(rename)

    def switch_mod(self, name: str, on: bool) -> None:
        def switch(stored: General) -> dict[str, object]:
            off = set(mod_names(stored.mods_off))
            if on:
                off.discard(name)
            else:
                off.add(name)
            return {"mods_off": "/".join(sorted(off))}

        self._change_mods(switch)

    def _change_mods(self, changes_to: Callable[[General], dict[str, object]]) -> None:
        self.general.change_stored(changes_to)
        self._apply_mod_settings()

    @property
    def problems(self) -> list[Problem]:
        problems = self.general.problems + self.personal.problems + self.display.problems
        return list(dict.fromkeys(problems))

    def game_settings(self, game_id: str, model: type[Values]) -> Values:
        return self._game_file(game_id, model).values

    def change_game_settings(self, game_id: str, model: type[Settings], **changes: object) -> None:
        self._game_file(game_id, model).change(**changes)

    def _game_file(self, game_id: str, model: type[Values]) -> SettingsFile[Values]:
        if game_id not in self._game_files:
            path = self.folders.game_settings / f"{game_id}.cfg"
            self._game_files[game_id] = SettingsFile(path, model, self.writes)
            for problem in self._game_files[game_id].problems:
                self.tell(msg("A setting was ignored. {problem}", problem=problem))
        return self._game_files[game_id]

    def tell(self, notice: Message | None) -> None:
        """Queues a notice once, since a read-only disk would give the same one on every move."""
        if notice == ALL_SAVED:  # The next failure is news again.
            self._told.clear()
        if notice and notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def change(self, **changes: object) -> None:
        """Changes settings by name, in whichever file holds them."""
        personal = {key: changes.pop(key) for key in Personal.model_fields if key in changes}
        general = {key: changes.pop(key) for key in General.model_fields if key in changes}
        if personal:
            self.personal.change(**personal)
        if general:
            self.general.change(**general)
            self._apply_mod_settings()
        if changes:
            self.display.change(**changes)
