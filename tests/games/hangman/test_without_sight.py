"""A whole game through AT-SPI alone."""

import re
import sys

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs AT-SPI")]

KNOWN_WORDS = ["cat", "frog", "horse", "rabbit"]


def ask(listener, key):
    listener.skip_heard()
    listener.keys(key)
    return listener.hear()


def test_a_game_is_played_to_its_result(folder, tmp_path):
    from tests.support.screen_reader import listening_to, with_fast_animations

    words = tmp_path / "animals.txt"
    words.write_text("\n".join(KNOWN_WORDS))
    with_fast_animations(folder)
    with listening_to(folder, "play", "hangman", "--seed", "1", "--words", str(words)) as listener:
        listener.find("Chalkboard")
        length = ask(listener, "1").count("blank")
        (word,) = [known for known in KNOWN_WORDS if len(known) == length]
        assert re.fullmatch(r"No Z\. \d+ wrong guesses left\.", ask(listener, "z"))
        assert ask(listener, "2").startswith("Z. ")
        listener.find("Z, wrong")
        first, *others = dict.fromkeys(word)
        assert ask(listener, first).startswith(f"Yes, {first.upper()}. {first.upper()}, blank")
        said = [ask(listener, letter) for letter in others]
        score = re.search(rf"That is the word! {word}\. Score: ([\d,]+)\.", said[-1])[1]

        listener.skip_heard()
        listener.press("Next word")
        assert listener.hear().startswith("Round 2. ")
        for letter in "zqxjvwkympdunl":
            if "Out of guesses" in ask(listener, letter):
                break
        listener.press("See your score")
        result = listener.hear()
        assert result.startswith("Game over.")
        assert f"Your score: {score}. 1 word solved." in result
