"""`sim spacewar --campaign`: a bot plays whole runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import median

from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.parts.simulation import SimReport, SimResult
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar.campaign import fights
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.i18n import _, number, percent

_WORN = 0.4  # the share of its shields lost, from which a bot wants repairs


def fought(game: TurnGame, run: CampaignRun, bot: str) -> CampaignRun:
    match = fights.match_of(game, run, Player(bot))
    play_out(match, [game.bot((player and player.bot) or bot) for player in match.players])
    return runs.after_fight(run, match.observe(0))


def _decided(run: CampaignRun, rng: Random) -> CampaignRun:
    """At random, but a worn ship makes for stops and takes repairs."""
    is_worn = bool(run.fleet) and run.fleet[0].damage > _WORN * run.shields_of(0)
    if run.phase == "choice":
        offer = rng.sample(run.offer, len(run.offer))
        after = {own: runs.take(run, own).fleet[0].damage for own in (*offer, None)}
        useful = [own for own in offer if not run.campaign.rewards[own].repair]
        return runs.take(run, min(after, key=after.__getitem__) if is_worn else [*useful, None][0])
    ways, column = rng.sample(run.ways_on, len(run.ways_on)), run.sector[len(run.path)]
    return runs.travel(run, min(ways, key=lambda way: is_worn and not column[way].stop))


@dataclass(frozen=True)
class RunStatistics:
    wins: int
    turns: int
    taken: tuple[str, ...]
    missions: tuple[str, ...]  # in the order fought


@dataclass(frozen=True)
class CampaignSeries:
    """Each starts in the next ship, unless one is asked for. A run ends at its first loss."""

    game: TurnGame
    charter: LoadedCampaign
    race: str
    difficulty: str

    def play(self, bot: str, seed: int, n: int) -> SimResult:
        races = [self.race or start.race for start in self.charter.campaign.starts] or [""]
        run, rng = (
            runs.begin(self.charter, seed, races[n % len(races)], self.difficulty),
            Random(seed),
        )
        while not (run.is_over or run.losses):
            run = fought(self.game, run, bot) if run.phase == "fight" else _decided(run, rng)
        met = (column[place].mission for column, place in zip(run.sector, run.path, strict=False))
        facts, is_won = (
            RunStatistics(run.wins, run.turns, run.taken, tuple(filter(None, met))),
            not run.losses,
        )
        return SimResult(n % len(races), (0,) * is_won, (0 if is_won else 1,), facts=facts)

    def report(self, played: Sequence[SimResult]) -> SimReport:
        won, starts = [one for one in played if one.winners], self.charter.campaign.starts
        met = Counter(own for one in played for own in one.facts.missions)
        ends = Counter(one.facts.missions[-1] for one in played if not one.winners)
        taken, carried = (
            Counter(own for one in some for own in set(one.facts.taken)) for some in (played, won)
        )
        ships, finishers = (
            Counter(self.race or starts[one.setup].race for one in some if starts)
            for some in (played, won)
        )
        data = {
            "median_fights": median(len(one.facts.missions) for one in won) if won else None,
            "median_turns": median(one.facts.turns for one in won) if won else None,
            "ships": {own: {"runs": ships[own], "won": finishers[own]} for own in ships},
            "rewards": {own: {"runs": taken[own], "won": carried[own]} for own in sorted(taken)},
            "missions": {own: {"fought": met[own], "lost": ends[own]} for own in sorted(met)},
        }
        rows = [(_("Whole runs"), len(played), len(won))]
        rows += [(own, met[own], met[own] - ends[own]) for own in sorted(met)]
        table = [[name, number(of), percent(wins / of)] for name, of, wins in rows]
        return SimReport(data, [[_("Mission"), _("Played"), _("Won")], *table])
