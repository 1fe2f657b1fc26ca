import os

import pytest

from spacewar_arcade.content.translation import catalog_cache
from spacewar_arcade.content.translation.languages import use_setting
from spacewar_arcade.i18n import _, ngettext, pgettext

POLISH = "locale/pl/LC_MESSAGES/messages.po"
CATALOG = r"""msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"

msgid "Play"
msgstr "Graj"

msgctxt "data"
msgid "Submarine"
msgstr "Łódź{|f}"

msgid "{ship} sunk!"
msgstr "{ship} {ship|f=zatopiona|zatopiony}!"

msgid "{count} word"
msgid_plural "{count} words"
msgstr[0] "słowo"
msgstr[1] "{count} słowa"
msgstr[2] "{count} słów"
"""
SHOWN = ["Graj", "3 słowa", "7 słów", "Łódź zatopiona!"]


@pytest.fixture
def start(home, library, write):
    write(POLISH, CATALOG)
    home.change(language="pl")

    def start():
        use_setting(library, home)
        counts = [ngettext("{count} word", "{count} words", count) for count in (3, 7)]
        return [_("Play"), *counts, _("{ship} sunk!", ship=pgettext("data", "Submarine"))]

    return start


def test_a_second_start_parses_nothing(start, monkeypatch):
    assert start() == SHOWN
    monkeypatch.delattr(catalog_cache, "parse_catalog")
    assert start() == SHOWN


def test_an_edit_shows_though_size_and_time_are_the_same(start, folder, write):
    start()
    before = (folder / POLISH).stat()
    path = write(POLISH, CATALOG.replace("Graj", "Gram"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert start()[0] == "Gram"


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-20], lambda data: b"", lambda data: data.replace(b"Graj", b"Gram")],
)
def test_a_damaged_copy_is_made_again(start, home, damage):
    start()
    (copy,) = home.folders.cache.glob("catalogs/*")
    sound = copy.read_bytes()
    copy.write_bytes(damage(sound))
    assert (start(), copy.read_bytes()) == (SHOWN, sound)


def test_a_cache_that_cannot_be_written_does_no_harm(start, write):
    write("cache", "a file in the folder's place")
    assert start() == SHOWN


def test_a_fault_is_told_at_every_start(start, write, library):
    write(POLISH, CATALOG.replace("Graj", "Graj {x}"))
    start()
    start()
    assert [problem.line for problem in library.warnings] == [4, 4]
