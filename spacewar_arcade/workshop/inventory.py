"""What is installed and where it comes from, as the Mods screen lists it."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from spacewar_arcade.content.kinds import Kind, Reading, read_file
from spacewar_arcade.content.library import Library, mods_in
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.content.translation.languages import language_name
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.workshop.catalogue import all_kinds
from spacewar_arcade.workshop.making import scaffolds

_OWN_FOLDERS = ("themes/", "locale/", "rules/", "assets/")


@dataclass
class Item:
    root: Path
    name: str
    kind: Kind
    reading: Reading | None = None  # until it has been read

    @property
    def path(self) -> Path:
        return self.root / self.name

    @property
    def id(self) -> str:
        name = PurePosixPath(self.name)
        is_folder = name.parts[0] in ("themes", "locale") and not self.kind.pattern.endswith(
            "*.yaml"
        )
        return name.parts[1] if is_folder else name.stem

    @property
    def title(self) -> Text | str:
        content = (self.reading and self.reading.content) or {}
        if self.kind.name == "catalog":
            parts = PurePosixPath(self.name).parts
            return language_name(Library((self.root,)), tidy(parts[-3])) + (
                f" ({self.id})" if parts[0] == "themes" else ""
            )
        if written := content.get("name") or content.get("title"):
            top, folder, *_rest = self.name.split("/")
            return Text(written, f"{top}/{folder}" if top == "themes" else "")
        return self.id

    def read(self, library: Library) -> None:
        self.reading = read_file(self.path, [self.kind], library) or Reading(None, ())


def sources(folders: Folders) -> list[Path]:
    """The user's own folder, each mod whether on or off, and the built-in content."""
    return [folders.data, *mods_in(folders), BUILT_IN]


def items(folders: Folders) -> list[Item]:
    """Of what is built in, only the kinds that `new` makes, and languages."""
    kinds = [kind for kind in all_kinds() if kind.pattern.startswith(_OWN_FOLDERS)]
    main = {"catalog", *(scaffold.kind for scaffold in scaffolds().values())}
    return [
        Item(root, name, kind)
        for root in sources(folders)
        for kind in kinds
        for name in Library((root,)).names(kind.pattern)
        if root != BUILT_IN
        or (kind.name in main and not kind.pattern.startswith("themes/*/locale"))
    ]
