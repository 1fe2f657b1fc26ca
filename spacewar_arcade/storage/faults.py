"""Puts pydantic's complaints in words a player can read and a translator can translate."""

from pydantic_core import ErrorDetails

from spacewar_arcade.i18n import Message, msg, nmsg

_LONGEST_QUOTE = 40  # characters of a value in a message


class Fault(ValueError):
    """Raised by a validator. `where` leads from the value checked to the part at fault."""

    def __init__(self, message: Message, *where: str | int) -> None:
        super().__init__(message.id)
        self.message = message
        self.where = where


def explain(error: ErrorDetails, key: str) -> Message:
    kind = error["type"]
    limits = error.get("ctx", {})
    if isinstance(fault := limits.get("error"), Fault):
        return fault.message
    if kind == "missing":
        return msg("“{key}” is missing", key=key)
    if error["input"] is None:
        return msg("“{key}” has no value", key=key)
    value = str(error["input"])[:_LONGEST_QUOTE]
    match kind:
        case "greater_than_equal":
            return msg(
                "“{key}” must be at least {limit}, not {value}",
                key=key,
                limit=str(limits["ge"]),
                value=value,
            )
        case "less_than_equal":
            return msg(
                "“{key}” must be at most {limit}, not {value}",
                key=key,
                limit=str(limits["le"]),
                value=value,
            )
        case "literal_error":
            choices = limits["expected"].replace("'", "").replace(" or ", ", ")
            return msg(
                "“{key}” cannot be “{value}”; choose from: {choices}",
                key=key,
                value=value,
                choices=choices,
            )
        case "too_short":
            return nmsg(
                "“{key}” needs at least {count} entry",
                "“{key}” needs at least {count} entries",
                limits["min_length"],
                key=key,
            )
        case "too_long":
            return nmsg(
                "“{key}” may have at most {count} entry",
                "“{key}” may have at most {count} entries",
                limits["max_length"],
                key=key,
            )
        case "int_type" | "int_parsing" | "int_from_float" | "int_parsing_size":
            return msg("“{key}” must be a whole number, not “{value}”", key=key, value=value)
        case "float_type" | "float_parsing" | "finite_number":
            return msg("“{key}” must be a number like 1.5, not “{value}”", key=key, value=value)
        case "bool_type" | "bool_parsing":
            return msg("“{key}” must be true or false, not “{value}”", key=key, value=value)
        case "string_type":
            return msg("“{key}” must be text", key=key)
        case "list_type" | "tuple_type":
            return msg("“{key}” must be a list, such as [one, two]", key=key)
        case "dict_type" | "model_type":
            return msg("“{key}” must be followed by indented “key: value” lines", key=key)
    return msg("“{key}” cannot be “{value}”", key=key, value=value)
