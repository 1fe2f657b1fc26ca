"""JSON Schemas for the YAML files, made from the models that check them."""

import json
from typing import Any

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.workshop.all_content import all_kinds


def yaml_kinds() -> dict[str, Kind]:
    return {k.name: k for k in all_kinds() if k.model and k.pattern.endswith(".yaml")}


def _as_authors_write(node: Any, layered: bool) -> Any:
    """Files are more lenient than the values that they are read into."""
    if isinstance(node, list):
        return [_as_authors_write(item, layered) for item in node]
    if not isinstance(node, dict):
        return node
    is_schema = "type" in node and not isinstance(node["type"], dict)
    node = {
        key: value if key == "default" else _as_authors_write(value, layered)
        for key, value in node.items()
        if not (key == "title" and isinstance(value, str))
    }
    if not is_schema:
        return node
    if layered:  # what it leaves out comes from the layer below, and null takes that away
        node.pop("required", None)
        if isinstance(inner := node.get("additionalProperties"), dict):
            node["additionalProperties"] = {"anyOf": [inner, {"type": "null"}]}
    if node["type"] == "string" and "enum" not in node and "pattern" not in node:
        node["type"] = ["string", "number"]  # a ship may be called 007
    return node


def schema_of(kind: Kind) -> str:
    assert kind.model
    schema = _as_authors_write(kind.model.model_json_schema(), kind.is_layered)
    schema["properties"] = {
        "kind": {"const": kind.name, "description": "Needed only outside its usual folder."},
        "version": {"type": "integer", "minimum": 1, "description": "The version of this format."},
    } | schema["properties"]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": kind.name}
    return json.dumps(head | schema, indent=1, ensure_ascii=False) + "\n"
