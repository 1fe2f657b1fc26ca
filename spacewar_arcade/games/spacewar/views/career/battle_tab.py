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
    theme = context.theme
    rules = context.theme.rules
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
                lambda map_id: context.change(character.but(map=map_id)),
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


def _rank_choice(seats: SeatControls, index: int) -> Widget:
    """Chooses who is in a seat: nobody, a sentry, or a captain of some rank."""
    theme = seats.theme
    slot = seats.fitted(index)
    is_wing = slot.occupant == "wing"
    names: dict[tuple[Occupant, int], object] = {("empty", 0): pgettext("seat", "Empty")}
    names |= {("bot", number): rank.name for number, rank in enumerate(theme.rules.ranks)}
    if lineup.may_hold_sentry(theme, index) or slot.occupant == "sentry":
        names["sentry", 0] = choice_name(theme, SENTRY)

    def choose(chosen: tuple[Occupant, int]) -> None:
        occupant, rank = chosen
        if is_wing and occupant == "bot":  # A wingman that changes rank stays a wingman.
            occupant = "wing"
        seats.put(index, replace(slot, occupant=occupant, rank=rank))

    return Choice(f"seat-{index}", names, ("bot" if is_wing else slot.occupant, slot.rank), choose)


def _pilot_choice(seats: SeatControls, index: int) -> Widget:
    slot = seats.fitted(index)
    usual_bot = BOTS.title(seats.theme.rules.ranks[slot.rank].bot)
    # Translators: the bot that goes with an opponent's rank, such as "Easy bot (by rank)".
    bots: dict[str | None, object] = {None: _("{bot} (by rank)", bot=usual_bot)}
    bots.update((*BOTS.titles.items(), *BattleOptions.followers.items()))

    def give_to(bot: str | None) -> None:
        if bot == WING:
            seats.put(index, replace(slot, occupant="wing", bot=None))
        else:
            seats.put(index, replace(slot, occupant="bot", bot=bot))

    return Choice(f"seat-{index}-bot", bots, WING if slot.occupant == "wing" else slot.bot, give_to)


def _named(name: str, control: Widget) -> Widget:
    column = Column(Label(name, SMALL, "muted"), control, gap=1)
    return column.sized(control.fixed_width).growing(not control.fixed_width)


def _slot(seats: SeatControls, index: int, compact: bool) -> Widget:
    theme = seats.theme
    rank = _rank_choice(seats, index)
    race_and_side = seats.race_and_side(index)
    if race_and_side:
        race, side = race_and_side
        side_name = "" if seats.fitted(index).occupant == "wing" else _("Side")
        lines = [
            [_named(term(theme, "rank"), rank), _named(_("Flown by"), _pilot_choice(seats, index))],
            [_named(term(theme, "race"), race), _named(side_name, side)],
        ]
    else:
        lines = [[rank.growing()]]
    choices = Column(*(Row(*line, gap=4, align="top") for line in lines), gap=4)
    face = seats.face(index, 72 if race_and_side and not compact else 36)
    return Row(face, choices.growing(), gap=6)
