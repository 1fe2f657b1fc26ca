"""The damage log: a turn told in sentences."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from spacewar_arcade.games.spacewar import consequences
from spacewar_arcade.games.spacewar.foresight.misses import Miss, why_missed
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import USED_UP, Consequence, Hit, Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.consequence_words import consequence_text, origin_text
from spacewar_arcade.games.spacewar.wording.labels import action_icon, ship_name
from spacewar_arcade.i18n import Message, msg, nmsg

Mood = Literal["warning", "danger", "good", "accent", "muted"]

_MOST_CONSEQUENCES = 40  # A longer chain is cut short in the log.
_NEAR_MISSES = {
    "ahead": msg("The shot passed just ahead."),
    "behind": msg("The shot passed just behind."),
    "wide": msg("The shot passed just beside."),
}
# The icon and the mood of a consequence's line, by its verb.
_VERB_MARKS: dict[str, tuple[str, Mood]] = {
    "damage": ("warning", "warning"),
    "repair": ("plus", "good"),
    "push": ("speed", "warning"),
    "reload": ("replay", "good"),
    "weapons": ("exchange", "accent"),
    "spawn": ("device", "accent"),
    "terrain": ("hex", "accent"),
    USED_UP: ("check", "good"),
}


@dataclass(frozen=True)
class LogLine:
    icon: str
    mood: Mood
    text: Message
    seat: int | None = None  # the ship that it is about
    tick: float = math.inf  # when it happens; the aftermath comes after every tick


def turn_log(seen: Observation, turn: Turn) -> list[LogLine]:
    writer = _LogWriter(seen, turn)
    of_the_fight, of_events = consequences.around_explosions(turn)
    lines = [
        *writer.manoeuvres(),
        *writer.accidents(),
        *writer.shots(),
        *writer.mines(),
        *writer.devices(),
        *writer.effects(of_the_fight),
        *writer.aftermath(),
        *writer.effects(of_events),
        *writer.news(),
    ]
    if not lines:
        return [LogLine("minus", "muted", msg("Nobody fired."))]
    return sorted(lines, key=lambda line: line.tick)


def _labelled_message(name: object, text: Message) -> Message:
    return msg("{name}: {value}", name=name, value=text)


class _LogWriter:
    """Tells one turn to one seat, whose own ship is called “you”."""

    def __init__(self, seen: Observation, turn: Turn) -> None:
        self.seen = seen
        self.theme = seen.theme
        self.turn = turn
        self.you = seen.seat
        self.names = [ship_name(seen, ship.seat) for ship in seen.ships]

    def _for_you_or_another(self, seat: int, of_you: Message, of_another: Message) -> Message:
        return of_you if seat == self.you else of_another

    def manoeuvres(self) -> Iterator[LogLine]:
        for flight in self.turn.flights:
            seat = flight.seat
            ship = self.names[seat]
            if flight.cloaked and not flight.was_cloaked:
                # Translators: in the damage log, {ship} and {other} are names of ships.
                text = msg("{ship} slipped out of sight.", ship=ship)
                text = self._for_you_or_another(seat, msg("You slipped out of sight."), text)
                yield LogLine("hidden", "accent", text, seat, tick=0)
            if flight.jumps:
                text = self._for_you_or_another(
                    seat, msg("You jumped."), msg("{ship} jumped.", ship=ship)
                )
                yield LogLine("speed", "accent", text, seat, tick=0)

    def _collision(self, hit: Hit) -> Message:
        ship = self.names[hit.seat]
        other = self.names[hit.by]
        damage = hit.damage
        if hit.seat == self.you:
            return msg("You collided with {other} and took {damage}.", other=other, damage=damage)
        if hit.by == self.you:
            return msg("{ship} collided with you and took {damage}.", ship=ship, damage=damage)
        return msg(
            "{ship} collided with {other} and took {damage}.", ship=ship, other=other, damage=damage
        )

    def accidents(self) -> Iterator[LogLine]:
        """Tells of the damage that no weapon did."""
        for hit in consequences.other_hits(self.turn):
            damage = hit.damage
            if hit.cause == "collision":
                text = self._collision(hit)
            elif hit.cause == "aground":
                ship = self.names[hit.seat]
                text = msg("{ship} crashed and took {damage}.", ship=ship, damage=damage)
                text = self._for_you_or_another(
                    hit.seat, msg("You crashed and took {damage}.", damage=damage), text
                )
            elif hit.cause == "terrain":
                text = self._hit(hit.seat, hit.seat, damage)
                if hit.source:  # It is empty where that would give an unseen ship away.
                    text = _labelled_message(self.theme.terrain[hit.source].name, text)
            else:
                continue
            yield LogLine("warning", "warning", text, hit.seat, hit.tick)

    def _hit(self, seat: int, victim: int, damage: int) -> Message:
        ship = self.names[seat]
        other = self.names[victim]
        if seat == victim == self.you:
            return msg("You took {damage}.", damage=damage)
        if seat == victim:
            return msg("{ship} took {damage}.", ship=ship, damage=damage)
        if seat == self.you:
            return msg("You hit {other} for {damage}.", other=other, damage=damage)
        if victim == self.you:
            return msg("{ship} hit you for {damage}.", ship=ship, damage=damage)
        return msg("{ship} hit {other} for {damage}.", ship=ship, other=other, damage=damage)

    def _shot_down(self, seat: int, by: int) -> Message:
        ship = self.names[seat]
        other = self.names[by]
        if by == self.you:
            return msg("You shot down what {ship} fired.", ship=ship)
        if seat == self.you:
            return msg("{other} shot down what you fired.", other=other)
        return msg("{other} shot down what {ship} fired.", ship=ship, other=other)

    def _missed(self, seat: int, says_how: bool) -> Message:
        miss = why_missed(self.seen, self.turn, seat) if says_how else None
        ship = self.names[seat]
        if miss is None:
            return msg("You missed.") if seat == self.you else msg("{ship} missed.", ship=ship)
        other = self.names[miss.seat]
        text = msg("{ship} missed {other}.", ship=ship, other=other)
        if seat == self.you:
            text = msg("You missed {other}.", other=other)
        elif miss.seat == self.you:
            text = msg("{ship} missed you.", ship=ship)
        # Translators: two sentences, the second of which tells how a shot missed.
        return msg("{text} {reason}", text=text, reason=self._why(miss))

    def _why(self, miss: Miss) -> Message:
        hexes = miss.hexes
        if miss.how == "blocked":
            return msg("In the way: {name}.", name=self.theme.terrain[miss.terrain].name)
        if miss.how == "short":
            hexes = max(1, hexes)
            return nmsg(
                "The shot fell {count} hex short.", "The shot fell {count} hexes short.", hexes
            )
        if miss.how == "ahead" and hexes:
            return nmsg(
                "The shot passed {count} hex ahead.", "The shot passed {count} hexes ahead.", hexes
            )
        if miss.how == "behind" and hexes:
            return nmsg(
                "The shot passed {count} hex behind.",
                "The shot passed {count} hexes behind.",
                hexes,
            )
        if hexes:
            return nmsg(
                "The shot went {count} hex wide.", "The shot went {count} hexes wide.", hexes
            )
        return _NEAR_MISSES[miss.how]

    def shots(self) -> Iterator[LogLine]:
        """Tells of each shot. A volley or a fan is told once for each ship that it hit."""
        told_by_effects = {(done.source, done.origin.id) for done in self.turn.consequences}
        for (seat, weapon_id), tick in self._ticks_of_shots().items():
            weapon = self.theme.weapons[weapon_id]
            if not weapon.damage and (seat, weapon_id) in told_by_effects:
                continue
            name = weapon.name
            icon = action_icon(self.theme, weapon_id)
            is_lobbed = not weapon.damage and any(effect.aimed for effect in weapon.effects)
            texts = [] if is_lobbed else self._hits_with(seat, weapon_id)
            if not texts:
                texts = self._interceptions_of(seat)
            for text in texts:
                yield LogLine(icon, "warning", _labelled_message(name, text), seat, tick)
            if not (texts or self._has_shot_one_down(seat)):
                text = self._missed(seat, says_how=not is_lobbed)
                yield LogLine("minus", "muted", _labelled_message(name, text), seat, tick)

    def _ticks_of_shots(self) -> dict[tuple[int, str], float]:
        """Returns when each shot last hit, or else ended, by the seat and the weapon's id."""
        ticks: dict[tuple[int, str], float] = {}
        for pulse in self.turn.pulses:
            ticks[pulse.seat, pulse.weapon] = pulse.tick
        for projectile in self.turn.runs:
            ticks[projectile.seat, projectile.weapon] = projectile.end_tick
        for hit in self.turn.hits:
            if hit.cause == "weapon":
                ticks[hit.by, hit.source] = hit.tick
        return ticks

    def _hits_with(self, seat: int, weapon_id: str) -> list[Message]:
        damage_by_victim = Counter[int]()
        for hit in self.turn.hits:
            if hit.cause == "weapon" and hit.by == seat and hit.source == weapon_id:
                damage_by_victim[hit.seat] += hit.damage
        return [self._hit(seat, victim, damage) for victim, damage in damage_by_victim.items()]

    def _interceptions_of(self, seat: int) -> list[Message]:
        stoppers = [
            projectile.stopped_by for projectile in self.turn.runs if projectile.seat == seat
        ]
        return [self._shot_down(seat, by) for by in dict.fromkeys(stoppers) if by is not None]

    def _has_shot_one_down(self, seat: int) -> bool:
        return any(
            projectile.fate == "shot" and projectile.stopped_by == seat
            for projectile in self.turn.runs
        )

    def mines(self) -> Iterator[LogLine]:
        theme = self.theme
        for mine in self.turn.laid:
            text = msg("{ship} left one behind.", ship=self.names[mine.seat])
            text = self._for_you_or_another(mine.seat, msg("You left one behind."), text)
            text = _labelled_message(theme.weapons[mine.weapon].name, text)
            yield LogLine(action_icon(theme, mine.weapon), "accent", text, mine.seat, tick=0)

    def devices(self) -> Iterator[LogLine]:
        """Tells of each device that was used, unless its effects do."""
        told = {(done.source, done.origin.id) for done in self.turn.consequences}
        for flight in self.turn.flights:
            weapon = self.theme.weapons.get(flight.action)
            if weapon and weapon.kind == "device" and (flight.seat, flight.action) not in told:
                text = msg("{ship} used it.", ship=self.names[flight.seat])
                text = self._for_you_or_another(flight.seat, msg("You used it."), text)
                yield LogLine("device", "muted", _labelled_message(weapon.name, text), flight.seat)

    def _consequence_line(self, consequence: Consequence) -> LogLine | None:
        seat = consequence.seat
        source = seat if consequence.source is None else consequence.source
        text = consequence_text(self.seen, consequence)
        if text is None:
            return None
        if consequence.verb == "damage":
            text = self._hit(source, seat, consequence.amount)
        if origin := origin_text(self.theme, consequence.origin):
            text = _labelled_message(origin, text)
        icon, mood = _VERB_MARKS.get(consequence.verb, ("star", "accent"))
        return LogLine(icon, mood, text, consequence.source)

    def effects(self, done: Sequence[Consequence]) -> Iterator[LogLine]:
        """Tells what effects did, in the order in which they did it."""
        lines = [line for consequence in done if (line := self._consequence_line(consequence))]
        # Many hexes may change alike, and one line tells of them all.
        lines = [line for line, _repeats in groupby(lines)]
        yield from lines[:_MOST_CONSEQUENCES]
        if rest := len(lines[_MOST_CONSEQUENCES:]):
            text = nmsg("{count} more effect followed.", "{count} more effects followed.", rest)
            yield LogLine("list", "muted", text)

    def aftermath(self) -> Iterator[LogLine]:
        turn = self.turn
        for push in consequences.other_pushes(turn):
            text = msg("{ship} was thrown off course.", ship=self.names[push.seat])
            text = self._for_you_or_another(push.seat, msg("You were thrown off course."), text)
            yield LogLine("speed", "warning", text, push.seat)
        for repair in consequences.other_repairs(turn):
            ship = self.names[repair.seat]
            text = msg("{ship} mended {damage}.", ship=ship, damage=repair.shields)
            text = self._for_you_or_another(
                repair.seat, msg("You mended {damage}.", damage=repair.shields), text
            )
            yield LogLine("plus", "good", text, repair.seat)
        for kind in dict.fromkeys(kind for _place, kind in turn.razed):
            text = _labelled_message(self.theme.terrain[kind].name, msg("shot away."))
            yield LogLine("burst", "accent", text)
        self_destructed = {flight.seat for flight in turn.flights if flight.action == SELF_DESTRUCT}
        for explosion in turn.explosions:
            ship = self.names[explosion.seat]
            text = msg("{ship} exploded.", ship=ship)
            if explosion.seat in self_destructed:
                text = msg("{ship} blew itself up.", ship=ship)
            text = self._for_you_or_another(explosion.seat, msg("You were destroyed."), text)
            yield LogLine("burst", "danger", text, explosion.seat)
            for hit in explosion.hits:
                ship = self.names[hit.seat]
                damage = hit.damage
                text = msg("The blast hit {ship} for {damage}.", ship=ship, damage=damage)
                if hit.seat == self.you:
                    text = msg("The blast hit you for {damage}.", damage=damage)
                yield LogLine("burst", "danger", text, hit.seat)

    def news(self) -> Iterator[LogLine]:
        for seat in self.turn.arrivals:
            text = msg("{ship} arrives.", ship=self.names[seat])
            text = self._for_you_or_another(seat, msg("You arrive."), text)
            yield LogLine("flag", "accent", text, seat)
        removed = {done.seat for done in self.turn.consequences if done.verb == "remove"}
        for seat in self.turn.vanished:
            if seat in removed:  # Its consequence has told of that.
                continue
            text = msg("{ship} ran out of time.", ship=self.names[seat])
            yield LogLine("clock", "muted", text, seat)
