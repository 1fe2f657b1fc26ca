"""The sign at which this computer's spreadsheet program splits a CSV file into columns.

It follows the region, and not the language: an English Excel in Germany splits at semicolons.
"""

import os
import plistlib
import re
import sys
from pathlib import Path

from spacewar_arcade.content.translation import codes


def list_separator() -> str:
    if sys.platform == "win32":
        return on_windows(_windows_setting("sList"), _windows_setting("sDecimal"))
    if sys.platform == "darwin":
        return on_macos(Path.home() / "Library/Preferences/.GlobalPreferences.plist")
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_NUMERIC", "LANG"))
    code = next(filter(None, settings), "en")  # The first that is set counts.
    return _separator_for(_decimal_sign(codes.tidy(code)))


def _windows_setting(name: str) -> str:
    if sys.platform == "win32":  # mypy knows winreg only under this test.
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return str(winreg.QueryValueEx(key, name)[0])
        except OSError:
            pass
    return ""


def on_windows(separator: str, decimal_sign: str) -> str:
    """Returns the separator set in Windows, which Excel follows unless it is the decimal sign."""
    if len(separator) == 1 and separator not in (decimal_sign, '"'):
        return separator
    return _separator_for(decimal_sign)


def on_macos(preferences: Path) -> str:
    try:
        settings = plistlib.loads(preferences.read_bytes())
    except (OSError, ValueError):
        return ","
    # Symbol 0 is the decimal sign, if the user has chosen one.
    if chosen_sign := settings.get("AppleICUNumberSymbols", {}).get("0"):
        return _separator_for(chosen_sign)
    # American English in Germany is written "en_US@rg=dezzzz".
    code, _at, overrides = settings.get("AppleLocale", "en").partition("@")
    if region := re.search(r"rg=(?P<country>[a-z]{2})", overrides):
        language = code.split("_")[0]
        code = f"{language}_{region['country']}"
    return _separator_for(_decimal_sign(codes.tidy(code)))


def _decimal_sign(code: str) -> str:
    from babel.core import get_global
    from babel.localedata import exists
    from babel.numbers import get_decimal_symbol

    if not exists(code):  # Any language may be paired with any country, and the country decides.
        country = code.rpartition("_")[2]
        # "und" is the undetermined language, so this finds the country's usual one.
        code = get_global("likely_subtags").get(f"und_{country}", "en")
    return get_decimal_symbol(codes.known_locale(code) or "en")


def _separator_for(decimal_sign: str) -> str:
    """Returns the separator that goes with a decimal sign."""
    return ";" if decimal_sign == "," else ","
