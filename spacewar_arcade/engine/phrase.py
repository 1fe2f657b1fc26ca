"""A text that is stored or sent untranslated, so that each reader gets their own language."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt

from spacewar_arcade.engine.options import Wording
from spacewar_arcade.i18n import Message, Text

PhraseText = Annotated[str, Field(max_length=2000)]


@dataclass(frozen=True)
class Phrase:
    """A text as plain data.

    With an `id` it is one of the program's, and with a `domain` it comes from a data file.
    With neither it is plain, and is not translated.
    """

    text: PhraseText = ""
    domain: PhraseText | None = None
    id: PhraseText | None = None
    plural: PhraseText | None = None
    context: PhraseText | None = None
    params: "dict[PhraseText, StrictInt | Phrase] | None" = None

    @classmethod
    def of(cls, value: object) -> "Phrase":
        if isinstance(value, Text):
            return cls(value.source, value.domain)
        if not isinstance(value, Message):
            return cls(str(value))
        params: dict[str, int | Phrase] = {}
        for name, param in value.params:
            # A number stays one, since it picks the plural form. A bool is no such number.
            params[name] = param if type(param) is int else cls.of(param)
        return cls(id=value.id, plural=value.plural, context=value.context, params=params)

    @property
    def wording(self) -> Wording:
        if self.id is None:
            if self.domain is None:
                return self.text
            return Text(self.text, self.domain)
        params = tuple(
            (name, value.wording if isinstance(value, Phrase) else value)
            for name, value in (self.params or {}).items()
        )
        return Message(self.id, params, self.plural, self.context)
