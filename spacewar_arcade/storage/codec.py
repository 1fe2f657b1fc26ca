"""Turns frozen values into JSON data and back."""

import json
import operator
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter


@cache
def _adapter(value_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(value_type)


def to_json(value_type: Any, value: Any, without: str | None = None) -> Any:
    # The fallback lets a bot hand in numpy's integers.
    return _adapter(value_type).dump_python(
        value,
        mode="json",
        exclude={without} if without else None,
        warnings=False,
        fallback=operator.index,
    )


def from_json(value_type: Any, data: Any) -> Any:
    return _adapter(value_type).validate_python(data)


def to_text(value_type: Any, value: Any, without: str | None = None) -> str:
    """Returns what `to_json` gives as JSON text, and is several times quicker."""
    data = _adapter(value_type).dump_json(
        value, exclude={without} if without else None, warnings=False, fallback=operator.index
    )
    return data.decode()


def compact(data: object) -> str:
    """Returns JSON data as text with no spaces."""
    return json.dumps(data, separators=(",", ":"))


def with_members(json_object: str, members: Mapping[str, str]) -> str:
    """Adds members to the text of a JSON object that has at least one.

    Their values are JSON already, so a large one need not be encoded again.
    """
    still_open = json_object.removesuffix("}")
    added = ",".join(f'"{name}":{value}' for name, value in members.items())
    return f"{still_open},{added}}}"
