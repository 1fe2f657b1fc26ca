"""Finds the translatable text in what was read from a data file."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from pydantic import BaseModel

from spacewar_arcade.i18n import Text


def texts_in(
    value: object, where: tuple[str | int, ...] = ()
) -> Iterator[tuple[tuple[str | int, ...], Text]]:
    """Yields each text, with the keys and indexes that lead to it."""
    if isinstance(value, Text):
        if value.source:
            yield where, value
    elif isinstance(value, BaseModel):
        for name in type(value).model_fields:  # What it has cached is no part of the file.
            yield from texts_in(getattr(value, name), (*where, name))
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from texts_in(inner, (*where, str(key)))
    elif is_dataclass(value):
        for field in fields(value):
            yield from texts_in(getattr(value, field.name), (*where, field.name))
    elif isinstance(value, tuple | list):
        for index, inner in enumerate(value):
            yield from texts_in(inner, (*where, index))
