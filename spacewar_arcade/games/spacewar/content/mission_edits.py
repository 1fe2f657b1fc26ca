"""Changes to the ships and goals in a mission's document."""

from itertools import count

from spacewar_arcade.content.yaml.yaml_editing import Document, on_one_line
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission, Place

GOALS = ("defeated", "destroyed", "hit", "reaches", "holds", "turns")
MEDALS = (*GOALS, "unhurt", "within")


def kind_of(goal: Condition) -> str:
    return next(kind for kind in ("below", *MEDALS) if getattr(goal, kind) is not None)


def _listed(document: Document, key: str) -> Document:
    """An author may write one entry alone, or nothing."""
    if not isinstance(own := document.get(key), list):
        document[key] = [own] if own else []
        document.ca.items.pop(key, None)  # the entry has that comment too
    return document[key]


def put(document: Document, key: str, index: int, entry: dict[str, object] | None) -> None:
    """In place of that entry of a list, or at its end. None takes it out."""
    entries = _listed(document, key)
    if entry is None:
        del entries[index]
    elif index < len(entries):
        entries[index] = on_one_line(entry)
    else:
        entries.append(on_one_line(entry))


def alter(document: Document, key: str, index: int, changes: dict[str, object]) -> None:
    entry = _listed(document, key)[index]
    for name, value in changes.items():
        if value is None:
            entry.pop(name, None)
        else:
            entry[name] = on_one_line(value)


def put_goal(
    document: Document, mission: Mission, key: str, index: int, kind: str, seat: int, at: Place
) -> None:
    """One of that kind, about that ship or its side, and that place."""
    ship, taken = mission.ships[seat], {one.id for one in mission.ships}
    own = ship.id or next(name for n in count(seat + 1) if (name := f"ship-{n}") not in taken)
    forms: dict[str, dict[str, object]] = {
        "defeated": {"defeated": ship.side},
        "reaches": {"ship": own, "reaches": at},
        "below": {"ship": own, "below": 20},
        "holds": {"side": ship.side, "holds": at, "for": 3},
        "turns": {"turns": 8},
        "within": {"within": 8},
    }
    goal = forms.get(kind, {kind: own})
    if own in goal.values():
        alter(document, "ships", seat, {"id": own})
    put(document, key, index, goal)


def usual_seat(mission: Mission, key: str, kind: str) -> int:
    """Whom a new goal is most likely about."""
    is_ours = (kind in ("reaches", "holds", "unhurt")) != (key == "lose")
    ships = sorted(
        enumerate(mission.ships), key=lambda one: (one[1].pilot == PLAYER) == (key == "lose")
    )
    return next((n for n, ship in ships if (ship.side == mission.own_side) == is_ours), 0)
