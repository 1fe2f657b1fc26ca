"""Battleships' record: a battle is measured in shots, and the daily sea against the coach."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import PERSON, Wording
from spacewar_arcade.engine.parts.record import Measure, Record, whole_number
from spacewar_arcade.engine.tally import UNKNOWN_OPPONENT, with_opponents
from spacewar_arcade.games.battleships import labels
from spacewar_arcade.games.battleships.content.fleets import load_shelf
from spacewar_arcade.games.battleships.info import DAILY, DAILY_SEA
from spacewar_arcade.games.battleships.rules.setup import BattleVariant
from spacewar_arcade.i18n import msg, signed
from spacewar_arcade.storage.scores import BOT_OPPONENT, PERSON_OPPONENT, Result


def _shots_to_win(result: Result) -> int | None:
    return whole_number(result, "shots") if result.won else None


_SHOTS = Measure(msg("Shots to win"), _shots_to_win, is_lower_better=True)
_LEAD = Measure(msg("Shots ahead of the coach"), shown=lambda lead: signed(round(lead)))


def _with_true_opponent(game: Result) -> Result:
    """Returns the result with its opponent put right.

    The daily sea has no opponent, and an earlier release kept a battle's opponent in its detail.
    """
    if game.variant == DAILY:
        return replace(game, opponent="")
    stored = game.detail.get("opponent")
    if game.opponent != UNKNOWN_OPPONENT or not isinstance(stored, str):
        return game
    if stored in (PERSON, labels.DISTANT_RIVAL):
        return replace(game, opponent=PERSON_OPPONENT)
    return replace(game, opponent=BOT_OPPONENT + stored)


def _variant_named(variant_id: str) -> BattleVariant | None:
    """Reads what `str` makes of a variant. Returns None for anything else."""
    fleet_id, *words = variant_id.split("/")
    for mode in labels.MODE_NAMES:
        if str(mode) in words:
            return BattleVariant(
                fleet_id,
                mode,
                close_pack="close-pack" in words,
                blind="blind" in words,
                sonar="sonar" in words,
            )
    return None


class SeaRecord(Record):
    def own_games(self, results: Sequence[Result]) -> list[Result]:
        return [_with_true_opponent(game) for game in with_opponents(results)]

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        fleets = load_shelf(library).titles
        titles: dict[str, Wording] = {}
        for variant_id in sorted(variants):
            if variant := _variant_named(variant_id):
                fleet = fleets.get(variant.fleet_id, variant.fleet_id)
                mode = labels.mode_title(variant)
                titles[variant_id] = msg("{name}: {value}", name=fleet, value=mode)
        titles[DAILY] = DAILY_SEA.title
        return titles

    def measure(self, variant: str) -> Measure:
        return _LEAD if variant == DAILY else _SHOTS

    def has_chosen_bot(self, result: Result) -> bool:
        return result.variant != DAILY
