"""Reads YAML into a tree with positions. Tags are ignored, so a file can never run code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence, SourcePlace, merge
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import read_text

MAX_BYTES = 500_000
MAX_DEPTH = 30
MAX_VALUES = 50_000  # an alias counts as all that it stands for
_SHORT = 40_000  # letters of a file whose tree is worth its memory
_SPACING = re.compile(r"^[ \xa0-]+|[:,][ \xa0]+", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]+(?P<text>#.{0,40})")
_COMMENT_BELOW = re.compile(r"[ \t]*(?:\n(?P<indent> *))?(?P<comment>#.{0,80})")
_NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml_text(path: Path, warnings: list[Problem]) -> str:
    return with_plain_spaces(read_text(path, warnings, MAX_BYTES))


def with_plain_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces where YAML needs plain ones."""
    return _SPACING.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)


def read_yaml(path: Path, name: str, warnings: list[Problem]) -> Mapping:
    text = read_yaml_text(path, warnings)
    if len(text) < _SHORT:
        return _remembered(text, path, name)
    return parse_yaml(text, path, name)


@lru_cache(maxsize=1024)
def _remembered(text: str, path: Path, name: str) -> Mapping:
    """Parsing is most of what a menu costs, and a tree is always copied to be changed."""
    return parse_yaml(text, path, name)


def parse_yaml(text: str, path: Path, name: str) -> Mapping:
    try:
        return _Builder(text, path, name).document()
    # The parser asserts on a %YAML version it does not know, and overflows on some escapes.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise ProblemError(_syntax_problem(error, text, path)) from error


def _syntax_problem(error: Exception, text: str, path: Path) -> Problem:
    mark = getattr(error, "problem_mark", None)
    # An unclosed quote or key is noticed lines later, so its start is the place to show.
    if "quoted scalar" in str(getattr(error, "context", "")) or "simple key" in str(error):
        mark = getattr(error, "context_mark", mark)
    line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
    lines = text.split("\n")
    written = lines[min(line, len(lines) - 1)]
    detail = str(getattr(error, "problem", None) or error).split("\n")[0]
    if "\t" in written and "\\t" in detail:
        why = msg("YAML does not allow a tab here; use spaces")
    elif "mapping values are not allowed" in detail:
        why = msg("check the indentation, and put quotes around text that has “: ” in it")
    elif re.search(r"[:,[-]\s*>(=|\s*v?\d+\.)", written) or "character '>'" in detail:
        why = msg("put quotes around text that begins with “>”")
    else:
        # Translators: {reason} comes from the YAML parser, in English.
        why = msg("this is not valid YAML: {reason}", reason=detail)
    return Problem(path, line + 1, why)


class _Builder:
    """Builds a tree from the parser's events, within the limits on depth and size."""

    def __init__(self, text: str, path: Path, name: str) -> None:
        self._text = text
        self._stream: Iterator[events.Event] = YAML(typ="safe", pure=True).parse(text)
        self._path = path
        self._name = name
        self._anchors: dict[str, tuple[Node, int]] = {}  # each with its count of values
        self._values = 0
        self._problems: list[Problem] = []

    def document(self) -> Mapping:
        roots = []
        for event in self._stream:
            if isinstance(event, events.NodeEvent):
                root = self._node(event, depth=0)
                if root is not None:
                    roots.append(root)
        if len(roots) > 1:
            raise self._stop(roots[1].place, msg("a file may hold only one YAML document"))
        if not roots or not isinstance(roots[0], Mapping):
            why = msg("the file must be made of “key: value” lines")
            raise self._stop(SourcePlace(self._path, 1, self._name), why)
        if self._problems:
            raise ProblemError(*self._problems)
        return roots[0]

    def _stop(self, place: SourcePlace, why: Message) -> ProblemError:
        return ProblemError(*self._problems, place.problem(why))

    def _place(self, event: events.Event) -> SourcePlace:
        return SourcePlace(self._path, event.start_mark.line + 1, self._name)

    def _node(self, event: events.Event, depth: int) -> Node:
        place = self._place(event)
        values_before = self._values
        anchor = getattr(event, "anchor", None)
        if depth > MAX_DEPTH:
            raise self._stop(place, msg("nested deeper than the limit of {limit}", limit=MAX_DEPTH))
        if isinstance(event, events.AliasEvent):
            if anchor not in self._anchors:
                raise self._stop(place, msg("“*{name}” refers to nothing above it", name=anchor))
            node, size = self._anchors[anchor]
            self._count(size, place)
            return node
        self._count(1, place)
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, events.SequenceStartEvent):
            node = Sequence(place, (self._node(item, depth + 1) for item in self._inside()))
        else:
            node = self._mapping(place, depth + 1)
        if anchor:
            self._anchors[anchor] = (node, self._values - values_before)
        return node

    def _scalar(self, event: events.ScalarEvent, place: SourcePlace) -> Scalar | None:
        if not event.style and event.value in _NULLS:
            return None
        # Escapes can spell halves of a character, which no file or font can take.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if event.tag == "!=":  # In a range of versions it is a sign, and no tag.
            text = f"!= {text}"
        scalar = Scalar.at(text.replace("\0", ""), place)
        scalar.unfolded = self._unfolded(event)
        if event.style == "|":
            scalar.unquoted = scalar
        elif not event.style:
            end = event.end_mark.index
            written = self._text[event.start_mark.index : end]
            scalar.unquoted = written if written.split() == scalar.split() else scalar
            if comment := _COMMENT.match(self._text, end):
                scalar.comment = comment["text"]
            scalar.is_before_comma = self._text.startswith(",", end)
            scalar.cut_off = self._cut_off(event)
        return scalar

    def _unfolded(self, event: events.ScalarEvent) -> str:
        """Returns a value as it was typed, if YAML has folded its lines into one."""
        start = event.start_mark
        end = event.end_mark
        if start.line == end.line or event.style == "|":
            return ""
        written = self._text[start.index : end.index]
        if event.style == ">":
            written = written.partition("\n")[2]
        elif event.style:
            written = " " * (start.column + 1) + written[1:-1]
        else:
            written = " " * start.column + written
        has_escapes = written.split() != event.value.split()
        return "" if has_escapes else written

    def _cut_off(self, event: events.ScalarEvent) -> str:
        """Returns a comment that stands where the value's own lines would have gone on."""
        start = event.start_mark
        if not self._text[start.index - start.column : start.index].isspace():
            return ""  # It shares a line with its key, where comments are usual.
        found = _COMMENT_BELOW.match(self._text, event.end_mark.index)
        if found and (found["indent"] is None or len(found["indent"]) >= start.column):
            return found["comment"]
        return ""

    def _count(self, values: int, place: SourcePlace) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise self._stop(place, msg("more values than the limit of {limit}", limit=MAX_VALUES))

    def _inside(self) -> Iterator[events.Event]:
        """Yields the first event of each item, until the list or the mapping ends."""
        for event in self._stream:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield event

    def _mapping(self, place: SourcePlace, depth: int) -> Mapping:
        mapping = Mapping(place)
        inherited = Mapping(place)
        for event in self._inside():
            key = self._node(event, depth)
            at = self._place(event)
            value = self._node(next(self._stream), depth)
            if not isinstance(key, Scalar):
                self._problems.append(at.problem(msg("a key must be plain text")))
            elif key == "<<" and isinstance(value, Mapping):
                inherited = merge(inherited, value)
            elif key in mapping:
                first = str(mapping.places[key].line)
                why = msg("“{key}” was already given on line {line}", key=str(key), line=first)
                self._problems.append(at.problem(why))
            else:
                mapping.put(str(key), value, at)
        return merge(inherited.without(*mapping), mapping)
