"""Lines of text on the graphics card. Many share a texture, so that one draw paints them all."""

from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Texture2D

from spacewar_arcade.ui.render import fonts

_SMALLEST_PAGE = (fonts.PIECE_WIDTH, 1024)
_MOST_PAGES = 3  # Beyond this many, the oldest page is dropped.


class LineKey(NamedTuple):
    text: str
    size: int
    bold: bool
    is_rtl: bool
    language: str
    piece: int  # This says which piece of a long line is meant.


class LinePicture(NamedTuple):
    """Says where a line lies in a texture. Sizes are in pixels."""

    texture: Texture2D
    part: tuple[float, float, float, float]  # Left, top, right and bottom are shares.
    half_width: float
    half_height: float


class _Page:
    """A texture that is filled from the top, with a shelf for each height of line.

    Nothing in it is ever overwritten, so strokes that were recorded earlier stay right.
    """

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        # Text is always drawn on whole pixels and at its own size, so it needs no smoothing.
        self.texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        self.width, self.height = size
        self.keys: list[LineKey] = []
        self._free_corner_by_height: dict[int, tuple[int, int]] = {}
        self._next_shelf = 0

    def take_room(self, width: int, height: int) -> tuple[int, int] | None:
        """Returns the upper left corner of a place of that size, if there is one left."""
        corner = self._free_corner_by_height.get(height)
        if corner is None or corner[0] + width > self.width:
            if self._next_shelf + height > self.height:
                return None
            corner = 0, self._next_shelf
            self._next_shelf += height
        left, top = corner
        self._free_corner_by_height[height] = left + width, top
        return corner


class TextAtlas:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._page_size = _SMALLEST_PAGE
        self._pages: list[_Page] = []  # The oldest comes first.
        self._pictures: dict[LineKey, LinePicture] = {}

    def suit(self, pixels: tuple[int, int]) -> None:
        """Fits new pages to the window, since a large one has larger text."""
        least_width, least_height = _SMALLEST_PAGE
        self._page_size = max(least_width, pixels[0]), max(least_height, pixels[1] // 2)

    def forget(self) -> None:
        self._pages.clear()
        self._pictures.clear()

    def picture(self, key: LineKey) -> LinePicture:
        return self._pictures.get(key) or self._add(key)

    def _add(self, key: LineKey) -> LinePicture:
        image = fonts.rasterise(key.text, key.size, key.bold, key.is_rtl, key.piece)
        width, height = image.size
        page, left, top = self._room_for(width, height)
        page.texture.write(image.tobytes(), viewport=(left, top, width, height))
        page.keys.append(key)
        part = (
            left / page.width,
            top / page.height,
            (left + width) / page.width,
            (top + height) / page.height,
        )
        picture = LinePicture(page.texture, part, width / 2, height / 2)
        self._pictures[key] = picture
        return picture

    def _room_for(self, width: int, height: int) -> tuple[_Page, int, int]:
        for page in reversed(self._pages):
            if corner := page.take_room(width, height):
                return page, *corner
        if len(self._pages) == _MOST_PAGES:
            for key in self._pages.pop(0).keys:
                del self._pictures[key]
        page_width, page_height = self._page_size
        page = _Page(self._ctx, (page_width, max(page_height, height)))
        page.take_room(width, height)
        self._pages.append(page)
        return page, 0, 0
