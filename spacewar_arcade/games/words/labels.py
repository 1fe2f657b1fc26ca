"""The texts that describe players, turns and rules to a player."""

import math
from collections.abc import Sequence

from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.board import text_of
from spacewar_arcade.games.words.rules.rule_file import DESCRIPTION_JOINERS, RuleFile
from spacewar_arcade.games.words.rules.state import SCORELESS_ROUNDS, Ending, Turn
from spacewar_arcade.i18n import _, ngettext, pgettext


def seat_notes() -> dict[str, str]:
    return {
        "easy": _("Everyday words, and small scores."),
        "normal": _("Common words, and fair scores."),
        "greedy": _("Any word, and always the top score."),
        "hard": _("Keeps good tiles, and plans the endgame."),
        "master": _("Tries its moves out against your likely racks, and plays to win."),
    }


def player_names(names: Sequence[str], players: Sequence[Player | None]) -> list[str]:
    return WordOptions.seat_names(players, names)


def describe_turn(turn: Turn, rules: RuleFile) -> str:
    """Describes a turn that made no word, such as a pass or an exchange."""
    match turn.kind:
        case "exchange" if not turn.exchanged:
            return pgettext("turn", "Exchanged tiles")
        case "exchange":
            return ngettext("Exchanged {count} tile", "Exchanged {count} tiles", turn.exchanged)
        case "pass":
            return pgettext("turn", "Passed")
        case "resign":
            return pgettext("turn", "Resigned")
        case "withdrawal":
            return pgettext("turn", "Word withdrawn")
        case "challenge":
            return pgettext("turn", "Challenged, and stands")
        case "time":
            return pgettext("turn", "Overtime")
        # At the end, a seat loses its own tiles' points, or gains the others' for playing out.
        case "rack" if turn.rack:
            return _("Left on the rack: {tiles}", tiles=rules.spaced(turn.returned))
        case "rack":
            return _("From the other racks: {tiles}", tiles=rules.spaced(turn.returned))
    return rules.spelt(text_of(turn.tiles))


def why_it_ended(ending: Ending, last_to_move: str) -> str:
    return {
        "played_out": _("{name} played out with the bag empty.", name=last_to_move),
        "all_passed": _("Everyone passed in turn."),
        "scoreless": ngettext(
            "Nobody scored for {count} round.",
            "Nobody scored for {count} rounds.",
            SCORELESS_ROUNDS,
        ),
        "resigned": _("{name} resigned.", name=last_to_move),
    }[ending]


def tagline(rules: RuleFile) -> str:
    """Returns the description as a sentence, without the comma that may join it to the name."""
    if not rules.desc.source:  # The file has no description to translate.
        return ""
    text = str(rules.desc).lstrip(DESCRIPTION_JOINERS)
    return text[:1].upper() + text[1:]


def facts(rules: RuleFile) -> list[str]:
    lines = [
        _(
            "Board: {size}×{size}. Tiles: {tiles}. Rack: {rack}.",
            size=rules.board_size,
            tiles=sum(rules.distribution),
            rack=rules.rack_size,
        )
    ]
    if rules.full_rack_bonus:
        lines.append(_("Bonus for a full rack: {points}.", points=rules.full_rack_bonus))
    if rules.word_bonus:
        lines.append(_("Bonus for each new word: {points}.", points=rules.word_bonus))
    if rules.exchange_penalty:
        lines.append(_("Cost of an exchange: {points}.", points=rules.exchange_penalty))
    return lines


def clock_face(seconds_left: float) -> str:
    minutes, seconds = divmod(abs(math.ceil(seconds_left)), 60)
    sign = "−" if seconds_left <= -1 else ""
    return f"{sign}{minutes}:{seconds:02}"
