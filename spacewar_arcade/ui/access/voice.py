"""The system's own voice, for a player who has no screen reader."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_ENGINES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")  # The others are screen readers.
_USUAL_RATE = 0.5  # The library's rates run from 0 to 1.
_RATE_A_PERCENT = 0.0025


class NoVoice(Exception):
    pass


def _first_engine() -> tuple[Any, Any]:
    """Returns the library's context, which must be kept, and an engine. Raises NoVoice."""
    try:
        import prism
    except (ImportError, OSError) as error:
        raise NoVoice from error
    context = prism.Context()
    for name in _ENGINES:
        with suppress(prism.PrismError, ValueError):  # Each system has only some of them.
            return context, context.create(prism.BackendId[name])
    raise NoVoice


def _language_of(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]


def _best_voice(codes: Mapping[int, str], language: str) -> int | None:
    """Prefers the user's own voice, and then one of the country where most speak the language."""
    from babel.core import get_global

    fitting = [index for index, code in codes.items() if _language_of(code) == language]
    if not fitting:
        return None
    if fitting[0] == next(iter(codes)):
        return fitting[0]
    country = get_global("likely_subtags").get(language, "").rpartition("_")[2].lower()
    usual = [index for index in fitting if codes[index] in (language, f"{language}-{country}")]
    return (usual or fitting)[0]


class Voice:
    """Making one raises NoVoice, and so does speaking if the system's voice has gone."""

    def __init__(self) -> None:
        self._context, self._engine = _first_engine()
        self._voice_codes = self._codes()
        self._voices: dict[str, int | None] = {}

    def _codes(self) -> dict[int, str]:
        """Returns each voice's language, such as en-us. The user's own voice is first."""
        import prism

        codes = {}
        with suppress(prism.PrismError):
            indexes = list(range(self._engine.voices_count))
            with suppress(prism.PrismError):
                indexes.insert(0, self._engine.voice)
            for index in indexes:
                codes[index] = self._engine.get_voice_language(index).lower().replace("_", "-")
        return codes

    def _voice_for(self, language: str) -> int | None:
        if language not in self._voices:
            self._voices[language] = _best_voice(self._voice_codes, language)
        return self._voices[language]

    def knows(self, language: str) -> bool:
        return self._voice_for(_language_of(language)) is not None

    def say(self, text: str, language: str, rate: int, interrupts: bool) -> None:
        """`rate` is a percentage of the usual one."""
        import prism

        voice = self._voice_for(_language_of(language))
        with suppress(prism.PrismError):  # Not every engine lets these be chosen.
            self._engine.rate = _USUAL_RATE + (rate - 100) * _RATE_A_PERCENT
            if voice is not None:
                self._engine.voice = voice
        try:
            self._engine.speak(text, interrupts)
        except prism.PrismError as error:
            raise NoVoice from error

    def hush(self) -> None:
        import prism

        with suppress(prism.PrismError):
            self._engine.stop()
