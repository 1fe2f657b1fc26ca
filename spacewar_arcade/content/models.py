"""Checks a tree against a pydantic model, and turns every complaint into a Problem."""

from collections import abc
from collections.abc import Iterator
from difflib import get_close_matches
from functools import reduce
from typing import Any, ClassVar, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml.misreadings import misreadings, split_by_comma
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, locate, merge, node_at
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.faults import Fault, explain
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest

_LIKE_A_KEY = 0.75  # Text that is this similar to a key is taken for a misspelling of it.


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    # Whether `shown` names a field by its alias, which is how a file spells it.
    shows_aliases: ClassVar[bool] = False

    def model_copy(
        self, *, update: abc.Mapping[str, Any] | None = None, deep: bool = False
    ) -> Self:
        """Leaves out what cached properties hold, since it may not be true of the copy."""
        copy = super().model_copy(update=update, deep=deep)
        for name in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[name]
        return copy

    def shown(self) -> dict[str, Any]:
        """Returns the model as plain JSON data, the way an author would write it."""
        return self.model_dump(
            mode="json", by_alias=self.shows_aliases, context={"as_written": True}
        )


def sparse(default: Any, description: str, **limits: Any) -> Any:
    """Declares a field that is left out of saves and messages while it has its default.

    So a file that does not use a key is stored as it was before there was such a key.
    """
    return Field(
        default, description=description, exclude_if=lambda value: value == default, **limits
    )


M = TypeVar("M", bound=BaseModel)


def body(tree: Mapping, kind: str, version: int = 1) -> Mapping:
    """Checks a file's optional `kind` and `version` lines, and returns the rest of it."""
    written = str(tree.get("version", 1))
    if written.lstrip("0") not in map(str, range(1, version + 1)):
        why = msg(
            "“version” is that of the file’s format, which is {known} here, so “{value}” would "
            "need a newer release of Spacewar Arcade; a mod’s own version goes in mod.yaml",
            known=version,
            value=written,
        )
        raise ProblemError(tree.places["version"].problem(why))
    if str(tree.get("kind", kind)).lower() != kind:
        why = msg("a file in this place must be of kind “{kind}”", kind=kind)
        raise ProblemError(tree.places["kind"].problem(why))
    return tree.without("kind", "version")


def layered(library: Library, standard: str, name: str, kind: str) -> Mapping:
    """Merges every copy of a file over the one before, so a mod lists only what it changes."""
    paths = dict.fromkeys(library.copies(standard) + library.copies(name))
    trees = [body(read_yaml(path, name, library.warnings), kind) for path in paths]
    return reduce(merge, trees)


def validate(tree: Mapping, model: type[M], library: Library, *found: Problem) -> M:
    """Makes a model of a tree. It raises all problems at once, with those already `found`."""
    if library.validated is not None:
        library.validated.append(tree)
    try:
        value = model.model_validate(tree, context={"library": library})
    except ValidationError as error:
        raise ProblemError(*found, *_problems(error.errors(), tree, model)) from None
    doubts = list(misreadings(tree, value))
    library.warnings += [doubt for doubt in doubts if doubt.severity == "warning"]
    errors = [doubt for doubt in doubts if doubt.severity == "error"]
    if found or errors:
        raise ProblemError(*found, *errors)
    return value


def _problems(errors: list[ErrorDetails], tree: Mapping, model: type[M]) -> Iterator[Problem]:
    for error in errors:
        steps = error["loc"]
        has_deeper_errors = any(
            other is not error and other["loc"][: len(steps)] == steps for other in errors
        )
        if error["type"] == "too_short" and has_deeper_errors:
            continue  # the list is short only because of its bad entries
        # pydantic adds the step "[key]" when the fault is in a key itself.
        keys = [step for step in steps if isinstance(step, str) and step != "[key]"]
        key = keys[-1] if keys else ""
        if error["type"] == "extra_forbidden":
            why = _unknown_key(key, node_at(tree, steps[:-1]), _keys_at(model, steps[:-1]))
        else:
            why = explain(error, key)
        if steps and isinstance(steps[-1], int):
            # Translators: {key} is the name of a list in a file.
            why = msg(
                "entry {number} of “{key}”: {problem}", number=steps[-1] + 1, key=key, problem=why
            )
        fault = error.get("ctx", {}).get("error")
        if isinstance(fault, Fault):
            steps += fault.where
        yield locate(tree, steps).problem(why)


def _unknown_key(key: str, around: Node, known: list[str]) -> Message:
    """Explains an unknown key. Between curly brackets it may be the text after a comma."""
    if cut := _value_cut_before(key, around):
        name, value = cut
        if key.isdigit() and value.lstrip("-").isdigit():
            number = f"{value},{key}"
            return msg("“{key}” must be a number like 1.5, not “{value}”", key=name, value=number)
        if not get_close_matches(key, known, cutoff=_LIKE_A_KEY):
            return split_by_comma(value)
    return suggest(msg("unknown key “{key}”", key=key), key, known)


def _value_cut_before(key: str, around: Node) -> tuple[str, Scalar] | None:
    """For a key with no value, returns the key and value before it, if a comma ended that value."""
    if not (isinstance(around, Mapping) and key in around and around[key] is None):
        return None
    names = list(around)
    for name in reversed(names[: names.index(key)]):
        value = around[name]
        if isinstance(value, Scalar) and value.is_before_comma:
            return name, value
        if value is not None:
            break
    return None


def _keys_at(annotation: Any, steps: tuple[str | int, ...]) -> list[str]:
    """Lists the keys that a model allows at the end of those steps."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {info.alias or name: info for name, info in annotation.model_fields.items()}
        if not steps:
            return list(fields)
        field = fields.get(str(steps[0]))
        return _keys_at(field.annotation, steps[1:]) if field else []
    # A container takes one step, for its key or its index. A union takes none.
    inner = steps[1:] if get_origin(annotation) in (dict, tuple, list) else steps
    return [key for argument in get_args(annotation) for key in _keys_at(argument, inner)]
