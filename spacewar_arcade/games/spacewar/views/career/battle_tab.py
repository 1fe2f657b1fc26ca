"""Battle setup in a career."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.lineup import Occupant, Slot
from spacewar_arcade.games.spacewar.options import BOTS, WING, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
from spacewar_arcade.games.spacewar.views.seats import SeatControls, map_picker, seat_label
from spacewar_arcade.games.spacewar.wording.labels import choice_name, term
from spacewar_arcade.i18n import _, counted, pgettext
from spacewar_arcade.ui.match.setup_screen import option_line
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Row, Scroll, Widget, heading


def battle_tab(context: CareerContext) -> list[Widget]:
    character = context.character
    rules = context.theme.rules

    def change_slots(slots: Sequence[Slot], side: int) -> None:
        context.change(progress.with_slots(rules, character, slots, side))

    seats = SeatControls(
        context.theme,
        character.race,
        side=progress.side_of(character),
        slots=progress.slots_of(rules, character),
        change=change_slots,
        teams=character.has_teams,
    )
    return [_form(context, seats).growing(), _pay_note(context, seats), _buttons(context, seats)]


def _form(context: CareerContext, seats: SeatControls) -> Widget:
    compact = context.screen.is_compact

    def choose_map(map_id: str) -> None:
        context.change(context.character.but(map=map_id))

    return Scroll(
        "slots",
        map_picker(context.screen, context.theme, context.maps, context.map_id, choose_map),
        Row(heading(_("Others in the battle")), seats.own_side().growing()),
        *(_slot(seats, index, compact) for index in range(len(seats.slots))),
        seats.add_button(),
        _option_switches(context),
        seats.one_team_warning(),
        gap=6 if compact else 16,
    )


def _option_switches(context: CareerContext) -> Widget:
    """Shows Instant Action's switches, but keeps what they say in the character."""
    character = context.character
    chosen = BattleOptions(teams=character.has_teams, pixel_perfect=character.pixel_perfect)

    def change(**changes: bool) -> None:
        now = chosen.but(**changes)
        changed = progress.with_teams(character, now.teams)
        context.change(changed.but(pixel_perfect=now.pixel_perfect))

    switches = [
        option_line(chosen, name, offer={}, change=change) for name in ("teams", "pixel_perfect")
    ]
    return Row(*(switch.growing() for switch in switches), align="fill")


def _pay_note(context: CareerContext, seats: SeatControls) -> Widget:
    rules = context.theme.rules
    pay = counted(
        "A win pays {points}, and {each} more for each point of damage that you deal.",
        each=rules.points.damage,
        points=progress.pay_for_a_win(rules, context.character, seats.allies),
    )
    return Label("" if seats.why_not_start else pay, SMALL.strong, "warning")


def _buttons(context: CareerContext, seats: SeatControls) -> Widget:
    """Returns the button that starts a battle, or those for the battle that is under way."""
    if resume := context.flow.continue_button():
        give_up = Button("give-up", _("Give it up"), context.flow.ask_to_give_up, icon="flag")
        return Row(give_up.growing(), resume.growing(), align="fill")
    return Button(
        "start",
        _("Start battle"),
        partial(context.flow.start, context.map_id),
        icon="play",
        primary=True,
        why_not=seats.why_not_start,
    )


def _rank_choice(seats: SeatControls, index: int) -> Widget:
    """Chooses who is in a seat: nobody, a sentry, or a captain of some rank."""
    theme = seats.theme
    slot = seats.fitted(index)
    is_wing = slot.occupant == "wing"
    # Each choice is an occupant and a rank.
    names: dict[tuple[Occupant, int], object] = {("empty", 0): pgettext("seat", "Empty")}
    names |= {("bot", number): rank.name for number, rank in enumerate(theme.rules.ranks)}
    if lineup.may_hold_sentry(theme, index) or slot.occupant == "sentry":
        names["sentry", 0] = choice_name(theme, SENTRY)

    def choose(chosen: tuple[Occupant, int]) -> None:
        occupant, rank = chosen
        if is_wing and occupant == "bot":  # A wingman that changes rank stays a wingman.
            occupant = "wing"
        seats.put(index, replace(slot, occupant=occupant, rank=rank))

    shown: Occupant = "bot" if is_wing else slot.occupant
    choice = Choice(f"seat-{index}", names, (shown, slot.rank), choose)
    return choice.named(seat_label(index, _("Rank")))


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

    pilot = WING if slot.occupant == "wing" else slot.bot
    return Choice(f"seat-{index}-bot", bots, pilot, give_to).named(seat_label(index, _("Flown by")))


def _captioned(name: str, control: Widget) -> Widget:
    column = Column(Label(name, SMALL, "muted"), control, gap=1)
    if control.fixed_width:
        return column.sized(control.fixed_width)
    return column.growing()


def _slot(seats: SeatControls, index: int, compact: bool) -> Widget:
    theme = seats.theme
    rank = _rank_choice(seats, index)
    race_and_side = seats.race_and_side(index)
    if race_and_side:
        race, side = race_and_side
        side_name = "" if seats.fitted(index).occupant == "wing" else _("Side")
        lines = [
            [
                _captioned(term(theme, "rank"), rank),
                _captioned(_("Flown by"), _pilot_choice(seats, index)),
            ],
            [_captioned(term(theme, "race"), race), _captioned(side_name, side)],
        ]
    else:
        lines = [[rank.growing()]]
    choices = Column(*(Row(*line, gap=4, align="top") for line in lines), gap=4)
    face = seats.face(index, 72 if race_and_side and not compact else 36)
    return Row(face, choices.growing(), gap=6)
