from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME as SPACEWAR
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.state import Action, Entrant, Order, Position

ROOT = Path(__file__).parent.parent
FIXTURES = Path(__file__).parent / "fixtures"
QUICK_OPTIONS = {
    "spacewar": {},
    "battleships": {"fleet": "small"},
    "hangman": {"words": "animals", "rounds": 1},
    "words": {"rules": "tiny"},
}
PROVING = Library().with_root(FIXTURES / "mod")


@cache
def proving():
    return load_theme(PROVING, "proving")


def setup_of(*races, **options):
    entrants = [race if isinstance(race, Entrant) else Entrant(race) for race in races]
    return make_setup(PROVING, "proving", entrants, theme=proving(), **options)


def match_of(*races, seed=1, players=None, **options):
    players = players or [None if race == "sentry" else HUMAN for race in races]
    return Match(SPACEWAR, setup_of(*races, **options), players, seed)


def ship(race, at, to=None, action="none", target=None, speed=0, shields=100, **stats):
    order = Order(Hex(*(to or at)), action, target and Hex(*target))
    return race, Position(Hex(*at), speed, Point(0, -1)), shields, stats, order


def state_of(*ships, **options):
    state = deploy(setup_of(*(race for race, *_ in ships), **options), Random(0))
    placed = []
    for old, (_, position, shields, stats, _) in zip(state.ships, ships, strict=True):
        identity = replace(old.identity, stats=replace(old.identity.stats, **stats))
        last_seen = replace(old.last_seen, position=position)
        placed.append(
            replace(old, identity=identity, position=position, shields=shields, last_seen=last_seen)
        )
    return replace(state, ships=tuple(placed))


def turn_of(*ships, **options):
    state = state_of(*ships, **options)
    after, turn = fight(state, [order for *_, order in ships])
    return after.ships, turn


def shields_after(*ships, **options):
    return [after.shields for after in turn_of(*ships, **options)[0]]


def stay(match, seat, action=Action.NONE):
    """The slowest legal order, aimed at the field's middle."""
    helm = match.observe(seat).helm(action)
    place = helm.at if helm.can_fly(helm.at) else helm.flights[0]
    return Order(place, action, Hex(7, 6) if helm.weapon else None)


def link(path, target):
    """Windows makes none for an ordinary user, and Wine only pretends to."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this system makes no links")
