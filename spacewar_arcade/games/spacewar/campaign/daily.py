"""The daily run: one map and one ship for everyone who plays a campaign that day."""

from dataclasses import replace
from datetime import date

from spacewar_arcade.engine.daily import pick_for, shipped_library
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun, begin
from spacewar_arcade.games.spacewar.info import DAILY_RUN


def _file_name(loaded: LoadedCampaign) -> str:
    return f"themes/{loaded.theme_id}/campaigns/{loaded.id}.yaml"


def is_shipped(loaded: LoadedCampaign) -> bool:
    return shipped_library().find(_file_name(loaded)) is not None


def begin_daily(loaded: LoadedCampaign, day: date) -> CampaignRun:
    """Begins that day's run, in a ship that may still be locked.

    A campaign that we ship is played without any mod's changes. One from a mod is played as it is.
    """
    if is_shipped(loaded):
        loaded = read_campaign(shipped_library(), _file_name(loaded))
    starts = loaded.campaign.starts
    race = pick_for(day, starts).race if starts else ""
    return replace(begin(loaded, DAILY_RUN.seed(day), race), day=day)
