"""What the strip under a battle says."""

from spacewar_arcade.games.spacewar.rules.pending_order import Draft
from spacewar_arcade.games.spacewar.rules.state import Action
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys


def draft_prompt(draft: Draft, with_dots: bool) -> str:
    if draft.step == "move":
        if not draft.extras or draft.chosen == Action.NONE:
            return _("Pick a lit hex to move to.")
        return _("Pick a lit hex to move to. A marked one holds your fire.")
    if draft.step == "aim" and not with_dots:
        return _("Choose a hex to fire at.")
    if draft.step == "aim":
        return _("Pick a hex to fire at. Dots show where enemies can go.")
    if draft.jumps:
        return _("Confirm to jump there.")
    if draft.action != draft.chosen:
        return _("That speed takes holding your fire. Confirm to go.")
    return _("Confirm, or change your order.")


def draft_keys() -> list[tuple[str, str]]:
    return [
        ("1–4", pgettext("key does", "Action")),
        (keys.ARROWS, pgettext("key does", "Point")),
        (keys.enter(), pgettext("key does", "Pick")),
        (keys.escape(), pgettext("key does", "Pause")),
        (keys.backspace(), pgettext("key does", "Undo")),
        ("F1", pgettext("key does", "Help")),
    ]


def watching_keys() -> list[tuple[str, str]]:
    return [
        (keys.space(), pgettext("key does", "Skip")),
        (keys.escape(), pgettext("key does", "Pause")),
    ]


def waiting_keys() -> list[tuple[str, str]]:
    return [
        (keys.escape(), pgettext("key does", "Pause")),
        ("R", pgettext("key does", "Watch again")),
        ("L", pgettext("key does", "Log")),
    ]
