"""Words the strip at the foot of the screen during a game."""

from collections.abc import Sequence

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.drawing.arrival import Arrival
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.i18n import Message, _, ngettext, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Strip


def strip(
    seen: Observation,
    names: Sequence[str],
    pending: PendingMove,
    note: tuple[Message, Ink] | None,
    arrival: Arrival | None,
    is_waiting: bool,
    are_bots_getting_ready: bool,
) -> Strip:
    help_key = ("F1", pgettext("key does", "Help"))
    if pending.tiles:
        hints = [
            (keys.enter(), pgettext("key does", "Play")),
            (keys.backspace(), pgettext("key does", "Take back")),
            help_key,
        ]
    else:
        hints = [
            (keys.ARROWS, pgettext("key does", "Point")),
            (keys.space(), pgettext("key does", "Turn")),
            (keys.escape(), pgettext("key does", "Pause")),
            help_key,
        ]
    if note:
        text, ink = note
        return Strip(text, hints, ink, verbatim=True)
    if arrival:
        turn = arrival.turn
        told = _(
            "{name}: {deed}", name=names[turn.seat], deed=labels.describe_turn(turn, seen.rules)
        )
        if turn.words:
            told = ngettext(
                "{name} plays {word} for {count} point.",
                "{name} plays {word} for {count} points.",
                turn.score,
                name=names[turn.seat],
                word=seen.rules.spelt(turn.words[0].text),
            )
        return Strip(told, [(keys.enter(), pgettext("key does", "Skip"))], verbatim=True)
    if are_bots_getting_ready:
        return Strip(_("Getting the bots ready. The first time takes a while."), [help_key])
    if is_waiting:
        return Strip(_("{name} is thinking…", name=names[seen.to_move]), [help_key], verbatim=True)
    prompt = _("Your turn. Drag tiles, or click a square and type.")
    if pending.tiles:
        prompt = str(pending.verdict.fault or _("Play the word when you are ready."))
    elif seen.must_answer:
        prompt = _("That move played out. Challenge it, or let it stand.")
    elif seen.may_challenge:
        prompt = _("Your turn. Challenge the last move first, if you doubt it.")
    elif seen.passing_ends_it:
        prompt = _("Your turn. If you pass, the game ends.")
    elif seen.board.is_empty:
        prompt = _("Your turn. Type or drag a word across the star.")
    return Strip(prompt, hints, verbatim=bool(pending.tiles))
