"""What is installed and where it comes from, as the Mods screen lists it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from spacewar_arcade.content.headings import FileHeading, read_heading
from spacewar_arcade.content.kinds import MOD_KIND, Kind, Reading, read_file
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import MANIFEST, installed_mods, read_mod
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.content.translation.languages import language_name
from spacewar_arcade.i18n import Text, _, msg
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.workshop.all_content import all_kinds, domain_of
from spacewar_arcade.workshop.scaffolding import scaffolds

LARGE_FILE = 600_000  # Reading a file of more bytes than this would hold the window up.
_QUICKLY_READ = 40_000  # bytes of a file that has no heading, and so is read whole for its name
_MOST_PROBLEMS = 200  # The worker sends no more of a large file's problems back.
_UNREADABLE = Reading(content=None, problems=())
_OWN_FOLDERS = ("themes/", "locale/", "rules/", "assets/")


@dataclass
class ContentItem:
    """One row of the Mods screen: a content file, or a mod itself."""

    root: Path
    name: str
    kind: Kind
    reading: Reading | None = None  # until it has been read

    @cached_property
    def path(self) -> Path:
        return self.root / self.name

    @property
    def id(self) -> str:
        name = PurePosixPath(self.name)
        is_in_named_folder = name.parts[0] in ("themes", "locale")
        if is_in_named_folder and not self.kind.pattern.endswith("*.yaml"):
            return name.parts[1]
        return name.stem

    @property
    def title(self) -> Text | str:
        if self.kind is MOD_KIND:
            return read_mod(self.root).title
        domain = domain_of(self.name)
        if self.kind.name == "catalog":
            code = self.path.parent.parent.name  # It lies in CODE/LC_MESSAGES/.
            language = language_name(Library((self.root,)), tidy(code))
            return f"{language} ({self.id})" if domain else language
        content = self.reading.content if self.reading else None
        if content and (written := content.get("name") or content.get("title")):
            return Text(written, domain)
        return self._name_at_a_glance or self.id

    @cached_property
    def _name_at_a_glance(self) -> Text | None:
        """Finds the name of a file that has not been checked yet, or that has faults elsewhere."""
        library = Library((BUILT_IN,)).with_root(self.root)
        with suppress(OSError, ProblemError):
            size = self.path.stat().st_size
            if self.name.endswith(".yaml"):
                if size <= LARGE_FILE and (
                    heading := read_heading(library, self.name, FileHeading)
                ):
                    return heading.name
            elif self.kind.texts and size <= _QUICKLY_READ:
                texts = self.kind.texts(library, self.name)
                name = getattr(texts, "name", texts)  # A word list's only text is its name.
                if isinstance(name, Text) and name.source:
                    return name
        return None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.reading.problems if self.reading else ()

    @property
    def is_large(self) -> bool:
        """Whether reading it would hold a window up, as a list of a million words would."""
        return os.path.isfile(self.path) and self.path.stat().st_size > LARGE_FILE

    def read(self, library: Library) -> None:
        if self.kind is MOD_KIND and not os.path.isfile(self.path):
            self.reading = Reading(content={}, problems=())
            return
        self.reading = read_file(self.path, [self.kind], library) or _UNREADABLE


def read_in_brief(path: Path, kind_name: str, library: Library) -> Reading:
    """Reads a large file in the worker, and returns only what the Mods screen shows of it."""
    kinds = [kind for kind in all_kinds() if kind.name == kind_name]
    reading = read_file(path, kinds, library) or _UNREADABLE
    content = reading.content
    if content is not None:
        content = {key: value for key, value in content.items() if isinstance(value, str)}
    return Reading(content, reading.problems[:_MOST_PROBLEMS])


def sources(folders: Folders) -> list[Path]:
    """Returns the user's own folder, each mod whether on or off, and the built-in content."""
    return [folders.data, *(mod.folder for mod in installed_mods(folders)), BUILT_IN]


def source_name(root: Path, folders: Folders) -> str:
    if root == folders.data:
        return _("Your own")
    if root == BUILT_IN:
        return _("Built in")
    return _("Mod: {name}", name=read_mod(root).title)


def items(folders: Folders) -> list[ContentItem]:
    """Lists each mod and then its content. Of the built-in, only languages and what `new` makes."""
    kinds = [kind for kind in all_kinds() if kind.pattern.startswith(_OWN_FOLDERS)]
    main = {"catalog", *(scaffold.kind for scaffold in scaffolds().values())}
    found: dict[Path, ContentItem] = {}
    for root in sources(folders):
        if root not in (BUILT_IN, folders.data):
            found[root / MANIFEST] = ContentItem(root, MANIFEST, MOD_KIND)
        for kind in kinds:
            is_main = kind.name in main and "/*/locale" not in kind.pattern
            if root == BUILT_IN and not is_main:
                continue
            for name in Library((root,)).names(kind.pattern):
                if os.path.isfile(root / name):
                    found.setdefault(root / name, ContentItem(root, name, kind))
    return list(found.values())


def _answers_to(item: ContentItem, name: str) -> bool:
    # A manifest and a theme's catalogs have ids too, but those mean the mod and the theme.
    if item.kind is MOD_KIND or item.path.match("themes/*/locale/*/*/*"):
        return False
    return name.casefold() in (item.id.casefold(), item.path.name.casefold())


def path_of(named: Path, folders: Folders, kind: str | None = None) -> Path:
    """Finds what the user means by a path, an installed mod's name, or the id of some content."""
    if os.path.lexists(named) or len(named.parts) != 1:
        return named
    mods = [mod.folder for mod in installed_mods(folders) if mod.answers_to(named.name)]
    if mods and kind in (None, MOD_KIND.name):
        return next((folder for folder in mods if folder.name == named.name), mods[-1])
    library = Library.of(folders)
    fitting = {}  # the name of each one's kind, by its name in the library
    for item in items(folders):
        is_in_use = item.root in library.roots
        if is_in_use and _answers_to(item, named.name) and kind in (None, item.kind.name):
            fitting[item.name] = item.kind.name
    if len(fitting) > 1:
        why = msg(
            "“{name}” can mean any of: {all}; give --kind, or a path",
            name=named.name,
            all=", ".join(f"{kind_name} ({name})" for name, kind_name in fitting.items()),
        )
        raise InputError(why)
    if not fitting:
        return named
    [name] = fitting
    found = library.find(name) or named
    return found.parent if found.name == "theme.yaml" else found
