"""The settings of network play."""

from pydantic import Field

from spacewar_arcade.net.addresses import EVERYWHERE, HIGHEST_PORT
from spacewar_arcade.net.protocol import PORT, plain_name
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import Settings


class Network(Settings):
    name: str = Field("", description="What others see you as, while your player has no name.")
    bind: str = Field(EVERYWHERE, description="The address that a host listens on; 0.0.0.0 is all.")
    port: int = Field(PORT, ge=0, le=HIGHEST_PORT, description="Its port; 0 is any that is free.")
    last_address: str = Field("", description="The host that was joined last.")
    last_code: str = Field("", description="The code that was used there.")


def network(home: Home) -> Network:
    return home.game_settings("network", Network)


def remember(home: Home, **changes: object) -> None:
    home.change_game_settings("network", Network, **changes)


def name_at_tables(home: Home) -> str:
    """Returns what the others at a table see the player as."""
    return plain_name(home.player.name or network(home).name)
