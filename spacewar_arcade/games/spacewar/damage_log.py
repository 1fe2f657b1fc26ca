"""The damage log: a turn told in sentences."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from spacewar_arcade.games.spacewar.rules.events import Hit, TorpedoRun, Turn
from spacewar_arcade.games.spacewar.rules.state import Action
from spacewar_arcade.i18n import Message, msg, nmsg

Topic = Literal["phasers", "torpedo", "collision", "explosion", "repair", "cloak", "jump", "miss"]


@dataclass(frozen=True)
class Line:
    topic: Topic
    text: Message
    tick: float = math.inf  # when it happens; the aftermath comes after every tick


def describe(turn: Turn, names: Sequence[object]) -> list[Line]:
    """`names` are the ships' names by seat."""
    lines = [
        *_manoeuvres(turn, names),
        *(_torpedo(run, turn.hits, names) for run in turn.torpedoes if not _is_told(run)),
        *_phasers(turn, names),
        *_aftermath(turn, names),
    ]
    return sorted(lines, key=lambda line: line.tick) or [Line("miss", msg("Nobody fired."))]


def _manoeuvres(turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for flight in turn.flights:
        ship = names[flight.seat]
        if flight.cloaked and not flight.was_cloaked:
            # Translators: in the damage log, {ship} and {other} are names of ships, and
            # {damage} is a number of shields.
            yield Line("cloak", msg("{ship} cloaked.", ship=ship), 0)
        if flight.jumps:
            yield Line("jump", msg("{ship} jumped.", ship=ship), 0)
    for hit in turn.hits:
        if hit.cause == "collision":
            text = msg(
                "{ship} collided with {other} and took {damage}.",
                ship=names[hit.seat],
                other=names[hit.by],
                damage=hit.damage,
            )
            yield Line("collision", text, hit.tick)


def _is_told(run: TorpedoRun) -> bool:
    """Of two torpedoes that meet, one tells for both."""
    return run.fate == "torpedo" and run.stopped_by is not None and run.stopped_by < run.seat


def _torpedo(run: TorpedoRun, hits: Sequence[Hit], names: Sequence[object]) -> Line:
    ship = names[run.seat]
    if run.stopped_by is None:
        return Line("miss", msg("The torpedo from {ship} missed.", ship=ship), run.end_tick)
    other = names[run.stopped_by]
    if run.fate == "phasers":
        # Translators: {ship} and {other} are names of ships.
        text = msg("{other} shot down the torpedo from {ship}.", ship=ship, other=other)
    elif run.fate == "torpedo":
        text = msg("The torpedo from {ship} met the one from {other}.", ship=ship, other=other)
    else:
        damage = sum(hit.damage for hit in hits if (hit.cause, hit.by) == ("torpedo", run.seat))
        # Translators: {ship} and {other} are names of ships; {damage} is a number.
        text = msg("{ship} torpedoed {other} for {damage}.", ship=ship, other=other, damage=damage)
    return Line("torpedo", text, run.end_tick)


def _phasers(turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for seat in (flight.seat for flight in turn.flights if flight.action == Action.PHASERS):
        tick = turn.pulses[-1].tick
        hits = [hit for hit in turn.hits if (hit.cause, hit.by) == ("phasers", seat)]
        if not hits and not any(
            r.fate == "phasers" and r.stopped_by == seat for r in turn.torpedoes
        ):
            yield Line("miss", msg("The phasers of {ship} missed.", ship=names[seat]), tick)
        for victim in dict.fromkeys(hit.seat for hit in hits):
            pulses = [hit.damage for hit in hits if hit.seat == victim]
            text = nmsg(
                "{ship} hit {other} with {count} phaser pulse for {damage}.",
                "{ship} hit {other} with {count} phaser pulses for {damage}.",
                len(pulses),
                ship=names[seat],
                other=names[victim],
                damage=sum(pulses),
            )
            yield Line("phasers", text, tick)


def _aftermath(turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for repair in turn.repairs:
        text = nmsg(
            "{ship} regained {count} shield.",
            "{ship} regained {count} shields.",
            repair.shields,
            ship=names[repair.seat],
        )
        yield Line("repair", text)
    willing = {flight.seat for flight in turn.flights if flight.action == Action.SELF_DESTRUCT}
    for explosion in turn.explosions:
        ship = names[explosion.seat]
        if explosion.seat in willing:
            yield Line("explosion", msg("{ship} self-destructed.", ship=ship))
        else:
            yield Line("explosion", msg("{ship} exploded.", ship=ship))
        for hit in explosion.hits:
            text = msg(
                "The blast hit {ship} for {damage}.", ship=names[hit.seat], damage=hit.damage
            )
            yield Line("explosion", text)
