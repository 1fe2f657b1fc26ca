"""Writes the review's figures, so that an estimate never reads as a certainty."""

from babel import Locale
from babel.numbers import format_decimal, format_percent

from spacewar_arcade import i18n
from spacewar_arcade.games.words.review.simulation import LEAST_CHANCE

ABOUT = "≈\N{NARROW NO-BREAK SPACE}"


def _decimal(value: float, pattern: str) -> str:
    rounded = round(value, 1) + 0.0  # Adding zero takes the sign off a negative zero.
    return format_decimal(rounded, pattern, locale=i18n.current().locale)


def tenths(value: float) -> str:
    return _decimal(value, "#,##0.0")


def with_margin(mean: float, margin: float) -> str:
    """Writes a mean with its sign and its uncertainty, as in “+12.3 ±1.9”."""
    signed_mean = _decimal(mean, "+#,##0.0;-#,##0.0")
    return f"{signed_mean} ±{tenths(margin)}"


def endgame_value(value: float, is_proved: bool) -> str:
    written = i18n.number(round(value))
    return written if is_proved else ABOUT + written


def _percent(share: float) -> str:
    locale = i18n.current().locale
    # The language's own pattern says where the sign goes. It only lacks the decimal.
    pattern = Locale.parse(locale).percent_formats[None].pattern.replace("0", "0.0")
    return format_percent(round(share, 3), pattern, locale=locale)


def estimated_chance(chance: float) -> str:
    """Writes a chance that is not proved, which is therefore never 0% or 100%."""
    if chance <= LEAST_CHANCE:
        return "<" + _percent(LEAST_CHANCE)
    if chance >= 1 - LEAST_CHANCE:
        return ">" + _percent(1 - LEAST_CHANCE)
    return _percent(chance)
