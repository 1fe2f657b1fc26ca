"""Changes to the ships and goals in a mission's document.

`key` names one of the document's lists: `ships`, `win`, `lose` or `medals`.
"""

from itertools import count

from spacewar_arcade.content.yaml.yaml_editing import YamlData, on_one_line
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission
from spacewar_arcade.games.spacewar.rules.data.numbers import Place

GOALS = ("defeated", "destroyed", "hit", "reaches", "holds", "turns")
MEDALS = (*GOALS, "unhurt", "within")


def kind_of(goal: Condition) -> str:
    return next(kind for kind in ("below", *MEDALS) if getattr(goal, kind) is not None)


def _listed(document: YamlData, key: str) -> YamlData:
    """Returns the list under a key. An author may have written one entry alone, or nothing."""
    written = document.get(key)
    if not isinstance(written, list):
        document[key] = [written] if written else []
        document.ca.items.pop(key, None)  # The entry has that comment too.
    return document[key]


def put(document: YamlData, key: str, index: int, entry: dict[str, object] | None) -> None:
    """Replaces that entry of a list, or adds one at its end. None takes the entry out."""
    entries = _listed(document, key)
    if entry is None:
        del entries[index]
    elif index < len(entries):
        entries[index] = on_one_line(entry)
    else:
        entries.append(on_one_line(entry))


def alter(document: YamlData, key: str, index: int, changes: dict[str, object]) -> None:
    """Sets some keys of that entry of a list. A value of None takes its key out."""
    entry = _listed(document, key)[index]
    for name, value in changes.items():
        if value is None:
            entry.pop(name, None)
        else:
            entry[name] = on_one_line(value)


def put_goal(
    document: YamlData, mission: Mission, key: str, index: int, kind: str, seat: int, at: Place
) -> None:
    """Writes a goal of that kind, about that ship or its side, and that place."""
    ship = mission.ships[seat]
    taken = {other.id for other in mission.ships}
    numbered = (f"ship-{number}" for number in count(seat + 1))
    ship_id = ship.id or next(name for name in numbered if name not in taken)
    # The numbers are only a start, which the author then adjusts.
    forms: dict[str, dict[str, object]] = {
        "defeated": {"defeated": ship.side},
        "reaches": {"ship": ship_id, "reaches": at},
        "below": {"ship": ship_id, "below": 20},
        "holds": {"side": ship.side, "holds": at, "for": 3},
        "turns": {"turns": 8},
        "within": {"within": 8},
    }
    goal = forms.get(kind, {kind: ship_id})
    if ship_id in goal.values():
        alter(document, "ships", seat, {"id": ship_id})
    put(document, key, index, goal)


def usual_seat(mission: Mission, key: str, kind: str) -> int:
    """Returns the ship that a new goal is most likely about."""
    is_a_loss = key == "lose"
    is_good_for_the_ship = kind in ("reaches", "holds", "unhurt")
    is_about_our_side = is_good_for_the_ship != is_a_loss
    seats = [
        seat
        for seat, ship in enumerate(mission.ships)
        if (ship.side == mission.own_side) == is_about_our_side
    ]
    # A win is most likely about the player's own ship, and a loss about one that it guards.
    likeliest = [seat for seat in seats if (mission.ships[seat].pilot == PLAYER) != is_a_loss]
    if likeliest:
        return likeliest[0]
    return seats[0] if seats else 0
