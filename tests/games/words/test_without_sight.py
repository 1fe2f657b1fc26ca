"""A whole game through AT-SPI alone."""

import re
import sys
from itertools import permutations

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs AT-SPI")]

KNOWN_WORDS = "AT AN AS TA TO SO NO ON TAN ANT SAT NOT TON SON OAT"
RULES = """\
[LanWords]
Name=Short
BoardSize=5
Row01=5 1 1 1 5
Row02=1 1 1 1 1
Row03=1 1 3 1 1
Row04=1 1 1 1 1
Row05=5 1 1 1 5
RackSize=4
Alphabet=ANOST
Lexicon=few.txt
Distribution=3 2 3 2 3 0
Value=1 1 1 1 1 0
"""


def ideas(rack, lying):
    """Yields moves worth a try, from the rack and the tiles that were read on the board."""
    known = KNOWN_WORDS.split()
    if not lying:
        pairs = ("".join(pair) for pair in permutations(rack, 2))
        yield from (f"3C {word}" for word in pairs if word in known)
    for column, row, letter in lying:
        for word in (letter + tile for tile in dict.fromkeys(rack)):
            if word in known:
                yield f"{column}{row} {word}"
                yield f"{row}{column} {word}"


def type_move(listener, text):
    """Returns what is said to it. A refused move is left in the dialog."""
    listener.until(lambda: listener.focused.name == "Move")
    field = listener.focused
    listener.keys(*["Backspace"] * len(listener.text_in(field)))
    listener.type(text)
    listener.until(lambda: listener.text_in(field) == text)
    listener.skip_heard()
    listener.press("Play it")
    return listener.hear()


def take_turn(listener):
    """Plays the first idea that is accepted, or passes. Returns whether it played a word."""
    listener.skip_heard()
    listener.type("1")
    rack = listener.hear().rstrip(".").split(", ")
    rows = listener.squares(listener.find("Board", "table"))
    read = [re.fullmatch(r"(\w)(\d), ([A-Z])", square.name) for row in rows for square in row]
    listener.type("/")
    for text in list(ideas(rack, [found.groups() for found in read if found]))[:5]:
        if "point" in type_move(listener, text.lower()):
            return True
    listener.press("Close")
    listener.press(listener.find("Pass", "button"))
    listener.find("Pass this turn?", "dialog")
    listener.skip_heard()
    listener.press(listener.find("Pass", "button"))
    listener.hear()
    return False


def is_over(listener):
    """Waits for the player's turn or for the result."""
    endings = ("Victory", "Defeat", "Draw")
    listener.until(
        lambda: "Your turn" in listener.heard[-1] or listener.heard[-1].startswith(endings)
    )
    return listener.heard[-1].startswith(endings)


def test_a_game_is_played_to_its_result(folder, tmp_path):
    from tests.support.screen_reader import listening_to, with_fast_animations

    (tmp_path / "few.txt").write_text(KNOWN_WORDS.replace(" ", "\n"))
    rules = tmp_path / "short.ini"
    rules.write_text(RULES)
    with_fast_animations(folder)
    with listening_to(folder, "play", "words", "--seed", "1", "--rules", str(rules)) as listener:
        listener.press("Start")
        board = listener.find("Board", "table")
        listener.focus(listener.squares(board)[0][0])
        listener.until(lambda: listener.focused.name == "A1, triple word, empty")
        listener.until(lambda: "enabled" in listener.find("Type a move").states)
        listener.press("Type a move")
        assert type_move(listener, "3c zoo") == "Z is not a letter of this game."
        assert listener.text_in(listener.focused) == "3c zoo"
        listener.press("Close")
        listener.find("Board", "table")

        played = [take_turn(listener)]
        while not is_over(listener):
            played.append(take_turn(listener))
        assert any(played)
        assert re.match(r"(Victory|Defeat|Draw)\..*Player 1\. \d+", listener.heard[-1])
