"""Reads campaigns, and checks that all that they name is there."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import PurePosixPath

from spacewar_arcade.content.headings import FileHeading, read_heading
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping, locate
from spacewar_arcade.games.spacewar.campaign import branches, checks
from spacewar_arcade.games.spacewar.campaign.fights import FLAGSHIP
from spacewar_arcade.games.spacewar.campaign.model import Campaign, LoadedCampaign, MissionOnMap
from spacewar_arcade.games.spacewar.content import missions, parts
from spacewar_arcade.games.spacewar.content.checks import effect_checks
from spacewar_arcade.games.spacewar.content.checks.findings import Finding, located, report, unknown
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_EVENTS, MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.references import effects_in
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

PATTERN = "themes/*/campaigns/*.yaml"
# A list of more campaigns than this reads each only when it is asked for, since one is slow.
_MOST_READ_AT_ONCE = 5


def _extended(theme: Theme, campaign: Campaign) -> Theme:
    """Adds the campaign's own races, weapons and other such parts to the theme.

    A random group still picks from the theme's own races, and so never picks a boss.
    """
    groups = {
        group_id: group.model_copy(update={"races": theme.races_in(group_id)})
        for group_id, group in theme.groups.items()
    }
    added = {
        section: getattr(theme, section) | getattr(campaign, section)
        for section in ("races", "weapons", "abilities", "terrain", "variables", "speakers")
    }
    return theme.model_copy(update=added | {"groups": groups})


def _read_missions(
    library: Library, tree: Mapping, campaign: Campaign, theme_id: str, theme: Theme
) -> dict[str, MissionOnMap]:
    """Reads the campaign's own missions, and those of its theme that it names."""
    sites = {}
    problems: list[Problem] = []
    offers_wingmen = any(reward.wingman for reward in campaign.rewards.values())
    recruits = any(effect.joins for effect in effects_in(theme, campaign.missions))
    wingmen = campaign.wingmen if offers_wingmen or recruits else 0
    for mission_id in dict.fromkeys((*campaign.missions, *campaign.named_missions)):
        try:
            if mission := campaign.missions.get(mission_id):
                written = tree.section("missions").section(mission_id)
                found = missions.checked_mission(
                    library, written, mission_id, mission, theme_id, theme, is_refitted=True
                )
            else:
                found = missions.load_mission(library, theme_id, theme, mission_id)
        except ProblemError as error:
            problems += error.problems
            continue
        sites[mission_id] = MissionOnMap(found.mission, found.grid)
        if len(found.mission.ships) + wingmen > MOST_SHIPS:
            why = msg(
                "with the wingmen, “{name}” would have more than twelve ships", name=mission_id
            )
            problems.append(locate(tree, ("missions", mission_id)).problem(why))
        if len(found.mission.events) + len(campaign.events) > MOST_EVENTS:
            why = msg("with the campaign’s, “{name}” would have too many events", name=mission_id)
            problems.append(locate(tree, ("events",)).problem(why))
    if problems:
        raise ProblemError(*problems)
    return sites


def read_campaign(
    library: Library, name: str, within: tuple[str, Theme] | None = None
) -> LoadedCampaign:
    """Reads and checks a campaign. `within` is its theme's id and theme, if they are loaded."""
    theme_id, theme = within or parts.theme_around(library, name)
    tree = body(load_yaml(library, name), "campaign")
    campaign = validate(tree, Campaign, library)
    theme = _extended(theme, campaign)
    known = [*campaign.missions, *parts.names_in(library, theme_id, "missions")]
    report(library, located(tree, checks.errors_in(campaign, theme, known)))
    sites = _read_missions(library, tree, campaign, theme_id, theme)
    loaded = LoadedCampaign(PurePosixPath(name).stem, campaign, theme_id, theme, sites)
    report(library, located(tree, _findings_in_whole(loaded)))
    return loaded


def _findings_in_whole(loaded: LoadedCampaign) -> Iterator[Finding]:
    """Makes the checks that need the campaign's missions."""
    campaign = loaded.campaign
    ships = (ship for site in loaded.sites.values() for ship in site.mission.ships)
    ship_ids = {FLAGSHIP, *(ship.id for ship in ships if ship.id)}
    own_parts = {
        "weapons": campaign.weapons,
        "abilities": campaign.abilities,
        "terrain": campaign.terrain,
        "events": campaign.events,
    }
    yield from effect_checks.unknown_ships(own_parts, ship_ids)
    yield from effect_checks.warnings_about_parts(campaign, loaded.theme)
    yield from branches.warnings_about(loaded)


def load_campaign(
    library: Library, theme_id: str, theme: Theme, campaign_id: str
) -> LoadedCampaign:
    why = msg("there is no campaign “{name}”", name=campaign_id)
    name = parts.name_of(library, theme_id, "campaigns", campaign_id, why)
    return read_campaign(library, name, (theme_id, theme))


def load_campaigns(library: Library, themes: Shelf[Theme]) -> Shelf[LoadedCampaign]:
    """Lists all themes' campaigns by THEME/ID. Ask for one with `get` or `first_playable`."""
    # Themes may share a file, so each is read only once.
    heading_of = cache(partial(read_heading, library, model=FileHeading))
    headings = {
        f"{theme_id}/{campaign_id}": heading_of(name)
        for theme_id in themes.headings
        for campaign_id, name in parts.names_in(library, theme_id, "campaigns").items()
    }

    def read(name: str) -> LoadedCampaign:
        theme_id, campaign_id = name.split("/")
        theme = themes.get(theme_id)
        if theme is None:
            theme = load_theme(library, theme_id)  # This raises, and says what is wrong with it.
        return load_campaign(library, theme_id, theme, campaign_id)

    return Shelf.listing(headings, read, few=_MOST_READ_AT_ONCE)


def check_choices(campaign: Campaign, race: str, difficulty: str) -> None:
    """Raises InputError if a command names a ship or a difficulty that the campaign lacks."""
    races = [start.race for start in campaign.starts]
    faults = [
        *unknown("race", races, (), [race or None]),
        *unknown("difficulty", campaign.difficulties, (), [difficulty or None]),
    ]
    if faults:
        raise InputError(faults[0].why)
