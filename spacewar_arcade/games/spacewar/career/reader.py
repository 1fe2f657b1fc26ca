"""Reads a `.chr` file and checks it against its theme."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping, locate
from spacewar_arcade.content.yaml.yaml_reader import parse_yaml, read_yaml_text
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.character import SLOTS, Character
from spacewar_arcade.games.spacewar.content import themes
from spacewar_arcade.games.spacewar.options import BOTS, WING
from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.ships.upgrades import PARTS, upgrade_of
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

VERSION = 1
KILLS = "kills-"
_KEYS = [field.alias or name for name, field in Character.model_fields.items() if name != "kills"]


@dataclass(frozen=True)
class LoadedCharacter:
    """A character as it was read. `theme` is None when that is gone or broken."""

    character: Character
    theme: Theme | None
    rules: Numbers
    warnings: tuple[Problem, ...]

    @property
    def needs_replacement(self) -> bool:
        return self.theme is None or self.character.race not in self.theme.choices


class ImpossibleUpgrades(ProblemError):
    """The file is sound, but its ship is not one that its theme's rules allow."""

    def __init__(self, loaded: LoadedCharacter) -> None:
        super().__init__(*loaded.warnings)
        self.loaded = loaded


def parse_character(text: str, path: Path, warnings: list[Problem]) -> tuple[Character, Mapping]:
    """Returns what the file says, without looking at its theme."""
    tree = body(parse_yaml(text, path, path.name), "character", VERSION)
    kills = Mapping(tree.place)
    known = Mapping(tree.place)
    for key, value in tree.items():
        if key.startswith(KILLS):
            kills.put(key.removeprefix(KILLS), value, tree.places[key])
        elif key in _KEYS:
            known.put(key, value, tree.places[key])
        else:
            why = suggest(msg("unknown key “{key}”", key=key), key, _KEYS)
            warnings.append(tree.places[key].problem(why, "warning"))
    known.put("kills", kills, tree.place)
    try:
        return validate(known, Character, Library(warnings=warnings)), tree
    except ProblemError as error:
        raise ProblemError(*warnings, *error.problems) from None


def read_character(
    library: Library, path: Path, shelf: Shelf[Theme] | None = None, text: str | None = None
) -> LoadedCharacter:
    """Reads a character, and checks it against its theme. Raises ProblemError.

    `shelf` saves loading the theme again, and `text` is used in place of the file's.
    """
    warnings: list[Problem] = []
    if text is None:
        text = read_yaml_text(path, warnings)
    character, tree = parse_character(text, path, warnings)
    theme = shelf.get(character.theme) if shelf else _theme(library, character.theme)
    if theme is None:
        why = msg(
            "the theme “{name}” cannot be played; a replacement is offered", name=character.theme
        )
        warnings.append(tree.places["theme"].problem(why, "warning"))
        rules = themes.read_defaults(library, themes.DEFAULTS_FILES[0]).rules
        return LoadedCharacter(character, None, rules, tuple(warnings))
    found = [
        *warnings,
        *_upgrade_problems(tree, character, theme.rules),
        *_unknown_names(tree, character, theme),
    ]
    loaded = LoadedCharacter(character, theme, theme.rules, tuple(found))
    if any(problem.severity == "error" for problem in found):
        raise ImpossibleUpgrades(loaded)
    return loaded


def _theme(library: Library, theme_id: str) -> Theme | None:
    try:
        theme = themes.load_theme(library, theme_id)
    except (InputError, ProblemError):
        return None
    return theme if theme.is_playable else None


def _upgrade_problems(tree: Mapping, character: Character, rules: Numbers) -> Iterator[Problem]:
    """Reports values that no upgrades lead to, or else upgrades that cost too much."""
    impossible = list(_impossible_values(tree, character, rules))
    yield from impossible
    if not impossible:
        yield from _overspending(tree, character, rules)


def _impossible_values(tree: Mapping, character: Character, rules: Numbers) -> Iterator[Problem]:
    for part in PARTS:
        value = getattr(character, part)
        least = getattr(rules.ship, part)
        upgrade = upgrade_of(rules, part)
        most = max(least, upgrade.most)
        if not least <= value <= most or (value - least) % upgrade.step:
            why = msg(
                "“{key}” cannot be {value}: upgrades go from {least} to {most} in steps of {step}",
                key=part,
                value=value,
                least=least,
                most=most,
                step=upgrade.step,
            )
            yield tree.places[part].problem(why)


def _overspending(tree: Mapping, character: Character, rules: Numbers) -> Iterator[Problem]:
    spent = progress.points_spent(rules, character)
    earned = progress.points_earned(rules, character)
    most_at_any_rank = progress.most_points(rules)
    if spent > earned:
        dearest_part = max(PARTS, key=lambda part: progress.points_in(rules, character, part))
        place = tree.places[dearest_part]
        if spent > most_at_any_rank:
            why = cmsg(
                "the upgrades cost {spent} points, but no rank gives more than {most}",
                spent=spent,
                most=most_at_any_rank,
            )
            yield place.problem(why)
        else:
            why = cmsg(
                "the upgrades cost {spent} points and this rank gives {earned}; they are kept",
                spent=spent,
                earned=earned,
            )
            yield place.problem(why, "warning")


def _unknown_names(tree: Mapping, character: Character, theme: Theme) -> Iterator[Problem]:
    """Warns of each race, rank and bot that the theme or the game does not have."""
    if character.race not in theme.choices:
        why = msg("there is no race “{name}”; a replacement is offered", name=character.race)
        yield locate(tree, ["race"]).problem(why, "warning")
    # An opponent is written [rank, race, bot].
    allowed = ([rank.id for rank in theme.rules.ranks], theme.choices, [*BOTS, WING])
    for index, opponent in enumerate(character.opponents):
        if not opponent or len(opponent) == 1:  # An empty slot or a sentry names nothing.
            continue
        for position, name in enumerate(opponent):
            known = allowed[position]
            if name not in known:
                why = suggest(msg("this opponent cannot be “{name}”", name=name), name, known)
                yield locate(tree, [*_where_opponent_is(index), position]).problem(why, "warning")


def _where_opponent_is(index: int) -> tuple[str, int]:
    """Returns the key of the list that holds an opponent, and its place in that list."""
    if index < SLOTS:
        return "battle-settings", index + 1  # The team flag comes first.
    return "more opponents", index - SLOTS


def shown(library: Library, name: str) -> dict[str, Any]:
    """Returns what the `show` command prints."""
    loaded = read_character(library, library.copies(name)[-1])
    library.warnings += loaded.warnings
    character = loaded.character
    rules = loaded.rules
    return character.shown() | {
        "rank": rules.ranks[progress.rank_of(rules, character.xp)].id,
        "bonus_points": progress.bonus_points(rules, character),
        "bonus_points_spent": progress.points_spent(rules, character),
    }
