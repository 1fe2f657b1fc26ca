"""Lets a window test hear what is announced, as if a screen reader were listening."""

from spacewar_arcade.ui.access.outline import outline_of, sentences
from tests.support.driver import Driver


def listen(driver: Driver) -> list[str]:
    """Returns a list that grows by each announcement."""
    heard: list[str] = []

    def announce(*texts: object) -> None:
        if text := sentences([str(text) for text in texts]):
            heard.append(text)

    driver.window.narrator.readers.is_listening = True
    driver.window.narrator.announce = announce
    return heard


def all_names(driver: Driver) -> list[str]:
    """Returns all that a reader can find on the screen, the squares of its boards too."""
    return [item.name for item in outline_of(driver.screen).walk()]


def focused_name(driver: Driver) -> str:
    return outline_of(driver.screen).focused.name
