"""Lets a translation agree with a name that is put into it, and inflect that name.

`how` is what follows the name in a placeholder, such as the `:gen` of `{rank:gen}`.
"""

import re
from collections.abc import Callable

_NOTES = re.compile(r"\s*\{\|(?P<notes>[^{}]*)\}\s*$")

Grammar = dict[str, str]  # a name's tags, and its forms by their tags


def split_notes(translation: str) -> tuple[str, Grammar]:
    """`Fregata{|f|gen=Fregaty}` is a name, its gender and its genitive."""
    found = _NOTES.search(translation)
    if not found:
        return translation, {}
    grammar = {}
    for note in found["notes"].split("|"):
        tag, _equals, form = note.partition("=")
        grammar[tag.strip()] = form.strip()
    return translation[: found.start()], grammar


def with_notes(name: str, grammar: Grammar) -> str:
    notes = "".join(f"|{tag}={form}" if form else f"|{tag}" for tag, form in grammar.items())
    return f"{name}{{{notes}}}" if notes else name


def for_name(name: str, grammar: Grammar, how: str) -> str:
    """`:gen` gives a form. `|f=a|Orion=b|c` gives the first choice that fits, or else the last."""
    if how.startswith(":"):
        return grammar.get(how[1:]) or name
    for choice in how[1:].split("|"):
        tags, has_tags, text = choice.rpartition("=")
        wanted = {tag.strip() for tag in tags.split(",")}
        if not has_tags or name in wanted or wanted & grammar.keys():
            return text
    return ""


def for_number(number: int, plural_rule: Callable[[int], int], how: str) -> str:
    """The choices are the language's plural forms."""
    forms = how[1:].split("|")
    return forms[min(plural_rule(abs(number)), len(forms) - 1)]
