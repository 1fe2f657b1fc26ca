"""SpaceWar's record: the battles of each theme, each mission, and the runs of each campaign."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.content.headings import FileHeading, read_heading
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.parts.record import MedalCount, Record, RecordFact, whole_number
from spacewar_arcade.engine.tally import with_opponents
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.reader import load_campaigns
from spacewar_arcade.games.spacewar.content import parts, themes
from spacewar_arcade.games.spacewar.info import RUNS_SCORED_AS
from spacewar_arcade.i18n import _, msg, ngettext, number, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result

# A campaign may have the id of a mission, so in the record its variant starts with this.
_RUN = "run:"


def _is_run(result: Result) -> bool:
    return result.game == RUNS_SCORED_AS


def _name_in(library: Library, file: str | None, otherwise: str) -> Wording:
    heading = read_heading(library, file, FileHeading) if file and library.find(file) else None
    return heading.name if heading else otherwise


def _title_of(library: Library, variant: str) -> Wording:
    theme_id, _slash, part_id = variant.removeprefix(_RUN).partition("/")
    theme = _name_in(library, themes.PATTERN.replace("*", theme_id), theme_id)
    if not part_id:
        return msg("{name}: {value}", name=theme, value=msg("Battles"))
    folder = "campaigns" if variant.startswith(_RUN) else "missions"
    try:
        file = parts.names_in(library, theme_id, folder).get(part_id)
    except (ProblemError, InputError):  # The theme is gone, or broken.
        file = None
    return msg("{name}: {value}", name=theme, value=_name_in(library, file, part_id))


def _place_in_list(variant: str) -> tuple[bool, bool, str]:
    """Runs come first, then battles, and then missions."""
    return not variant.startswith(_RUN), "/" in variant, variant


def _run_note(loaded: LoadedCampaign | None, run: Result) -> str:
    """Names a run's ship and difficulty, and says how it ended."""
    words = []
    if loaded:
        if race := loaded.theme.races.get(str(run.detail.get("race"))):
            words.append(str(race.name))
        if level := loaded.campaign.difficulties.get(str(run.detail.get("difficulty"))):
            words.append(str(level.name))
    if run.detail.get("daily"):
        words.append(_("Daily run"))
    if run.won:
        words.append(pgettext("result", "Victory"))
    else:
        wins = whole_number(run, "wins") or 0
        words.append(ngettext("{count} fight won", "{count} fights won", wins))
    return " · ".join(words)


def _battle_note(battle: Result) -> str:
    return pgettext("result", "Victory") if battle.won else ""


class BattleRecord(Record):
    also_stored_as = (RUNS_SCORED_AS,)

    def own_games(self, results: Sequence[Result]) -> list[Result]:
        games = with_opponents(results)
        return [replace(game, opponent="") if _is_run(game) else game for game in games]

    def variant_of(self, result: Result) -> str:
        return _RUN + result.variant if _is_run(result) else result.variant

    def titles(self, library: Library, variants: Collection[str]) -> Mapping[str, Wording]:
        in_order = sorted(variants, key=_place_in_list)
        return {variant: _title_of(library, variant) for variant in in_order}

    def notes(self, library: Library, variant: str) -> Callable[[Result], str]:
        if not variant.startswith(_RUN):
            return _battle_note
        campaigns = load_campaigns(library, themes.load_shelf(library))
        return partial(_run_note, campaigns.get(variant.removeprefix(_RUN)))

    def facts(self, games: Sequence[Result]) -> list[RecordFact]:
        runs = [game for game in games if _is_run(game)]
        if not runs:
            return []
        won = [run for run in runs if run.won]
        return [RecordFact(msg("Runs won"), number(len(won)))]

    def medals(self, games: Sequence[Result]) -> list[MedalCount]:
        """A mission's medal counts once, however often it is earned. A run's all count."""
        of_runs = 0
        of_missions = set()
        for game in games:
            medals = game.detail.get("medals")
            if type(medals) is int:
                of_runs += medals
            elif isinstance(medals, list):
                for index, is_earned in enumerate(medals):
                    if is_earned is True:
                        of_missions.add((game.variant, index))
        return [MedalCount(of_runs + len(of_missions))]

    def has_chosen_bot(self, result: Result) -> bool:
        is_mission = "/" in result.variant
        return not is_mission
