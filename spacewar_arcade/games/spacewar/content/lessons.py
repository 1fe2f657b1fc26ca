"""The tutorial's lessons: small battles, each with a goal."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from spacewar_arcade.content.fields import Id, Listed, Names, Words
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.content.tree import locate
from spacewar_arcade.content.yaml_reader import load_yaml
from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.spacewar.bots import BOTS
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.field import Hex, Point, between, field_of
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Action, Entrant, Order, Setup
from spacewar_arcade.games.spacewar.rules.upgrades import base_stats
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, ProblemError

PATTERN = "rules/spacewar/lessons/*.yaml"
Place = tuple[int, int]


class Starter(Model):
    race: Id = Field(description="A race of the lesson's theme.")
    at: Place = Field(description="Its row and column.")
    speed: int = Field(0, ge=0, le=10, description="Its speed at the start.")
    shields: int | None = Field(None, ge=0, le=10_000, description="If not a new ship's.")


class Lesson(Model):
    title: Words = Field(description="Its name.")
    text: Annotated[tuple[Words, ...], Listed] = Field(description="Paragraphs that teach it.")
    task: Words = Field(description="What to do, in a line.")
    praise: Words = Field(description="Shown when that is done.")
    theme: Id = Field(description="The theme it is played in.")
    you: Starter = Field(description="The player's ship.")
    rival: Starter = Field(description="The other ship.")
    bot: Literal["drone", "classic", "easy", "normal", "hard"] = Field(
        "drone", description="Who flies the rival. A drone keeps its speed along its row, unarmed."
    )
    actions: Annotated[tuple[Action, ...], Names] = Field(
        min_length=1, description="The actions allowed; the first is chosen at the start."
    )
    goal: Literal["beacon", "hit", "win"] = Field(description="What ends it.")
    beacon: Place | None = Field(None, description="The hex to end a turn on.")


def drone_course(seen: Observation, seat: int) -> Hex:
    """To and fro along its row."""
    ship = seen.ships[seat]
    position, flights = (
        ship.position or ship.last_seen.position,
        seen.helm(Action.NONE, seat).flights,
    )
    way = -1 if position.heading.x < 0 else 1
    row, column = position.at
    ahead = (Hex(row, column + side * position.speed) for side in (way, -way))
    return next((place for place in ahead if place in flights), flights[0])


def _drone(seen: Observation, rng: Random) -> Order:
    return Order(drone_course(seen, seen.seat))


LESSON_BOTS: dict[str, Bot] = {**BOTS, "drone": _drone}


def read_lesson(library: Library, name: str) -> tuple[Lesson, Setup]:
    tree = body(load_yaml(library, name), "lesson")
    lesson = validate(tree, Lesson, library)
    try:
        theme = load_theme(library, lesson.theme)
        stats, entrants = base_stats(theme.rules), []
        for ship in (lesson.you, lesson.rival):
            own = replace(stats, shields=ship.shields or stats.shields)
            entrants.append(Entrant(ship.race, stats=own, at=Hex(*ship.at), speed=ship.speed))
        setup = make_setup(library, lesson.theme, entrants, theme=theme)
    except InputError as error:
        raise ProblemError(tree.places["theme"].problem(error.message)) from None
    if lesson.goal == "beacon" and lesson.beacon not in field_of(theme.rules.field).centres:
        raise ProblemError(locate(tree, ["beacon"]).problem(msg("That is outside the field.")))
    return lesson, setup


def load_lessons(library: Library) -> Sequence[tuple[Lesson, Setup]]:
    return [read_lesson(library, name) for name in library.names(PATTERN)]


def is_passed(lesson: Lesson, seen: Observation) -> bool:
    me = seen.ships[seen.seat]
    if lesson.goal == "beacon":
        return me.position is not None and me.position.at == lesson.beacon
    if lesson.goal == "hit":
        return me.tally.phasers_hit + me.tally.torpedoes_hit > 0
    return seen.outcome is not None and seen.seat in seen.outcome.winners


def _lead(seen: Observation, action: Action, destination: Hex) -> Point:
    """Where the drone will be when a shot from a ship bound for `destination` gets there."""
    rules, centres = seen.theme.rules, seen.field.centres
    start, end = centres[seen.helm(action, 1).at], centres[drone_course(seen, 1)]
    tick = rules.phasers.tick + (rules.phasers.pulses - 1) / 2
    if action == Action.TORPEDO:
        launch = rules.torpedo.tick
        muzzle = between(
            centres[seen.helm(action).at], centres[destination], launch / rules.turn.ticks
        )
        for _ in range(5):  # each guess at the time gives a better place, and so a better time
            there = between(start, end, tick / rules.turn.ticks)
            tick = launch - 1 + dist(muzzle, there) / rules.torpedo.speed
    return between(start, end, min(1, tick / rules.turn.ticks))


def suggested_target(seen: Observation, action: Action, destination: Hex) -> Hex:
    point = _lead(seen, action, destination)
    return min(seen.field.hexes, key=lambda place: dist(seen.field.centres[place], point))
