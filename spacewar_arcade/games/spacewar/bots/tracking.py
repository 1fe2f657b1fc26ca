"""Where an unseen ship could be, from what everyone saw of it."""

import math

import numpy as np

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, between, distance
from spacewar_arcade.games.spacewar.rules.movement import Helm, effects
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Position

GUESSES = 16
_MEMORY = 3  # after this many turns a ship could be nearly anywhere


def whereabouts(seen: Observation, ship: SeenShip, rng: np.random.Generator) -> list[Position]:
    """Returns guesses, each flown by the rules from the last sighting and past any glimpse."""
    theme = seen.theme
    centres = seen.field.centres
    glimpse = ship.glimpse
    abilities = theme.abilities_of(ship.identity.race)
    cloaking = [action for action in (HOLD_FIRE, SELF_DESTRUCT) if effects(abilities, action).cloak]
    ground = seen.ground
    action = next(iter(cloaking), HOLD_FIRE)
    flights: dict[tuple[Hex, int], list[Hex]] = {}

    def onward(position: Position) -> list[Hex]:
        key = position.at, position.speed
        if key not in flights:
            every = Helm(theme, ground, ship.identity, position, action).flights
            if cloaking:
                flights[key] = every
            else:  # Without a cloak, it must have kept to terrain that hides it.
                flights[key] = list(filter(ground.hides, every)) or every
        return flights[key]

    def fly(position: Position, to: Hex) -> Position:
        return Position(to, distance(position.at, to), position.heading)

    guesses = [ship.last_seen.position] * GUESSES
    for turn in range(max(ship.last_seen.turn + 1, seen.turn - _MEMORY), seen.turn):
        if glimpse and glimpse.turn == turn:
            share = glimpse.tick / theme.rules.turn.ticks
            errors = {
                fly(guess, to): math.dist(
                    between(centres[guess.at], centres[to], share), glimpse.at
                )
                for guess in dict.fromkeys(guesses)
                for to in onward(guess)
            }
            best = sorted(errors, key=errors.__getitem__)[:GUESSES]
            # The guesses that fit nearly as well as the best are repeated to fill the list.
            fitting = [guess for guess in best if errors[guess] <= 1.5 * errors[best[0]] + 0.01]
            guesses = (fitting * GUESSES)[:GUESSES]
        else:
            guesses = [
                fly(guess, onward(guess)[rng.integers(len(onward(guess)))]) for guess in guesses
            ]
    return guesses
