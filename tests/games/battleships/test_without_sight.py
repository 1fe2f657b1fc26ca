"""A whole game through AT-SPI alone."""

import re
import sys

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs AT-SPI")]

ENDINGS = ("Victory", "Defeat")


def ask(listener, key):
    listener.skip_heard()
    listener.keys(key)
    return listener.hear()


def type_move(listener, text):
    listener.type("/")
    listener.until(lambda: listener.focused.name == "Move")
    listener.type(text)
    listener.until(lambda: listener.text_in(listener.focused) == text)
    listener.skip_heard()
    listener.press("Play it")
    return listener.hear()


def is_over(listener):
    """Waits for the player's turn or for the result."""
    due = ("Your turn.", "You fire first.")
    listener.until(
        lambda: listener.heard[-1].endswith(due) or listener.heard[-1].startswith(ENDINGS)
    )
    return listener.heard[-1].startswith(ENDINGS)


def next_target(listener):
    """Picks an untried square, beside a hit if there is one."""
    rows = listener.squares(listener.find("Easy bot’s fleet", "table"))
    names = {(r, c): square.name for r, row in enumerate(rows) for c, square in enumerate(row)}

    def promise(at):
        row, column = at
        beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return any(names.get(other, "").endswith("hit") for other in beside), (row + column) % 2

    untried = [at for at, name in names.items() if name.endswith("untried")]
    return names[max(untried, key=promise)].partition(",")[0]


def test_a_game_is_played_to_its_result(folder):
    from tests.support.screen_reader import listening_to, with_fast_animations

    with_fast_animations(folder)
    arguments = "play", "battleships", "--seed", "1", "--fleet", "small"
    with listening_to(folder, *arguments) as listener:
        listener.press("Start battle")
        listener.until(lambda: listener.focused.name == "A0, empty")
        listener.skip_heard()
        listener.press(listener.focused)
        assert listener.hear().endswith("press a direction to lay it.")
        assert re.match(r".+: A0 to A\d\. Next: ", ask(listener, "Right"))
        listener.keys("Down")
        listener.until(lambda: listener.focused.name == "B0, too close to a ship")
        assert re.match(r".+: C0 to C\d\.", type_move(listener, "c0 c1"))
        listener.skip_heard()
        listener.press("Random")
        assert listener.hear().endswith("Every ship is placed. Enter goes to battle.")
        assert "not placed" not in ask(listener, "m")
        listener.press("To battle")

        shots = 0
        while not is_over(listener):
            square = next_target(listener)
            assert re.match(
                rf"You: {square}, (miss|hit|.+ sunk)", type_move(listener, square.lower())
            )
            shots += 1
        assert f"{shots} shots" in listener.heard[-1]
