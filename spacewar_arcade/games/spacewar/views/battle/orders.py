"""The controls with which an order is made."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.spacewar.labels import action_icon, action_name, explain_action
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Slider,
    Space,
    Tile,
    Widget,
    rows_of,
)


def _tile(
    draft: PendingOrder, edit: Callable[[Callable[[], None]], None], action: str, compact: bool
) -> Widget:
    seen, is_chosen, why_not = draft.seen, action == draft.action, draft.why_not(action)
    marks: list[Widget] = [
        Icon(action_icon(seen.theme, action), "accent" if is_chosen else "muted", 18)
    ]
    if weapon := draft.weapons.get(action):
        use = draft.ship.tally.use(action)
        if (left := arms.shots_left(weapon, use)) is not None:
            marks.append(Label(f"×{number(left)}", SMALL.strong))
        if use.ready_on > seen.turn and left != 0:
            marks += [
                Icon("clock", "text", 13),
                Label(number(use.ready_on - seen.turn), SMALL.strong),
            ]
    name = Label(action_name(seen.theme, action), SMALL.strong, align="centre", lines=3)
    return Tile(
        f"action-{action}",
        partial(edit, partial(draft.choose, action)),
        Row(Space(), *marks, Space(), gap=2).sized(height=18 * max(1, look().font_scale)),
        name,
        selected=is_chosen,
        why_not=why_not,
        tip=explain_action(seen.theme, draft.ship.identity, action),
        pad=3 if compact else 5,
        gap=1,
    ).growing()


def _steps(planning: Planning) -> list[Widget]:
    draft, edit = planning.planner.draft, planning.edit
    no_aim = None if draft.is_aimed else _("This action needs no target.")
    return [
        Button(
            "move",
            pgettext("order step", "Move"),
            partial(edit, draft.move_again),
            icon="check" if draft.destination else "hex",
            selected=draft.step == "move",
            small=True,
        ).growing(),
        Button(
            "aim",
            pgettext("order step", "Aim"),
            partial(edit, draft.aim_again),
            icon="check" if draft.target and draft.is_aimed else "target",
            selected=draft.step == "aim",
            small=True,
            why_not=no_aim or (None if draft.destination else draft.missing),
        ).growing(),
    ]


def _aids(planning: Planning, compact: bool) -> list[Widget]:
    planner = planning.planner
    best = Button(
        "best-aim",
        "" if compact else _("Best aim"),
        planning.next_aim,
        icon="star",
        small=True,
        why_not=planner.why_no_aims,
        tip=_("Steps through the aims that cover most of the enemy’s courses (A)"),
    )
    rehearse = Button(
        "rehearse",
        "" if compact else _("Rehearse"),
        planning.toggle_rehearsal,
        icon="clock",
        small=True,
        selected=planner.is_rehearsing,
        tip=_("Try the turn out against your guess at the others’ orders (T)"),
    )
    return [button.growing(not compact) for button in (best, rehearse)]


def _whose(planning: Planning) -> Widget | None:
    planner, ships = planning.planner, planning.planner.seen.ships
    names: dict[int | None, object] = {None: _("Your order")}
    for ship in (ship for ship in ships if planner.may_guess(ship.seat)):
        names[ship.seat] = _("Guess: {ship}", ship=ship.identity.ship)

    def turn_to(seat: int | None) -> None:
        planning.edit(partial(planner.guess_at, seat))

    if planner.is_rehearsing and len(names) > 1:
        return Choice("whose", names, planner.guessing, turn_to, verbatim=True)
    return None


def order_panel(planning: Planning, confirm: Callable[[], None], compact: bool) -> Widget:
    planner, draft, own = planning.planner, planning.planner.draft, planning.planner.own_draft
    seen, steps, aids = planner.seen, _steps(planning), _aids(planning, compact)
    tiles = [_tile(draft, planning.edit, action, compact) for action in draft.actions]
    grid = rows_of(tiles, 3 if tiles[4:] and look().font_scale <= 1 else 2, gap=4, align="fill")
    rows = [[*steps, *aids]] if compact else [steps, aids]
    note = explain_action(seen.theme, draft.ship.identity, draft.action)
    last = action_name(seen.theme, own.action) if own.action == SELF_DESTRUCT else _("Confirm")
    return Panel(
        _whose(planning),
        Scroll("actions", *grid, gap=4),
        Label(note, SMALL, "muted")
        if seen.turn == 1 and not (compact or planner.is_rehearsing)
        else None,
        *(Row(*row, gap=4, align="fill") for row in rows),
        Slider("moment", round(planner.share * 100), planning.scrub, live=True)
        if planner.is_rehearsing
        else None,
        Button("confirm", last, confirm, icon="play", primary=True, why_not=own.missing),
        pad=6 if compact else GAP,
        gap=4 if compact else 6,
    )
