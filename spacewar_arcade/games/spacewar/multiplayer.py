"""SpaceWar at a hosted table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.sharing import Chosen, Setting, Sharing, Terms, Value, Wording
from spacewar_arcade.games.spacewar.bots.duels import theme_asked_for
from spacewar_arcade.games.spacewar.bots.names import BOT_NAMES
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT, SEATS, make_setup
from spacewar_arcade.games.spacewar.content.stand_ins import with_stand_ins
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import ANY_RACE, SENTRY
from spacewar_arcade.i18n import Text, msg

_LARGEST = 10**15  # of a ship's figures


class _Sharing(Sharing):
    seats = range(2, SEATS + 1)
    observation_type = Observation
    bot_names = BOT_NAMES
    usual_bot = "normal"

    def settings(self, library: Library, options: Chosen) -> list[Setting]:
        themes = load_shelf(library).playable
        theme_id = str(options["theme"] or "")
        if theme_id not in themes:
            theme_id, themes[theme_id] = theme_asked_for(library, theme_id)
        names: dict[Value, Wording] = {own: theme.name for own, theme in themes.items()}
        most = SEATS - FIRST_SENTRY_SEAT if themes[theme_id].sentry else 0
        sentries = min(most, int(options["sentries"] or 0))
        return [
            Setting("theme", msg("Theme"), theme_id, names, shapes_others=True),
            Setting("sentries", msg("Sentry guns"), sentries, {n: str(n) for n in range(most + 1)}),
            Setting("teams", msg("Teams by race"), bool(options["teams"])),
            Setting("pixel_perfect", msg("Pixel-perfect hits"), bool(options["pixel_perfect"])),
        ]

    def picks(self, library: Library, options: Chosen) -> Mapping[str, Wording]:
        theme = theme_asked_for(library, str(options["theme"]))[1]
        names = {choice: theme.races[choice].name for choice in theme.races}
        names |= {choice: group.name for choice, group in theme.groups.items()}
        first = next((c for c in (str(options["race"]), ANY_RACE) if c in names), None)
        return {first: names[first]} | names if first else names

    def setup(self, terms: Terms) -> tuple[Setup, int]:
        options = terms.options
        ships = [Entrant(entry.pick, captain=entry.name or None) for entry in terms.entries]
        sentries = min(int(options["sentries"] or 0), SEATS - len(ships))
        setup = make_setup(
            terms.library,
            str(options["theme"]),
            [*ships, *[Entrant(SENTRY)] * sentries],
            teams=bool(options["teams"]),
            pixel_perfect=bool(options["pixel_perfect"]),
        )
        return setup, sentries

    def is_out(self, seen: Observation, seat: int) -> bool:
        return not seen.ships[seat].alive

    def title(self, setup: Setup) -> Text:
        return setup.theme.name

    def makes_sense(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        theme, ships = seen.theme, seen.ships
        races = {*theme.races, *[SENTRY] * bool(theme.sentry)}
        seen_at = [at for ship in ships for at in (ship.position, ship.last_seen.position) if at]
        killed = (seat for ship in ships for seat in ship.tally.kills)
        return (
            [ship.seat for ship in ships] == list(range(seats))
            and {*seen.fallen, *killed, *(s.identity.side for s in ships)} <= set(range(seats))
            and all(ship.identity.race in races for ship in ships)
            and all(set(race.abilities) <= set(theme.abilities) for race in theme.races.values())
            and all(0 <= ship.identity.rank < len(theme.rules.ranks) for ship in ships)
            and all(0 <= n <= _LARGEST for ship in ships for n in astuple(ship.identity.stats))
            and all(at.at in seen.field.centres and 0 <= at.speed <= _LARGEST for at in seen_at)
            and all(math.isfinite(n) for at in seen_at for n in at.heading)
            and seen.turn >= 1
            and (not is_due or bool(ships[seen.seat].alive and ships[seen.seat].position))
        )

    def received(self, library: Library, seen: Observation) -> Observation:
        return replace(seen, theme=with_stand_ins(library, seen.theme))


SHARING = _Sharing()
