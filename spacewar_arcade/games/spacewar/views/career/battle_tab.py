"""Battle setup in a career."""

from dataclasses import replace

from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.labels import choice_name
from spacewar_arcade.games.spacewar.lineup import Occupant, Slot
from spacewar_arcade.games.spacewar.options import BOT_NAMES, BattleOptions
from spacewar_arcade.games.spacewar.rules.theme import SENTRY
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.career.desk import Desk
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.match.setup_screen import option_line
from spacewar_arcade.ui.widgets import Button, Centre, Choice, Column, Row, Scroll, Widget


def battle_tab(desk: Desk) -> list[Widget]:
    character = desk.character
    slots = [
        lineup.fitted(slot, desk.theme) for slot in progress.slots_of(desk.theme.rules, character)
    ]
    chosen = BattleOptions(
        teams=character.battle_settings[0], pixel_perfect=character.pixel_perfect
    )

    def change(**changes: bool) -> None:
        now = chosen.but(**changes)
        desk.change(progress.with_teams(character, now.teams).but(pixel_perfect=now.pixel_perfect))

    options = [option_line(chosen, name, {}, change) for name in ("teams", "pixel_perfect")]
    resume = desk.flow.continue_button()
    alone = None if lineup.has_opponent(slots) else _("Add an opponent that is not a sentry.")
    return [
        Scroll(
            "slots",
            Row(
                *(_slot(desk, index, slot).growing() for index, slot in enumerate(slots)),
                align="top",
            ),
            Row(*(option.growing() for option in options), align="fill"),
            pickers.one_team_warning(
                character.battle_settings[0], desk.theme, character.race, slots
            ),
            gap=6 if desk.screen.is_compact else 16,
        ).growing(),
        Row(
            Button(
                "start",
                _("Start battle"),
                desk.flow.start,
                icon="play",
                primary=not resume,
                why_not=alone,
            ).growing(),
            resume and resume.growing(),
            align="fill",
        ),
    ]


def _slot(desk: Desk, index: int, slot: Slot) -> Widget:
    theme, rules = desk.theme, desk.theme.rules

    def change(_index: int, new: Slot) -> None:
        desk.change(progress.with_slot(rules, desk.character, index, new))

    who: dict[tuple[Occupant, int], object] = {("empty", 0): pgettext("seat", "Empty")}
    who |= {("bot", rank): found.name for rank, found in enumerate(rules.ranks)}
    if lineup.may_hold_sentry(theme, index) or slot.occupant == "sentry":
        who["sentry", 0] = choice_name(theme, SENTRY)
    # Translators: the bot that goes with an opponent's rank, such as "Easy bot (by rank)".
    by_rank = _("{bot} (by rank)", bot=BOT_NAMES[rules.ranks[slot.rank].bot])
    bots: dict[str | None, object] = {None: by_rank}
    bots.update(BOT_NAMES.items())
    nobody, size = pickers.no_captain(slot), 56 if desk.screen.is_compact else 128
    return Column(
        Centre(pickers.slot_face(theme, slot, size), size),
        Choice(
            f"seat-{index}",
            who,
            (slot.occupant, slot.rank),
            lambda chosen: change(index, replace(slot, occupant=chosen[0], rank=chosen[1])),
        ),
        pickers.race_choice(theme, slot, index, change),
        Choice(
            f"seat-{index}-bot",
            dict.fromkeys(bots, "–") if nobody else bots,
            slot.bot,
            lambda bot: change(index, replace(slot, bot=bot)),
            why_not=nobody,
        ),
        gap=6,
    )
