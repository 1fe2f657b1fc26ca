"""How a table at a server stands for one of its seats."""

import time
from collections.abc import Collection

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.protocol import Standing, TableNews
from spacewar_arcade.net.serving.database import TableRow


def seconds_left(plan: Seating, due_since: float) -> float | None:
    if plan.patience is None:
        return None
    return round(max(0, due_since + plan.patience - time.time()), 1)


def late_seats(plan: Seating, to_act: Collection[Seat], due_since: float) -> list[Seat]:
    """Returns the people whose time for this move has run out."""
    if seconds_left(plan, due_since) != 0:
        return []
    return [seat for seat, chair in enumerate(plan.chairs) if seat in to_act and not chair.bot]


def _standing(row: TableRow, seat: Seat) -> Standing:
    chairs = row.plan.chairs
    if row.plan.forfeited:
        return "over"
    if row.match_id is None or chairs[seat].wants_rematch:
        return "waiting"
    if row.is_over:
        return "rematch" if any(chair.wants_rematch for chair in chairs) else "over"
    if seat in row.to_act:
        return "yours"
    if late_seats(row.plan, row.to_act, row.due_since):
        return "late"
    return "theirs"


def news_of(row: TableRow | None, token: str) -> TableNews:
    if row is None:
        return TableNews(token, "gone")
    seat = row.plan.seat_of(token)
    others = [chair for other, chair in enumerate(row.plan.chairs) if other != seat]
    opponents = tuple(chair.status() for chair in others)
    return TableNews(token, _standing(row, seat), opponents, row.plan.title, row.match_id)
