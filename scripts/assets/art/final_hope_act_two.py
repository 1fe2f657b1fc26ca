"""Paints the masks of Final Hope's second act. Places are pixels, as in the levels' own files."""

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


def two_lights() -> MaskCarver:
    mask = MaskCarver(600, 380, 21)
    mask.blobs(SOIL, (300, 190, 72, 60), (105, 190, 62, 58), (495, 190, 62, 58))
    mask.blobs(SOIL, (195, 70, 52, 42), (405, 70, 52, 42), (195, 312, 52, 42), (405, 312, 52, 42))
    mask.path(SOIL, 42, (105, 190), (495, 190))
    ring = (105, 190), (195, 70), (405, 70), (495, 190), (405, 312), (195, 312), (105, 190)
    mask.path(SOIL, 34, *ring)
    mask.path(SOIL, 30, (195, 70), (300, 190), (405, 312))
    mask.path(SOIL, 28, (405, 70), (300, 190), (195, 312))
    mask.blobs(MUD, (300, 70, 44, 24), (300, 312, 44, 24))
    mask.path(ROAD, 16, (105, 190), (495, 190))
    mask.blobs(ROAD, (300, 190, 28, 28), (105, 190, 22, 22), (495, 190, 22, 22))
    mask.boxes(BUILDING, (36, 168, 62, 212), (538, 168, 564, 212))
    return mask


def quiet_streets() -> MaskCarver:
    mask = MaskCarver(640, 420, 22)
    mask.path(SOIL, 80, (70, 65), (570, 65), (570, 355), (70, 355), (70, 65))
    mask.boxes(SOIL, (70, 65, 570, 355))
    mask.path(ROAD, 22, (75, 210), (565, 210))
    for x in (200, 440):
        mask.path(ROAD, 20, (x, 70), (x, 350))
    mask.blobs(ROAD, (320, 210, 34, 34))
    for y in (100, 236):
        mask.boxes(BUILDING, (104, y, 176, y + 84), (464, y, 536, y + 84))
    mask.boxes(BUILDING, (224, 100, 300, 160), (340, 100, 416, 160))
    mask.boxes(BUILDING, (224, 260, 300, 320), (340, 260, 416, 320))
    mask.boxes(BRITTLE, (296, 120, 344, 127), (296, 292, 344, 299))
    mask.blobs(ICE, (70, 300, 30, 40), (570, 120, 30, 40))
    return mask


def heater_cart() -> MaskCarver:
    mask = MaskCarver(860, 340, 23)
    road = (70, 170), (220, 170), (300, 110), (450, 110), (530, 220), (680, 220), (760, 170)
    mask.path(SOIL, 70, *road)
    mask.blobs(SOIL, (150, 280, 46, 38), (380, 240, 46, 38), (620, 80, 46, 38))
    mask.path(SOIL, 32, (130, 170), (150, 280), (380, 240), (530, 220))
    mask.path(SOIL, 32, (330, 110), (380, 240))
    mask.path(SOIL, 32, (450, 110), (620, 80), (700, 210))
    mask.blobs(SOIL, (70, 170, 50, 56), (785, 160, 56, 62))
    mask.blobs(MUD, (260, 262, 44, 24), (540, 95, 36, 24))
    mask.path(ROAD, 24, *road)
    mask.blobs(ROAD, (790, 160, 28, 28))
    mask.boxes(BUILDING, (40, 108, 96, 132), (764, 90, 820, 114), (350, 56, 410, 82))
    return mask


def leech_hollow() -> MaskCarver:
    mask = MaskCarver(600, 440, 24)
    rooms = (110, 95), (320, 65), (505, 125), (495, 340), (280, 378), (90, 300)
    mask.blobs(SOIL, (300, 220, 84, 68), *((x, y, 54, 42) for x, y in rooms))
    mask.path(SOIL, 30, *rooms, rooms[0])
    for room in rooms[::2]:
        mask.path(SOIL, 38, (300, 220), room)
    for room in rooms[1::2]:
        mask.path(SOIL, 28, (300, 220), room)
    mask.boxes(BRITTLE, (285, 122, 340, 129), (170, 235, 177, 295), (415, 262, 422, 325))
    mask.blobs(DRAIN, (210, 80, 18, 30), (500, 232, 30, 16), (185, 340, 18, 30))
    mask.blobs(ROAD, (300, 220, 26, 26))
    return mask


def storm_front() -> MaskCarver:
    mask = MaskCarver(1000, 290, 25)
    upper = (90, 145), (210, 75), (340, 145), (480, 70), (630, 145), (770, 80), (920, 145)
    lower = [(x, 290 - y) for x, y in upper]
    mask.path(SOIL, 44, *upper)
    mask.path(SOIL, 40, *lower)
    mask.blobs(SOIL, *((x, y, 54, 46) for x, y in upper[::2]))
    mask.blobs(MUD, (150, 108, 24, 30), (700, 180, 30, 30), (560, 106, 22, 30))
    mask.blobs(ICE, (480, 220, 90, 50), (850, 110, 50, 44))
    mask.blobs(DRAIN, (275, 182, 16, 30), (700, 112, 14, 14))
    mask.boxes(BRITTLE, (410, 70, 417, 140), (845, 150, 852, 215))
    mask.blobs(ROAD, (340, 145, 22, 22), (630, 145, 22, 22), (925, 145, 26, 26))
    mask.boxes(BUILDING, (900, 92, 956, 112))
    return mask


def ring_of_lights() -> MaskCarver:
    mask = MaskCarver(600, 460, 26)
    mask.blobs(SOIL, (300, 230, 265, 198))
    mask.blobs(ICE, (300, 230, 222, 160))
    lights, wells = ((300, 95), (445, 305), (155, 305)), ((165, 150), (435, 150), (300, 375))
    mask.blobs(SOIL, (300, 230, 50, 42), *((x, y, 34, 28) for x, y in (*lights, *wells)))
    for light in lights:
        mask.path(ROAD, 14, (300, 230), light)
    mask.blobs(ROAD, (300, 230, 26, 26), *((x, y, 18, 18) for x, y in lights))
    mask.blobs(ROCK, (232, 118, 12, 10), (470, 228, 10, 13), (222, 352, 12, 9), (125, 226, 9, 12))
    return mask


def last_convoy() -> MaskCarver:
    mask = MaskCarver(1000, 300, 27)
    road = (130, 150), (260, 90), (400, 90), (500, 210), (660, 210), (760, 130), (880, 130)
    mask.path(SOIL, 76, (80, 150), *road)
    mask.blobs(SOIL, (85, 150, 56, 60), (915, 135, 58, 66), (330, 160, 60, 50), (590, 135, 60, 56))
    mask.blobs(DRAIN, (330, 128, 34, 10), (585, 172, 34, 10), (790, 165, 22, 12))
    mask.blobs(ICE, (450, 150, 46, 46))
    mask.path(ROAD, 22, *road[:3])
    mask.path(ROAD, 22, *road[3:])
    mask.blobs(ROAD, (915, 130, 28, 28))
    mask.boxes(BUILDING, (290, 38, 360, 62), (550, 238, 620, 262), (890, 62, 946, 86))
    return mask


def warden() -> MaskCarver:
    mask = MaskCarver(640, 500, 28)
    nooks = (110, 105), (530, 105), (95, 370), (545, 370)
    mask.blobs(SOIL, (320, 240, 175, 135), (320, 425, 62, 50), *((x, y, 52, 44) for x, y in nooks))
    for nook in (*nooks, (320, 425)):
        mask.path(SOIL, 42, (320, 240), nook)
    mask.path(SOIL, 28, nooks[0], (70, 240), nooks[2], (320, 440), nooks[3], (570, 240), nooks[1])
    mask.blobs(ICE, (320, 135, 70, 26))
    mask.blobs(DRAIN, (168, 240, 16, 34), (472, 240, 16, 34))
    mask.blobs(ROAD, (320, 240, 52, 52), (320, 430, 26, 26))
    mask.path(ROAD, 18, (320, 240), (320, 430))
    mask.boxes(BUILDING, (280, 78, 360, 104))
    mask.blobs(ROCK, (238, 225, 9, 8), (402, 255, 9, 8))
    return mask


def masks() -> Iterator[tuple[str, Image.Image]]:
    painters = (two_lights, quiet_streets, heater_cart, leech_hollow, storm_front, ring_of_lights)
    for number, painter in enumerate((*painters, last_convoy, warden), 1):
        yield f"act2-{number}-{painter.__name__.replace('_', '-')}", picture_of(painter().pixels)
