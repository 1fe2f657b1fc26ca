"""Translating on the screen, in whatever language the tour is in."""

from collections.abc import Iterator

from spacewar_arcade import i18n
from tests.support.driver import Driver


def press_with_control(driver: Driver, letter: str, shift: bool = False) -> None:
    from arcade import key

    driver.press(letter, modifiers=key.MOD_CTRL | (key.MOD_SHIFT if shift else 0))


def start(driver: Driver, language: str) -> None:
    """Switches the mode on from the launcher, for a language's name or code."""
    driver.click("settings")
    driver.click("translate")
    driver.choose("language", "")
    driver.click("name")
    driver.paste(language)
    driver.press("ENTER")


def translating(driver: Driver) -> Iterator[str]:
    language = i18n.current()
    setting = driver.home.personal.values.language
    driver.window.go_home()
    driver.click("settings")
    driver.click("translate")
    yield "translating-start"
    driver.press("ESCAPE", "ESCAPE")
    start(driver, "de")
    german = i18n.current()

    def stop(name: str) -> Iterator[str]:
        """Shows the mode's own texts in the tour's language."""
        i18n.use(language)
        driver.screen.refresh()
        yield name
        i18n.use(german)
        driver.screen.refresh()

    press_with_control(driver, "T")
    yield from stop("translating-editor")
    press_with_control(driver, "T", shift=True)
    yield from stop("translating-progress")
    driver.click("stop")
    driver.window.change_settings(language=setting)
    i18n.use(language)
