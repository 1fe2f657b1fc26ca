"""Battleships at a hosted table."""

from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.sharing import Chosen, Setting, Sharing, Terms, Value, Wording
from spacewar_arcade.games.battleships import words
from spacewar_arcade.games.battleships.fleets import STANDARD, load_fleet, load_shelf
from spacewar_arcade.games.battleships.observation import Observation
from spacewar_arcade.games.battleships.setup import Setup, make_setup, mode_of
from spacewar_arcade.i18n import Text, msg

_BOTS = {bot: name for bot, name in words.RIVAL_NAMES.items() if bot != words.HUMAN_RIVAL}


class _Sharing(Sharing):
    seats = range(2, 3)
    observation_type = Observation
    bot_names = _BOTS
    usual_bot = "normal"

    def settings(self, library: Library, options: Chosen) -> list[Setting]:
        fleet_id = str(options["fleet"] or STANDARD)
        fleets = load_shelf(library).playable | {fleet_id: load_fleet(library, fleet_id)}
        names: dict[Value, Wording] = {own: fleet.name for own, fleet in fleets.items()}
        modes: dict[Value, Wording] = {mode.value: name for mode, name in words.MODE_NAMES.items()}
        return [
            Setting("fleet", msg("Fleet"), fleet_id, names),
            Setting("mode", msg("Mode"), options.get("mode") or mode_of(options).value, modes),
            Setting("close_pack", msg("Close-pack: ships may touch"), bool(options["close_pack"])),
        ]

    def setup(self, terms: Terms) -> tuple[Setup, int]:
        fleet, mode, close = (terms.options[name] for name in ("fleet", "mode", "close_pack"))
        return make_setup(terms.library, str(fleet), mode=str(mode), close_pack=bool(close)), 0

    def title(self, setup: Setup) -> Text:
        return setup.fleet.name

    def received(self, library: Library, seen: Observation) -> Observation:
        """A ship whose picture this computer lacks gets a stock one."""
        ships = tuple(
            ship if library.find(ship.picture or "") else ship.model_copy(update={"picture": None})
            for ship in seen.fleet.ships
        )
        return replace(seen, fleet=seen.fleet.model_copy(update={"ships": ships}))

    def sent_setup(self, setup: Setup) -> Setup:
        """Without the layouts of earlier games."""
        return replace(setup, habits=((), ()))


SHARING = _Sharing()
