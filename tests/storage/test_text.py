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
    text = "# top\nname: Jürgen Weiß\nship: Möwe\n"
    assert read_text(write("a", text.encode("cp1252")), warnings) == text
    assert [(w.line, w.severity) for w in warnings] == [(2, "warning")]


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"a\0b", "not readable text"), (b"\xff\xfea", "not readable text"), (b"x" * 99, "limit")],
)
def test_refuses_what_is_not_text_or_too_large(write, data, why):
    with pytest.raises(ProblemError, match=why):
        read_text(write("a", data), [], limit=50)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "żubr\nłyżwa\nśnieg\nksiążka\n"),
        ("cp932", "rain;あめ\nsnow;ゆき\nflower;はな\n"),
        ("gbk", "water,喝水\nschool,学校\nfriend,朋友\n"),
        ("cp1252", "word\n" * 100_000 + "Straße\n"),
        ("utf-8", "word\n" * 100_000 + "żółw\n"),
        ("iso8859-5", "#character-encoding ISO-8859-5\n#player1 Ян\n"),
        ("cp1254", '<?xml version="1.0" encoding="windows-1254"?><a>ş</a>'),
        ("iso8859-15", '"Content-Type: text/plain; charset=ISO-8859-15\\n"\n"€"'),
    ],
    ids=lambda value: value[:10],
)
def test_other_encodings_are_guessed_or_declared(write, encoding, text):
    assert read_text(write("a", text.encode(encoding)), []) == text
