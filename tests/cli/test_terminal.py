"""Nobody's text can steer the terminal."""

import io
import re

import pytest

from spacewar_arcade.storage.terminal import plain_output, progress_bar

NASTY = "x\x1b]0;title\x07\x9b31m\r"
CATALOG = """\
msgid "Print the version."
msgstr "[/bold] [link=x]y :smile: \x07"

msgid "Open one game."
msgstr "[/red]"
"""


def is_plain(text):
    return not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", text)


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("analyze", "a.gcg", f"#player1 a {NASTY[:-1]}[b]\n>a: AEINRST 8D RETAINS +66 66"),
        ("analyze", "a.gcg", f"#description Spacewar Arcade, rules: {NASTY}"),
        ("check", "a.yaml", 'kind: fleet\nname: x\n"k\\e]0;title\\a": 1'),
        ("check", "missing\x1b]0;title\x07.yaml", None),
    ],
)
def test_escape_codes_are_spelt_out(run, write, folder, command, name, text):
    said = "".join(run(command, write(name, text) if text else folder / name)[1:])
    assert (is_plain(said), r"\x1b]0;title\x07" in said) == (True, True)


def test_brackets_in_a_translation_are_text(run, write):
    write("locale/it/LC_MESSAGES/messages.po", CATALOG)
    write("spacewar.ini", "language = it")
    code, out, _ = run("--help")
    assert (code, is_plain(out)) == (0, True)
    assert r"[/bold] [link=x]y :smile: \x07" in out
    assert "[/red]" in run("play", "--help")[1]


def test_a_progress_bar_moves_but_its_label_is_text(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    with plain_output(), progress_bar("[/x]\x07") as show:
        show(1)
    assert (r"[/x]\x07" in terminal.getvalue(), "\x1b[" in terminal.getvalue()) == (True, True)


def test_a_pipe_on_windows_gets_every_letter(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    with monkeypatch.context() as windows:
        windows.setattr("sys.platform", "win32")
        windows.setattr("sys.stdout", pipe)
        with plain_output():
            print("Жук é", end="", flush=True)
    assert pipe.buffer.getvalue() == "Жук é".encode()
