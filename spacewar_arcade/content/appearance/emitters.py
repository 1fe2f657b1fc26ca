"""Reads emitters, which say how a burst or a stream of particles looks."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from spacewar_arcade.content.fields import Colours
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

PATTERN = "assets/emitters/*.yaml"
IN_THEME = "themes/*/emitters/*.yaml"


def _rising(span: tuple[float, float]) -> tuple[float, float]:
    least, most = span
    if least > most:
        raise Fault(msg("write the smaller number first"))
    return span


_Amount = Annotated[float, Field(ge=0, le=10_000)]
_Pull = Annotated[float, Field(ge=-10_000, le=10_000)]
# One number, or [least, most] for a random one between them.
Span = Annotated[
    tuple[_Amount, _Amount],
    BeforeValidator(lambda value: [value, value] if isinstance(value, str) else value),
    AfterValidator(_rising),
]


class Emitter(Model):
    count: int = Field(
        ge=1, le=20_000, description="Particles in a burst, or a second of a stream."
    )
    time: Span = Field(description="How many seconds a particle lives.")
    velocity: Span = Field(description="Its speed at first, in points a second.")
    angle: float = Field(
        0, ge=-360, le=360, description="Degrees anticlockwise from the way the source points."
    )
    spread: float = Field(360, ge=0, le=360, description="The width of the fan, in degrees.")
    gravity: tuple[_Pull, _Pull] = Field((0, 0), description="The pull, as [right, up].")
    drag: float = Field(0, ge=0, le=50, description="How quickly particles slow down.")
    colour: Colours = Field(
        ((255, 255, 255),),
        min_length=1,
        max_length=8,
        description="One colour, or several to pass through from birth to death.",
    )
    fade: float = Field(1, ge=0, le=1, description="The share of its life spent fading out.")
    size: Span = Field((3, 3), description="Its width, in points.")
    glow: bool = Field(True, description="Whether particles add light or cover what is behind.")


def read_emitter(library: Library, name: str) -> Emitter:
    return validate(body(load_yaml(library, name), "emitter"), Emitter, library)


def load_emitter(library: Library, emitter_id: str) -> Emitter:
    return read_emitter(library, PATTERN.replace("*", emitter_id))
