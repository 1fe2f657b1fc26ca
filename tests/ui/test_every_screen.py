import importlib
import pkgutil
import re
from functools import cache, partial
from itertools import combinations
from unittest.mock import patch

import pytest
from PIL import Image

import spacewar_arcade
from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.games.words.search import loading
from tests.support.tour import tour

# These are the names of keys, of the tour's players and of its backup file.
NAMES = re.compile(
    r"\bF\d+\b|\b[A-Z]\b|Ada|\bAl\b|Tour|Maximilian( Wolff)?|spacewar-\s?arcade-[-\d\s]+\.zip"
)


def faults(texts, area):
    seen = []
    for text in texts:
        rect, frame = text.rect, text.clip or area
        if not text.verbatim and re.search("[A-Za-z]", NAMES.sub("", text.text)):
            yield "untranslated", text.text
        # What a scrolling area hides can be scrolled to; nothing else can.
        hidden = not text.clip and (rect.bottom < area.bottom - 1 or rect.top > area.top + 1)
        if text.cut or hidden or rect.left < frame.left - 1 or rect.right > frame.right + 1:
            yield "clipped", text.text
        if shown := rect & frame:
            seen.append((text.text, shown))
    for (one, here), (other, there) in combinations(seen, 2):
        if (both := here & there) and min(both.width, both.height) > 1:
            yield "overlapping", one, other


def spills(widget):
    from spacewar_arcade.ui.widgets import Label

    for part in widget.parts:
        if widget.viewport_inside == widget.viewport and part.rect.bottom < widget.rect.bottom - 1:
            yield "spilling", [inner.text for inner in part.walk() if isinstance(inner, Label)]
        yield from spills(part)


def strays(driver):
    """Yields each control that sticks out at a side of the window."""
    area = driver.window.area
    for key, control in driver.controls.items():
        if control.rect.left < area.left - 1 or control.rect.right > area.right + 1:
            yield "outside", key


def nameless(screen):
    """Yields each control that a screen reader could not name."""
    from spacewar_arcade.ui.access.outline import outline_of

    for item in outline_of(screen).walk():
        if item.key and item.role != "row" and not item.name.strip():
            yield "nameless", item.key


@cache
def other_languages():
    return [load_language(Library(), code) for code in ("de", "fr", "es", "pseudo_rtl")]


def texts_undrawn(driver):
    """Returns what `driver.texts` does, much sooner, since no pixel is made."""
    if driver.window.overlay:  # It takes its own turns in a frame.
        return driver.texts()
    screen, canvas = driver.screen, driver.window.drawing
    blank = canvas.textures.made("blank", partial(Image.new, "RGBA", (1, 1)))
    screen.build_if_stale()
    texts = canvas.transcript = []
    with (
        patch.object(canvas.textures, "made", lambda _key, _make: blank),
        patch.object(canvas, "_add_line", lambda *_line: None),
    ):
        canvas.record(screen.paint_still)
        canvas.record(screen.paint_frame)
    canvas.transcript = None
    return texts


def faults_in_translation(driver):
    pseudo = i18n.current()
    for language in other_languages():
        i18n.use(language)
        driver.screen.refresh()
        found = [*faults(texts_undrawn(driver), driver.window.area), *spills(driver.top.layer.root)]
        yield from ((language.code, *fault) for fault in found if fault[0] != "untranslated")
    i18n.use(pseudo)
    driver.screen.refresh()


def leaves(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("spacewar_arcade") and not kind.__subclasses__():
            yield kind
        yield from leaves(kind)


def owner(kind):
    if kind.__name__ == "WaitingScreen":  # only the word game has anything to wait for
        return "words"
    if kind.__name__ == "TypedMoveDialog":  # SpaceWar has no typed moves.
        return "words"
    path = kind.__module__.split(".")
    return path[2].replace("_", "-") if path[1] == "games" else "arcade"


# The first is the smallest window, and the second has the least room for its text.
@pytest.mark.parametrize(("width", "height", "font_size"), [(800, 480, 100), (1280, 800, 200)])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_no_text_is_untranslated_clipped_or_overlapping(launch, game, width, height, font_size):
    driver = launch(language="pseudo", width=width, height=height, font_size=font_size)
    assert driver.window.get_size() == (width, height)
    found, visited = {}, set()
    # Some shared dialogs open only inside a game, and SpaceWar's legs pass them all.
    parts = ["arcade", game] if game == "spacewar" else [game]
    for name in (name for part in parts for name in tour(driver, part)):
        texts = driver.texts()
        assert texts, name
        visited |= {type(driver.screen), type(driver.top)}
        wrong = [*faults(texts, driver.window.area), *spills(driver.top.layer.root)]
        wrong += nameless(driver.screen)
        wrong += strays(driver)
        if wrong := wrong + list(faults_in_translation(driver)):
            found[name] = wrong
    assert found == {}

    from spacewar_arcade.ui.screen import Dialog, Screen

    loading.kernel()  # On Windows, its modules cannot be imported in any other way.
    for module in pkgutil.walk_packages(spacewar_arcade.__path__, "spacewar_arcade."):
        importlib.import_module(module.name)
    missed = {kind for kind in {*leaves(Screen), *leaves(Dialog)} - visited if owner(kind) in parts}
    assert missed == set(), "add these to tests/support/tour/"


def test_the_check_itself_catches_each_fault(launch):
    driver = launch(language="pseudo", width=800, height=480)
    from spacewar_arcade.ui.screen import Screen
    from spacewar_arcade.ui.widgets import Button, Column, Label, Row, Widget

    class Careless(Screen):
        def build(self):
            narrow = Row(Label("1234567890").sized(20))
            mute = Button("mute", "", print, icon="cross")
            wide = Row(Button("wide", "1", print).sized(900))
            return Column(
                mute,
                wide,
                Label("Plain"),
                narrow,
                Widget(Label("1"), Label("2")),
                Label("3\n" * 40),
            )

    driver.window.show(Careless())
    found = {fault[:2] for fault in faults(driver.texts(), driver.window.area)}
    assert found >= {("untranslated", "Plain"), ("overlapping", "1")}
    assert texts_undrawn(driver) == driver.texts()
    assert sum(kind == "clipped" for kind, _ in found) == 2
    assert list(spills(driver.top.layer.root))
    assert list(nameless(driver.screen)) == [("nameless", "mute")]
    assert list(strays(driver)) == [("outside", "wide")]
