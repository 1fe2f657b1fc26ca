"""Final Hope's story pictures and its card: one valley, seen at different hours."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from scripts.assets.art.final_hope_sprites import drone, relay, runner
from scripts.assets.art.paint import CARD, Layer, blur, clouds, rgb, spot, to_image, to_layer

WIDE = (1600, 1000)
_WARM, _VIOLET = rgb("#ffc070"), rgb("#a560ff")


@dataclass(frozen=True)
class Hour:
    zenith: str
    horizon: str
    relays: int  # how many of the eight burn
    domes: int  # how many of the five are lit
    aurora: float = 0
    storm: bool = False
    sun: bool = False


class Valley:
    def __init__(self, size: tuple[int, int], hour: Hour) -> None:
        self.size, self.hour = size, hour
        self.width, self.height = size
        self.rng = np.random.default_rng(12)
        self.down = np.linspace(0, 1, self.height)[:, None]
        self.across = np.linspace(0, 1, self.width)
        self.paint = np.zeros((self.height, self.width, 3))
        self._sky()
        self._ridge(0.47, 0.10, 0.55)
        tops = self._ridge(0.545, 0.06, 0.33)
        self._masts(tops)
        self._ridge(0.63, 0.012, 0.2)
        self._domes()
        self.ground = self._ridge(0.75, 0.018, 0.075)

    def add(self, light: Layer, colour: Layer) -> None:
        self.paint += light[..., None] * colour

    def _cover(self, alpha: Layer, colour: Layer) -> None:
        self.paint += (colour - self.paint) * alpha[..., None]

    def _pen(self) -> tuple[Image.Image, ImageDraw.ImageDraw]:
        """On a sheet of twice the size."""
        sheet = Image.new("L", (2 * self.width, 2 * self.height))
        return sheet, ImageDraw.Draw(sheet)

    def shine(self, sheet: Image.Image, colour: Layer, halo: float = 10) -> None:
        lines = to_layer(sheet.reduce(2))
        self.add(lines, colour * 0.6 + 0.45)
        self.add(1.3 * blur(lines, halo / 3) + 1.6 * blur(lines, halo), colour)

    def _sky(self) -> None:
        hour, size = self.hour, self.size
        share = np.clip(self.down / 0.56, 0, 1)[..., None] ** 2
        self.paint += rgb(hour.zenith) * (1 - share) + rgb(hour.horizon) * share
        mist = clouds(size, self.rng)
        self.add(0.02 * mist, rgb(hour.horizon) + 0.3)
        stars = (self.rng.random(size[::-1]) > 0.9991) * self.rng.random(size[::-1]) ** 2
        self.add(
            blur(stars, 0.7) * (1.2 if hour.sun else 4.5) * (1 - share[..., 0]), rgb("#dfe6ff")
        )
        if hour.sun:
            for radius, colour in ((0.6, "#7a3c14"), (0.17, "#ffb050"), (0.06, "#ffffff")):
                self.add(spot(size, 0.52, 0.42, radius), rgb(colour))
        else:
            rows, columns = np.ogrid[: self.height, : self.width]
            x, y = (columns - 0.78 * self.width) / 120, (rows - 0.2 * self.height) / 120
            bulge = np.sqrt(np.clip(1 - x**2 - y**2, 0, 1))
            lit = np.clip(-0.8 * x + 0.35 * y + 0.1 * bulge, 0.03, 1) * (0.9 + 0.16 * mist)
            self.add(0.13 * spot(size, 0.76, 0.21, 0.25), rgb("#8fa0ff"))
            self._cover(
                np.clip(bulge * 8, 0, 1), lit[..., None] * rgb("#cdd4ff") + rgb(hour.zenith)
            )
        rays = np.interp(self.across, np.linspace(0, 1, 140), self.rng.random(140))
        hem = 0.3 + 0.06 * np.sin(self.across * 7 + 1) + 0.025 * np.sin(self.across * 17)
        above = hem - self.down
        curtain = np.exp(-np.abs(above) / np.where(above > 0, 0.06 + 0.05 * rays, 0.012))
        self.add(hour.aurora * curtain * (0.75 + 0.25 * rays), rgb("#8a4cff"))
        self.add(hour.aurora * 0.6 * curtain**3, rgb("#40ffd0"))
        if hour.storm:
            self._storm(mist)

    def _storm(self, mist: Layer) -> None:
        bank = np.clip((0.36 - self.down) * 7 + 0.42 * mist + 2.4 * (self.across - 0.4), 0, 1)
        relief = np.clip(0.3 + 0.9 * (mist - np.roll(mist, 9, 0)), 0, 1)
        flash = 0.15 + spot(self.size, 0.68, 0.25, 0.3)
        self._cover(bank, rgb("#120c2a") + (relief * flash)[..., None] * rgb("#a680ff"))
        sheet, pen = self._pen()
        for x, y, steps, width in ((0.68, 0.2, 16, 7), (0.69, 0.3, 8, 3), (0.88, 0.25, 12, 4)):
            way = np.cumsum(self.rng.normal((0, 0.021), (0.011, 0.006), (steps, 2)), 0) + np.array(
                (x, y)
            )
            pen.line((way * sheet.size).ravel().tolist(), 255, width)
        self.shine(sheet, _VIOLET, 22)

    def _ridge(self, level: float, height: float, haze: float) -> Layer:
        count = self.width * 6 // WIDE[0] + 2
        knots = [self.rng.uniform(-1, 1, count * 2**n) / 2.1**n for n in range(6)]
        tops = level + height * sum(
            np.interp(self.across, np.linspace(0, 1, len(k)), k) for k in knots
        )
        depth = self.down - tops
        crags = clouds(self.size, self.rng, 1.75)
        relief = np.clip(4 * (crags - np.roll(crags, (1, -2), (0, 1))), -1, 1)
        shade = (
            0.85 + 0.22 * relief * np.exp(-np.abs(depth) * 7) + 0.5 * np.exp(-np.abs(depth) * 160)
        )
        colour = (rgb(self.hour.horizon) * haze + rgb("#060714")) * shade[..., None]
        self._cover(np.clip(depth * self.height, 0, 1), colour)
        return np.asarray(tops)

    def _masts(self, tops: Layer) -> None:
        (dark, frame), (bright, lights) = self._pen(), self._pen()
        last = None
        for n in range(8):
            column = round(self.width * (0.06 + 0.125 * n))
            x, foot = 2 * column, 2 * self.height * tops[column] + 10
            top = foot - 150
            rungs = [v for k in range(7) for v in (x + (-1) ** k * (20 - 3 * k), foot - 23 * k)]
            frame.line((x - 20, foot, x, top, x + 20, foot), 255, 5)
            frame.line(rungs, 255, 3)
            frame.line((x - 22, top + 34, x + 22, top + 34), 255, 5)
            frame.ellipse((x - 9, top - 9, x + 9, top + 9), 255)
            if last:
                t = np.linspace(0, 1, 24)
                wire = np.outer(1 - t, last) + np.outer(t, (x, top + 34))
                wire[:, 1] += 150 * t * (1 - t)
                (lights if n < self.hour.relays else frame).line(wire.ravel().tolist(), 170, 2)
            if n < self.hour.relays:
                lights.ellipse((x - 11, top - 11, x + 11, top + 11), 255)
                self.add(
                    0.4 * spot(self.size, x / 2 / self.width, top / 2 / self.height, 0.05), _VIOLET
                )
            last = x, top + 34
        self._cover(to_layer(dark.reduce(2)), rgb("#090a1c"))
        self.shine(bright, _VIOLET)

    def _domes(self) -> None:
        rows, columns = np.ogrid[: self.height, : self.width]
        domes = (
            (0.5, 0.685, 112),
            (0.37, 0.675, 66),
            (0.62, 0.68, 74),
            (0.28, 0.69, 46),
            (0.71, 0.695, 50),
        )
        for n, (across, down, radius) in reversed(list(enumerate(domes))):
            middle = self.width / 2 + (across - 0.5) * WIDE[0]
            x, y = (columns - middle) / radius, (down * self.height - rows) / (0.85 * radius)
            inside = np.clip((1 - np.hypot(x, y)) * radius, 0, 1) * (y > 0)
            turn = np.arcsin(np.clip(x / np.sqrt(np.clip(1 - y**2, 1e-4, 1)), -1, 1))
            panes = np.clip(np.abs(np.sin(turn * 6)) * 7, 0, 1)
            panes = panes * np.clip(np.abs(np.sin(np.arcsin(np.clip(y, 0, 1)) * 10)) * 7, 0, 1)
            glass = rgb(self.hour.horizon) * (0.25 + 0.5 * np.clip(y - x, 0, 2) ** 2 / 2)[..., None]
            lit = (n < self.hour.domes) * (0.45 if self.hour.domes == 1 else 1.0)
            glass = glass + lit * _WARM * np.exp(-1.3 * x**2 - 1.7 * np.abs(y))[..., None] * 1.3
            self._cover(inside, glass * (0.25 + 0.75 * panes[..., None]))
            plinth = (np.abs(x) < 1.06) & (np.abs(y * radius + 4) < 6)
            self._cover(plinth.astype(np.float64), rgb("#0b0c1e"))
            self.add(0.2 * lit * spot(self.size, middle / self.width, down, radius / 650), _WARM)

    def place(self, sprite: Image.Image, x: float, foot: float, light: float = 1) -> None:
        sheet = Image.new("RGBA", self.size)
        left, top = x * self.width - sprite.width / 2, foot * self.height - sprite.height
        sheet.paste(sprite, (round(left), round(top)))
        layer = to_layer(sheet)
        self._cover(layer[..., 3], np.asarray(layer[..., :3] * light * rgb("#ebe0ff")))

    def hero(self, facing: str, frame: int, pixels: int, x: float, foot: float) -> None:
        tall = 56 * pixels / self.height
        pool = np.exp(-(((self.across - x) * self.width / self.height / tall) ** 2) * 1.2)
        on_ground = np.clip((self.down - self.ground) * self.height, 0, 1)
        grit = 1 + 0.2 * clouds(self.size, self.rng, 1.0)
        self.add(0.5 * pool * grit * on_ground * np.exp(-(((self.down - foot) * 13) ** 2)), _VIOLET)
        self.add(0.42 * spot(self.size, x, foot - 0.42 * tall, 0.62 * tall), _VIOLET)
        sheet, pen = self._pen()
        for _spark in range(70):
            behind = self.rng.exponential(0.35) + 0.15 if frame else self.rng.normal(0, 0.45)
            left = 2 * (x * self.width - behind * tall * self.height)
            top = 2 * self.height * (foot - tall * self.rng.normal(0.42, 0.08 + 0.14 * abs(behind)))
            size = self.rng.uniform(3, 9)
            pen.ellipse((left - size * (5 if frame else 1), top - size, left, top), 255)
        self.shine(sheet, _VIOLET)
        self.place(runner(facing, frame, pixels), x, foot)

    def image(self) -> Image.Image:
        corners = 0.62 + 0.38 * spot(self.size, 0.5, 0.5, 0.95)
        return to_image(self.paint * corners[..., None])


def scenes() -> Iterator[tuple[str, Image.Image]]:
    yield "storm", Valley(WIDE, Hour("#0a0e2c", "#3d3a80", 8, 5, storm=True)).image()
    dark = Valley(WIDE, Hour("#04060f", "#1f2a52", 0, 1))
    yield "dark", dark.image()
    dark.hero("down", 0, 7, 0.27, 0.79)
    yield "runner", dark.image()
    halfway = Valley(WIDE, Hour("#060a22", "#2c3470", 4, 2, aurora=0.25))
    for x, y, pixels in ((0.9, 0.42, 2), (0.8, 0.37, 1), (0.95, 0.3, 1)):
        flier = drone(pixels)
        halfway.add(0.3 * spot(WIDE, x, y - 0.014 * pixels, 0.035 * pixels), rgb("#ff4a3c"))
        halfway.place(flier.resize((flier.width, flier.height // 2)), x, y, 0.8)
    halfway.hero("right", 3, 5, 0.3, 0.78)
    yield "halfway", halfway.image()
    grid = Valley(WIDE, Hour("#0c0a34", "#4c3c9c", 8, 5, aurora=0.6))
    grid.place(relay(4), 0.15, 0.82, 0.8)
    for radius, colour in ((0.2, _VIOLET * 0.6), (0.05, rgb("#ffffff") * 1.4)):
        grid.add(spot(WIDE, 0.15, 0.368, radius), colour)
    grid.place(runner("up", 0, 3), 0.28, 0.79, 0.85)
    yield "grid", grid.image()
    dawn = Valley(WIDE, Hour("#33509c", "#e8845c", 8, 5, sun=True))
    for x, foot, pixels in ((0.12, 0.77, 2), (0.31, 0.77, 2), (0.79, 0.77, 2), (0.87, 0.78, 3)):
        dawn.place(runner("up", 0, pixels), x, foot, 0.5)
    dawn.place(runner("up", 0, 4), 0.21, 0.8, 0.9)
    yield "dawn", dawn.image()


def banner() -> Image.Image:
    valley = Valley(WIDE, Hour("#0a0930", "#43358c", 3, 1, aurora=0.55))
    valley.hero("right", 3, 7, 0.36, 0.77)
    return valley.image().crop((0, 260, 1600, 820)).reduce(2)


def card() -> Image.Image:
    valley = Valley(CARD, Hour("#0a0930", "#43358c", 3, 1, aurora=0.55))
    valley.hero("right", 3, 8, 0.54, 0.77)
    return valley.image()
