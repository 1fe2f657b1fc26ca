"""The controls with which an order is made."""

from collections.abc import Callable, Collection
from functools import partial

from spacewar_arcade.games.spacewar.labels import action_name, explain_action
from spacewar_arcade.games.spacewar.rules.pending_order import Draft
from spacewar_arcade.games.spacewar.rules.state import Action
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    OneOf,
    Row,
    Scroll,
    Tile,
    Widget,
)

# In the order of the number keys.
ACTION_ICONS = {
    Action.PHASERS: "beam",
    Action.TORPEDO: "torpedo",
    Action.NONE: "shield",
    Action.SELF_DESTRUCT: "burst",
}


def order_controls(
    draft: Draft,
    edit: Callable[[Callable[[], None]], None],
    confirm: Callable[[], None],
    allowed: Collection[Action],
    compact: bool,
) -> list[Widget]:
    """`edit` runs a change to the draft."""
    seen, action = draft.seen, draft.action
    tiles = [
        Tile(
            f"action-{choice}",
            partial(edit, partial(draft.choose, choice)),
            Centre(Icon(icon, "accent" if choice == action else "muted", 18), 18),
            Label(action_name(choice), SMALL.strong, align="centre", lines=2),
            selected=choice == action,
            why_not=None if choice in allowed else _("Not in this lesson."),
            pad=4 if compact else 7,
            gap=1 if compact else 3,
        ).growing()
        for choice, icon in ACTION_ICONS.items()
    ]
    no_aim = None if action.is_aimed else _("This action needs no target.")
    steps = Row(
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
            icon="check" if draft.target and action.is_aimed else "target",
            selected=draft.step == "aim",
            small=True,
            why_not=no_aim or (None if draft.destination else draft.missing),
        ).growing(),
        gap=6,
        align="fill",
    )
    identity = seen.ships[seen.seat].identity
    notes = [Label(explain_action(seen.theme, identity, a), SMALL, "muted") for a in ACTION_ICONS]
    note = OneOf(notes, list(ACTION_ICONS).index(action))
    grid = Column(Row(*tiles[:2], gap=6, align="fill"), Row(*tiles[2:], gap=6, align="fill"), gap=6)
    last = action_name(action) if action == Action.SELF_DESTRUCT else _("Confirm")
    return [
        Scroll("actions", grid, note, gap=6),
        steps,
        Button("confirm", last, confirm, icon="play", primary=True, why_not=draft.missing),
    ]
