"""Changes a YAML text, and keeps its comments."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.tokens import CommentToken

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError

YamlData = Any  # ruamel's, which behaves as dicts and lists

# The start of a line with a key at the left margin.
_TOP_KEY = re.compile(r"^(?=[^\s#%-].*:)", re.MULTILINE)


def on_one_line(value: object) -> object:
    """Returns a value that is written in brackets or braces, as `[1, 2]` is."""
    if isinstance(value, dict):
        made: Any = CommentedMap({key: on_one_line(inner) for key, inner in value.items()})
    elif isinstance(value, list | tuple):
        made = CommentedSeq(on_one_line(inner) for inner in value)
    else:
        return value
    made.fa.set_flow_style()
    return made


def edited(text: str, edit: Callable[[YamlData], object]) -> str:
    """Returns the text with `edit` made to its data. Raises InputError if that cannot be done.

    A top-level key that does not change keeps its lines as they are. A comment that went with
    something that was taken out moves to the end.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            data = _yaml().load(text)
        before = _dumped(data)
        edit(data)
        new_text = _with_unchanged_keys_as_written(text, before, _dumped(data))
        kept = _comments_in(new_text)
        lost = [comment for comment in _comments_in(text) if comment not in kept]
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        # Our own reader takes every value as text, but this one refuses a date like 2026-02-30.
        raise InputError(msg("This file can be changed only in a text editor.")) from error
    return new_text + "".join(f"{comment}\n" for comment in lost)


class _Representer(RoundTripRepresenter):
    def represent_none(self, data: None) -> Any:
        """ruamel would write nothing at all, which is easily overlooked in a list."""
        return self.represent_scalar("tag:yaml.org,2002:null", "null")


_Representer.add_representer(type(None), _Representer.represent_none)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Representer = _Representer
    yaml.preserve_quotes = True
    yaml.width = 4096  # This keeps it from folding long lines.
    yaml.indent(sequence=4, offset=2)
    return yaml


def _dumped(data: YamlData) -> str:
    written = io.StringIO()
    _yaml().dump(data, written)
    return written.getvalue()


def _with_unchanged_keys_as_written(original: str, before: str, after: str) -> str:
    """`before` is how ruamel writes the original, and `after` how it writes the edited data."""
    written_blocks = _TOP_KEY.split(original.removesuffix("\n") + "\n")
    dumped_blocks = _TOP_KEY.split(before)
    if len(written_blocks) != len(dumped_blocks):
        return after
    as_written = dict(zip(dumped_blocks, written_blocks, strict=True))
    return "".join(as_written.get(block, block) for block in _TOP_KEY.split(after))


def _comments_in(text: str) -> list[str]:
    attached = [token.comment for token in YAML().scan(text)]
    return list(dict.fromkeys(_comment_lines(attached)))


def _comment_lines(attached: object) -> Iterator[str]:
    """ruamel attaches comments to a token as nested lists of its own tokens and of plain text."""
    if isinstance(attached, list):
        for inner in attached:
            yield from _comment_lines(inner)
    elif isinstance(attached, CommentToken | str):
        text = attached.value if isinstance(attached, CommentToken) else attached
        for line in text.splitlines():
            if line.strip().startswith("#"):
                yield line.strip()
