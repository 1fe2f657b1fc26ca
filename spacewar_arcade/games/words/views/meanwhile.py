"""What the others played while the player was away."""

from collections.abc import Sequence

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.review.gcg_writer import shown_word
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Move, Turn
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.match.meanwhile import deed_row
from spacewar_arcade.ui.widgets import Widget


def missed_rows(table: Table[Move, Turn, Observation], events: Sequence[Turn]) -> list[Widget]:
    seen = table.observe()
    names = labels.player_names(seen.setup.names, table.players)
    rows = []
    for turn in events:
        # The player's own word can be withdrawn in their absence, after a challenge.
        if turn.seat in table.humans and turn.kind not in ("withdrawal", "challenge"):
            continue
        deed = labels.describe_turn(turn, seen.rules)
        if turn.words:
            word = shown_word(turn, seen.rules)
            deed = f"{word} · {turn.words[0].place}"
        rows.append(deed_row("play", "accent", names[turn.seat], deed, signed(turn.score)))
    return rows
