"""Marks text for translation and turns it into the player's language.

`_`, `ngettext`, `counted` and `pgettext` translate now. `msg`, `nmsg`, `cmsg` and `pmsg` make a
`Message` that is translated whenever it is shown, for text that outlives a change of language.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, time
from functools import lru_cache

# This matches a placeholder as English writes it, `{rank}`.
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A translation may ask for a name's form, `{rank:gen}`, or choose by it, `{ship|f=a|b}`.
PLACEHOLDER_WITH_FORM = re.compile(r"\{(\w+)(:[^\W\d]\w*|\|[^{}]*)?\}")
# Unicode's isolates keep the direction of the text between them from affecting what is around it.
ISOLATE_START = "\u2068"
ISOLATE_END = "\u2069"
# These are the blocks of Unicode whose scripts are read from the right.
_RTL_LETTER = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


@dataclass(frozen=True)
class Message:
    """English text and the values of its `{placeholders}`. `str()` translates it."""

    id: str
    params: tuple[tuple[str, object], ...] = ()
    plural: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        values = dict(self.params)
        count = values.get("count")
        if not isinstance(count, int):
            count = 1
        template = _language.lookup(self, count, domain="")

        def fill(placeholder: re.Match[str]) -> str:
            name, form = placeholder.groups()
            if name not in values:
                return placeholder.group()
            if form:
                return _language.vary(values[name], form)
            return _language.format(values[name])

        def fill_isolated(placeholder: re.Match[str]) -> str:
            _name, form = placeholder.groups()
            is_choice_of_words = form and form.startswith("|")
            return fill(placeholder) if is_choice_of_words else _isolate(fill(placeholder))

        text = PLACEHOLDER_WITH_FORM.sub(fill, template)
        if values and _has_rtl_letters(text):
            _remember_isolated(text, PLACEHOLDER_WITH_FORM.sub(fill_isolated, template))
        return _language.traced(text, self)


@dataclass(frozen=True)
class Text:
    """Holds text from a data file. `domain` is the folder whose catalogs translate it, if any."""

    source: str
    domain: str = ""

    def __str__(self) -> str:
        latest = _reworded.get(self, self)
        return _language.traced(self._translate(latest.source), latest)

    def _translate(self, source: str) -> str:
        translated = _language.lookup(Message(source, context="data"), count=1, domain=self.domain)
        if translated != source or not _borrowed:
            return translated
        without_region = _language.code.split("_")[0]
        for code in (_language.code, without_region):
            if (code, self) in _borrowed:
                return _borrowed[code, self]
        return translated


# This gives the new wording of each text that was edited while a match held the old one.
_reworded: dict[Text, Text] = {}
# These are translations that a host has sent, by language code and text.
_borrowed: dict[tuple[str, Text], str] = {}
_MOST_BORROWED = 100_000
# This gives each recent bidirectional text with isolates around what was put into it. Only the
# window asks for them, so they never reach a terminal, a file or the network.
_isolated: dict[str, str] = {}
_MOST_ISOLATED = 10_000


def _has_rtl_letters(text: str) -> bool:
    return not text.isascii() and _RTL_LETTER.search(text) is not None


def _isolate(value: str) -> str:
    """Puts isolates around a name. A number gets none, so that 3/5 stays in one piece."""
    if not any(map(str.isalpha, value)):
        return value
    return ISOLATE_START + with_isolates(value) + ISOLATE_END


def _remember_isolated(text: str, isolated: str) -> None:
    if len(_isolated) > _MOST_ISOLATED:
        _isolated.clear()
    # A text that is nothing but one placeholder has no surroundings to keep apart from it.
    if isolated != _isolate(text):
        _isolated[text] = isolated


def with_isolates(text: str) -> str:
    """Returns a translated text as it is to be drawn, with isolates around the names in it."""
    if text in _isolated or not _has_rtl_letters(text):
        return _isolated.get(text, text)
    # Screens set texts and names in lines, and side by side with a dot between them.
    if "\n" in text:
        return "\n".join(map(with_isolates, text.split("\n")))
    if " · " in text:
        return " · ".join(map(_isolate, text.split(" · ")))
    return text


@lru_cache(maxsize=1024, typed=True)
def _decimal(value: float, locale: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value + 0, locale=locale)  # Adding 0 turns -0.0 into 0.0.


class Language:
    """Gives English text. Every other language falls back to it."""

    code = "en"
    locale = "en"
    is_rtl = False
    is_tracing = False  # It is set while the language is being translated on the screen.

    def traced(self, text: str, source: Message | Text) -> str:
        """Sees each text that is translated, and returns it."""
        return text

    def up_to_date(self, text: str) -> str:
        """Returns a text that was translated earlier, as it would be translated now."""
        return text

    def lookup(self, message: Message, count: int, domain: str) -> str:
        return message.plural if message.plural and count != 1 else message.id

    def format(self, value: object) -> str:
        if isinstance(value, date):
            from babel.dates import format_date

            return str(format_date(value, locale=self.locale))
        if isinstance(value, int | float):
            return _decimal(value, self.locale)
        return str(value)

    def vary(self, value: object, how: str) -> str:
        """Gives a value in the form that a translation asks for. English has only one form."""
        return self.format(value)

    def join(self, items: list[str]) -> str:
        from babel.lists import format_list

        return format_list(items, locale=self.locale)


_language = Language()


def borrow(code: str, translations: dict[Text, str]) -> None:
    """Takes a host's translations of its mods, for texts that this computer has none for."""
    if len(_borrowed) > _MOST_BORROWED:
        _borrowed.clear()
    _borrowed.update({(code, text): translation for text, translation in translations.items()})


def reword(changes: dict[Text, Text]) -> None:
    """Shows edited texts in a match that holds the old ones."""
    # A text that is edited a second time must lead from its first wording to its latest.
    for original, edited in _reworded.items():
        _reworded[original] = changes.get(edited, edited)
    _reworded.update(changes)


def forget_match_texts() -> None:
    """Forgets what `reword` and `borrow` were given."""
    _reworded.clear()
    _borrowed.clear()


def use(language: Language) -> None:
    global _language
    _language = language


def current() -> Language:
    return _language


def msg(text: str, /, **params: object) -> Message:
    return Message(text, tuple(params.items()))


def nmsg(singular: str, plural: str, count: int, /, **params: object) -> Message:
    """Makes a message with a singular and a plural. The count fills `{count}`."""
    return Message(singular, (("count", count), *params.items()), plural)


def cmsg(text: str, /, **params: object) -> Message:
    """Makes a message whose first value is a number. Other languages may have plurals for it."""
    first_value = next(iter(params.values()))
    count = round(first_value) if isinstance(first_value, int | float) else 1
    with_count = {"count": count} | params
    return Message(text, tuple(with_count.items()), plural=text)


def pmsg(context: str, text: str, /, **params: object) -> Message:
    """Makes a message with a context, which tells apart two meanings of the same English."""
    return Message(text, tuple(params.items()), context=context)


def _(text: str, /, **params: object) -> str:
    return str(msg(text, **params))


def ngettext(singular: str, plural: str, count: int, /, **params: object) -> str:
    return str(nmsg(singular, plural, count, **params))


def counted(text: str, /, **params: object) -> str:
    """Translates a text whose plural form, in other languages, goes by its first keyword."""
    return str(cmsg(text, **params))


def pgettext(context: str, text: str, /, **params: object) -> str:
    return str(pmsg(context, text, **params))


def number(value: float) -> str:
    return _language.format(value)


def signed(value: float, decimals: int = 0) -> str:
    """Formats a value with its plus or minus sign. One that rounds to zero has a plus."""
    from babel.numbers import format_decimal

    digits = "#,##0." + "0" * decimals if decimals else "#,##0"
    rounded = round(value, decimals) or 0  # This also turns -0.0 into 0.
    return format_decimal(rounded, f"+{digits};-{digits}", locale=_language.locale)


def percent(share: float) -> str:
    from babel.numbers import format_percent

    return format_percent(share, locale=_language.locale)


def clock(moment: time) -> str:
    """Formats a time of day, in hours and minutes."""
    from babel.dates import format_time

    return str(format_time(moment, "short", locale=_language.locale))


def join(items: Iterable[object]) -> str:
    """Joins items as a sentence does: "a, b, and c"."""
    texts = [str(item) for item in items]
    joined = _language.join(texts)
    if _has_rtl_letters(joined):
        _remember_isolated(joined, _language.join([_isolate(text) for text in texts]))
    return joined
