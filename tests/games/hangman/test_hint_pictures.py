"""Hints that are pictures: reading them, checking them, and keeping them."""

import io
import json
import sys

import pytest
from PIL import Image

from spacewar_arcade.api import Library
from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.engine.game import MatchRequest
from spacewar_arcade.engine.saves import MatchFormat
from spacewar_arcade.games.hangman.api import BuyHint, load_list
from spacewar_arcade.games.hangman.content.lists.shelf import load_shelf
from spacewar_arcade.games.hangman.options import HangmanOptions
from tests.games.hangman.helpers import HANGMAN, board, match_of, play, shipped
from tests.support.tour.hangman import open_menu

LISTS = "assets/wordlists"


def png(colour="red", size=(8, 8)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


@pytest.fixture
def library(write, home):
    write(f"{LISTS}/pets/my cat.PNG", png())
    write(f"{LISTS}/pets/dog.png", png())
    return Library.of(home.folders)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "cat; It purrs, softly; CAT\ndog; DOG"),
        ("a.txt", "cat;\xa0It purrs, softly;\xa0CAT\ndog;\xa0DOG"),
        ("a.txt", "1. cat - CAT - It purrs, softly\n2. dog (DOG)"),
        ("a.txt", "cat\tIt purrs, softly\tCAT\ndog\t\tDOG"),
        ("a.csv", 'cat,"It purrs, softly",CAT\ndog,,DOG'),
        ("a.csv", "CAT;cat;It purrs, softly\nDOG;dog;"),
        ("a.csv", "Wort;Bild;Hinweis\ncat;CAT;It purrs, softly\ndog;DOG;"),
        ("a.csv", "Picture;Word;Hint\nCAT;cat;It purrs, softly\nDOG;dog;"),
        ("a.csv", "Word;Hint;Picture;Word;Hint;Picture\ncat;It purrs, softly;CAT;dog;;DOG"),
    ],
)
def test_a_picture_may_stand_in_the_hint_or_in_a_column(name, text, library, write):
    write(f"{LISTS}/{name}", text.replace("CAT", "pets/my cat.PNG").replace("DOG", "pets\\dog.png"))
    words = load_list(library, name)
    assert (words.words, words.warnings) == ((("cat", "It purrs, softly"), ("dog", "")), ())
    assert words.pictures == {"cat": f"{LISTS}/pets/my cat.PNG", "dog": f"{LISTS}/pets/dog.png"}
    assert load_shelf(library).broken == {}


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("pets/dgo.png", "there is no file “pets/dgo.png”"),
        ("../../outside.png", "outside the content folders"),
        ("C:\\outside.png", "outside the content folders"),
        ("wide.png", "limit of 4,096 pixels"),
        ("drawing.svg", "not a readable picture"),
        pytest.param(
            "link.png",
            "outside the content folders",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege"),
        ),
    ],
)
def test_check_names_the_line_of_a_faulty_picture_and_the_word_plays(
    picture, why, library, write, run, folder
):
    outside = write("outside.png", png())
    write(f"{LISTS}/wide.png", png(size=(5000, 1)))
    write(f"{LISTS}/drawing.svg", "<svg/>")
    if picture == "link.png":
        (folder / LISTS / picture).symlink_to(outside)
    path = write(f"{LISTS}/a.txt", f"dog; pets/dog.png\ncat; It purrs; {picture}\n")
    output = run("check", folder / "assets")[1]
    assert f"{path}:2" in output
    assert why in output
    assert "Warnings: 1." in output
    words = load_list(library, "a")
    assert (words.words[1], list(words.pictures)) == (("cat", "It purrs"), ["dog"])


@pytest.fixture
def loose(tmp_path):
    (place := tmp_path / "documents").mkdir()
    (place / "cat.png").write_bytes(png("blue"))
    (place / "week.csv").write_text("Word,Picture\ncat,cat.png\n", "utf-8")
    return place / "week.csv"


def test_a_list_that_is_not_installed_takes_no_other_lists_picture(loose, library, write):
    write(f"{LISTS}/cat.png", png("red"))
    words = load_list(library, loose)
    assert (words.pictures, [warning.line for warning in words.warnings]) == ({}, [2])


@pytest.mark.parametrize("command", [("install",), ("new", "wordlist", "week", "--from")])
def test_a_list_brings_its_pictures_along(command, loose, run, home):
    assert run(*command, loose)[0] == 0
    library = Library.of(home.folders)
    assert library.find(load_list(library, "week").pictures["cat"]).read_bytes() == png("blue")


def test_a_picture_is_hidden_until_it_is_bought_and_outlives_its_mod(write, home):
    picture = write(f"mods/pets/{LISTS}/cat.png", png())
    write(f"mods/pets/{LISTS}/pets.txt", "cat; cat.png")
    library = Library.of(home.folders)
    match = match_of(load_list(library, "pets"))
    assert (board(match).has_hint, board(match).picture) == (True, None)
    play(match, BuyHint())
    media = KeptMedia(library, home.folders)
    media.keep(match.setup)
    picture.unlink()
    assert media.library.find(board(match).picture).read_bytes() == png()


def test_a_table_sends_no_picture_and_other_saves_keep_their_shape():
    request = MatchRequest(Library(), HangmanOptions(words="first-words"), is_hosted=True)
    setup = HANGMAN.setup(request)
    assert (setup.pictures, all(word.hint for word in setup.words)) == ({}, True)
    saved = json.loads(MatchFormat(game=HANGMAN).encode(match_of(shipped("animals"))))
    assert "pictures" not in saved["match"]["setup"]


def test_the_editor_copies_pictures_in_and_replaces_none(launch, loose, write, tmp_path):
    other = write(f"{LISTS}/pictures/cat.png", png("red"))
    (dog := tmp_path / "hot_dog.png").write_bytes(png("green"))
    (cat := tmp_path / "Cat.png").write_bytes(png("white"))
    driver = launch(width=800, height=480)
    open_menu(driver, "english")
    driver.click("own")
    driver.send("on_file_drop", 0, 0, [str(loose)])

    def pictures(words):
        find = driver.window.library.find
        return {word: find(name).read_bytes() for word, name in words.pictures.items()}

    assert pictures(driver.screen.read.words) == {"cat": png("blue")}
    driver.send("on_file_drop", 0, 0, [str(dog), str(cat)])
    driver.click("save")
    assert pictures(driver.screen.words) == {"cat": png("white"), "hot dog": png("green")}
    assert (driver.screen.words.warnings, other.read_bytes()) == ((), png("red"))
