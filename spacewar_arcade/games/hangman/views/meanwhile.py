"""What the others did while the player was away."""

from collections.abc import Sequence

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Guessed, Hanged, Move, Solved
from spacewar_arcade.ui.match.meanwhile import deed_row
from spacewar_arcade.ui.widgets import Widget


def missed_rows(table: Table[Move, Event, Observation], events: Sequence[Event]) -> list[Widget]:
    """Tells of each finished round by its word, and of the round under way by its letters."""
    standings = table.observe().standings
    words: list[Widget] = []
    letters: list[Widget] = []
    for event in events:
        if event.seat in table.humans or event.seat not in range(len(standings)):
            continue
        name = seat_name(standings[event.seat].name, event.seat, table.players[event.seat])
        match event:
            case Guessed(places=()):
                letters.append(deed_row("cross", "muted", name, event.letter))
            case Guessed():
                letters.append(deed_row("check", "muted", name, event.letter))
            case Solved():
                words.append(deed_row("check", "good", name, event.word))
                letters.clear()
            case Hanged():
                words.append(deed_row("cross", "danger", name, event.word))
                letters.clear()
    return words + letters
