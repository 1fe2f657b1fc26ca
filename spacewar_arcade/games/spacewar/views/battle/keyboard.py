"""What keys and a controller's spare buttons do to an order that is being made."""

from collections.abc import Callable
from functools import partial

from arcade import key

from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui.keys import Command

_MOST_ACTIONS = 6
# Each of the keys 1 to 6 chooses the action with this index. So does the number pad.
_NUMBER_KEYS = {key.KEY_1 + index: index for index in range(_MOST_ACTIONS)}
_NUMBER_KEYS |= {key.NUM_1 + index: index for index in range(_MOST_ACTIONS)}


def handle_key(planning: Planning, symbol: int) -> bool:
    if symbol in _NUMBER_KEYS and is_shown(planning.planner.seen, "actions"):
        planning.choose(_NUMBER_KEYS[symbol])
    elif symbol == key.BACKSPACE:
        planning.step_back()
    else:
        return False
    return True


def handle_letter(planning: Planning, letter: str) -> None:
    seen = planning.planner.seen
    if letter == "e":
        planning.next_enemy()
    elif letter == "a" and is_shown(seen, "best-aim"):
        planning.next_aim()
    elif letter == "t" and is_shown(seen, "rehearse"):
        planning.toggle_rehearsal()
    elif letter in tuple("123456"):  # Where digits need Shift, they come only as text.
        handle_key(planning, ord(letter))


def button_commands(planning: Planning, press: Callable[[str], object]) -> dict[str, Command]:
    commands = {"righttrigger": Command(pgettext("key does", "Enemy"), partial(press, "e"))}
    if planning.may_ask_for_aims:
        commands["y"] = Command(pgettext("key does", "Best aim"), partial(press, "a"))
    if is_shown(planning.planner.seen, "actions"):
        commands["lefttrigger"] = Command(pgettext("key does", "Action"), planning.next_action)
    return commands
