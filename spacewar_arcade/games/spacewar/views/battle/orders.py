"""The controls with which an order is made."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.wording.explanations import explain_action
from spacewar_arcade.games.spacewar.wording.labels import action_icon, action_name, ship_name
from spacewar_arcade.games.spacewar.wording.preview_words import plan_name
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Choice,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Slider,
    Space,
    Widget,
    rows_of,
)

# An action's name has this many points where three tiles stand in a row.
_NARROW_NAME = 72
_COMPACT_NARROW_NAME = 66
_MOST_NOTE_LINES = 10  # More would squeeze the controls. The action's tip has the whole text.


class _MomentSlider(Slider):
    """A slider that runs a rehearsed turn. It shows no percentage, which would read as a chance."""

    _NUMBER_WIDTH = 0

    @property
    def _reading(self) -> tuple[float, str]:
        return self.value / 100, ""


def _action_icon(draft: PendingOrder, action: str) -> Widget:
    """Returns an action's icon. A weapon's stands on a plate in the colour of its fire."""
    theme = draft.seen.theme
    icon = action_icon(theme, action)
    weapon = draft.weapons.get(action)
    if weapon is None:
        return Icon(icon, "accent" if action == draft.action else "muted", 18)
    colour = shots.plate_colour(theme, draft.ship.identity.race, weapon)
    alpha = 0.45 if draft.why_not(action) else 1

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, colour, rect.height / 2, alpha=alpha)
        canvas.icon(icon, (rect.x, rect.y), 14, theme.board.ground)

    return Painted(paint).sized(28, 18)


def _action_marks(draft: PendingOrder, action: str) -> list[Widget]:
    """Returns an action's icon, with a weapon's shots left and its turns to reload."""
    seen = draft.seen
    marks = [_action_icon(draft, action)]
    if weapon := draft.weapons.get(action):
        use = draft.ship.tally.use(action)
        left = arms.shots_left(weapon, use)
        if left is not None:
            marks.append(Label(f"×{number(left)}", SMALL.strong))
        if use.ready_on > seen.turn and left != 0:
            marks += [
                Icon("clock", "text", 13),
                Label(number(use.ready_on - seen.turn), SMALL.strong),
            ]
    return marks


def _action_tile(planning: Planning, action: str, compact: bool) -> Widget:
    draft = planning.planner.draft
    seen = draft.seen
    marks = _action_marks(draft, action)
    name = Label(action_name(seen.theme, action), SMALL.strong, align="centre", lines=3)
    return CardButton(
        f"action-{action}",
        partial(planning.edit, partial(draft.choose, action)),
        Row(Space(), *marks, Space(), gap=2).sized(height=18 * max(1, look().font_scale)),
        name,
        selected=action == draft.action,
        why_not=draft.why_not(action),
        tip=explain_action(seen, draft.ship.seat, action),
        pad=3 if compact else 5,
        gap=1,
    ).growing()


def _tile_columns(draft: PendingOrder, actions: list[str], compact: bool) -> int:
    """Returns how many actions stand in a row: three, unless that would split a word."""
    if len(actions) in (1, 2, 4) or look().font_scale > 1:
        return 2
    room = _COMPACT_NARROW_NAME if compact else _NARROW_NAME
    names = (action_name(draft.seen.theme, action) for action in actions)
    is_any_cut = any(look().typeset(name, SMALL.strong, room).cut for name in names)
    return 2 if is_any_cut else 3


def _steps(planning: Planning) -> list[Widget]:
    """Returns the buttons that go back to choosing the destination or the target."""
    draft = planning.planner.draft
    edit = planning.edit
    why_no_aim: object = None
    if not draft.is_aimed:
        why_no_aim = _("This action needs no target.")
    elif not draft.destination:
        why_no_aim = draft.missing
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
            why_not=why_no_aim,
        ).growing(),
    ]


def _aids(planning: Planning, compact: bool) -> list[Widget]:
    """Returns the buttons Best aim and Rehearse, as far as they are offered."""
    planner = planning.planner
    best = Button(
        "best-aim",
        "" if compact else _("Best aim"),
        planning.next_aim,
        icon="star",
        small=True,
        why_not=planning.why_no_aims,
        tip=_("Steps through the aims that cover most of the enemy’s courses (A)"),
    ).named(_("Best aim"))
    rehearse = Button(
        "rehearse",
        "" if compact else _("Rehearse"),
        planning.toggle_rehearsal,
        icon="clock",
        small=True,
        selected=planner.is_rehearsing,
        tip=_("Watch the turn run, with the plans that are shown and your guess at the rest (T)"),
    ).named(_("Rehearse"))
    buttons: list[Widget] = [best] if planning.offers_best_aim else []
    if is_shown(planner.seen, "rehearse"):
        buttons.append(rehearse)
    return buttons if compact else [button.growing() for button in buttons]


def _plan_buttons(planning: Planning) -> list[Widget]:
    """In a rehearsal, each ship with several plans has a button that steps through them."""
    planner = planning.planner
    buttons = [
        Button(
            f"plan-{ship.seat}",
            plan_name(PlanId(ship.seat, planner.rehearsed_plans.get(ship.seat, 0))),
            partial(planning.edit, partial(planner.next_plan, ship.seat), keeps_focus=True),
            small=True,
            tip=_("Try the next plan of {ship}", ship=ship.identity.ship),
        ).growing()
        for ship in planner.seen.ships
        if planner.is_rehearsing and len(ship.plans) > 1
    ]
    return rows_of(buttons, 4, gap=4)


def self_destruct_button(planning: Planning) -> Widget | None:
    """Returns a button that stands apart from the other actions, lest it be picked by mistake."""
    draft = planning.planner.draft
    seen = draft.seen
    is_offered = SELF_DESTRUCT in draft.actions and is_shown(seen, "actions")
    if not is_offered or SELF_DESTRUCT in planning.actions:
        return None
    return Button(
        f"action-{SELF_DESTRUCT}",
        action_name(seen.theme, SELF_DESTRUCT),
        partial(planning.edit, partial(draft.choose, SELF_DESTRUCT)),
        icon=action_icon(seen.theme, SELF_DESTRUCT),
        small=True,
        why_not=draft.why_not(SELF_DESTRUCT),
        tip=explain_action(seen, draft.ship.seat, SELF_DESTRUCT),
    )


def _whose_order_choice(planning: Planning) -> Widget | None:
    planner = planning.planner
    names: dict[int | None, object] = {None: _("Your order")}
    for ship in planner.seen.ships:
        if planner.may_guess(ship.seat):
            names[ship.seat] = _("Guess: {ship}", ship=ship_name(planner.seen, ship.seat))

    def turn_to(seat: int | None) -> None:
        planning.edit(partial(planner.guess_at, seat))

    if planner.is_rehearsing and len(names) > 1:
        return Choice("whose", names, planner.guessing, turn_to, verbatim=True).named(
            _("Whose order")
        )
    return None


def order_panel(planning: Planning, confirm: Callable[[], None], compact: bool) -> Widget:
    planner = planning.planner
    draft = planner.draft
    own_draft = planner.own_draft
    seen = planner.seen
    actions = planning.actions if is_shown(seen, "actions") else []
    tiles = [_action_tile(planning, action, compact) for action in actions]
    tile_rows = rows_of(tiles, _tile_columns(draft, actions, compact), gap=4, align="fill")
    steps = _steps(planning) if is_shown(seen, "steps") else []
    is_one_row = compact or bool(steps and not planning.offers_best_aim)
    aids = _aids(planning, compact=is_one_row)
    button_rows = [[*steps, *aids]] if is_one_row else [steps, aids]
    note = None
    needs_room = compact or planner.is_rehearsing or any(ship.plans for ship in seen.ships)
    if seen.turn == 1 and actions and not needs_room:
        text = explain_action(draft.seen, draft.ship.seat, draft.action)
        note = Label(text, SMALL, "muted", lines=_MOST_NOTE_LINES)
    slider = None
    if planner.is_rehearsing:
        slider = _MomentSlider(
            "moment", round(planner.rehearsed_share * 100), planning.scrub, live=True
        )
        slider.named(_("Moment of the turn"))
    confirm_text = _("Confirm")
    if own_draft.action == SELF_DESTRUCT:
        confirm_text = action_name(seen.theme, SELF_DESTRUCT)
    return Panel(
        _whose_order_choice(planning),
        Scroll("actions", *tile_rows, gap=4) if tiles else None,
        note,
        *(Row(*row, gap=4, align="fill") for row in button_rows if row),
        *_plan_buttons(planning),
        slider,
        Button(
            "confirm", confirm_text, confirm, icon="play", primary=True, why_not=own_draft.missing
        ),
        pad=6 if compact else GAP,
        gap=4 if compact else 6,
    )
