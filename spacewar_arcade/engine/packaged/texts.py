"""Marks a package's texts for translation, apart from ours and from other packages'."""

import sys

from spacewar_arcade.engine.options import Wording
from spacewar_arcade.i18n import Message


def as_message(words: Wording) -> Message:
    """An author may give plain text wherever the engine needs a Message."""
    return words if isinstance(words, Message) else Message(str(words))


def context_of(module: str) -> str:
    """Returns the msgctxt of the texts in that module's package."""
    package = module.partition(".")[0]
    return f"games/{package}"


def own_text(text: str, plural: str | None = None, /, **values: object) -> Message:
    """Makes a text that is translated whenever it is shown. `count` picks among plural forms."""
    # The caller's package is the context, so a game's “Pass” cannot change the word game's.
    caller = sys._getframe(1).f_globals.get("__name__", "")
    return Message(text, tuple(values.items()), plural, context_of(caller))
