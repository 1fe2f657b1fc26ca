"""Builds the strip at the foot of the screen during a game, which says what to do next."""

from collections.abc import Sequence

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.drawing.arrival import MoveArrival
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.i18n import Message, _, ngettext, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Strip


def strip(
    seen: Observation,
    names: Sequence[str],
    pending: PendingMove,
    note: tuple[Message, Ink] | None,
    arrival: MoveArrival | None,
    is_waiting: bool,
    are_bots_getting_ready: bool,
) -> Strip:
    if note:
        text, ink = note
        return Strip(text, _key_hints(pending), ink, verbatim=True)
    if arrival:
        told = _what_was_played(arrival.turn, names[arrival.turn.seat], seen.rules)
        return Strip(told, [(keys.enter(), pgettext("key does", "Skip"))], verbatim=True)
    if are_bots_getting_ready:
        return Strip(_("Getting the bots ready. The first time takes a while."), [_help_key()])
    if is_waiting:
        thinking = _("{name} is thinking…", name=names[seen.to_move])
        return Strip(thinking, [_help_key()], verbatim=True)
    return Strip(_what_to_do(seen, pending), _key_hints(pending), verbatim=bool(pending.tiles))


def _help_key() -> tuple[str, str]:
    return "F1", pgettext("key does", "Help")


def _key_hints(pending: PendingMove) -> list[tuple[str, str]]:
    if pending.tiles:
        return [
            (keys.enter(), pgettext("key does", "Play")),
            (keys.backspace(), pgettext("key does", "Take back")),
            _help_key(),
        ]
    return [
        (keys.ARROWS, pgettext("key does", "Point")),
        (keys.space(), pgettext("key does", "Turn")),
        (keys.escape(), pgettext("key does", "Pause")),
        _help_key(),
    ]


def _what_was_played(turn: Turn, name: str, rules: RuleFile) -> str:
    if not turn.words:
        return _("{name}: {deed}", name=name, deed=labels.describe_turn(turn, rules))
    return ngettext(
        "{name} plays {word} for {count} point.",
        "{name} plays {word} for {count} points.",
        turn.score,
        name=name,
        word=rules.spelt(turn.words[0].text),
    )


def _what_to_do(seen: Observation, pending: PendingMove) -> str:
    if pending.tiles:
        fault = pending.verdict.fault
        return str(fault) if fault else _("Play the word when you are ready.")
    if warning := spoken.unusual_turn_words(seen):
        return warning
    if seen.board.is_empty:
        return _("Your turn. Type or drag a word across the star.")
    return _("Your turn. Drag tiles, or click a square and type.")
