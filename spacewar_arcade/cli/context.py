"""What every command starts from."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language, use_setting
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, suggest

if TYPE_CHECKING:  # The launcher starts without it.
    from spacewar_arcade.content.kinds import Kind


class CommandContext:
    """Holds the user's folders and content. Making one switches to the user's language."""

    def __init__(self) -> None:
        self.home = Home()
        self.library = Library.of(self.home.folders)
        self._asked_language: str | None = None
        use_setting(self.library, self.home)

    def use_player(self, name: str | None) -> None:
        """Turns to that player, if one is named. A language that was asked for stays."""
        if name is not None:
            self.home.turn_to(self.home.players.named(name))
            use_setting(self.library, self.home)
            self.use_language(self._asked_language)

    def use_language(self, language: str | None) -> None:
        """Switches to that language, if one is given."""
        if language:
            self._asked_language = language
            i18n.use(load_language(self.library, language))

    def print_warnings(self) -> None:
        """Prints each warning that reading the content has given, once."""
        for warning in dict.fromkeys(self.library.warnings):
            print(warning, file=sys.stderr)

    def open_window(
        self,
        game_id: str | None = None,
        flags: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> None:
        from spacewar_arcade.app.start import run

        run(self.home, self.library, game_id, flags, seed)

    @property
    def kinds(self) -> "list[Kind]":
        from spacewar_arcade.workshop.all_content import all_kinds

        return all_kinds()

    def path_of(self, named: Path, kind: str | None) -> tuple[Path, str | None]:
        """Returns the path that the user means, and the kind to read it as.

        Content that was found by its id has a kind of its own, so None is returned for that.
        """
        from spacewar_arcade.workshop.inventory import path_of

        path = path_of(named, self.home.folders, kind)
        if path == named:
            return path, kind
        return path, None

    def kind(self, name: str | None) -> "Kind | None":
        """Returns the kind that `--kind` names, if it was given. Raises InputError."""
        if not name:
            return None
        kinds = {kind.name: kind for kind in self.kinds}
        if name not in kinds:
            raise InputError(suggest(msg("unknown kind “{name}”", name=name), name, kinds))
        return kinds[name]


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))
