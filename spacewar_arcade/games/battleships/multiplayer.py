"""Battleships at a hosted table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.sharing import Chosen, Setting, Sharing, Terms, Value, Wording
from spacewar_arcade.games.battleships import labels
from spacewar_arcade.games.battleships.content.fleets import STANDARD, load_fleet, load_shelf
from spacewar_arcade.games.battleships.content.setup import Setup, make_setup, mode_of
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.moves import Event, Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.i18n import Text, msg

_BOTS = {bot: name for bot, name in labels.RIVAL_NAMES.items() if bot != labels.HUMAN_RIVAL}


class _Sharing(Sharing):
    seats = range(2, 3)
    observation_type = Observation
    bot_names = _BOTS
    usual_bot = "normal"

    def settings(self, library: Library, options: Chosen) -> list[Setting]:
        fleet_id = str(options["fleet"] or STANDARD)
        fleets = load_shelf(library).playable | {fleet_id: load_fleet(library, fleet_id)}
        names: dict[Value, Wording] = {own: fleet.name for own, fleet in fleets.items()}
        modes: dict[Value, Wording] = {mode.value: name for mode, name in labels.MODE_NAMES.items()}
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

    def makes_sense(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        if {seats, len(seen.charts), len(seen.layouts), len(seen.assisted)} != {2}:
            return False
        sea = seen.fleet.sea(seen.sea.close_pack)
        ships, squares = range(len(sea.lengths)), set(product(range(sea.rows), range(sea.columns)))
        shots = [event for event in events if isinstance(event, Shot)]
        fleets = (*filter(None, seen.layouts), *seen.enemy_habits, *(c.wrecks for c in seen.charts))
        berths = [pair for fleet in fleets for pair in zip(fleet, sea.lengths, strict=False)]
        return (
            all(chart.sea == sea and len(chart.marks) == sea.size for chart in seen.charts)
            and all(set(c.marks) <= set(Mark) and set(c.shots) <= squares for c in seen.charts)
            and all(len(fleet) == len(ships) for fleet in fleets)
            and all(set(berth.cells(length)) <= squares for berth, length in berths if berth)
            and all(shot.cell in squares and shot.sunk in (None, *ships) for shot in shots)
            and seen.turn in (None, 0, 1)
            and 0 <= seen.shots_left <= sea.size
            and (not is_due or (Mark.OPEN in seen.target.marks and bool(seen.target.afloat)))
        )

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
