"""Everything stored for one user."""

from spacewar_arcade.i18n import Message
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.storage.settings import Computer, General, SettingsFile


class Home:
    """Opening it writes nothing. `notices` queues what the player has yet to be told."""

    def __init__(self, folders: Folders | None = None) -> None:
        folders = folders or Folders.of_user()
        self.general = SettingsFile(folders.config / "spacewar.ini", General)
        self.computer = SettingsFile(folders.config / "settings.cfg", Computer)
        general = self.general.values
        self.folders = folders.moved(general.saves_folder, general.mods_folder)
        self.scores = Scores(self.folders.scores, self.tell)
        self.notices: list[Message] = []
        self._told: set[Message] = set()

    @property
    def problems(self) -> list[Problem]:
        return self.general.problems + self.computer.problems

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
        if changes:
            self.tell(self.computer.change(**changes))
