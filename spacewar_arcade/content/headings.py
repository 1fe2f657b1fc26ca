"""Reads the few keys that a list shows of a YAML file, and leaves the rest unparsed."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from pydantic import ConfigDict, ValidationError

from spacewar_arcade.content.fields import Words
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model
from spacewar_arcade.content.yaml.tree import Mapping, SourcePlace
from spacewar_arcade.content.yaml.yaml_reader import parse_yaml, read_yaml_text
from spacewar_arcade.storage.problems import ProblemError

# A key at the left margin, with the lines below it up to the next such key.
_ENTRY = re.compile(r"^(?P<key>[a-z_]+):(?=\s|$).*(?:\n(?:[ \t#].*|- .*)?$)*", re.MULTILINE)
_PLAIN_LINE = re.compile(r"[a-z_]+:(\s|$)|[\s#]|- |---\s*$|$")


class FileHeading(Model):
    """Holds the few keys of a file that a list of such files shows."""

    model_config = ConfigDict(extra="ignore")

    name: Words
    order: int = 100
    featured: bool = False


HeadingT = TypeVar("HeadingT", bound=FileHeading)


def read_heading(library: Library, name: str, model: type[HeadingT]) -> HeadingT | None:
    """Returns None if even these keys have a fault."""
    try:
        tree = peek(library, name, tuple(model.model_fields))
        return model.model_validate(tree, context={"library": library})
    except (ProblemError, ValidationError):
        return None


def peek(library: Library, name: str, keys: Collection[str]) -> Mapping:
    """Returns a tree that has at least those of the keys that the file has."""
    if path := library.find(name):
        text = read_yaml_text(path, warnings=[])
        # A file in another layout, or one whose keys refer to its other parts, is parsed whole.
        if _ENTRY.search(text) and all(map(_PLAIN_LINE.match, text.split("\n"))):
            entries = [entry[0] for entry in _ENTRY.finditer(text) if entry["key"] in keys]
            with suppress(ProblemError):
                return _parsed("\n".join(entries), path, name)
    return load_yaml(Library(library.roots, library.mounts), name)


@lru_cache(maxsize=2048)
def _parsed(entries: str, path: Path, name: str) -> Mapping:
    return parse_yaml(entries, path, name) if entries else Mapping(SourcePlace(path, 1, name))
