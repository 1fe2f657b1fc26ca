"""Finds valid YAML that probably does not say what its author meant."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.storage.problems import Problem

_LONGEST_QUOTE = 40  # characters of a text in a message
# In many languages, a number such as 1.500 is fifteen hundred.
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d00")
_PART_OF_TEXT = re.compile(r"#[^\s#]|# \d+$")  # a comment has a space after its “#”


def split_by_comma(text: str) -> Message:
    return msg(
        "a comma splits the text after “{text}”; put quotes around the whole text",
        text=text[-_LONGEST_QUOTE:],
    )


def misreadings(node: Node, value: object) -> Iterator[Problem]:
    """Yields the problems of a node, given the `value` that a model made of it."""
    if isinstance(node, Scalar):
        if isinstance(value, tuple) and value:  # One value may stand for a list of one.
            value = value[0]
        if isinstance(value, BaseModel):  # It may also stand for a model's first key.
            _key, value = next(iter(value))
        yield from _of_scalar(node, value)
    elif isinstance(node, Sequence) and isinstance(value, tuple | list):
        for pair in zip(node, value, strict=False):
            yield from misreadings(*pair)
    elif isinstance(node, Mapping) and isinstance(value, tuple) and value:
        yield from misreadings(node, value[0])
    elif isinstance(node, Mapping) and isinstance(value, dict):
        for key, child in node.items():
            yield from misreadings(child, value.get(key))
    elif isinstance(node, Mapping) and isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from misreadings(node.get(field.alias or name), getattr(value, name))


def _of_scalar(scalar: Scalar, value: object) -> Iterator[Problem]:
    if isinstance(value, int | float) and _THOUSANDS.fullmatch(scalar):
        large = scalar.replace(".", "")
        small = f"{value:g}"
        why = msg(
            "“{value}” can be read in two ways; write {large} or {small}",
            value=str(scalar),
            large=large,
            small=small,
        )
        yield scalar.place.problem(why, "error" if isinstance(value, int) else "warning")
    elif isinstance(value, Text | str) and _PART_OF_TEXT.match(scalar.comment):
        why = msg(
            "“{text}” is left out, because “#” begins a comment; put quotes around the whole text",
            text=scalar.comment.rstrip(),
        )
        yield scalar.place.problem(why, "warning")
