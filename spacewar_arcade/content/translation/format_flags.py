"""Flags the entries whose placeholders msgfmt, Poedit and Weblate can check."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.i18n import PLACEHOLDER, PLACEHOLDER_WITH_FORM

CHECKED = "python-brace-format"
UNCHECKED = "no-python-brace-format"


def _has_only_plain_placeholders(text: str) -> bool:
    rest = PLACEHOLDER.sub("", text)
    return "{" not in rest and "}" not in rest


def _uses_grammar(form: str) -> bool:
    return "{|" in form or any(how for _name, how in PLACEHOLDER_WITH_FORM.findall(form))


def with_format_flag(
    flags: Iterable[str], english: Sequence[str], forms: Iterable[str]
) -> list[str]:
    """Returns an entry's flags, with the right one about its placeholders.

    `english` holds the text and any plural of it, and `forms` holds the translation's.
    """
    others = [flag for flag in flags if flag not in (CHECKED, UNCHECKED)]
    names = PLACEHOLDER.findall(" ".join(english))
    if not names:
        return others
    is_pythons_syntax = all(map(_has_only_plain_placeholders, english)) and "".join(names).isascii()
    # Other tools do not know `{rank:gen}` and `{ship|f=a|b}`, and would refuse them.
    if not is_pythons_syntax or any(map(_uses_grammar, forms)):
        return [*others, UNCHECKED]
    return [*others, CHECKED]
