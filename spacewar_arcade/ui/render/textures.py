"""Pictures on the graphics card, within a budget. Lines of text are in `text_atlas`."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from threading import Event

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image, ImageDraw

from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.content.media import PICTURE_FORMATS
from spacewar_arcade.ui.render.animation import AnimatedPicture
from spacewar_arcade.ui.render.text_atlas import TextAtlas

PIXEL_ART = 32  # A picture no larger than this is scaled without smoothing.
_UNREADABLE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)
_MOST_ANIMATIONS = 48
_SHRINK_BELOW = 0.6  # A picture shown at less than this share of its width is scaled beforehand.
_LEAST_BUDGET = 6_000_000  # The cache may hold at least this many pixels.
_LEAST_COST = 8_000  # Each texture costs this much, so that small ones are limited too.
_DECODERS = ThreadPoolExecutor(2)  # Pillow lets go of the interpreter while it works.


class Textures:
    def __init__(self, ctx: ArcadeContext, media: KeptMedia) -> None:
        self._ctx = ctx
        self._media = media
        self.lines = TextAtlas(ctx)
        self._cache: OrderedDict[Hashable, Texture2D] = OrderedDict()
        self._sizes: dict[str, tuple[int, int]] = {}
        self._animated: set[str] = set()
        self._missing: set[str] = set()
        self._animation = lru_cache(maxsize=_MOST_ANIMATIONS)(self._read_animation)
        self._unfilled: dict[Texture2D, Future[bytes]] = {}
        self._may_decode = Event()
        self._may_decode.set()
        self._spent = 0
        self._budget = _LEAST_BUDGET
        self.time: float | None = 0  # This is the animations' clock. With None they stand still.
        self.stale_at = math.inf  # A frame that was handed out is replaced at this time.
        self.frames_given = 0
        self.reloads = 0

    def suit(self, pixels: tuple[int, int]) -> None:
        """Fits the budget to the window, since a large one has larger text and pictures."""
        self.lines.suit(pixels)
        self._budget = max(_LEAST_BUDGET, pixels[0] * pixels[1] * 3 // 2)

    def made(self, key: Hashable, make: Callable[[], Image.Image]) -> Texture2D:
        """Returns the cached texture of that key.

        If there is none, `make` draws it, premultiplied.
        """
        if key not in self._cache:
            image = make()
            self._new_texture(key, image.size).write(image.tobytes())
        self._cache.move_to_end(key)
        return self._cache[key]

    def _new_texture(self, key: Hashable, size: tuple[int, int], crisp: bool = False) -> Texture2D:
        """Adds an empty texture to the cache, and drops the least recently used to make room."""
        ctx = self._ctx
        smoothing = ctx.NEAREST if crisp else ctx.LINEAR
        edge = ctx.CLAMP_TO_EDGE
        texture = ctx.texture(size, filter=(smoothing, smoothing), wrap_x=edge, wrap_y=edge)
        self._cache[key] = texture
        self._spent += _cost(texture)
        self._drop_oldest(self._budget)
        return texture

    def _drop_oldest(self, budget: int) -> None:
        while self._spent > budget and len(self._cache) > 1:
            _key, oldest = self._cache.popitem(last=False)
            self._spent -= _cost(oldest)

    def shrink(self) -> None:
        """Keeps only the latest textures, which are enough for the launcher."""
        self._drop_oldest(self._budget // 2)

    @property
    def is_decoding(self) -> bool:
        return not all(pixels.done() for pixels in self._unfilled.values())

    @contextmanager
    def decoding_afterwards(self) -> Iterator[None]:
        """Holds the decoders back, since with few cores they would slow the block severalfold."""
        self._may_decode.clear()
        try:
            yield
        finally:
            self._may_decode.set()

    def fill(self, texture: Texture2D) -> None:
        """Waits for a picture, if another thread is decoding it. This comes before it is drawn."""
        if pixels := self._unfilled.pop(texture, None):
            self._may_decode.set()
            texture.write(pixels.result())

    def fill_all(self) -> None:
        for texture in list(self._unfilled):
            self.fill(texture)

    def advance(self, seconds: float, stand_still: bool) -> bool:
        """Returns whether an animated picture on the screen has a new frame to show."""
        self.time = None if stand_still else (self.time or 0) + seconds
        return self.time is not None and self.stale_at <= self.time

    def forget(self) -> None:
        self.lines.forget()
        self._cache.clear()
        self._sizes.clear()
        self._animated.clear()
        self._missing.clear()
        self._animation.cache_clear()
        self._spent = 0
        self.reloads += 1

    def size(self, name: str) -> tuple[int, int]:
        if name not in self._sizes:
            self._sizes[name] = self._open(name).size
        return self._sizes[name]

    def is_missing(self, name: str) -> bool:
        """Says whether a stand-in would be drawn, because the picture is gone or unreadable."""
        self.size(name)
        return name in self._missing

    def _read_animation(self, name: str) -> AnimatedPicture | None:
        try:
            with Image.open(self._media.library.find(name) or "", "r", PICTURE_FORMATS) as image:
                return AnimatedPicture.of(image)
        except (*_UNREADABLE, EOFError, IndexError):  # Its first frame may still be whole.
            return None

    def _frame(self, name: str) -> tuple[int | None, Image.Image | None]:
        """Returns the index and the image of the frame that shows now. A still picture has none."""
        animation = self._animation(name) if name in self._animated else None
        if animation is None:
            return None, None
        index, stays = animation.at(self.time or 0)
        self.frames_given += 1
        self.stale_at = min(self.stale_at, (self.time or 0) + stays)
        return index, animation.frames[index]

    def picture(self, name: str, shown_width: float) -> Texture2D:
        """Returns a picture's texture, scaled down beforehand if it is shown much smaller."""
        width, height = self.size(name)
        crisp = max(width, height) <= PIXEL_ART
        if not crisp and shown_width < _SHRINK_BELOW * width:
            shrunk_width = max(1, round(shown_width))
            height = max(1, round(height * shrunk_width / width))
            width = shrunk_width

        frame_index, frame = self._frame(name)

        def decode() -> bytes:
            self._may_decode.wait()
            image = self._open(name, decoded_for=(width, height)) if frame is None else frame
            if image.mode == "RGBA":
                image = image.convert("RGBa")
            if image.size != (width, height):
                image = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
            if image.mode == "RGB":
                image.putalpha(255)  # It works in place, since a copy would delay the first frame.
            return image.tobytes()

        key = name, width, frame_index
        if key not in self._cache:
            texture = self._new_texture(key, (width, height), crisp)
            self._unfilled[texture] = _DECODERS.submit(decode)
        self._cache.move_to_end(key)
        return self._cache[key]

    def hexagon(self, width: int, stroke: float) -> Texture2D:
        """Returns a hexagon that points up, in a square half as wide again.

        A stroke of 0 fills it.
        """

        def make() -> Image.Image:
            # It is drawn four times as large and then reduced, which smooths its edges.
            side = round(width * 1.5)
            radius = 4 * width / math.sqrt(3)
            mask = Image.new("L", (4 * side, 4 * side))
            pen = ImageDraw.Draw(mask)
            centre = (2 * side - 0.5, 2 * side - 0.5)
            # Half the stroke lies on each side of the edge. At a corner, and four times as
            # large, that is 4 / √3 strokes.
            reach = 2.3 * stroke
            pen.regular_polygon((*centre, radius + reach), n_sides=6, rotation=30, fill=255)
            if stroke and radius > reach:
                pen.regular_polygon((*centre, radius - reach), n_sides=6, rotation=30, fill=0)
            return Image.merge("RGBa", (mask.reduce(4),) * 4)

        return self.made(("hexagon", width, stroke), make)

    def _open(self, name: str, decoded_for: tuple[int, int] | None = None) -> Image.Image:
        try:
            with Image.open(self._media.library.find(name) or "", "r", PICTURE_FORMATS) as image:
                opened: Image.Image = image
                if getattr(image, "is_animated", False):
                    self._animated.add(name)
                if decoded_for:
                    image.draft("RGB", decoded_for)  # A JPEG can skip the finer detail.
                    image.load()
                    mode = "RGBA" if image.has_transparency_data else "RGB"
                    if image.mode != mode:
                        opened = image.convert(mode)
                return opened
        except _UNREADABLE:
            self._missing.add(name)
            # An arrowhead stands in, which can pass for a ship.
            stand_in = Image.new("RGBA", (128, 128))
            ImageDraw.Draw(stand_in).polygon((64, 14, 106, 110, 64, 88, 22, 110), "#9aa5c4")
            return stand_in


def _cost(texture: Texture2D) -> int:
    return max(_LEAST_COST, texture.width * texture.height)
