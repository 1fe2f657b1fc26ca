"""Reads campaigns, and checks that all that they name is there."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial
from pathlib import PurePosixPath

from spacewar_arcade.content.headings import Heading, read_heading
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping, locate
from spacewar_arcade.games.spacewar.campaign.fights import FLAGSHIP
from spacewar_arcade.games.spacewar.campaign.model import Campaign, LoadedCampaign, MissionOnMap
from spacewar_arcade.games.spacewar.content import missions, parts
from spacewar_arcade.games.spacewar.content.checks.mission_checks import MissionFinding, Where
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.numbers import check_tick
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest

PATTERN = "themes/*/campaigns/*.yaml"
_FEW = 5  # A campaign takes several times as long to read as a theme.


def _extended(theme: Theme, campaign: Campaign) -> Theme:
    """A random group still picks from the theme's own races, and so never a boss."""
    groups = {
        own: group.model_copy(update={"races": theme.races_in(own)})
        for own, group in theme.groups.items()
    }
    added = {k: getattr(theme, k) | getattr(campaign, k) for k in ("races", "weapons", "abilities")}
    return theme.model_copy(update=added | {"groups": groups})


def _unknown(
    what: str, known: Collection[str], where: Where, names: Iterable[str | None]
) -> Iterator[MissionFinding]:
    for n, name in enumerate(names):
        if name is not None and name not in known:
            why: Message = {
                "race": msg("there is no race “{name}”", name=name),
                "weapon": msg("there is no weapon “{name}”", name=name),
                "ability": msg("there is no ability “{name}”", name=name),
                "mission": msg("there is no mission “{name}”", name=name),
                "stop": msg("there is no stop “{name}”", name=name),
                "reward": msg("there is no reward “{name}”", name=name),
                "difficulty": msg("there is no difficulty “{name}”", name=name),
            }[what]
            yield MissionFinding((*where, n), suggest(why, name, known))


def _faults(
    campaign: Campaign, theme: Theme, known_missions: list[str]
) -> Iterator[MissionFinding]:
    reserved = {"races": (SENTRY, FLAGSHIP, *theme.groups), "weapons": (HOLD_FIRE, SELF_DESTRUCT)}
    for key, taken in reserved.items():
        for own in (own for own in getattr(campaign, key) if own in taken):
            yield MissionFinding((key, own), msg("the id “{name}” is already taken", name=own))
    for own, weapon in campaign.weapons.items():
        try:
            check_tick(weapon.last_tick * weapon.is_aimed, theme.rules.turn.ticks)
        except Fault as fault:
            yield MissionFinding(("weapons", own, "tick"), fault.message)
    for own, race in campaign.races.items():
        yield from _unknown("weapon", theme.weapons, ("races", own, "weapons"), race.weapons or ())
        yield from _unknown("ability", theme.abilities, ("races", own, "abilities"), race.abilities)
    for own, reward in campaign.rewards.items():
        yield from _unknown("weapon", theme.weapons, ("rewards", own, "weapon"), [reward.weapon])
        yield from _unknown("ability", theme.abilities, ("rewards", own), [reward.ability])
        yield from _unknown("race", theme.races, ("rewards", own), [reward.hull, reward.wingman])
    for own, stop in campaign.stops.items():
        yield from _unknown("reward", campaign.rewards, ("stops", own, "offers"), stop.offers)
    for n, stage in enumerate(campaign.stages):
        yield from _unknown("mission", known_missions, ("stages", n, "missions"), stage.missions)
        yield from _unknown("stop", campaign.stops, ("stages", n, "stops"), stage.stops)
    yield from _unknown("race", theme.races, ("starts",), (s.race for s in campaign.starts))
    yield from _unknown("difficulty", campaign.difficulties, ("difficulty",), [campaign.difficulty])
    for key in ("rewards", "stops"):
        if getattr(campaign, key) and not campaign.starts:
            yield MissionFinding((key,), msg("“{key}” needs a ship to keep: add “starts”", key=key))
    if campaign.starts and all(start.after for start in campaign.starts):
        yield MissionFinding(("starts",), msg("every ship is locked"))


def _sites(
    library: Library, tree: Mapping, campaign: Campaign, theme_id: str, theme: Theme
) -> dict[str, MissionOnMap]:
    sites, problems = {}, list[Problem]()
    named = (own for stage in campaign.stages for own in stage.missions)
    wingmen = campaign.wingmen * any(reward.wingman for reward in campaign.rewards.values())
    for own in dict.fromkeys((*campaign.missions, *named)):
        try:
            if mission := campaign.missions.get(own):
                written = tree.section("missions").section(own)
                found = missions.checked(
                    library, written, own, mission, theme_id, theme, is_refitted=True
                )
            else:
                found = missions.load_mission(library, theme_id, theme, own)
        except ProblemError as error:
            problems += error.problems
            continue
        sites[own] = MissionOnMap(found.mission, found.grid)
        if len(found.mission.ships) + wingmen > MOST_SHIPS:
            why = msg("with the wingmen, “{name}” would have more than twelve ships", name=own)
            problems.append(locate(tree, ("missions", own)).problem(why))
    if problems:
        raise ProblemError(*problems)
    return sites


def read_campaign(
    library: Library, name: str, within: tuple[str, Theme] | None = None
) -> LoadedCampaign:
    theme_id, theme = within or parts.theme_around(library, name)
    tree = body(load_yaml(library, name), "campaign")
    campaign = validate(tree, Campaign, library)
    theme = _extended(theme, campaign)
    known = [*campaign.missions, *parts.names_in(library, theme_id, "missions")]
    if faults := [locate(tree, f.where).problem(f.why) for f in _faults(campaign, theme, known)]:
        raise ProblemError(*faults)
    sites = _sites(library, tree, campaign, theme_id, theme)
    return LoadedCampaign(PurePosixPath(name).stem, campaign, theme_id, theme, sites)


def load_campaign(
    library: Library, theme_id: str, theme: Theme, campaign_id: str
) -> LoadedCampaign:
    why = msg("there is no campaign “{name}”", name=campaign_id)
    name = parts.name_of(library, theme_id, "campaigns", campaign_id, why)
    return read_campaign(library, name, (theme_id, theme))


def load_campaigns(library: Library, themes: Shelf[Theme]) -> Shelf[LoadedCampaign]:
    """By THEME/ID. Ask for a campaign with `get` or `first_of`."""
    heading_of = cache(partial(read_heading, library, model=Heading))  # Themes may share a file.
    headings = {
        f"{theme_id}/{own}": heading_of(name)
        for theme_id in themes.headings
        for own, name in parts.names_in(library, theme_id, "campaigns").items()
    }

    def read(name: str) -> LoadedCampaign:
        theme_id, own = name.split("/")
        theme = themes.get(theme_id) or load_theme(library, theme_id)  # which says what is wrong
        return load_campaign(library, theme_id, theme, own)

    return Shelf.listing(headings, read, few=_FEW)


def check_choices(campaign: Campaign, race: str, difficulty: str) -> None:
    """Those of a command."""
    races = [start.race for start in campaign.starts]
    for fault in (
        *_unknown("race", races, (), [race or None]),
        *_unknown("difficulty", campaign.difficulties, (), [difficulty or None]),
    ):
        raise InputError(fault.why)
