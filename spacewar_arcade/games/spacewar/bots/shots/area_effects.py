"""Devices and auras, whose worth hangs on how near to each other two ships end the turn."""

from collections.abc import Mapping

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import (
    Forecast,
    Impact,
    expected_gain,
)
from spacewar_arcade.games.spacewar.bots.courses import Courses, hex_distances
from spacewar_arcade.games.spacewar.bots.shots.arsenal import NO_TARGET, Shots
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip


def _where_reached(impact: Impact, sources: Courses, theirs: Courses) -> FloatArray:
    """Returns 1 for each pair of the source's course (a row) and the other's that is in reach."""
    if impact.within is None:
        return np.ones((len(sources), len(theirs)))
    return (hex_distances(sources.place, theirs.place) <= impact.within).astype(float)


def aura_gains(
    forecast: Forecast, source: SeenShip, sources: Courses, ship: SeenShip, theirs: Courses
) -> FloatArray:
    """Returns what the source's side gains by its aura on that ship, for each pair of courses."""
    gains = np.zeros((len(sources), len(theirs)))
    for action, takes_it in ((ANY_ATTACK, sources.armed), (HOLD_FIRE, ~sources.armed)):
        for impact in forecast.of_auras(source, action):
            if impact.within is not None and impact.ship.seat == ship.seat:
                is_reached = _where_reached(impact, sources, theirs) * takes_it[:, None]
                gains += is_reached * impact.gain_for(source.side)
    return gains


def device_shots(
    forecast: Forecast, user: SeenShip, courses: Courses, victims: Mapping[int, Courses]
) -> list[Shots]:
    """Returns the use of each ready device on each attacking course. Victims are given by seat."""
    seen = forecast.seen
    rows = np.flatnonzero(courses.armed)
    found = []
    for action, weapon in seen.ready(user.seat).items():
        if weapon.kind != "device":
            continue
        impacts = forecast.of_device(user, weapon)
        harms = []
        for seat, theirs in victims.items():
            victim = seen.ships[seat]
            table: FloatArray = np.zeros((len(courses), len(theirs)))
            for impact in impacts:
                if impact.is_on(victim):
                    table -= impact.value * _where_reached(impact, courses, theirs)
            if victim.side == user.side:
                table = stakes.with_help_at_par(table)
            harms.append(table[rows].astype(np.float32))
        others = [
            impact for impact in impacts if not (impact.is_on_ship and impact.ship.seat in victims)
        ]
        cost = stakes.cost_of(seen, user, weapon) - expected_gain(others, user.side)
        no_targets = np.full(len(rows), NO_TARGET)
        found.append(Shots(action, rows, no_targets, np.full(len(rows), cost), harms))
    return found


def reach_against(forecast: Forecast, me: SeenShip, enemy: SeenShip) -> int | None:
    """Returns from how far my devices and auras hurt that enemy, if any has a limit."""
    impacts = forecast.of_auras(me, ANY_ATTACK)
    for weapon in forecast.seen.weapons(me.seat).values():
        if weapon.kind == "device":
            impacts += forecast.of_device(me, weapon)
    harmful = [impact for impact in impacts if impact.is_on(enemy) and impact.value < 0]
    return max((impact.within for impact in harmful if impact.within), default=None)
