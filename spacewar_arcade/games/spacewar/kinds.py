"""The files of SpaceWar that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.games.spacewar.campaign import reader as campaigns
from spacewar_arcade.games.spacewar.campaign.model import Campaign
from spacewar_arcade.games.spacewar.career import reader
from spacewar_arcade.games.spacewar.content import lessons, maps, missions, themes
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Defaults, Theme

KINDS = (
    Kind(
        "lesson",
        lessons.PATTERN,
        lambda library, name: lessons.read_lesson(library, name).mission.shown(),
        texts=lambda library, name: lessons.read_lesson(library, name).mission,
    ),
    Kind(
        "map",
        maps.PATTERN,
        lambda library, name: maps.read_map(library, name).shown(),
        model=maps.Map,
        texts=maps.read_map,
    ),
    Kind(
        "mission",
        missions.PATTERN,
        lambda library, name: missions.read_mission(library, name).mission.shown(),
        model=Mission,
        texts=lambda library, name: missions.read_mission(library, name).mission,
    ),
    Kind(
        "campaign",
        campaigns.PATTERN,
        lambda library, name: campaigns.read_campaign(library, name).campaign.shown(),
        model=Campaign,
        texts=lambda library, name: campaigns.read_campaign(library, name).campaign,
    ),
    Kind("character", "saves/characters/*.chr", reader.shown, loose="*.chr"),
    Kind(
        "theme",
        themes.PATTERN,
        lambda library, name: themes.read_theme(library, name).shown(),
        loose="theme.y*ml",
        model=Theme,
        texts=themes.read_theme,
        is_layered=True,
    ),
    Kind(
        "spacewar-rules",
        themes.DEFAULTS_PATTERN,
        lambda library, name: themes.read_defaults(library, name).shown(),
        model=Defaults,
        texts=themes.read_defaults,
        is_layered=True,
    ),
)
