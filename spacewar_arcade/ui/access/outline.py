"""Gathers the items of whatever takes the input: the uppermost dialog, or else the screen."""

from collections import Counter
from collections.abc import Sequence

from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.items import TEXT_ROLES, Item
from spacewar_arcade.ui.screen import Screen

_LONGEST_INTRODUCTION = 400  # characters


def _make_names_distinct(controls: Sequence[Item]) -> None:
    """Five buttons called “Play” get the names of their games, or failing that numbers."""
    controls = [control for control in controls if control.name]
    counts = Counter(control.name for control in controls)
    for control in controls:
        if counts[control.name] > 1 and control.context not in ("", control.name):
            control.name = _("{name}, {text}", name=control.name, text=control.context)
    counts = Counter(control.name for control in controls)
    numbers = Counter[str]()
    for control in controls:
        if counts[control.name] > 1:
            numbers[control.name] += 1
            control.name = _("{name}, {text}", name=control.name, text=numbers[control.name])


def _without_labels(items: Sequence[Item]) -> list[Item]:
    """Leaves out each text that only names the control after it."""
    kept: list[Item] = []
    for item in items:
        if item.key and kept and kept[-1].role == "text" and kept[-1].name == item.name:
            kept.pop()
        kept.append(item)
    return kept


def _opening_texts(items: Sequence[Item]) -> list[str]:
    texts = []
    length = 0
    for item in items:
        if item.role in TEXT_ROLES and length < _LONGEST_INTRODUCTION:
            texts.append(item.name)
            length += len(item.name)
    return texts


def outline_of(screen: Screen) -> Item:
    screen.build_if_stale()
    area = screen.window.area
    items = _without_labels(screen.top.layer.root.items())
    if not screen.dialogs:
        items += screen.unseen_items()
    _make_names_distinct([item for item in items if item.key])
    if screen.dialogs:
        title, *others = _opening_texts(items) or [screen.caption()]
        description = sentences(others)
        items = [Item("dialog", title, area, "dialog", description=description, children=items)]
    return Item("window", screen.caption(), area, "window", children=items)


def sentences(texts: Sequence[str]) -> str:
    """Joins texts so that a voice pauses between them."""
    ended = [
        f"{text}." if text[-1].isalnum() or text[-1] in ")%" else text for text in texts if text
    ]
    return " ".join(ended)


def introduction(screen: Screen, outline: Item) -> str:
    """Returns what is said when a screen appears."""
    if screen.is_read_out:
        return sentences(_opening_texts(outline.children))
    headings = (item.name for item in outline.walk() if item.role == "heading")
    # A game with no heading tells of itself, and the arcade's name would only hold that up.
    return next(headings, "" if screen.game_id else outline.name)


def state_words(item: Item) -> str:
    if item.role == "switch":
        return pgettext("switch", "On") if item.is_on else pgettext("switch", "Off")
    if item.is_on:
        return pgettext("spoken", "chosen")
    return item.value


def spoken(item: Item) -> str:
    """Returns all that the voice says of an item that has taken the focus."""
    kinds = {
        "choice": pgettext("spoken", "choice"),
        "slider": pgettext("spoken", "slider"),
        "field": pgettext("spoken", "text field"),
    }
    unavailable = pgettext("spoken", "unavailable") if item.is_disabled else ""
    parts = (item.name, state_words(item), kinds.get(item.role, ""), unavailable, item.description)
    return ", ".join(filter(None, parts))


def whole_text(outline: Item) -> str:
    """Returns a screen from top to bottom, but for the squares of its boards."""
    items = [
        item for item in outline.walk() if item.role not in ("window", "dialog", "row", "square")
    ]
    return sentences([", ".join(filter(None, (item.name, state_words(item)))) for item in items])
