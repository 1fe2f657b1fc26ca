"""Compares the moves of one turn: the best, the one that was played, and the player's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacewar_arcade.engine.background import Job, Steps, in_worker
from spacewar_arcade.games.words.bots import expert
from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove
from spacewar_arcade.games.words.content.lexicons.store import loaded
from spacewar_arcade.games.words.review.simulation import Estimate, Measure, Tally, play_round
from spacewar_arcade.games.words.review.verdicts import TurnVerdict
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.search.dtypes import Records

MOST_LISTED = 50  # of the best moves; the player's own come on top


def _with_loaded_lexicon(seen: Observation) -> Observation:
    return replace(seen, setup=loaded(seen.setup))


def _value(seen: Observation, move: TurnChoice) -> Steps[list[ValuedMove]]:
    _best, valued = yield from expert.rank_moves(_with_loaded_lexicon(seen), move)
    assert valued
    return [valued]


def _rank(seen: Observation, count: int) -> Steps[list[ValuedMove]]:
    best, _played = yield from expert.rank_moves(_with_loaded_lexicon(seen), count=count)
    return best


def _play_round(
    seen: Observation, yardstick: ValuedMove, options: Sequence[ValuedMove], seed: int, number: int
) -> Steps[list[Records]]:
    return play_round(_with_loaded_lexicon(seen), yardstick, options, seed, number)


@dataclass(frozen=True)
class Standing:
    """How a simulated move has done."""

    option: ValuedMove
    spread: Estimate
    chance: Estimate
    gap: Estimate  # to the leader, in the measure that they are ranked by


class Comparison:
    """Values and simulates one turn's moves in the worker, for as long as `work` is called."""

    def __init__(self, verdict: TurnVerdict, seed: int) -> None:
        self.verdict = verdict
        self.options: dict[TurnChoice, ValuedMove] = {}  # in the order in which they came
        self.own_moves: set[TurnChoice] = set()
        self.tallies: dict[TurnChoice, Tally] = {}
        self._runs_until_stopped = False
        self._seed = seed
        self._listed = expert.SHOWN  # how many of the best moves were asked for
        self._has_all = len(verdict.best) < self._listed
        self._catches_up = False  # whether new moves are to get the games that the others have
        self._valuing: list[Job[list[ValuedMove]]] = []
        self._ranking: Job[list[ValuedMove]] | None = None
        self._round: Job[list[Records]] | None = None
        self._in_round: list[ValuedMove] = []
        self._add_options(verdict.best)
        if verdict.played:
            self._add_options([verdict.played])

    def _add_options(self, options: Sequence[ValuedMove]) -> None:
        for option in options:
            self.options.setdefault(option.move, option)
            self.tallies.setdefault(option.move, Tally())
        self._catches_up = True

    @property
    def is_endgame(self) -> bool:
        return is_endgame(self.verdict.seen)

    @property
    def games(self) -> int:
        """Returns how many games a move has, unless it is still catching up."""
        return max(tally.games for tally in self.tallies.values())

    @property
    def lagging(self) -> list[ValuedMove]:
        """Returns the moves that came later, and have yet to play the others' deals."""
        games = self.games
        return [option for option in self.by_equity() if self.tallies[option.move].games < games]

    @property
    def is_simulating(self) -> bool:
        return self._runs_until_stopped or (self._catches_up and bool(self.lagging))

    @property
    def is_searching(self) -> bool:
        return bool(self._valuing or self._ranking)

    @property
    def is_busy(self) -> bool:
        return self.is_searching or self.is_simulating

    @property
    def has_more(self) -> bool:
        return not self._has_all and self._listed < MOST_LISTED

    def add(self, move: TurnChoice) -> TurnChoice:
        """Has a move valued like the rest. Returns it in the form in which it will be listed."""
        seen = self.verdict.seen
        move = expert.in_usual_order(seen, move)
        if move not in self.options:
            self._valuing.append(in_worker(_value, seen, move))
        self.own_moves.add(move)
        return move

    def list_more(self) -> None:
        if self.has_more and not self._ranking:
            self._ranking = in_worker(_rank, self.verdict.seen, self._listed + expert.SHOWN)

    def simulate(self) -> None:
        """Plays round after round, until `stop`. An endgame has no luck to simulate."""
        self._runs_until_stopped = not self.is_endgame

    def stop(self) -> None:
        self._runs_until_stopped = False
        self._catches_up = False
        if self._round:
            self._round.cancel()
            self._round = None

    def work(self, seconds: float) -> bool:
        """Advances the most urgent job. Returns whether more is now known."""
        if self._valuing:
            if not self._valuing[0].advance(seconds):
                return False
            self._add_options(self._valuing.pop(0).result)
            return True
        if self._ranking:
            return self._advance_ranking(self._ranking, seconds)
        return self.is_simulating and self._advance_round(seconds)

    def _advance_ranking(self, ranking: Job[list[ValuedMove]], seconds: float) -> bool:
        if not ranking.advance(seconds):
            return False
        self._ranking = None
        self._listed += expert.SHOWN
        self._has_all = len(ranking.result) < self._listed
        self._add_options(ranking.result)
        return True

    def _advance_round(self, seconds: float) -> bool:
        if self._round is None:
            self._round = self._start_round()
        if not self._round.advance(seconds):
            return False
        for option, results in zip(self._in_round, self._round.result, strict=True):
            self.tallies[option.move].add(results)
        self._round = None
        return True

    def _start_round(self) -> Job[list[Records]]:
        """Starts the next round of the moves that have had the fewest."""
        number = min(tally.rounds for tally in self.tallies.values())
        self._in_round = [
            option for move, option in self.options.items() if self.tallies[move].rounds == number
        ]
        seen = self.verdict.seen
        yardstick = self.verdict.best[0]
        return in_worker(_play_round, seen, yardstick, self._in_round, self._seed, number)

    def by_equity(self) -> list[ValuedMove]:
        return sorted(self.options.values(), key=lambda option: -option.equity)

    def standings(self, measure: Measure) -> list[Standing]:
        """Ranks the moves that have had all the games, the leader first."""
        games = self.games
        if not games:
            return []
        ready = [option for option in self.by_equity() if self.tallies[option.move].games == games]
        ready.sort(key=lambda option: -self.tallies[option.move].estimate(measure).mean)
        leader = self.tallies[ready[0].move]
        standings = []
        for option in ready:
            tally = self.tallies[option.move]
            spread = tally.estimate(Measure.SPREAD)
            chance = tally.estimate(Measure.CHANCE)
            standings.append(Standing(option, spread, chance, tally.gap_to(leader, measure)))
        return standings
