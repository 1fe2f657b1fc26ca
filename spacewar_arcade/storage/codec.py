"""Turns frozen values into JSON data and back."""

import operator
from functools import cache
from typing import Any

from pydantic import TypeAdapter


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(kind: Any, value: Any, without: str | None = None) -> Any:
    # The fallback lets a bot hand in numpy's integers.
    return _adapter(kind).dump_python(
        value,
        mode="json",
        exclude={without} if without else None,
        warnings=False,
        fallback=operator.index,
    )


def from_json(kind: Any, data: Any) -> Any:
    return _adapter(kind).validate_python(data)


def to_text(kind: Any, value: Any, without: str | None = None) -> str:
    """Returns what `to_json` gives as JSON text, and is several times quicker."""
    data = _adapter(kind).dump_json(
        value, exclude={without} if without else None, warnings=False, fallback=operator.index
    )
    return data.decode()
