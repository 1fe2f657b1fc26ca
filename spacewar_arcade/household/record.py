"""A player's record in one game, worked out from the stored results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import fmean

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Game
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.parts.record import (
    Measure,
    MedalCount,
    RecordFact,
    TopList,
    unassisted,
)
from spacewar_arcade.engine.tally import SHARED_GAME, UNKNOWN_OPPONENT, Tally, contests_among
from spacewar_arcade.household.record_trend import Trend, trend_of, trend_of_wins
from spacewar_arcade.i18n import msg, number, pmsg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile, tidy_name
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import BOT_OPPONENT, NO_PLAYER, PERSON_OPPONENT, Result


@dataclass(frozen=True)
class Rivalry:
    """How the player has fared against one opponent."""

    opponent: str  # It is written as in a result.
    title: Wording
    tally: Tally
    best: str | None  # This is the best result against them, if the games compare.
    player: Profile | None = None  # It is set for one of this computer's players.


def _without_doubtful_holders(results: Sequence[Result]) -> list[Result]:
    """Credits nobody with a match in which one player is stored for several seats.

    An earlier release stored every seat as the first player's, who sat in one at most.
    """
    seats = Counter((result.match_id, result.player_id) for result in results)
    checked = []
    for result in results:
        is_doubtful = seats[result.match_id, result.player_id] > 1
        checked.append(replace(result, player_id=NO_PLAYER) if is_doubtful else result)
    return checked


class GameRecord:
    """Reads a game's results once. Where a method takes a variant, None means all of them."""

    def __init__(self, home: Home, library: Library, game: Game) -> None:
        self._home = home
        self._library = library
        self._game = game
        self._game_record = game.record
        all_results: list[Result] = []
        for game_id in (game.id, *self._game_record.also_stored_as):
            all_results += home.scores.everyones_results(game_id)
        all_results.sort(key=lambda result: result.day)
        player_id = home.player.id
        own = [result for result in all_results if result.player_id == player_id]
        self._games = self._game_record.own_games(own)
        self._games_by_variant = self._by_variant(self._games)
        self._all_results_by_variant = self._by_variant(_without_doubtful_holders(all_results))
        self.titles = self._titles()
        # A screen is built anew at every change, and these take a while with many results.
        self.note = cache(partial(self._game_record.notes, library))
        self.facts = cache(self._facts)
        self.top_lists = cache(self._top_lists)

    def _by_variant(self, results: Sequence[Result]) -> dict[str, list[Result]]:
        groups: dict[str, list[Result]] = {}
        for result in results:
            groups.setdefault(self._game_record.variant_of(result), []).append(result)
        return groups

    def _titles(self) -> dict[str, Wording]:
        """Names every variant that anyone has played, even one whose files are gone."""
        played = self._all_results_by_variant
        if not played:
            return {}
        try:
            known = self._game_record.titles(self._library, played)
        except (ProblemError, InputError):  # A mod is broken, which the game's own menu tells.
            known = {}
        titles = {variant: title for variant, title in known.items() if variant in played}
        for variant in sorted(played):
            titles.setdefault(variant, variant or self._game.info.title)
        return titles

    def games(self, variant: str | None) -> list[Result]:
        """Returns the player's finished games, the oldest first."""
        if variant is None:
            return self._games
        return self._games_by_variant.get(variant, [])

    def measure(self, variant: str) -> Measure:
        return self._game_record.measure(variant)

    def best_games(self, variant: str) -> list[Result]:
        """Returns the player's own unassisted games, the best first."""
        return self.measure(variant).best_first(unassisted(self.games(variant)))

    def medals(self, variant: str | None) -> list[MedalCount]:
        return [medal for medal in self._game_record.medals(self.games(variant)) if medal.count]

    def _top_lists(self, variant: str) -> list[TopList]:
        results = self._all_results_by_variant[variant]
        return self._game_record.top_lists(self._library, variant, results)

    def _facts(self, variant: str | None) -> list[RecordFact]:
        games = self.games(variant)
        facts = [RecordFact(pmsg("record", "Played"), number(len(games)))]
        if contests := contests_among(games):
            tally = Tally.of(contests)
            won = f"{number(tally.won)} / {number(tally.played)}"
            facts.append(RecordFact(pmsg("record", "Won"), won))
        best = [] if variant is None else self.best_games(variant)
        if variant is not None and best:
            measure = self.measure(variant)
            average = fmean(measure.of(game) or 0 for game in best)
            facts.append(RecordFact(pmsg("record", "Best"), measure.text_of(best[0])))
            facts.append(RecordFact(pmsg("record", "Average"), measure.shown(average)))
        return facts + self._game_record.facts(games)

    def trend(self, variant: str | None) -> Trend | None:
        """Plots a variant's points. Of all variants it plots the wins, or else the latest one."""
        games = self.games(variant)
        if variant is not None and self.best_games(variant):
            measure = self.measure(variant)
            return trend_of(measure.title, measure, unassisted(games))
        if contests := contests_among(games):
            return trend_of_wins(contests)
        counted = unassisted(games)
        if variant is None and counted:
            latest = self._game_record.variant_of(counted[-1])
            measure = self.measure(latest)
            if self.best_games(latest):
                title = msg("{name}: {value}", name=self.titles[latest], value=measure.title)
                return trend_of(title, measure, unassisted(self.games(latest)))
        return None

    # Opponents

    def rivalries(self, variant: str | None) -> list[Rivalry]:
        """Returns the bots from the weakest up, then the people, and then what is not known."""
        present_names: dict[str, str] = {}
        groups: dict[str, list[Result]] = {}
        for game in self.games(variant):
            if not game.opponent:
                continue
            if game.opponent not in present_names:
                present_names[game.opponent] = self._under_present_name(game.opponent)
            groups.setdefault(present_names[game.opponent], []).append(game)
        return [
            self._rivalry(opponent, groups[opponent], variant)
            for opponent in sorted(groups, key=self._place_in_list)
        ]

    def _player_meant_by(self, opponent: str) -> Profile | None:
        if not opponent.startswith(PERSON_OPPONENT):
            return None
        player = self._home.players.find(opponent.removeprefix(PERSON_OPPONENT))
        # Someone across the network may well have the player's own name.
        return None if player == self._home.player else player

    def _under_present_name(self, opponent: str) -> str:
        player = self._player_meant_by(opponent)
        return PERSON_OPPONENT + player.shown_name if player else opponent

    def _place_in_list(self, opponent: str) -> tuple[int, int, str]:
        """Returns the key by which opponents are sorted: their group, strength and name."""
        if opponent.startswith(BOT_OPPONENT):
            return 0, self._game.bots.strength(opponent.removeprefix(BOT_OPPONENT)), opponent
        if opponent.startswith(PERSON_OPPONENT):
            return 1, 0, opponent.casefold()
        return 2, 0, opponent

    def _title_of(self, opponent: str) -> Wording:
        if opponent.startswith(BOT_OPPONENT):
            return self._game.bots.title(opponent.removeprefix(BOT_OPPONENT))
        if opponent == SHARED_GAME:
            return msg("Earlier games for several")
        if opponent == UNKNOWN_OPPONENT:
            return msg("Other games")
        return tidy_name(opponent.removeprefix(PERSON_OPPONENT)) or pmsg("player", "Others")

    def _rivalry(self, opponent: str, games: Sequence[Result], variant: str | None) -> Rivalry:
        best = None
        if variant is not None:
            measure = self.measure(variant)
            if ranked := measure.best_first(unassisted(games)):
                best = measure.text_of(ranked[0])
        title = self._title_of(opponent)
        return Rivalry(opponent, title, Tally.of(games), best, self._player_meant_by(opponent))
