"""What a game shows of its content in the Mods screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from arcade import Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Screen

Painter: TypeAlias = Callable[[Canvas, Rect], None]


@dataclass(frozen=True)
class ContentPreview:
    """Its functions take a file's name in the library, and may raise ProblemError."""

    kind: str
    preview: Callable[[Library, str], Painter]
    option: str  # of `play`, which takes the content's id; a part of a theme is played in that
    tool_title: Message | None = None
    tool: Callable[[Library, str, Screen], Screen] | None = None  # which leads back to that screen
