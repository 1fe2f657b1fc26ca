"""The controls with which an order is made."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.spacewar.labels import action_icon, action_name, explain_action
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.pending_order import Draft
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Row,
    Scroll,
    Space,
    Tile,
    Widget,
    rows_of,
)


def _tile(
    draft: Draft, edit: Callable[[Callable[[], None]], None], action: str, compact: bool
) -> Widget:
    seen, is_chosen, why_not = draft.seen, action == draft.action, draft.seen.why_not(action)
    assert seen.me
    marks: list[Widget] = [
        Icon(action_icon(seen.theme, action), "accent" if is_chosen else "muted", 18)
    ]
    if weapon := seen.weapons().get(action):
        use = seen.me.tally.use(action)
        if (left := arms.shots_left(weapon, use)) is not None:
            marks.append(Label(f"×{number(left)}", SMALL.strong))
        if use.ready_on > seen.turn and left != 0:
            marks += [
                Icon("clock", "text", 13),
                Label(number(use.ready_on - seen.turn), SMALL.strong),
            ]
    return Tile(
        f"action-{action}",
        partial(edit, partial(draft.choose, action)),
        Row(Space(), *marks, Space(), gap=2).sized(height=18 * max(1, look().font_scale)),
        Label(action_name(seen.theme, action), SMALL.strong, align="centre", lines=3),
        selected=is_chosen,
        why_not=why_not,
        tip=explain_action(seen.theme, seen.me.identity, action) if compact else None,
        pad=4 if compact else 7,
        gap=1 if compact else 3,
    ).growing()


def order_controls(
    draft: Draft,
    edit: Callable[[Callable[[], None]], None],
    confirm: Callable[[], None],
    compact: bool,
) -> list[Widget]:
    """`edit` runs a change to the draft."""
    seen, action = draft.seen, draft.action
    tiles = [_tile(draft, edit, own, compact) for own in draft.actions]
    no_aim = None if draft.is_aimed else _("This action needs no target.")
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
            icon="check" if draft.target and draft.is_aimed else "target",
            selected=draft.step == "aim",
            small=True,
            why_not=no_aim or (None if draft.destination else draft.missing),
        ).growing(),
        gap=6,
        align="fill",
    )
    assert seen.me
    note = Label(explain_action(seen.theme, seen.me.identity, action), SMALL, "muted")
    grid = Column(*rows_of(tiles, 2, gap=6, align="fill"), gap=6)
    last = action_name(seen.theme, action) if action == SELF_DESTRUCT else _("Confirm")
    return [
        Scroll("actions", grid),
        steps,
        Button("confirm", last, confirm, icon="play", primary=True, why_not=draft.missing),
        *([] if compact else [note]),
    ]
