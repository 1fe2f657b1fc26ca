"""`sim spacewar`: the battles that it cycles through, and how each race fares."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Played, Report
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT, SEATS, make_setup
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.labels import ONE_RACE
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.i18n import _, msg, percent
from spacewar_arcade.storage.problems import InputError, suggest


def duels(library: Library, players: int, options: BattleOptions) -> list[Setup]:
    """One for each race, with every ship of that race; or two for each pair of races."""
    theme_id, theme = theme_asked_for(library, options.theme)
    if not 0 <= options.sentries <= SEATS - FIRST_SENTRY_SEAT:
        raise InputError(msg("Only the third and fourth seats can hold sentries."))
    rank = _rank(theme, options.rank)
    races = [options.race] if options.race else list(theme.races) or [""]
    fleets = [(race,) * players for race in races]
    if options.balance:
        if players != 2 or len(races) < 2:
            raise InputError(msg("--balance needs two bots, and at least two races."))
        fleets = [fleet for pair in combinations(races, 2) for fleet in (pair, pair[::-1])]
    return [
        make_setup(
            library,
            theme_id,
            [Entrant(race, rank) for race in fleet] + [Entrant(SENTRY)] * options.sentries,
            teams=options.teams,
            pixel_perfect=options.pixel_perfect,
            theme=theme,
        )
        for fleet in fleets
    ]


def _rank(theme: Theme, name: str | None) -> int:
    ids = [rank.id.casefold().replace("-", " ") for rank in theme.rules.ranks]
    wanted = (name or ids[0]).casefold().replace("-", " ")
    if wanted not in ids:
        raise InputError(suggest(msg("there is no rank “{name}”", name=name), wanted, ids))
    return ids.index(wanted)


def report(setups: Sequence[Setup], played: Sequence[Played], options: BattleOptions) -> Report:
    if not options.balance:
        return Report(notes=[ONE_RACE] if options.teams else [])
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
