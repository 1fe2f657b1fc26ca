"""Scenes: lines of a story, each of which may have a speaker and a picture."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    WrapSerializer,
    model_serializer,
    model_validator,
)

from spacewar_arcade.content.fields import Id, LinesOfText, Picture, Words
from spacewar_arcade.content.models import Model, sparse


class Speaker(Model):
    name: Words = Field(description="What players read.")
    picture: Picture | None = Field(None, description="A portrait.")


class SceneLine(Model):
    """A line with neither a speaker nor a picture is written, and stored, as its text alone."""

    say: Words = Field(description="The words.")
    speaker: Id | None = sparse(None, "An entry of `speakers`.")
    picture: Picture | None = sparse(None, "Shown with this line, in place of the speaker's.")

    @model_validator(mode="before")
    @classmethod
    def _from_text_alone(cls, written: Any) -> Any:
        is_stored_text = isinstance(written, dict) and "source" in written
        if is_stored_text or not isinstance(written, dict | SceneLine):
            return {"say": written}
        return written

    @model_serializer(mode="wrap")
    def _as_text_alone(self, usual: Callable[[Any], Any]):  # type: ignore[no-untyped-def]
        fields = usual(self)
        return fields if self.speaker or self.picture else fields["say"]

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        return {"anyOf": [{"type": "string"}, handler(core)]}

    def __str__(self) -> str:
        return str(self.say)


def _alone_if_single(lines: tuple[SceneLine, ...], usual: Callable[[Any], Any]) -> Any:
    if not lines:
        return None
    stored = usual(lines)
    return stored[0] if len(stored) == 1 else stored


Scene = Annotated[tuple[SceneLine, ...], LinesOfText]
# This is a scene that is most often one line, or none. It is stored as that line, or as null.
Speech = Annotated[
    tuple[SceneLine, ...],
    Field(max_length=100),
    LinesOfText,
    BeforeValidator(lambda lines: () if lines is None else lines),
    WrapSerializer(_alone_if_single),
]
