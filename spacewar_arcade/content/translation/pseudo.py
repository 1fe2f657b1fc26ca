"""Makes up two languages, which show what a real translation would break."""

import math
import re
import string
from collections.abc import Set

from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Language, Message

LONG = "pseudo"
RTL = "pseudo_rtl"
CODES = (LONG, RTL)
_LETTERS = {
    LONG: str.maketrans(
        string.ascii_letters, "áƀçđéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ"
    ),
    RTL: str.maketrans(string.ascii_letters, "ابثدةفغهيجكلمنوبقرستؤظوخئز" * 2),
}
_GROWTH = 0.4  # the share by which a text gets longer


class PseudoLanguage(Language):
    """Text that is missing from the template stays plain, and so shows."""

    def __init__(self, code: str, known: Set[Key]) -> None:
        self.code = code
        self.is_rtl = code == RTL
        self._known = known

    def lookup(self, message: Message, count: int, domain: str) -> str:
        english = super().lookup(message, count, domain)
        # The texts of mods and of packages' games are in no template of ours.
        is_foreign = (message.context or "").startswith(("data", "games/"))
        is_known = is_foreign or (message.context, message.id) in self._known
        return pseudo(english, self.code) if is_known else english

    def format(self, value: object) -> str:
        text = super().format(value)
        return text.translate(_LETTERS[self.code]) if hasattr(value, "isoformat") else text

    def join(self, items: list[str]) -> str:
        return super().join(items).translate(_LETTERS[self.code])


def pseudo(english: str, code: str = LONG) -> str:
    """Words grow by doubled letters, so lines break as they would in a longer language."""
    growth = _GROWTH if code == LONG else 0
    grown = []
    letters = 0
    added = 0
    for part in re.findall(r"\{\w+\}|.", english, re.DOTALL):
        if len(part) > 1:  # It is a placeholder.
            grown.append(part)
            continue
        letters += 1
        # A vowel is repeated until the text has grown as much as it should have by now.
        owed = math.ceil(letters * growth) - added if part.lower() in "aeiouy" else 0
        added += owed
        grown.append((part + part.lower() * owed).translate(_LETTERS[code]))
    return "".join(grown) + "·" * (math.ceil(letters * growth) - added)
