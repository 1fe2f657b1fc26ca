"""Turns items into the nodes of accesskit, which each system's screen readers understand."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Any

import accesskit
from arcade import Rect

from spacewar_arcade import i18n
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui.items import Item, Role

_ROLES: dict[Role, Any] = {
    "window": accesskit.Role.WINDOW,
    "dialog": accesskit.Role.DIALOG,
    "heading": accesskit.Role.HEADING,
    "text": accesskit.Role.LABEL,
    "button": accesskit.Role.BUTTON,
    "switch": accesskit.Role.CHECK_BOX,
    "choice": accesskit.Role.BUTTON,  # Orca does not tell when a combo box is renamed.
    "slider": accesskit.Role.SLIDER,
    "field": accesskit.Role.TEXT_INPUT,
    "group": accesskit.Role.GROUP,
    "grid": accesskit.Role.GRID,
    "row": accesskit.Role.ROW,
    "square": accesskit.Role.CELL,
}
_WINDOW_ID = 0
_SLIDER_STEP = 10  # percent
_LONGEST_WORD = 255  # accesskit keeps a word's length in one byte.


def _set_states(node: Any, item: Item) -> None:
    if item.is_disabled:
        node.set_disabled()
    if item.is_on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.is_on else accesskit.Toggled.FALSE)
    if item.role == "dialog":
        node.set_modal()
    if item.share is not None:
        node.set_numeric_value(round(100 * item.share))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(100)
        node.set_numeric_value_step(_SLIDER_STEP)


def _add_actions(node: Any, item: Item) -> None:
    if item.focus:
        node.add_action(accesskit.Action.FOCUS)
    if item.is_disabled:
        return
    if item.press:
        node.add_action(accesskit.Action.CLICK)
    if item.step:
        node.add_action(accesskit.Action.INCREMENT)
        node.add_action(accesskit.Action.DECREMENT)
    if item.write or item.share is not None:
        node.add_action(accesskit.Action.SET_VALUE)


def _plain_node(role: Any, text: str) -> Any:
    node = accesskit.Node(role)
    if role == accesskit.Role.LABEL:  # Such a node's name is its value.
        node.set_value(text)
    else:
        node.set_label(text)
    return node


class NodeWriter:
    """A control keeps its node's id from one update to the next, so a reader keeps its place."""

    def __init__(self) -> None:
        self.items: dict[int, Item] = {}  # of the latest update
        self._new_ids = count(_WINDOW_ID + 1)
        self._ids: dict[str, int] = {}
        self._nodes: list[tuple[int, Any]] = []
        self._focus = _WINDOW_ID
        self._scale = 1.0
        self._height = 0.0

    def start_anew(self) -> None:
        """Another screen's “Back” is another button, and must be heard as one."""
        self._ids.clear()

    def _id_of(self, key: str) -> int:
        if key not in self._ids:
            self._ids[key] = next(self._new_ids)
        return self._ids[key]

    def _bounds(self, rect: Rect) -> Any:
        """accesskit counts pixels from the top."""
        edges = (rect.left, self._height - rect.top, rect.right, self._height - rect.bottom)
        return accesskit.Rect(*(edge * self._scale for edge in edges))

    def _add_text_run(self, node: Any, item: Item, key: str) -> None:
        """A reader spells a field, and follows its caret, through this child."""
        run_id = self._id_of(f"{key}/text")
        run = accesskit.Node(accesskit.Role.TEXT_RUN)
        run.set_value(item.value)
        run.set_character_lengths([len(letter.encode(errors="replace")) for letter in item.value])
        words = re.findall(rf"(?s)\S{{1,{_LONGEST_WORD - 1}}}\s?|\s", item.value)
        run.set_word_lengths([len(word) for word in words])
        self._nodes.append((run_id, run))
        node.push_child(run_id)
        if item.selection:
            anchor, caret = (accesskit.TextPosition(run_id, place) for place in item.selection)
            node.set_text_selection(accesskit.TextSelection(anchor, caret))

    def _node_of(self, item: Item, key: str) -> Any:
        name = item.name
        if item.role == "choice":  # Not every system tells a choice's value, or its change.
            name = f"{name}: {item.value}"
        node = _plain_node(_ROLES[item.role], name)
        node.set_bounds(self._bounds(item.rect))
        if item.description:
            node.set_description(item.description)
        if item.role == "choice":
            node.set_role_description(pgettext("spoken", "choice"))
        elif item.role == "field":
            self._add_text_run(node, item, key)
        elif item.role == "slider":
            node.set_value(item.value)
        _set_states(node, item)
        _add_actions(node, item)
        for place, child in enumerate(item.children):
            node.push_child(self._add(child, child.key or f"{key}/#{place}"))
        return node

    def _add(self, item: Item, key: str) -> int:
        node_id = self._id_of(key)
        while node_id in self.items:  # accesskit ends the program over an id that comes twice.
            key += "+"
            node_id = self._id_of(key)
        self.items[node_id] = item
        if item.has_focus:
            self._focus = node_id
        self._nodes.append((node_id, self._node_of(item, key)))
        return node_id

    def update(self, window: Item, said: Sequence[tuple[int, str]], scale: float) -> Any:
        """Returns the whole tree. `said` has the latest announcements, each with its number."""
        self.items = {}
        self._nodes = []
        self._focus = _WINDOW_ID
        self._scale = scale
        self._height = window.rect.height
        root = self._node_of(window, window.key)
        root.set_language(i18n.current().code.replace("_", "-"))
        for number, text in said:
            node = _plain_node(accesskit.Role.LABEL, text)
            node.set_live(accesskit.Live.POLITE)
            node_id = 2**32 + number  # It is new just once, and so is announced just once.
            self._nodes.append((node_id, node))
            root.push_child(node_id)
        update = accesskit.TreeUpdate(self._focus)
        update.tree = accesskit.Tree(_WINDOW_ID)
        for entry in ((_WINDOW_ID, root), *self._nodes):
            update.nodes.append(entry)
        return update
