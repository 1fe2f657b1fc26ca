"""The damage log: a turn told in sentences."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from spacewar_arcade.games.spacewar.labels import action_icon
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.i18n import Message, msg

Mood = Literal["warning", "danger", "good", "accent", "muted"]


@dataclass(frozen=True)
class Line:
    icon: str
    mood: Mood
    text: Message
    tick: float = math.inf  # when it happens; the aftermath comes after every tick


def describe(theme: Theme, turn: Turn, names: Sequence[object]) -> list[Line]:
    """`names` are the ships' names by seat."""
    parts = (_manoeuvres, _shots, _aftermath, _news)
    lines = sorted(
        (line for part in parts for line in part(theme, turn, names)), key=lambda line: line.tick
    )
    return lines or [Line("minus", "muted", msg("Nobody fired."))]


def _manoeuvres(theme: Theme, turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for flight in turn.flights:
        ship = names[flight.seat]
        if flight.cloaked and not flight.was_cloaked:
            # Translators: in the damage log, {ship} and {other} are names of ships.
            yield Line("hidden", "accent", msg("{ship} slipped out of sight.", ship=ship), 0)
        if flight.jumps:
            yield Line("speed", "accent", msg("{ship} jumped.", ship=ship), 0)
    for hit in turn.hits:
        ship, damage = names[hit.seat], hit.damage
        if hit.cause == "collision":
            text = msg(
                "{ship} collided with {other} and took {damage}.",
                ship=ship,
                other=names[hit.by],
                damage=damage,
            )
        elif hit.cause == "aground":
            text = msg("{ship} crashed and took {damage}.", ship=ship, damage=damage)
        elif hit.cause == "terrain":
            text = msg("{ship} took {damage}.", ship=ship, damage=damage)
            text = _of(theme.terrain[hit.source].name, text) if hit.source else text
        else:
            continue
        yield Line("warning", "warning", text, hit.tick)


def _of(name: object, text: Message) -> Message:
    return msg("{name}: {value}", name=name, value=text)


def _shots(theme: Theme, turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    """A volley or a fan is told once for each ship that it hit."""
    dealt, ticks = Counter[tuple[int, str, int]](), dict[tuple[int, str], float]()
    for pulse in turn.pulses:
        ticks[pulse.seat, pulse.weapon] = pulse.tick
    for run in turn.runs:
        ticks[run.seat, run.weapon] = run.end_tick
    for hit in (hit for hit in turn.hits if hit.cause == "weapon"):
        dealt[hit.by, hit.source, hit.seat] += hit.damage
        ticks[hit.by, hit.source] = hit.tick
    for (seat, weapon), tick in ticks.items():
        ship, name, icon = names[seat], theme.weapons[weapon].name, action_icon(theme, weapon)
        texts = [
            msg("{ship} hit {other} for {damage}.", ship=ship, other=names[victim], damage=damage)
            for (by, own, victim), damage in dealt.items()
            if (by, own) == (seat, weapon)
        ]
        runs = [run for run in turn.runs if run.seat == seat and not texts]
        for other in dict.fromkeys(run.stopped_by for run in runs if run.stopped_by is not None):
            texts.append(msg("{other} shot down what {ship} fired.", ship=ship, other=names[other]))
        yield from (Line(icon, "warning", _of(name, text), tick) for text in texts)
        if not (texts or any(run.fate == "shot" and run.stopped_by == seat for run in turn.runs)):
            yield Line("minus", "muted", _of(name, msg("{ship} missed.", ship=ship)), tick)
    for mine in turn.laid:
        text = _of(
            theme.weapons[mine.weapon].name, msg("{ship} left one behind.", ship=names[mine.seat])
        )
        yield Line(action_icon(theme, mine.weapon), "accent", text, 0)


def _aftermath(theme: Theme, turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for push in turn.pushes:
        yield Line("speed", "warning", msg("{ship} was thrown off course.", ship=names[push.seat]))
    for repair in turn.repairs:
        text = msg("{ship} mended {damage}.", ship=names[repair.seat], damage=repair.shields)
        yield Line("plus", "good", text)
    for own in dict.fromkeys(own for _place, own in turn.razed):
        yield Line("burst", "accent", _of(theme.terrain[own].name, msg("shot away.")))
    willing = {flight.seat for flight in turn.flights if flight.action == SELF_DESTRUCT}
    for explosion in turn.explosions:
        ship = names[explosion.seat]
        if explosion.seat in willing:
            yield Line("burst", "danger", msg("{ship} blew itself up.", ship=ship))
        else:
            yield Line("burst", "danger", msg("{ship} exploded.", ship=ship))
        for hit in explosion.hits:
            text = msg(
                "The blast hit {ship} for {damage}.", ship=names[hit.seat], damage=hit.damage
            )
            yield Line("burst", "danger", text)


def _news(theme: Theme, turn: Turn, names: Sequence[object]) -> Iterator[Line]:
    for seat in turn.arrivals:
        yield Line("flag", "accent", msg("{ship} arrives.", ship=names[seat]))
    for said in turn.said:
        yield Line("flag", "accent", msg("“{quote}”", quote=said))
