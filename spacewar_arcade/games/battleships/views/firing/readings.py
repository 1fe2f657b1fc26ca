"""The keys that read a battle out. They are letters, since the digits move the cursor."""

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.bots.coach import heat_map
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.firing.aiming import Aiming
from spacewar_arcade.i18n import _, percent, pgettext
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.readings import Reading

_MOST_SHOTS_READ = 10  # At most this many shots of a side's last turn are read.
_BEST_SQUARES_READ = 3


def _last_shots(table: Table, seen: Observation) -> str:
    shots = [event for event in table.history() if isinstance(event, Shot)]
    told = []
    for seat in dict.fromkeys(shot.seat for shot in reversed(shots)):
        volley = commentary.last_volley(shots, seat)[-_MOST_SHOTS_READ:]
        told.append(spoken.shots_words(table, seen.fleet, volley))
    return sentences(told) or _("No move yet.")


def _clues(chart: Chart) -> str:
    """Reads the hits on ships that are still afloat, and what the sonar counted."""
    told = [spoken.squares_words(chart.cells(Mark.HIT)) or pgettext("squares", "None")]
    if chart.sweep:
        told.append(spoken.echo_words(chart.sweep.middle, chart.sweep.echoes))
    return sentences(told)


def _best_odds(chart: Chart) -> str:
    odds = heat_map(chart)
    best = sorted(odds, key=odds.__getitem__, reverse=True)[:_BEST_SQUARES_READ]
    return sentences([f"{spoken.square_name(cell)}, {percent(odds[cell])}" for cell in best])


def battle_readings(
    table: Table, seen: Observation, side: int, aiming: Aiming, has_odds: bool
) -> list[Reading]:
    """`side` is the seat whose sea is on the left."""
    target = seen.charts[1 - side]

    def fleet_of(letter: str, seat: int) -> Reading:
        return Reading(
            letter,
            commentary.sea_title(table, seat),
            lambda: spoken.fleet_words(seen.fleet, seen.charts[seat], seen.layouts[seat]),
        )

    def marks() -> str:
        return spoken.squares_words(aiming.marks) or pgettext("squares", "None")

    readings = [] if seen.daily else [fleet_of("m", side)]
    readings += [
        fleet_of("e", 1 - side),
        Reading("t", _("The last moves"), lambda: _last_shots(table, seen)),
        Reading("i", _("Hits on ships afloat"), lambda: _clues(target)),
        Reading("w", _("This row"), lambda: spoken.row_words(target, aiming.cursor.row)),
    ]
    if seen.blind:
        readings.append(Reading("p", _("Marked squares"), marks))
    if has_odds:
        readings.append(Reading("o", _("Coach"), lambda: _best_odds(target)))
    return readings
