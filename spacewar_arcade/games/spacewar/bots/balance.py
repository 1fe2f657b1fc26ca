"""`sim spacewar --balance`: how each race fares against each other."""

from collections import Counter
from collections.abc import Sequence

from spacewar_arcade.engine.simulation import Played, Report
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.spacewar.labels import ONE_RACE
from spacewar_arcade.games.spacewar.rules.state import Setup
from spacewar_arcade.i18n import _, percent


def report(setups: Sequence[Setup], played: Sequence[Played], options: Options) -> Report:
    if not options["balance"]:
        return Report(notes=[ONE_RACE] if options["teams"] else [])
    theme = setups[0].theme
    games: Counter[tuple[str, str]] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    for game in played:
        first, second = (entrant.race for entrant in setups[game.setup].entrants[:2])
        for seat, pair in enumerate(((first, second), (second, first))):
            games[pair] += 1
            wins[pair] += seat in game.winning_seats

    def rate(race: str, rivals: Sequence[str]) -> float | None:
        total = sum(games[race, rival] for rival in rivals)
        return round(sum(wins[race, rival] for rival in rivals) / total, 4) if total else None

    races = list(theme.races)
    matrix = {a: {b: rate(a, [b]) for b in races if b != a} for a in races}
    overall = {race: rate(race, races) for race in races}
    table = [[_("Wins against"), *(str(theme.races[race].name) for race in races), _("All")]]
    for race in races:
        rates = [*map(matrix[race].get, races), overall[race]]
        table.append(
            [str(theme.races[race].name), *("–" if r is None else percent(r) for r in rates)]
        )
    return Report({"balance": matrix, "overall": overall}, table)
