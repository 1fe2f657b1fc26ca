"""Reads skins, which give the colours and corners of everything but a game's board."""

from pathlib import PurePosixPath

from pydantic import Field

from spacewar_arcade.content.fields import Colour, Id, Picture, Words
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate

PATTERN = "assets/skins/*.yaml"


class Skin(Model):
    name: Words = Field(description="Its name in the settings.")
    backdrop: Picture | None = Field(None, description="A picture behind the menus.")
    ground: Colour = Field(description="Behind everything.")
    panel: Colour = Field(description="Raised panels.")
    control: Colour = Field(description="Buttons and fields.")
    edge: Colour = Field(description="The outlines of panels and controls.")
    text: Colour = Field(description="Text.")
    muted: Colour = Field(description="Secondary text.")
    accent: Colour = Field(description="The primary button and selections, outside the games.")
    on_accent: Colour = Field(description="Text on an accent.")
    good: Colour = Field(description="Full shields, successes.")
    warning: Colour = Field(description="Notices.")
    danger: Colour = Field(description="Refusals and damage.")
    accents: dict[Id, Colour] = Field({}, description="An accent for each game, by the game's id.")
    radius: int = Field(10, ge=0, le=20, description="How round the corners are.")
    edge_width: int = Field(1, ge=0, le=3, description="How thick the outlines are.")
    high_contrast: bool = Field(
        False, description="Strengthens the focus ring and the hex grid, and lightens the night."
    )


def skin_ids(library: Library) -> list[str]:
    return [PurePosixPath(name).stem for name in library.names(PATTERN)]


def read_skin(library: Library, name: str) -> Skin:
    return validate(body(load_yaml(library, name), "skin"), Skin, library)


def load_skin(library: Library, skin_id: str) -> Skin:
    return read_skin(library, PATTERN.replace("*", skin_id))
