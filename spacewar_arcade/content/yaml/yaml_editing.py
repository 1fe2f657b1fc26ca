"""Changes a YAML text, and keeps its comments."""

import io
import warnings
from collections.abc import Callable, Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.tokens import CommentToken

Document = Any  # ruamel's, which behaves as dicts and lists


def on_one_line(value: object) -> object:
    if isinstance(value, dict):
        made: Any = CommentedMap({key: on_one_line(inner) for key, inner in value.items()})
    elif isinstance(value, list | tuple):
        made = CommentedSeq(map(on_one_line, value))
    else:
        return value
    made.fa.set_flow_style()
    return made


def _comments(found: object) -> Iterator[str]:
    if isinstance(found, CommentToken | str):
        lines = (line.strip() for line in str(getattr(found, "value", found)).splitlines())
        yield from (line for line in lines if line.startswith("#"))
    for inner in found if isinstance(found, list) else ():
        yield from _comments(inner)


def _comments_in(text: str) -> list[str]:
    return list(dict.fromkeys(_comments([token.comment for token in YAML().scan(text)])))


def edited(text: str, edit: Callable[[Document], object]) -> str:
    """A comment that went with what was taken out moves to the end."""
    yaml, written = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(sequence=4, offset=2)
    with warnings.catch_warnings(action="ignore"):
        document = yaml.load(text)
    edit(document)
    yaml.dump(document, written)
    new, kept = written.getvalue(), set(_comments_in(written.getvalue()))
    return new + "".join(f"{line}\n" for line in _comments_in(text) if line not in kept)
