"""Paints the masks of Final Hope's first act. Places are pixels, as in the levels' own files."""

from collections.abc import Iterator

from PIL import Image

from spacewar_arcade.games.final_hope.content.mask_file import picture_of
from spacewar_arcade.games.final_hope.endless.carving import (
    BRITTLE,
    BUILDING,
    DRAIN,
    ICE,
    MUD,
    ROAD,
    ROCK,
    SOIL,
    MaskCarver,
)


def training_yard() -> MaskCarver:
    mask = MaskCarver(600, 240, 10)
    mask.path(SOIL, 44, (50, 160), (125, 160), (160, 90), (220, 80), (295, 130))
    mask.blobs(SOIL, (55, 155, 38, 34), (220, 72, 44, 40), (300, 135, 52, 48), (510, 115, 68, 76))
    mask.path(SOIL, 34, (300, 135), (470, 135))
    mask.path(ROAD, 18, (300, 135), (410, 135))
    mask.blobs(ROAD, (300, 130, 25, 25))
    mask.boxes(BUILDING, (410, 95, 427, 119), (410, 151, 427, 175), (272, 168, 312, 194))
    mask.boxes(BRITTLE, (415, 110, 422, 160))
    mask.blobs(ROCK, (500, 92, 10, 8))
    return mask


def first_light() -> MaskCarver:
    mask = MaskCarver(540, 380, 1)
    mask.blobs(SOIL, (270, 195, 70, 58), (95, 85, 55, 48), (455, 115, 52, 58), (115, 305, 58, 44))
    mask.blobs(SOIL, (410, 305, 55, 42), (275, 60, 40, 30))
    mask.path(SOIL, 40, (270, 195), (180, 150), (95, 85), (185, 55), (275, 60), (365, 65))
    mask.path(SOIL, 40, (365, 65), (455, 115), (365, 170), (270, 195), (195, 260), (115, 305))
    mask.path(SOIL, 36, (270, 195), (335, 260), (410, 305), (470, 225), (455, 115))
    mask.path(SOIL, 30, (95, 85), (60, 195), (115, 305))
    mask.blobs(ROAD, (270, 190, 27, 27))
    mask.path(ROAD, 14, (270, 190), (270, 240))
    mask.boxes(BUILDING, (244, 124, 296, 148), (248, 246, 292, 270))
    mask.blobs(ROCK, (410, 305, 10, 9), (70, 105, 7, 6), (478, 92, 8, 7), (135, 322, 8, 6))
    return mask


def long_road() -> MaskCarver:
    mask = MaskCarver(900, 300, 2)
    road = (70, 150), (250, 150), (310, 210), (500, 210), (580, 130), (820, 130)
    mask.path(SOIL, 66, *road)
    mask.blobs(SOIL, (75, 150, 56, 62), (825, 130, 54, 62), (410, 75, 46, 40))
    mask.path(SOIL, 34, (250, 150), (325, 80), (410, 75), (500, 70), (580, 130))
    mask.path(ROAD, 26, *road)
    mask.blobs(ROAD, (70, 150, 28, 28), (825, 130, 26, 26))
    mask.boxes(BUILDING, (44, 80, 96, 106), (52, 196, 92, 220), (380, 232, 436, 256))
    mask.boxes(BUILDING, (660, 84, 716, 108), (800, 62, 850, 86))
    mask.blobs(ROCK, (170, 178, 9, 7), (345, 186, 8, 7), (745, 157, 9, 7), (625, 158, 7, 6))
    return mask


def quarry() -> MaskCarver:
    mask = MaskCarver(580, 430, 3)
    mask.blobs(SOIL, (290, 335, 85, 62), (290, 195, 70, 48), (90, 325, 58, 52), (490, 320, 58, 54))
    mask.blobs(SOIL, (290, 62, 64, 40), (105, 135, 62, 56), (480, 125, 58, 54))
    mask.path(SOIL, 34, (290, 335), (290, 62))
    mask.path(SOIL, 32, (90, 330), (490, 330))
    mask.path(SOIL, 34, (90, 325), (95, 135), (200, 190), (380, 190), (480, 125), (490, 320))
    mask.path(SOIL, 26, (290, 62), (400, 50), (480, 125))
    mask.path(ROAD, 16, (290, 350), (290, 215))
    mask.blobs(ROAD, (290, 350, 24, 24))
    mask.boxes(BUILDING, (385, 290, 397, 320), (385, 341, 397, 372), (262, 384, 318, 408))
    mask.boxes(BRITTLE, (172, 295, 179, 365), (255, 122, 325, 129), (60, 225, 130, 232))
    mask.boxes(BRITTLE, (450, 220, 520, 227), (385, 25, 392, 80))
    mask.blobs(ROCK, (135, 115, 9, 8), (250, 215, 7, 6), (455, 105, 7, 7))
    return mask


def mirror_lake() -> MaskCarver:
    mask = MaskCarver(620, 440, 4)
    mask.blobs(SOIL, (320, 210, 260, 170), (90, 350, 64, 56), (535, 80, 54, 46), (110, 90, 52, 46))
    mask.blobs(SOIL, (525, 350, 56, 48))
    mask.blobs(ICE, (320, 210, 264, 176))
    mask.blobs(SOIL, (85, 355, 50, 42), (102, 84, 36, 30), (542, 76, 36, 30), (532, 354, 36, 30))
    mask.blobs(SOIL, (320, 205, 30, 26))
    mask.blobs(ROCK, (220, 170, 17, 13), (255, 290, 13, 16), (410, 140, 15, 19), (430, 265, 20, 12))
    mask.blobs(ROCK, (310, 105, 20, 10), (150, 225, 10, 12), (500, 200, 11, 13), (345, 320, 9, 8))
    mask.blobs(ROAD, (90, 350, 24, 24))
    mask.boxes(BUILDING, (30, 376, 84, 402), (26, 304, 54, 336))
    return mask


def mire() -> MaskCarver:
    mask = MaskCarver(620, 440, 5)
    mask.blobs(SOIL, (310, 220, 275, 185), (80, 80, 56, 52), (545, 365, 52, 48), (540, 75, 52, 48))
    mask.blobs(SOIL, (85, 360, 54, 48))
    mask.blobs(MUD, (310, 220, 300, 220))
    mask.path(SOIL, 19, (310, 220), (240, 220), (200, 160), (230, 100), (150, 85), (80, 80))
    mask.path(SOIL, 19, (310, 220), (345, 150), (420, 175), (455, 100), (540, 75))
    mask.path(SOIL, 19, (310, 220), (335, 300), (410, 275), (450, 345), (545, 365))
    mask.path(SOIL, 19, (240, 220), (225, 300), (150, 285), (85, 360))
    mask.path(SOIL, 16, (80, 80), (95, 200), (150, 285))
    mask.path(SOIL, 16, (540, 75), (520, 220), (545, 365))
    mask.blobs(SOIL, (310, 220, 40, 34), (80, 80, 32, 28), (540, 75, 30, 28), (545, 365, 30, 28))
    mask.blobs(SOIL, (85, 360, 30, 28), (300, 75, 14, 12), (290, 365, 14, 12))
    mask.blobs(ROAD, (310, 220, 22, 22))
    mask.blobs(ROCK, (155, 160, 18, 22), (290, 135, 14, 12), (460, 225, 20, 16), (275, 300, 14, 16))
    mask.blobs(ROCK, (385, 95, 16, 12), (375, 350, 15, 12), (195, 350, 12, 10))
    return mask


def leaking_ground() -> MaskCarver:
    mask = MaskCarver(640, 440, 6)
    mask.blobs(SOIL, (110, 220, 75, 70), (330, 220, 85, 70), (545, 220, 62, 60), (300, 65, 70, 42))
    mask.blobs(SOIL, (310, 375, 72, 42), (530, 70, 50, 40))
    mask.path(SOIL, 56, (110, 220), (545, 220))
    mask.path(SOIL, 38, (110, 220), (130, 90), (300, 65), (530, 70), (545, 220))
    mask.path(SOIL, 38, (110, 220), (140, 355), (310, 375), (490, 355), (545, 220))
    mask.path(SOIL, 32, (300, 65), (330, 220), (310, 375))
    mask.blobs(DRAIN, (215, 220, 24, 50), (450, 220, 28, 50), (318, 140, 36, 16), (420, 66, 24, 36))
    mask.blobs(DRAIN, (300, 245, 24, 15), (362, 190, 20, 16), (190, 68, 16, 14), (235, 88, 14, 12))
    mask.blobs(
        DRAIN, (200, 376, 16, 14), (420, 350, 20, 13), (520, 300, 14, 16), (320, 305, 30, 12)
    )
    mask.blobs(ROAD, (100, 220, 24, 24))
    mask.boxes(BUILDING, (30, 196, 58, 244), (596, 200, 622, 240), (280, 12, 324, 34))
    return mask


def watch() -> MaskCarver:
    mask = MaskCarver(640, 460, 7)
    mask.path(SOIL, 90, (70, 70), (570, 70), (570, 390), (70, 390), (70, 70))
    mask.boxes(SOIL, (70, 70, 570, 390))
    for x in (80, 240, 400, 560):
        mask.path(ROAD, 22, (x, 80), (x, 380))
    for y in (80, 230, 380):
        mask.path(ROAD, 22, (80, y), (560, y))
    mask.blobs(ROAD, (320, 230, 36, 36))
    for x in (104, 424):
        for y in (104, 254):
            mask.boxes(BUILDING, (x, y, x + 44, y + 42), (x + 66, y, x + 112, y + 42))
            mask.boxes(BUILDING, (x, y + 64, x + 70, y + 102), (x + 90, y + 64, x + 112, y + 102))
    mask.boxes(BUILDING, (264, 104, 306, 176), (334, 104, 376, 176))
    mask.boxes(BUILDING, (264, 284, 306, 356), (334, 284, 376, 356))
    mask.boxes(BRITTLE, (300, 136, 340, 143), (300, 316, 340, 323))
    return mask


def final_hope() -> MaskCarver:
    mask = MaskCarver(780, 580, 8)
    mask.blobs(SOIL, (390, 290, 125, 108), (140, 125, 105, 85), (640, 125, 105, 85))
    mask.blobs(SOIL, (140, 455, 105, 85), (640, 455, 100, 82))
    for corner in ((140, 125), (640, 125), (140, 455), (640, 455)):
        mask.path(SOIL, 48, (390, 290), corner)
    mask.path(SOIL, 34, (140, 125), (390, 70), (640, 125), (690, 290), (640, 455), (390, 510))
    mask.path(SOIL, 34, (390, 510), (140, 455), (90, 290), (140, 125))
    mask.path(SOIL, 30, (390, 70), (390, 510))
    mask.blobs(ICE, (150, 130, 98, 78), (250, 195, 40, 34))
    mask.blobs(SOIL, (105, 100, 24, 22))
    mask.blobs(MUD, (150, 445, 100, 80))
    mask.path(SOIL, 19, (265, 372), (205, 395), (195, 470), (110, 480))
    mask.blobs(SOIL, (110, 480, 26, 24))
    mask.blobs(DRAIN, (585, 160, 26, 44), (650, 185, 40, 14), (600, 85, 16, 26))
    mask.path(ROAD, 20, (300, 290), (480, 290))
    mask.path(ROAD, 20, (390, 200), (390, 380))
    mask.blobs(ROAD, (390, 290, 42, 42))
    mask.boxes(BUILDING, (296, 252, 330, 272), (450, 252, 484, 272), (296, 308, 330, 328))
    mask.boxes(BUILDING, (450, 308, 484, 328))
    mask.boxes(BRITTLE, (360, 140, 420, 147), (360, 435, 420, 442))
    mask.path(BRITTLE, 8, (515, 425), (565, 350))
    mask.blobs(ROCK, (175, 95, 12, 10), (135, 165, 10, 9), (620, 490, 12, 10), (675, 420, 10, 9))
    return mask


def masks() -> Iterator[tuple[str, Image.Image]]:
    painters = (training_yard, first_light, long_road, quarry, mirror_lake, mire, leaking_ground)
    for number, painter in enumerate((*painters, watch, final_hope)):
        yield f"{number}-{painter.__name__.replace('_', '-')}", picture_of(painter().pixels)
