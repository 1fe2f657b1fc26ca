"""Sorts a turn's consequences for the log and the animation, which tell the same story.

Damage, repairs and pushes are in a turn's record twice. Their consequence is told where there is
one. There is none in a turn that an earlier release stored, or where it would give a secret away.
"""

from collections import Counter
from dataclasses import replace
from itertools import takewhile

from spacewar_arcade.games.spacewar.rules.events import Consequence, Hit, Push, Repair, Turn

MOVING_VERBS = ("push", "move")
_ADDED_UP = ("damage", "repair", "add")


def _merged(consequences: tuple[Consequence, ...]) -> list[Consequence]:
    """Makes one of those that repeat each other, as the stacks of a status do."""
    merged: list[Consequence] = []
    for consequence in consequences:
        if consequence.verb == "say":
            continue
        is_repeat = merged and replace(merged[-1], amount=consequence.amount) == consequence
        if is_repeat and consequence.verb in _ADDED_UP:
            merged[-1] = replace(consequence, amount=merged[-1].amount + consequence.amount)
        elif merged and replace(merged[-1], stacks=consequence.stacks) == consequence:
            merged[-1] = consequence
        else:
            merged.append(consequence)
    return merged


def around_explosions(turn: Turn) -> tuple[list[Consequence], list[Consequence]]:
    """Returns the consequences of the fight, and then those of the events that follow it."""

    def is_of_the_fight(consequence: Consequence) -> bool:
        return consequence.origin.kind != "event" and consequence.origin.after != "start"

    merged = _merged(turn.consequences)
    before = list(takewhile(is_of_the_fight, merged))
    return before, merged[len(before) :]


def other_hits(turn: Turn) -> list[Hit]:
    """Returns the hits that no consequence tells of."""
    told = Counter((done.seat, done.amount) for done in turn.consequences if done.verb == "damage")
    hits = []
    for hit in turn.hits:
        if hit.cause in ("terrain", "effect") and told[hit.seat, hit.damage]:
            told[hit.seat, hit.damage] -= 1
        else:
            hits.append(hit)
    return hits


def other_repairs(turn: Turn) -> list[Repair]:
    """Returns what was mended beyond what the consequences tell of."""
    untold = Counter[int]()
    for repair in turn.repairs:
        untold[repair.seat] += repair.shields
    for consequence in turn.consequences:
        if consequence.verb == "repair":
            untold[consequence.seat] -= consequence.amount
    return [Repair(seat, shields) for seat, shields in untold.items() if shields > 0]


def other_pushes(turn: Turn) -> list[Push]:
    told = {
        consequence.seat for consequence in turn.consequences if consequence.verb in MOVING_VERBS
    }
    return [push for push in turn.pushes if push.seat not in told]
