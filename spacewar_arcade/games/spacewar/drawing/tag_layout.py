"""Finds room for the tags on the field, so that none covers a ship or another tag."""

from collections.abc import Iterable, Iterator, Sequence

from arcade import XYWH, Rect

_GAP = 1.5  # points between a tag and its ship
# A tag tries these sides of its ship in order, as steps across and up, and then again farther out.
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_RINGS = 5
# A ship's tag tries these sides, each centred and then slid along by a share of its length.
_AGAINST = ((0, -1), (0, 1), (1, 0), (-1, 0))
_SLIDES = (0, 0.3, -0.3)


def _overlap(spot: Rect, others: Iterable[Rect]) -> float:
    """Returns the area of the others that lies under the spot."""
    left, right, bottom, top = spot.lrbt
    area = 0.0
    for other in others:
        if other.left < right and other.right > left and other.bottom < top and other.top > bottom:
            width = min(right, other.right) - max(left, other.left)
            area += width * (min(top, other.top) - max(bottom, other.bottom))
    return area


class TagLayout:
    """Hands out room. Tags keep off the `ships`, and if they can off the `marks` as well."""

    def __init__(self, area: Rect, ships: Iterable[Rect], marks: Iterable[Rect] = ()) -> None:
        self._area = area
        self._taken = list(ships)
        self._marks = list(marks)

    def avoid(self, marks: Iterable[Rect]) -> None:
        """Has the tags that are yet to be placed keep off those as well, if they can."""
        self._marks += marks

    def reserve(self, rooms: Iterable[Rect]) -> None:
        self._taken += rooms

    def kept_inside(self, spot: Rect) -> Rect:
        """Moves a spot just far enough that the area's edge does not cut it."""
        area = self._area
        x = min(max(spot.x, area.left + spot.width / 2), area.right - spot.width / 2)
        y = min(max(spot.y, area.bottom + spot.height / 2), area.top - spot.height / 2)
        return XYWH(x, y, spot.width, spot.height)

    def _spots(self, beside: Rect, width: float, height: float, ring: int) -> Iterator[Rect]:
        for across, up in _SIDES:
            x = beside.x + across * ((beside.width + width) / 2 + _GAP + ring * height)
            y = beside.y + up * ((beside.height + height) / 2 + _GAP + ring * height)
            yield self.kept_inside(XYWH(x, y, width, height))

    def free_spot(self, beside: Rect, width: float, height: float) -> Rect:
        """Returns the nearest free room of that size. If there is none, it covers the least."""
        tried: list[Rect] = []
        for ring in range(_RINGS):
            spots = list(self._spots(beside, width, height, ring))
            if free := [spot for spot in spots if not _overlap(spot, self._taken)]:
                return min(free, key=lambda spot: _overlap(spot, self._marks))
            tried += spots
        return min(tried, key=lambda spot: _overlap(spot, self._taken))

    def _spots_against(self, body: Rect, width: float, height: float) -> Iterator[Rect]:
        for slide in _SLIDES:
            for across, up in _AGAINST:
                x = body.x + across * ((body.width + width) / 2 + _GAP) + up * slide * width
                y = body.y + up * ((body.height + height) / 2 + _GAP) + across * slide * height
                yield self.kept_inside(XYWH(x, y, width, height))

    def place_against(self, body: Rect, width: float, height: float, otherwise: Rect) -> Rect:
        """Takes free room that touches a ship. If there is none, it takes `otherwise`."""
        spots = self._spots_against(body, width, height)
        free = [spot for spot in spots if not _overlap(spot, self._taken)]
        spot = min(free, key=lambda spot: _overlap(spot, self._marks), default=otherwise)
        self._taken.append(spot)
        return spot

    def stepping_aside(
        self, tag: Rect, body: Rect, newcomers: Sequence[Rect], otherwise: Rect
    ) -> Rect:
        """Returns a placed tag's room, or another for the moment if something has come under it."""
        if tag == otherwise or not _overlap(tag, newcomers):
            return tag
        others = [room for room in self._taken if room != tag]
        layout = TagLayout(self._area, [*others, *newcomers], self._marks)
        return layout.place_against(body, tag.width, tag.height, otherwise)

    def place(self, beside: Rect, width: float, height: float) -> Rect:
        """Takes the nearest free room for good."""
        spot = self.free_spot(beside, width, height)
        self._taken.append(spot)
        return spot

    def free_edge(self, away_from: Sequence[Rect], width: float, height: float) -> Rect:
        """Returns room at the top or the foot of the area, clear of those spots if it can be."""
        area = self._area
        slack_x = (area.width - width) / 2 - _GAP
        slack_y = (area.height - height) / 2 - _GAP
        spots = [
            XYWH(area.x + across * slack_x, area.y + up * slack_y, width, height)
            for up in (1, -1)
            for across in (0, -0.5, 0.5, -1, 1)
        ]

        def cost(spot: Rect) -> tuple[float, float, float]:
            covered = _overlap(spot, [*self._taken, *away_from])
            return covered, _overlap(spot, self._marks), -abs(spot.y - away_from[0].y)

        return min(spots, key=cost)
