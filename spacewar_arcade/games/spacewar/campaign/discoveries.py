"""What a player has found of a campaign over all their runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign
from spacewar_arcade.games.spacewar.campaign.sector import MapNode
from spacewar_arcade.storage.scores import Result


@dataclass(frozen=True)
class DiscoveryCount:
    count: int
    total: int


@dataclass(frozen=True)
class Discoveries:
    places: DiscoveryCount
    bosses_beaten: DiscoveryCount
    endings: DiscoveryCount


def _places_in(result: Result) -> list[str]:
    return list(result.detail.get("places", []))


def visited(results: Sequence[Result]) -> list[str]:
    """Returns a place's key for each time that one of those runs came to it."""
    return [key for result in results for key in _places_in(result)]


def _passed(results: Sequence[Result]) -> set[str]:
    """A run that was not won ended at its last place."""
    passed = set()
    for result in results:
        places = _places_in(result)
        passed.update(places if result.won else places[:-1])
    return passed


def discoveries(loaded: LoadedCampaign, results: Sequence[Result]) -> Discoveries:
    campaign = loaded.campaign
    fights = {key for stage in campaign.stages for key in stage.fights}
    stops = {MapNode(stop=key).key for stage in campaign.stages for key in stage.stops}
    bosses = {key for key in fights if any(ship.boss for ship in loaded.sites[key].mission.ships)}
    endings = set(range(len(campaign.endings)))
    if campaign.ending:
        endings.add(len(campaign.endings))
    reached = {result.detail.get("ending") for result in results}
    places = fights | stops
    return Discoveries(
        places=DiscoveryCount(len(places.intersection(visited(results))), len(places)),
        bosses_beaten=DiscoveryCount(len(bosses & _passed(results)), len(bosses)),
        endings=DiscoveryCount(len(endings & reached), len(endings)),
    )
