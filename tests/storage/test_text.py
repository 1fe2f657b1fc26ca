import pytest

from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_text

TEXT = "name: Zoë\nship: Œuvre\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("ë", "e\u0308").encode(),
    ],
)
def test_reads_the_same_however_it_was_saved(write, data):
    warnings = []
    assert read_text(write("a", data), warnings) == TEXT
    assert warnings == []


def test_windows_1252_is_read_with_a_warning_at_its_line(write):
    warnings = []
    assert read_text(write("a", ("# top\n" + TEXT).encode("cp1252")), warnings).endswith(TEXT)
    assert [(w.line, w.severity) for w in warnings] == [(2, "warning")]


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"a\0b", "not readable text"), (b"\xff\xfea", "not readable text"), (b"x" * 99, "limit")],
)
def test_refuses_what_is_not_text_or_too_large(write, data, why):
    with pytest.raises(ProblemError, match=why):
        read_text(write("a", data), [], limit=50)
