"""The daily run: one map and one ship for everyone who plays a campaign that day."""

from dataclasses import replace
from datetime import date

from spacewar_arcade.engine.daily import pick_for, shipped_library
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign
from spacewar_arcade.games.spacewar.campaign.run import begin
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.info import DAILY_CAMPAIGN, DAILY_RUN


def _file_name(name: str) -> str:
    theme_id, campaign_id = name.split("/")
    return f"themes/{theme_id}/campaigns/{campaign_id}.yaml"


def name_of(loaded: LoadedCampaign) -> str:
    """Returns THEME/ID, by which lists and results know a campaign."""
    return f"{loaded.theme_id}/{loaded.id}"


def is_shipped(loaded: LoadedCampaign) -> bool:
    return shipped_library().find(_file_name(name_of(loaded))) is not None


def is_challenge(run: CampaignRun) -> bool:
    """Says whether the run is a day's challenge on the launcher."""
    return run.day is not None and name_of(run.charter) == DAILY_CAMPAIGN


def begin_challenge(day: date) -> CampaignRun:
    return _begin(read_campaign(shipped_library(), _file_name(DAILY_CAMPAIGN)), day)


def begin_daily(loaded: LoadedCampaign, day: date) -> CampaignRun:
    """Begins that day's run, in a ship that may still be locked.

    A campaign that we ship is played without any mod's changes. One from a mod is played as it is.
    """
    if is_shipped(loaded):
        loaded = read_campaign(shipped_library(), _file_name(name_of(loaded)))
    return _begin(loaded, day)


def _begin(loaded: LoadedCampaign, day: date) -> CampaignRun:
    starts = loaded.campaign.starts
    race = pick_for(day, starts).race if starts else ""
    return replace(begin(loaded, DAILY_RUN.seed(day), race), day=day)
