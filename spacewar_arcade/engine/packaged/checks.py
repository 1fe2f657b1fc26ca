"""Finds the mistakes in a package's game that would otherwise show only during a match."""

import re
from collections.abc import Collection

from pydantic import TypeAdapter

from spacewar_arcade.engine.options import NOBODY, PERSON
from spacewar_arcade.engine.packaged.contract import (
    RealTimeGame,
    Rules,
    TurnBasedGame,
    Variant,
)
from spacewar_arcade.engine.packaged.games import MOST_PLAYERS
from spacewar_arcade.engine.packaged.rules import declared_types
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import safe_name

LONGEST_ID = 32
_VALID_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# An id names files and folders among the saves and the settings, where these are in use.
_RESERVED_IDS = (
    "characters",
    "classes",
    "computer",
    "general",
    "hosted",
    "joined",
    "launcher",
    "media",
    "network",
    "players",
    "quiz",
    "served",
    "word-lists",
)
_SEAT_WORDS = (PERSON, NOBODY, "empty", "local", "guest")
_NEEDED_RULES = ("start", "turn", "moves", "play", "outcome")


def _is_valid_id(name: str) -> bool:
    return bool(_VALID_ID.fullmatch(name)) and len(name) <= LONGEST_ID and safe_name(name) == name


def _invalid_id(name: str) -> Message:
    return msg(
        "“{name}” cannot be an id; use up to {limit} of a to z, digits and hyphens",
        name=name,
        limit=LONGEST_ID,
    )


def id_taken(game_id: str) -> Message:
    return msg("the id “{name}” is taken", name=game_id)


def id_fault(game_id: str, built_in: Collection[str]) -> Message | None:
    if not _is_valid_id(game_id):
        return _invalid_id(game_id)
    # Our games store some results under ids such as hangman-practice.
    begins_as_ours = any(f"{game_id}-".startswith(f"{ours}-") for ours in built_in)
    if begins_as_ours or game_id in _RESERVED_IDS:
        return id_taken(game_id)
    return None


def must_be(what: str, wanted: str) -> Message:
    # Translators: {name} and {value} are pieces of Python code.
    return msg("{name} must be {value}", name=what, value=wanted)


def description_fault(description: object, place: str) -> Message | None:
    """Returns the first mistake in what an entry point has found at `place`.

    It raises pydantic's own error if the game's types cannot be stored.
    """
    if not isinstance(description, TurnBasedGame | RealTimeGame):
        return must_be(place, "TurnBasedGame(…) | RealTimeGame(…)")
    if not (isinstance(description.view, str) and ":" in description.view):
        return must_be("view", '"module:Class"')
    variant = description.variant
    if not (isinstance(variant, type) and issubclass(variant, Variant)):
        return must_be("variant", "class …(Variant)")
    for name, field in variant.model_fields.items():
        if field.is_required():
            full_name = f"{variant.__name__}.{name}"
            return msg("“{name}” needs a default", name=full_name)
    if isinstance(description, TurnBasedGame):
        return _rules_fault(description.rules) or _seats_fault(description)
    return None


def _rules_fault(rules: object) -> Message | None:
    if not isinstance(rules, Rules):
        return must_be("rules", "MyRules()")
    class_name = type(rules).__name__
    types = declared_types(rules)
    if types is None:
        return must_be(f"class {class_name}", f"class {class_name}(Rules[State, Move])")
    for method in _NEEDED_RULES:
        if getattr(type(rules), method) is getattr(Rules, method):
            full_name = f"{class_name}.{method}"
            return msg("“{name}” is missing", name=full_name)
    for stored_type in types:
        TypeAdapter(stored_type)  # This raises for a type that has no JSON form.
    return None


def _seats_fault(description: TurnBasedGame) -> Message | None:
    match description.players:
        case (int(least), int(most)) if 1 <= least <= most <= MOST_PLAYERS:
            pass
        case _:
            return must_be("players", f"(1…{MOST_PLAYERS}, 1…{MOST_PLAYERS})")
    for name, bot in description.bots.items():
        if not _is_valid_id(name):
            return _invalid_id(name)
        if name in _SEAT_WORDS:
            return id_taken(name)
        if not callable(bot):
            return must_be(f'bots["{name}"]', "def …(seen, rng)")
    return None
