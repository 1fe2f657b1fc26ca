"""What the system's voice is given to say, and what a screen is to a reader."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest


class FakeVoice:
    said = None

    def knows(self, language):
        return language in ("en", "de")

    def say(self, text, language, rate, interrupts):
        self.said.append((text, language, rate, interrupts))

    def hush(self):
        self.said.append(("", "", 0, True))


@pytest.fixture
def said(display, monkeypatch):
    monkeypatch.setattr(FakeVoice, "said", [])
    monkeypatch.setattr("spacewar_arcade.ui.access.narrator.Voice", FakeVoice)
    return FakeVoice.said


def latest(driver, said):
    driver.wait(0)
    return said[-1][0]


def test_a_key_at_the_first_screen_switches_speech_on_and_the_focus_is_followed(said, launch):
    driver = launch()
    driver.wait(0)
    assert said == []
    driver.type("s")
    assert "Speech is on" in latest(driver, said)
    assert latest(driver, said).endswith("Play, SpaceWar.")
    driver.press("TAB")
    assert (latest(driver, said), said[-1][3]) == ("Play, Words.", True)
    driver.type("0")
    assert "Hide your fleet" in latest(driver, said)
    count = len(said)
    driver.wait(2)
    assert (len(said), driver.home.display.values.speech) == (count, True)


def test_a_dialog_is_read_once_and_then_only_what_changes(said, launch):
    driver = launch(speech=True, speech_rate=150, language="de")
    driver.click("settings")
    assert "Einstellungen" in latest(driver, said)
    assert said[-1][1:3] == ("de", 150)
    driver.screen.top.layer.focus(driver.controls["volume"])
    driver.wait(0)
    driver.press("RIGHT")
    assert latest(driver, said).replace("\xa0", " ") == "90 %."


def test_with_no_voice_the_game_says_so_once_and_goes_on(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    driver = launch()
    driver.type("s")
    driver.wait(0)
    driver.press("TAB")
    driver.wait(0)
    notices = [str(message) for message in driver.window.notices.seconds_left]
    assert sum("no voice" in notice for notice in notices) == 1
    assert not driver.window.narrator.is_heard


def test_a_word_is_not_said_in_another_languages_voice(said, launch):
    narrator = launch().window.narrator
    narrator.say_in("de", "Igel")
    narrator.say_in("cy", "draenog")
    assert [(text, language) for text, language, _rate, _interrupts in said] == [("Igel", "de")]


def test_while_nobody_listens_no_screen_is_described(launch, monkeypatch):
    driver = launch()
    monkeypatch.setattr("spacewar_arcade.ui.access.outline.outline_of", None)
    driver.click("settings")
    driver.press("TAB", "ESCAPE")
    assert "play-words" in driver.controls


def test_a_secret_field_is_not_read_out(launch):
    from spacewar_arcade.ui.access.outline import outline_of, whole_text
    from spacewar_arcade.ui.dialogs.common import NameDialog

    driver = launch()
    driver.screen.open(NameDialog("Word", "", "Go", print, is_secret=True))
    driver.type("zebra")
    outline = outline_of(driver.screen)
    assert (len(outline.focused.value), "zebra" in whole_text(outline)) == (5, False)


def test_the_users_own_voice_is_kept_and_otherwise_the_usual_accent_is_taken(display):
    from spacewar_arcade.ui.access.voice import _best_voice

    codes = {4: "de-at", 0: "en-029", 1: "en-us", 2: "de-de", 3: "fr-be"}
    assert [_best_voice(codes, language) for language in ("de", "en", "fr", "cy")] == [
        4,
        1,
        3,
        None,
    ]


def test_a_macs_new_window_gets_a_new_adapter_but_its_class_is_patched_once(display, monkeypatch):
    from spacewar_arcade.ui.access import readers

    kit = Mock()
    window = SimpleNamespace(handle=1)
    monkeypatch.setattr(readers, "accesskit", kit)
    monkeypatch.setattr(readers, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(readers.internals, "native_handle", lambda window: window.handle)
    link = readers.ScreenReaders(window)
    link.follow_window()
    window.handle = 2
    link.follow_window()
    made = kit.macos.SubclassingAdapter.for_window.call_args_list
    assert [call.args[0] for call in made] == [1, 2]
    assert kit.macos.add_focus_forwarder_to_window_class.call_count <= 1
