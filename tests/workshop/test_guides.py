"""Follows the guides word for word, with nothing but an installed wheel."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.slow


def follow(page, site, folder, desk):
    """Returns what each command printed; for one that opens the window, what that showed."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT)])}
    printed, opened = {}, None
    text = (ROOT / "docs" / page).read_text("utf-8")
    for language, block in re.findall(r"```(sh|diff)\n(.*?)```", text, re.S):
        lines = block.splitlines()
        if language == "diff":
            old, new = ("\n".join(one[1:] for one in lines if one[0] != out) for out in "+-")
            assert opened.read_text("utf-8").count(old) == 1
            opened.write_text(opened.read_text("utf-8").replace(old, new), "utf-8")
            continue
        for line in lines:
            _, *words = (word.replace("YOUR_FOLDER", str(folder)) for word in shlex.split(line))
            command = [sys.executable, Path(__file__).with_name("player.py"), *words]
            done = subprocess.run(command, cwd=desk, env=env, capture_output=True, encoding="utf-8")
            assert (done.returncode, done.stderr) == (0, ""), line
            printed[" ".join(words[:2])] = done.stdout.splitlines()
            opened = Path(done.stdout.splitlines()[0]) if words[0] == "new" else opened
    return printed


def test_modding(installed_wheel, display, folder, tmp_path):
    printed = follow("modding.md", installed_wheel, folder, tmp_path)
    for game, screen, name in [
        ("spacewar", "Battle", "Narwhal"),
        ("words", "WordGameView", "Garden"),
        ("hangman", "HangmanGameView", "Fruit"),
        ("final-hope", "PlayScreen", "Crater"),
        ("battleships", "SeaBattleView", "Harbour"),
    ]:
        *read, shown, source = printed[f"play {game}"]
        assert (screen in shown, name in "\n".join(read)) == (True, True), (game, shown, read)
        assert Path(source).is_relative_to(installed_wheel)
    installed = Path(printed["install star-whales.zip"][0])
    assert "Narwhal" in (installed / "themes/star-whales/theme.yaml").read_text("utf-8")


def test_translating(installed_wheel, display, folder, tmp_path):
    printed = follow("translating.md", installed_wheel, folder, tmp_path)
    assert {"Scegli un gioco.", "Play"} <= set(printed["--language it"])
    assert re.search(r": 1 of \d,\d\d\d translated", printed["merge"][0])
    assert (tmp_path / "language-it.zip").is_file()
