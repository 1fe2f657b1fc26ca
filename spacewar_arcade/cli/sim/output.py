"""What `sim` prints: its progress, its totals, a ranking, and the faults of bots."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from spacewar_arcade.engine.parts.simulation import BotFault, SimResult
from spacewar_arcade.engine.round_robin import Standing
from spacewar_arcade.engine.simulation import wilson_interval
from spacewar_arcade.i18n import _, ngettext, number, percent, pgettext
from spacewar_arcade.storage.terminal import print_table, progress_bar

T = TypeVar("T")

_DIGITS = 4


def with_progress(games: Iterable[T], total: int) -> list[T]:
    played = []
    with progress_bar(pgettext("progress", "Playing")) as show:
        for game in games:
            played.append(game)
            show(len(played) / total)
    return played


def _rounded(interval: Sequence[float]) -> list[float]:
    return [round(end, _DIGITS) for end in interval]


def summary(bots: Sequence[str], played: Sequence[SimResult]) -> dict[str, Any]:
    wins_by_bot = Counter(winner for game in played for winner in set(game.winners))
    wins = [wins_by_bot[index] for index in range(len(bots))]
    decided = len([game for game in played if game.winning_seats])
    return {
        "bots": bots,
        "games": len(played),
        "wins": wins,
        "draws": len(played) - decided,
        "intervals": [_rounded(wilson_interval(won, len(played))) for won in wins],
        "decided_intervals": [_rounded(wilson_interval(won, decided)) for won in wins],
    }


def _share(wins: float, games: int, interval: Sequence[float]) -> str:
    """Returns a text such as “40% (31%–50%)”."""
    rate = wins / games if games else 0
    low, high = interval
    return f"{percent(rate)} ({percent(low)}–{percent(high)})"


def _print_footer(games: int, draws: int) -> None:
    print(
        ngettext(
            "{count} game. Draws: {draws}. Brackets hold 95% intervals.",
            "{count} games. Draws: {draws}. Brackets hold 95% intervals.",
            games,
            draws=draws,
        )
    )


def print_summary(result: dict[str, Any]) -> None:
    games = result["games"]
    draws = result["draws"]
    rows = [(_("Bot"), _("Wins"), _("Of all games"), _("Of decided games"))]
    for index, bot in enumerate(result["bots"]):
        wins = result["wins"][index]
        of_all = _share(wins, games, result["intervals"][index])
        of_decided = _share(wins, games - draws, result["decided_intervals"][index])
        rows.append((bot, number(wins), of_all, of_decided))
    print_table(rows)
    _print_footer(games, draws)


def ranking_data(bots: Sequence[str], standings: Sequence[Standing]) -> dict[str, Any]:
    ranking = [
        {
            "bot": bots[standing.bot],
            "wins": standing.tally.won,
            "draws": standing.tally.drawn,
            "losses": standing.tally.lost,
            "share": round(standing.share, _DIGITS),
            "interval": _rounded(standing.interval),
            "against": {
                bots[rival]: round(share, _DIGITS) for rival, share in standing.against.items()
            },
        }
        for standing in standings
    ]
    # Every game stands in two bots' tallies.
    games = sum(standing.tally.played for standing in standings) // 2
    draws = sum(standing.tally.drawn for standing in standings) // 2
    return {"bots": bots, "games": games, "draws": draws, "ranking": ranking}


def print_ranking(result: dict[str, Any]) -> None:
    ranking = result["ranking"]
    places = range(1, len(ranking) + 1)
    against = [_("Against {number}", number=place) for place in places]
    rows = [[_("Bot"), _("Wins"), _("Share of points"), *against]]
    for place, entry in zip(places, ranking, strict=True):
        row = [
            f"{place}. {entry['bot']}",
            number(entry["wins"]),
            _share(entry["share"], 1, entry["interval"]),
        ]
        for rival in ranking:
            share = entry["against"].get(rival["bot"])
            row.append("–" if share is None else percent(share))
        rows.append(row)
    print_table(rows)
    _print_footer(result["games"], result["draws"])


def tell_faults(bots: Sequence[str], faults: Sequence[BotFault]) -> list[dict[str, Any]]:
    """Names each bot that has failed, with its first cause. Returns the same for the JSON."""
    told = []
    for index, count in Counter(fault.bot for fault in faults).items():
        cause = next(fault.cause for fault in faults if fault.bot == index)
        line = ngettext(
            "The bot “{name}” has lost {count} game by a fault: {problem}",
            "The bot “{name}” has lost {count} games by faults. The first: {problem}",
            count,
            name=bots[index],
            problem=cause,
        )
        print(line, file=sys.stderr)
        told.append({"bot": bots[index], "games": count, "cause": str(cause)})
    return told
