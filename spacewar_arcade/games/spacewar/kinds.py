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
        lambda *file: lessons.read_lesson(*file).mission.shown(),
        texts=lambda *file: lessons.read_lesson(*file).mission,
    ),
    Kind(
        "map",
        maps.PATTERN,
        lambda *file: maps.read_map(*file).shown(),
        model=maps.Map,
        texts=maps.read_map,
    ),
    Kind(
        "mission",
        missions.PATTERN,
        lambda *file: missions.read_mission(*file).mission.shown(),
        model=Mission,
        texts=lambda *file: missions.read_mission(*file).mission,
    ),
    Kind(
        "campaign",
        campaigns.PATTERN,
        lambda *file: campaigns.read_campaign(*file).campaign.shown(),
        model=Campaign,
        texts=lambda *file: campaigns.read_campaign(*file).campaign,
    ),
    Kind("character", "saves/characters/*.chr", reader.shown, "*.chr"),
    Kind(
        "theme",
        themes.PATTERN,
        lambda *file: themes.read_theme(*file).shown(),
        "theme.y*ml",
        Theme,
        themes.read_theme,
        is_layered=True,
    ),
    Kind(
        "spacewar-rules",
        themes.DEFAULTS_PATTERN,
        lambda *file: themes.read_defaults(*file).shown(),
        model=Defaults,
        texts=themes.read_defaults,
        is_layered=True,
    ),
)
