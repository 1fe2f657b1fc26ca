"""Where an unseen ship could be, from what everyone saw of it.

It is a particle filter. Several guesses start at the last sighting, and each flies a random legal
course for every turn since. If a hit gave a glimpse of the ship, the courses that fit it are kept.
"""

import math

import numpy as np

from spacewar_arcade.games.spacewar.bots.guessing import searching
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, between, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm, sum_of_abilities
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Glimpse, Position

GUESSES = 16
_MEMORY = 3  # after this many turns a ship could be nearly anywhere
# A course fits a glimpse if it misses it by at most this factor on the best one's error, and this
# many field units more.
_FIT_FACTOR = 1.5
_FIT_SLACK = 0.01


def whereabouts(seen: Observation, ship: SeenShip, rng: np.random.Generator) -> list[Position]:
    """Returns guesses, each flown by the rules from the last sighting and past any glimpse."""
    if searching.is_lurking(seen, ship):
        return searching.guesses(seen, ship, GUESSES, rng)
    moves = _HiddenMoves(seen, ship)
    guesses = [ship.last_seen.position] * GUESSES
    first_turn = max(ship.last_seen.turn + 1, seen.turn - _MEMORY)
    for turn in range(first_turn, seen.turn):
        if ship.glimpse and ship.glimpse.turn == turn:
            guesses = _flown_past(ship.glimpse, guesses, moves, seen)
        else:
            guesses = [_flown_at_random(guess, moves, rng) for guess in guesses]
    return guesses


class _HiddenMoves:
    """Lists where a ship can fly while it stays unseen, and remembers the answers."""

    def __init__(self, seen: Observation, ship: SeenShip) -> None:
        self._theme = seen.theme
        self._ground = seen.ground
        self._who = ship.identity
        self._outfit = ship.outfit
        abilities = seen.abilities(ship.seat)
        actions = (HOLD_FIRE, ANY_ATTACK)
        cloaking = [action for action in actions if sum_of_abilities(abilities, action).cloak]
        self._has_cloak = bool(cloaking)
        self._action = cloaking[0] if cloaking else HOLD_FIRE
        self._known: dict[tuple[Hex, int], list[Hex]] = {}

    def destinations(self, position: Position) -> list[Hex]:
        key = position.at, position.speed
        if key not in self._known:
            flights = Helm(
                self._theme, self._ground, self._who, position, self._action, self._outfit
            ).flights
            hiding = [place for place in flights if self._ground.hides(place)]
            # Without a cloak, it must have kept to terrain that hides it.
            self._known[key] = hiding if hiding and not self._has_cloak else flights
        return self._known[key]


def _flown(position: Position, to: Hex) -> Position:
    return Position(to, distance(position.at, to), position.heading)


def _flown_at_random(guess: Position, moves: _HiddenMoves, rng: np.random.Generator) -> Position:
    destinations = moves.destinations(guess)
    return _flown(guess, destinations[rng.integers(len(destinations))])


def _flown_past(
    glimpse: Glimpse, guesses: list[Position], moves: _HiddenMoves, seen: Observation
) -> list[Position]:
    """Flies the guesses on the courses that come nearest to where the ship was glimpsed."""
    centres = seen.field.centres
    share = glimpse.tick / seen.theme.rules.turn.ticks
    errors = {}
    for guess in dict.fromkeys(guesses):
        for to in moves.destinations(guess):
            point = between(centres[guess.at], centres[to], share)
            errors[_flown(guess, to)] = math.dist(point, glimpse.at)
    best = sorted(errors, key=lambda guess: errors[guess])[:GUESSES]
    most_error = _FIT_FACTOR * errors[best[0]] + _FIT_SLACK
    fitting = [guess for guess in best if errors[guess] <= most_error]
    return (fitting * GUESSES)[:GUESSES]  # They are repeated to fill the list.
