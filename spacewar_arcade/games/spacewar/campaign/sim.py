"""`sim spacewar --campaign`: a bot plays whole runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import median

from spacewar_arcade.engine.bots import play_out_by_name
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.parts.simulation import SimReport, SimResult
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar import post_mortem
from spacewar_arcade.games.spacewar.campaign import fights
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.autopilot import decided
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.i18n import _, number, percent, pgettext


def _played_out(game: TurnGame, run: CampaignRun, bot: str) -> Match:
    match = fights.match_of(game, run, Player(bot))
    play_out_by_name(match)
    return match


def _table_row(name: str, count: int, wins: int) -> list[str]:
    return [name, number(count), percent(wins / count)]


def fought(game: TurnGame, run: CampaignRun, bot: str) -> CampaignRun:
    """Plays the fight at the run's place, with that bot for the player."""
    return runs.after_fight(run, _played_out(game, run, bot).observe(0))


@dataclass(frozen=True)
class RunStatistics:
    wins: int
    turns: int
    taken: tuple[str, ...]
    missions: tuple[str, ...]  # in the order fought
    offered: int  # different rewards
    family: str | None  # of which it had most at the end
    loss: str  # why its last fight was lost, if it was


@dataclass(frozen=True)
class CampaignSeries:
    """Plays runs, each in the next starting ship unless one is asked for.

    A run ends at its first loss.
    """

    game: TurnGame
    loaded: LoadedCampaign
    race: str
    difficulty: str

    def play(self, bot: str, seed: int, n: int) -> SimResult:
        """Plays the nth run. The bot has seat 0, and a loss counts as a win for seat 1."""
        starts = self.loaded.campaign.starts
        start_index = n % len(starts) if starts else 0
        run = runs.begin(self.loaded, seed, self._race_of(start_index), self.difficulty)
        rng = Random(seed)
        missions = []
        loss = ""
        while not (run.is_over or run.losses):
            if run.phase == "fight":
                missions.append(run.mission_id)
                match = _played_out(self.game, run, bot)
                loss = post_mortem.why_lost(match.state)
                run = runs.after_fight(run, match.observe(0))
            else:
                run = decided(run, rng)
        facts = RunStatistics(
            run.wins,
            run.turns,
            run.taken,
            tuple(missions),
            len({*run.offered, *run.taken}),
            run.main_family,
            loss,
        )
        if run.losses:
            return SimResult(start_index, winners=(), winning_seats=(1,), facts=facts)
        return SimResult(start_index, winners=(0,), winning_seats=(0,), facts=facts)

    def _race_of(self, start_index: int) -> str:
        starts = self.loaded.campaign.starts
        if not starts:
            return ""
        return self.race or starts[start_index].race

    def _ships_in(self, results: Sequence[SimResult]) -> Counter[str]:
        if not self.loaded.campaign.starts:
            return Counter()
        return Counter(self._race_of(result.setup) for result in results)

    def report(self, played: Sequence[SimResult]) -> SimReport:
        won = [result for result in played if result.winners]
        times_fought = Counter(key for result in played for key in result.facts.missions)
        lost = [result.facts for result in played if not result.winners]
        times_lost = Counter(facts.missions[-1] for facts in lost)
        losses = Counter((facts.missions[-1], facts.loss) for facts in lost)
        taken = Counter(key for result in played for key in set(result.facts.taken))
        taken_by_winners = Counter(key for result in won for key in set(result.facts.taken))
        ships = self._ships_in(played)
        winning_ships = self._ships_in(won)
        data = {
            "median_fights": median(len(result.facts.missions) for result in won) if won else None,
            "median_turns": median(result.facts.turns for result in won) if won else None,
            "median_offered": median(result.facts.offered for result in won) if won else None,
            "families_of_winners": Counter(filter(None, (result.facts.family for result in won))),
            "losses": [
                {"mission": key, "reason": reason, "runs": count}
                for (key, reason), count in losses.most_common()
            ],
            "ships": {key: {"runs": ships[key], "won": winning_ships[key]} for key in ships},
            "rewards": {
                key: {"runs": taken[key], "won": taken_by_winners[key]} for key in sorted(taken)
            },
            "missions": {
                key: {"fought": times_fought[key], "lost": times_lost[key]}
                for key in sorted(times_fought)
            },
        }
        table = [[_("Mission"), _("Played"), _("Won")]]
        table.append(_table_row(_("Whole runs"), len(played), len(won)))
        for key, count in sorted(times_fought.items()):
            table.append(_table_row(key, count, wins=count - times_lost[key]))
        if not losses:
            return SimReport(data, table, details=[])
        reasons = [[_("Mission"), _("Why it was lost"), pgettext("count", "Games")]]
        reasons += [[key, reason, number(count)] for (key, reason), count in losses.most_common()]
        return SimReport(data, table, details=[reasons])
