"""Battle setup in a career."""

from dataclasses import replace
from functools import partial

from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.labels import choice_name, term
from spacewar_arcade.games.spacewar.lineup import Occupant
from spacewar_arcade.games.spacewar.options import BOTS, WING, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
from spacewar_arcade.games.spacewar.views.seats import SeatControls, map_picker
from spacewar_arcade.i18n import _, counted, pgettext
from spacewar_arcade.ui.match.setup_screen import option_line
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Row, Scroll, Widget, heading


def battle_tab(context: CareerContext) -> list[Widget]:
    character = context.character
    theme, rules = context.theme, context.theme.rules
    seats = SeatControls(
        theme,
        character.race,
        progress.side_of(character),
        progress.slots_of(rules, character),
        lambda slots, side: context.change(progress.with_slots(rules, character, slots, side)),
        character.battle_settings[0],
    )
    chosen = BattleOptions(
        teams=character.battle_settings[0], pixel_perfect=character.pixel_perfect
    )

    def change(**changes: bool) -> None:
        now = chosen.but(**changes)
        context.change(
            progress.with_teams(character, now.teams).but(pixel_perfect=now.pixel_perfect)
        )

    options = [option_line(chosen, name, {}, change) for name in ("teams", "pixel_perfect")]
    pay = counted(
        "A win pays {points}, and {each} more for each point of damage that you deal.",
        each=rules.points.damage,
        points=progress.pay_for_a_win(rules, character, seats.allies),
    )
    resume = context.flow.continue_button()
    return [
        Scroll(
            "slots",
            map_picker(
                context.screen,
                theme,
                context.maps,
                context.map_id,
                lambda own: context.change(character.but(map=own)),
            ),
            Row(heading(_("Other ships")), seats.own_side().growing()),
            *(_slot(seats, index, context.screen.is_compact) for index in range(len(seats.slots))),
            seats.add_button(),
            Row(*(option.growing() for option in options), align="fill"),
            seats.one_team_warning(),
            gap=6 if context.screen.is_compact else 16,
        ).growing(),
        Label("" if seats.why_not_start else pay, SMALL.strong, "warning"),
        Row(
            Button(
                "start",
                _("Start battle"),
                partial(context.flow.start, context.map_id),
                icon="play",
                primary=not resume,
                why_not=seats.why_not_start,
            ).growing(),
            resume and resume.growing(),
            align="fill",
        ),
    ]


def _slot(seats: SeatControls, index: int, compact: bool) -> Widget:
    theme, rules, slot = seats.theme, seats.theme.rules, seats.fitted(index)
    who: dict[tuple[Occupant, int], object] = {("empty", 0): pgettext("seat", "Empty")}
    who |= {("bot", rank): found.name for rank, found in enumerate(rules.ranks)}
    if lineup.may_hold_sentry(theme, index) or slot.occupant == "sentry":
        who["sentry", 0] = choice_name(theme, SENTRY)
    is_wing = slot.occupant == "wing"
    rank = Choice(
        f"seat-{index}",
        who,
        ("bot" if is_wing else slot.occupant, slot.rank),
        lambda own: seats.put(
            index,
            replace(slot, occupant="wing" if is_wing and own[0] == "bot" else own[0], rank=own[1]),
        ),
    )
    # Translators: the bot that goes with an opponent's rank, such as "Easy bot (by rank)".
    bots: dict[str | None, object] = {
        None: _("{bot} (by rank)", bot=BOTS.title(rules.ranks[slot.rank].bot))
    }
    bots.update((*BOTS.titles.items(), *BattleOptions.followers.items()))

    def give_to(bot: str | None) -> None:
        seats.put(
            index,
            replace(slot, occupant="wing", bot=None)
            if bot == WING
            else replace(slot, occupant="bot", bot=bot),
        )

    pilot = Choice(f"seat-{index}-bot", bots, WING if is_wing else slot.bot, give_to)
    rest = seats.race_and_side(index)

    def named(name: str, control: Widget) -> Widget:
        column = Column(Label(name, SMALL, "muted"), control, gap=1)
        return column.sized(control.fixed_width).growing(not control.fixed_width)

    first = (
        [named(term(theme, "rank"), rank), named(_("Flown by"), pilot)]
        if rest
        else [rank.growing()]
    )
    second = map(named, (term(theme, "race"), "" if is_wing else _("Side")), rest)
    choices = Column(
        Row(*first, gap=4, align="top"), Row(*second, gap=4, align="top") if rest else None, gap=4
    )
    return Row(seats.face(index, 36 if compact or not rest else 72), choices.growing(), gap=6)
