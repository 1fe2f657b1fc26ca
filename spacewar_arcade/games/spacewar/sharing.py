"""SpaceWar at a hosted table."""

from collections.abc import Mapping
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.sharing import Chosen, Setting, Sharing, Terms, Value, Wording
from spacewar_arcade.games.spacewar.bots.names import BOT_NAMES
from spacewar_arcade.games.spacewar.duels import theme_asked_for
from spacewar_arcade.games.spacewar.observation import Observation
from spacewar_arcade.games.spacewar.setup import FIRST_SENTRY_SEAT, SEATS, make_setup
from spacewar_arcade.games.spacewar.stand_ins import with_stand_ins
from spacewar_arcade.games.spacewar.state import Entrant, Setup
from spacewar_arcade.games.spacewar.theme import ANY_RACE, SENTRY
from spacewar_arcade.games.spacewar.themes import load_shelf
from spacewar_arcade.i18n import Text, msg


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

    def received(self, library: Library, seen: Observation) -> Observation:
        return replace(seen, theme=with_stand_ins(library, seen.theme))


SHARING = _Sharing()
