"""A daily run is the same for everyone, so mods have no say in a campaign that we ship."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign


def _file_name(charter: LoadedCampaign) -> str:
    return f"themes/{charter.theme_id}/campaigns/{charter.id}.yaml"


def is_shipped(charter: LoadedCampaign) -> bool:
    return Library().find(_file_name(charter)) is not None


def as_shipped(charter: LoadedCampaign) -> LoadedCampaign | None:
    """Returns the campaign without any mod's changes, or None if it comes from a mod."""
    if not is_shipped(charter):
        return None
    return read_campaign(Library(), _file_name(charter))
