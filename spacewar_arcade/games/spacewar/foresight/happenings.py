"""What a turn comes to, as a few plain facts that can be compared between its possible courses."""

from collections import Counter
from typing import Literal, NamedTuple

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Cause, Turn
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import State

HARMS = ("weapon", "collision", "aground", "terrain", "explosion", "effect")
HappeningKind = Literal[
    Cause,
    "repair",
    "status",
    "push",
    "shot-down",
    "blocked",
    "removed",
    "destroyed",
    "gain",
    "met",
    "lapsed",
    "won",
    "lost",
    # Only a digest has these.
    "hurt",
    "survives",
    "new-ally",
    "new-enemy",
]


class Happening(NamedTuple):
    """Something that happens to the ship in `seat`. Its amount, such as damage, is kept beside."""

    kind: HappeningKind
    seat: int
    by: int | None = None
    source: str = ""  # the id of the weapon, the terrain, the ability or the variable
    condition: int = 0  # For `met` and `lapsed`, this is an index into the mission's conditions.


def gets_through(theme: Theme, turn: Turn, seat: int, weapon: str) -> bool:
    """Whether a shot does its work, whatever becomes of some of its projectiles."""
    if any(effect.aimed for effect in theme.weapons[weapon].all_effects):
        return True
    return any(hit.by == seat and hit.source == weapon for hit in turn.all_hits)


def happenings_in(theme: Theme, turn: Turn) -> Counter[Happening]:
    found = Counter[Happening]()
    for hit in turn.all_hits:
        found[Happening(hit.cause, hit.seat, hit.by, hit.source)] += hit.damage
    for repair in turn.repairs:
        found[Happening("repair", repair.seat)] += repair.shields
    for push in turn.pushes:
        found[Happening("push", push.seat)] = 0
    for projectile in turn.runs:
        is_stopped = projectile.fate in ("shot", "met")
        if is_stopped and not gets_through(theme, turn, projectile.seat, projectile.weapon):
            found[Happening("shot-down", projectile.seat, projectile.stopped_by)] = 0
    for done in turn.consequences:
        if done.verb == "give":
            found[Happening("status", done.seat, source=done.name)] = 0
        elif done.verb in ("set", "add"):
            found[Happening("gain", done.seat, source=done.name)] += done.amount
        elif done.verb == "remove":
            found[Happening("removed", done.seat)] = 0
    for explosion in turn.explosions:
        found[Happening("destroyed", explosion.seat)] = 0
    return found


def goals_decided(before: State, after: State, seat: int) -> list[Happening]:
    """Returns the goals and medals that a turn meets or forfeits, and the battle's end."""
    found = []
    if mission := before.setup.mission:
        for goal in (*mission.win, *mission.lose, *mission.medals):
            is_met = goals.is_met(mission, after.progress, goal)
            if is_met != goals.is_met(mission, before.progress, goal):
                index = mission.conditions.index(goal)
                found.append(Happening("met" if is_met else "lapsed", seat, condition=index))
    if result := outcome(after):
        side = after.ships[seat].side
        is_won = any(after.ships[winner].side == side for winner in result.winners)
        found.append(Happening("won" if is_won else "lost", seat))
    return found
