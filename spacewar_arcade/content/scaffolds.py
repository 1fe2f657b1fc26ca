"""Makes the files of `new`: a small working example of some content, or a copy of one."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.media import SOUND_SUFFIXES
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.storage.files import safe_name
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, suggest
from spacewar_arcade.storage.text import read_bytes, read_text

EXAMPLES = BUILT_IN / "assets" / "examples"
MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", *SOUND_SUFFIXES)
_LONGEST_ID = 60
_LARGEST = 50_000_000  # bytes of a picture or a sound that is copied

Files: TypeAlias = dict[str, bytes]  # by name in the library; the one to open comes first


@dataclass(frozen=True)
class ScaffoldRequest:
    id: str
    title: str
    name: str  # of its main file, in the library
    source: Path  # the example, or the file that `--from` named
    library: Library


@dataclass(frozen=True, kw_only=True)
class Scaffold:
    """Describes one kind of content that the `new` command can make."""

    word: str  # after `new`
    kind: str  # as `check` and `show` name it
    title: Message
    pattern: str  # where it goes, with * for its id
    example: str  # in assets/examples/
    make: Callable[[ScaffoldRequest], Files]
    play: str = ""  # the arguments that try it, with * for its id
    # For a part of a theme: those that it can be made in, the usual one first.
    themes: Callable[[Library], dict[str, Text]] | None = None

    def within(self, library: Library, theme: str | None) -> "Scaffold":
        """Returns the scaffold with THEME filled in, if it makes a part of a theme."""
        if not self.themes:
            return self
        known = self.themes(library)
        theme = theme or next(iter(known), "")
        if theme not in known:
            raise InputError(suggest(msg("there is no theme “{name}”", name=theme), theme, known))
        return replace(
            self,
            pattern=self.pattern.replace("THEME", theme),
            play=self.play.replace("THEME", theme),
        )

    def find(self, library: Library, wanted: str) -> Path:
        """Finds the file to start from, by an installed one's id or by its path."""
        head, tail = self.pattern.split("*")
        pattern = self.pattern if "/" in tail else f"{head}*.*"
        known = {}
        for name in library.names(pattern):
            file_or_folder = name.removeprefix(head).split("/")[0]
            known[PurePosixPath(file_or_folder).stem] = name
        if wanted in known:
            return library.copies(known[wanted])[-1]
        path = Path(wanted, tail.lstrip("/")) if os.path.isdir(wanted) else Path(wanted)
        if not os.path.isfile(path):
            why = msg("there is nothing called “{name}” to start from", name=wanted)
            raise InputError(suggest(why, wanted, known))
        return path.absolute()


def id_for(title: str) -> str:
    """“Deep Space 9” becomes deep-space-9."""
    made = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", title).lower()))[:_LONGEST_ID]
    if not made or re.search(r"[/\\]", title):
        why = msg("“{name}” cannot be an id; use letters, digits and hyphens", name=title)
        raise InputError(why)
    return safe_name(made)


def scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Mapping | Sequence):
        children = node.values() if isinstance(node, Mapping) else node
        for inner in children:
            yield from scalars(inner)


def companions(path: Path, within: Path | None = None) -> dict[str, Path]:
    """Finds the pictures and sounds that a YAML file names, by the names that it gives them.

    Only those in or below `within` count, which by default is the file's own folder.
    """
    written = {str(text) for text in scalars(read_yaml(path, path.name, warnings=[]))}
    folder = (within or path.parent).resolve()
    found = {}
    for text in sorted(written):
        if text.lower().endswith(MEDIA):
            file = path.parent / text.replace("\\", "/")
            if os.path.isfile(file) and file.resolve().is_relative_to(folder):
                found[text] = file
    return found


def retitled(text: str, title: str) -> str:
    """Returns YAML with another `name`, and with no link to a schema. Raises InputError.

    Such a link depends on where the file lies.
    """
    from spacewar_arcade.content.yaml.yaml_editing import edited

    unlinked = re.sub(r"(?m)^# yaml-language-server:.*\n", "", text)
    return edited(unlinked, lambda data: data.update(name=title))


def yaml_copy(request: ScaffoldRequest) -> Files:
    """Copies a YAML file. Its pictures are copied too, so painting them changes nothing else."""
    text = retitled(read_text(request.source, warnings=[]), request.title)
    folder = PurePosixPath(request.name).parent
    files: Files = {}
    for written, path in companions(request.source).items():
        is_namesake = path.stem == request.source.stem
        new_name = f"{request.id}{path.suffix}" if is_namesake else f"{request.id}-{path.name}"
        text = re.sub(rf"(?<![\w/.-]){re.escape(written)}", new_name, text)
        files[str(folder / new_name)] = read_bytes(path, _LARGEST)
    return {request.name: text.encode()} | files


SKIN = Scaffold(
    word="skin",
    kind="skin",
    title=msg("Skin"),
    pattern="assets/skins/*.yaml",
    example="skin.yaml",
    make=yaml_copy,
)
