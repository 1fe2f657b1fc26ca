"""The launcher and the widgets, through AT-SPI alone."""

import sys

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs AT-SPI")]


def test_the_widgets_can_be_found_read_and_used(folder):
    from tests.support.screen_reader import listening_to

    with listening_to(folder) as listener:
        buttons = [node.name for node in listener.nodes() if node.role == "button"]
        assert {"Play, SpaceWar", "Play, Hangman", "Settings"} <= set(buttons)
        assert len(buttons) == len(set(buttons))
        listener.keys("Tab")
        listener.until(lambda: listener.focused.name == "Play, Words")

        listener.press("Settings")
        listener.find("Settings", "dialog")
        assert "Play, Words" not in listener.names()
        listener.press(listener.find("Reduced motion", "check box"))
        listener.until(lambda: "checked" in listener.find("Reduced motion").states)
        listener.press("Animation speed: 100%")
        listener.find("Animation speed: 150%")
        listener.press("Close")

        listener.find("Play a friend")
        listener.skip_heard()
        listener.press("Play a friend")
        assert listener.hear() == "Play a friend."
        field = listener.find("Address", "entry")
        listener.focus(field)
        listener.until(lambda: listener.focused.name == "Address")
        listener.type("host8")
        listener.until(lambda: listener.text_in(field) == "host8")
