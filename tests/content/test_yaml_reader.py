import pytest

from spacewar_arcade.content.yaml.tree import locate
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.storage.problems import ProblemError

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10)
)


@pytest.fixture
def read(write):
    return lambda text: read_yaml(write("a.yaml", text), "a.yaml", [])


def test_values_stay_as_written_and_know_their_lines(read):
    tree = read("name: 007\nlist:\n  - no\n  - !!python/unicode 2026-13-45\nnothing:\n")
    assert tree == {"name": "007", "list": ["no", "2026-13-45"], "nothing": None}
    assert locate(tree, ["list", 1]).line == 4
    assert locate(tree, ["nothing", "deeper"]).line == 5


def test_no_break_spaces_count_as_spaces_in_the_layout_only(read):
    assert read("a:\n\xa0\xa0b:\xa0c\xa0d\n") == {"a": {"b": "c\xa0d"}}


def test_anchors_and_merge_keys_work(read):
    assert read("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n")["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "already given on line 1"),
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\nname: Space: Battles\n", 2, "put quotes"),
        ('a: 1\nb: "open\nc: 2\n', 2, "not valid YAML"),
        ("a: 1\nforgot the colon\nc: 2\n", 2, "not valid YAML"),
        ("a: &a [*a]\n", 1, "refers to nothing"),
        ("a: " + "[" * 100 + "]" * 100, 1, "nested deeper"),
        (LAUGHS, 5, "more values"),
        ("- a list\n", 1, "key: value"),
        ("", 1, "key: value"),
        ("a: 1\n---\nb: 2\n", 3, "only one"),
    ],
)
def test_a_fault_has_its_line(read, text, line, why):
    with pytest.raises(ProblemError, match=why) as raised:
        read(text)
    assert [problem.line for problem in raised.value.problems] == [line]
