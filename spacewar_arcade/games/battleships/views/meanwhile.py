"""What the other side did while the player was away."""

from collections.abc import Sequence

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.rules.moves import Deployed, Echo, Event, Move, Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.views.commentary import shot_words, side_name
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.match.meanwhile import deed_row
from spacewar_arcade.ui.widgets import Widget


def missed_rows(table: Table[Move, Event, Observation], events: Sequence[Event]) -> list[Widget]:
    fleet = table.observe().fleet
    rows = []
    for event in events:
        if event.seat in table.humans:
            continue
        name = side_name(table, event.seat)
        match event:
            case Deployed():
                rows.append(deed_row("battleships-anchor", "accent", name, _("Fleet placed")))
            case Shot(hit=True):
                rows.append(deed_row("burst", "danger", name, shot_words(fleet, event)))
            case Shot():
                rows.append(deed_row("target", "muted", name, shot_words(fleet, event)))
            case Echo():
                sweep = _("{square}: sonar", square=str(event.cell))
                rows.append(deed_row("eye", "accent", name, sweep))
    return rows
