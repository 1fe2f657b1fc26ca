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
    """Says how to show, play and edit one kind of content.

    Both functions take a file's name in the library, and may raise ProblemError.
    """

    kind: str
    preview: Callable[[Library, str], Painter]
    # This option of `play` takes the content's id, or that of the theme which it is a part of.
    option: str
    tool_title: Message | None = None
    # This makes the content's editor, which leads back to the screen that it is given.
    tool: Callable[[Library, str, Screen], Screen] | None = None
