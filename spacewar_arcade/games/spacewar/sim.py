"""`sim spacewar`: the battles that it cycles through, and how each race fares."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.parts.simulation import SimReport, SimResult
from spacewar_arcade.games.spacewar import post_mortem
from spacewar_arcade.games.spacewar.content.maps import load_maps
from spacewar_arcade.games.spacewar.content.missions import load_mission
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.options import EVERY_MAP, BattleOptions
from spacewar_arcade.games.spacewar.post_mortem import PostMortem
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, State
from spacewar_arcade.games.spacewar.wording.labels import ONE_RACE, action_name
from spacewar_arcade.i18n import _, msg, percent
from spacewar_arcade.storage.problems import InputError, suggest

MOST_SENTRIES = 2


@dataclass(frozen=True)
class BattleStatistics:
    """What `sim` keeps of one battle."""

    turns: int
    orders: Counter[tuple[int, str]]  # by seat and action
    post_mortem: PostMortem | None  # of a mission

    @classmethod
    def of(
        cls, moves: Sequence[tuple[int, Order]], turns: Sequence[Turn], state: State
    ) -> "BattleStatistics":
        mission = state.setup.mission
        return cls(
            turns=state.turn - 1,
            orders=Counter((seat, str(order.action)) for seat, order in moves),
            post_mortem=PostMortem.of(mission, turns, state) if mission else None,
        )


def battles(library: Library, players: int, options: BattleOptions) -> list[Setup]:
    """Returns a battle for each race against itself, or two for each pair of races."""
    theme_id, theme = theme_asked_for(library, options.theme)
    if options.mission:
        return [load_mission(library, theme_id, theme, options.mission).setup([""] * players)]
    if not 0 <= options.sentries <= MOST_SENTRIES:
        raise InputError(msg("Only the third and fourth seats can hold sentries."))
    rank = _rank(theme, options.rank)
    fleets = _fleets(theme, players, options)
    maps = [options.map]
    if options.map == EVERY_MAP:
        maps = list(load_maps(library, theme_id, theme).playable) or [""]
    sides = [choice.side or None for choice in options.seats]
    sides += [None] * players  # There may be more players than seats in the options.
    setups = []
    for shift in range(len(maps)):
        for index, fleet in enumerate(fleets):
            entrants = [Entrant(race, rank, side=sides[seat]) for seat, race in enumerate(fleet)]
            entrants += [Entrant(SENTRY)] * options.sentries
            # Each fleet takes the next map, so that a short run meets many maps.
            map_id = maps[(index + shift) % len(maps)]
            setup = make_setup(
                library,
                theme_id,
                entrants,
                teams=options.teams,
                pixel_perfect=options.pixel_perfect,
                map_id=map_id,
                theme=theme,
            )
            setups.append(setup)
    return setups


def _fleets(theme: Theme, players: int, options: BattleOptions) -> list[tuple[str, ...]]:
    """Returns the race in each seat, for each battle."""
    races = [options.race] if options.race else list(theme.playable_races)
    if not races:  # `make_setup` will say that the theme has none.
        races = [""]
    if not options.balance:
        return [(race,) * players for race in races]
    if players != 2 or len(races) < 2:
        raise InputError(msg("--balance needs two bots, and at least two races."))
    fleets: list[tuple[str, ...]] = []
    for first, second in combinations(races, 2):
        fleets += [(first, second), (second, first)]
    return fleets


def _rank(theme: Theme, name: str | None) -> int:
    ids = [rank.id.casefold().replace("-", " ") for rank in theme.rules.ranks]
    wanted = (name or ids[0]).casefold().replace("-", " ")
    if wanted not in ids:
        raise InputError(suggest(msg("there is no rank “{name}”", name=name), wanted, ids))
    return ids.index(wanted)


def report(
    setups: Sequence[Setup], played: Sequence[SimResult], options: BattleOptions
) -> SimReport:
    by_bot = [Counter[str]() for _bot in played[0].seating]
    by_race: dict[str, Counter[str]] = defaultdict(Counter)
    for game in played:
        for (seat, action), count in game.facts.orders.items():
            if seat < len(game.seating):
                by_bot[game.seating[seat]][action] += count
                by_race[setups[game.setup].entrants[seat].race][action] += count
    data = {"orders": by_bot, "median_turns": median(game.facts.turns for game in played)}
    if mission := setups[0].mission:
        games = [game.facts.post_mortem for game in played]
        causes = post_mortem.report(setups[0].theme, mission, games)
        return SimReport(data | causes.data, details=causes.details)
    if not options.balance:
        return SimReport(data, notes=[ONE_RACE] if options.teams else [])
    balance = _balance(setups, played, by_race)
    return SimReport(data | balance.data, balance.table)


def _shares_of_actions(theme: Theme, orders: Counter[str]) -> str:
    return ", ".join(
        f"{action_name(theme, action)} {percent(count / orders.total())}"
        for action, count in orders.most_common()
    )


def _balance(
    setups: Sequence[Setup], played: Sequence[SimResult], orders: dict[str, Counter[str]]
) -> SimReport:
    """Reports how often each race beats each other. The counters go by a race and its rival."""
    theme = setups[0].theme
    games = Counter[tuple[str, str]]()
    wins = Counter[tuple[str, str]]()
    for game in played:
        first, second = (entrant.race for entrant in setups[game.setup].entrants[:2])
        for seat, pair in enumerate(((first, second), (second, first))):
            games[pair] += 1
            if seat in game.winning_seats:
                wins[pair] += 1

    def rate(race: str, rivals: Sequence[str], if_decided: bool = False) -> float | None:
        won = sum(wins[race, rival] for rival in rivals)
        lost = sum(wins[rival, race] for rival in rivals)
        total = won + lost if if_decided else sum(games[race, rival] for rival in rivals)
        return round(won / total, 4) if total else None

    races = list(theme.playable_races)
    matrix = {}
    for race in races:
        matrix[race] = {rival: rate(race, [rival]) for rival in races if rival != race}
    overall = {race: rate(race, races) for race in races}
    decided = {race: rate(race, races, if_decided=True) for race in races}
    names = [str(theme.races[race].name) for race in races]
    table = [[_("Wins against"), *names, _("All"), _("Of decided games"), _("Orders")]]
    for race, name in zip(races, names, strict=True):
        rates = [*map(matrix[race].get, races), overall[race], decided[race]]
        cells = ["–" if share is None else percent(share) for share in rates]
        table.append([name, *cells, _shares_of_actions(theme, orders[race])])
    data = {"balance": matrix, "overall": overall, "overall_decided": decided}
    return SimReport(data | {"orders_by_race": orders}, table)
