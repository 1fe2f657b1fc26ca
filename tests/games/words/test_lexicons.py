import json
import lzma
import pickle
import shutil
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.lexicons import kept_copies, store
from spacewar_arcade.games.words.content.lexicons.definitions import Definition, define
from spacewar_arcade.games.words.content.lexicons.source import find_source
from spacewar_arcade.games.words.content.lexicons.store import no_list as tiles
from spacewar_arcade.games.words.content.lexicons.word_list import read_words
from spacewar_arcade.games.words.content.variants import load_variant
from spacewar_arcade.games.words.game import word_lists
from spacewar_arcade.games.words.rules.letters import ENGLISH, fold
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, ROOT, Grade
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, ProblemError

SPANISH = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"


def load(name, alphabet=ENGLISH, library=None):
    return store.lexicon_of(
        store.name_of(find_source(library or Library(), str(name)), tiles(alphabet))
    )


def all_words(lexicon, node=ROOT, start=""):
    if lexicon.grades[node] != NO_WORD:
        yield start
    for letter, child in zip(lexicon.alphabet, lexicon.child[node], strict=True):
        if child:
            yield from all_words(lexicon, child, start + letter)


@pytest.fixture
def restart(monkeypatch):
    """Forgets what is in memory, without costing other tests their compiled lexicons."""

    def restart():
        monkeypatch.setattr(store, "_memory", {})
        monkeypatch.setattr(store, "_sources", {})

    restart()
    return restart


def test_the_graph_holds_the_list_and_nothing_else(write):
    rng, alphabet = Random(1), "ZÑAB" + "".join(map(chr, range(0x410, 0x430)))
    words = {
        "".join(rng.choices(alphabet[:3] * 20 + alphabet, k=rng.randint(2, 15)))
        for _ in range(3000)
    }
    assert sorted(all_words(load(write("w.txt", "\n".join(words)), alphabet))) == sorted(words)


def test_accents_outside_the_alphabet_are_folded_away():
    assert fold("añejó Œuf Straße", ENGLISH) == "ANEJO OEUF STRASSE"
    assert (fold("añejó", SPANISH), fold("ßö", "ÖẞS"), fold("iı", "Iİ")) == ("AÑEJO", "ẞÖ", "İI")  # noqa: RUF001


def test_a_list_as_people_write_it(write):
    text = '# mine\n Cat \n\n2. dog\n"émeu",bird\nAA rough lava\nox\t12\nice cream\na\nx-ray\n'
    warnings = []
    words = read_words(write("w.txt", text.encode("utf-16")), ENGLISH, warnings)
    assert sorted(words) == ["AA", "CAT", "DOG", "EMEU", "OX"]
    assert [(w.line, "skipped" in str(w)) for w in warnings] == [(8, True), (10, True)]
    assert sorted(read_words(write("w.txt", '["cat", "dog"]'), ENGLISH, [])) == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("w.txt", b"1\n2\n"), ("w.txt.xz", b"nonsense"), ("w.txt.xz", lzma.compress(b"cat\n")[:-9])],
)
def test_a_list_of_no_use_is_a_problem(write, name, data):
    with pytest.raises(ProblemError):
        load(write(name, data))


def test_it_is_compiled_once_and_again_when_the_cache_is_damaged(write, folder, restart):
    path = write("assets/lexicons/Pets.txt", "cat\ndog")
    library = Library().with_root(folder)
    name = store.name_of(find_source(library, "pets"), tiles(ENGLISH))
    shares = list(store.prepare(name, []))
    assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
    restart()
    assert list(store.prepare(name, [])) == []
    [cached] = (folder / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:200])
    restart()
    assert list(all_words(store.lexicon_of(name))) == ["CAT", "DOG"]
    # A match under way keeps the list that it began with; only a new one sees the edit.
    path.write_text("cat\nemu", "utf-8")
    restart()
    assert ("DOG" in store.lexicon_of(name), "DOG" in load("pets", library=library)) == (
        True,
        False,
    )
    shutil.rmtree(folder / "cache")
    moved = path.rename(folder / "moved.txt")
    restart()
    assert "DOG" in store.lexicon_of(name)
    shutil.rmtree(folder / "saves")
    moved.rename(path)
    restart()
    assert "EMU" in store.lexicon_of(name)
    path.unlink()
    restart()
    with pytest.raises(InputError, match="no word list “Pets”"):
        store.lexicon_of(name)


def test_another_process_finds_a_loose_list_with_no_cache(write, restart):
    write("cache", "a file in the folder's way")
    sent = pickle.dumps(
        store.name_of(find_source(Library(), str(write("w.txt", "cat"))), tiles(ENGLISH))
    )
    restart()
    assert "CAT" in store.lexicon_of(pickle.loads(sent))


def test_a_saved_game_finds_its_loose_list_when_the_cache_is_gone(write, restart):
    name = store.name_of(find_source(Library(), str(write("away/w.txt", "cat"))), tiles(ENGLISH))
    saved = to_json(store.LexiconName, name)
    restart()
    assert "CAT" in store.lexicon_of(from_json(store.LexiconName, saved))


def test_no_form_of_a_filtered_word_slips_through():
    english, packed = load("english"), BUILT_IN / "assets/lexicons/english/definitions.txt.xz"
    forms = [
        line.split("\t")[:2]
        for line in lzma.decompress(packed.read_bytes()).decode().upper().splitlines()
    ]
    slipped = {w for w, root in forms if english.grade(root) == Grade.FILTERED > english.grade(w)}
    innocent = (
        "CHINKING COCKED COCKING CRIPPLING DYKED DYKING FAGOTED FAGOTING PRICKED RETARDING SPICER "
        "SPICKER SPICKEST SMUTTED SMUTTING"
    )
    assert slipped == set(innocent.split())


def test_the_bundled_lexicons():
    english = load("english")
    assert [word in english for word in ("AA", "ED", "QI", "CS", "KS", "A")] == [True] * 3 + [
        False
    ] * 3
    assert [english.grade(word) for word in ("HOUSE", "WALRUS", "KATHODE")] == [1, 2, 3]
    assert [english.grade(word) for word in ("SHIT", "BULLSHITTING", "SPICS", "DARKY")] == [
        Grade.FILTERED
    ] * 4
    innocent = "CLASS ASSESS SALTWATER SWANKY MISHIT COCKPIT SPICE NIGGLE ABBOT INJUNCTION BITE"
    assert [word for word in innocent.split() if english.grade(word) > Grade.RARE] == []
    french = load("french")
    assert [french.grade(w) for w in ("ETE", "GARCON", "DECONNECTER", "PUTAIN", "KG")] == [
        1,
        2,
        3,
        4,
        NO_WORD,
    ]
    spanish = load("spanish", SPANISH)
    assert [spanish.grade(word) for word in ("AÑO", "NIÑO", "NINO", "COÑO")] == [1, 1, NO_WORD, 4]


def test_the_filter_covers_a_users_own_list(write):
    own = load(write("w.txt", "cat\nshit\nputain\nunfuckable"))
    assert [own.grade(word) for word in ("CAT", "SHIT", "PUTAIN", "UNFUCKABLE")] == [1, 4, 4, 4]


def test_definitions():
    assert define(Library(), replace(tiles(ENGLISH), id="english"), "ZA").meaning == "pizza"
    assert "sex" not in define(Library(), replace(tiles(ENGLISH), id="english"), "SCREWS").meaning
    assert "lava" in define(Library(), replace(tiles(ENGLISH), id="english"), "AA").meaning
    assert define(Library(), replace(tiles(ENGLISH), id="english"), "WAS") == Definition(
        "BE", "have the quality of being"
    )
    assert (
        define(Library(), replace(tiles(ENGLISH), id="english"), "ZZZZ"),
        define(Library(), replace(tiles(ENGLISH), id="french"), "CHAT"),
    ) == (
        None,
        None,
    )


def test_a_loose_list_is_checked_as_a_lexicon_when_told(write, run):
    code, out, errors = run("show", write("w.txt", "niño\ncat\nice cream"), "--kind", "lexicon")
    assert (code, json.loads(out)["first"]) == (0, ["CAT", "NIÑO"])
    assert "w.txt:3: warning" in errors


@pytest.mark.parametrize(
    ("text", "words", "warns"),
    [
        ("ant, bee, cat\ndog, eel\n", "ANT BEE CAT DOG EEL", False),
        ("ant;bee;cat;\ndog\neel;fox", "ANT BEE CAT DOG EEL FOX", False),
        ("ant\tbee\ncat\tdog\n", "ANT CAT", True),
        ("ant, a small insect\nbee, 12\ncat, pet", "ANT BEE CAT", False),
    ],
)
def test_words_in_rows_are_all_read_or_warned_of(write, text, words, warns):
    warnings = []
    found = read_words(write("w.txt", text), ENGLISH, warnings)
    assert (" ".join(sorted(found)), bool(warnings)) == (words, warns)


def test_old_copies_of_lists_go_unless_a_save_names_them(home, write, monkeypatch):
    monkeypatch.setattr(kept_copies, "_SPARE", 1)
    write("saves/words.json", "a" * 32)
    for digest in "abc":
        kept_copies.keep_copy(home.folders, digest * 32, b"")
    left = {path.stem for path in (home.folders.saves / "word-lists").iterdir()}
    assert left == {"a" * 32, "c" * 32}


def test_the_newer_words_are_in_and_their_symbols_are_not():
    english = load("english")
    assert [word for word in ("OK", "EMOJI", "SELFIE", "EW") if word not in english] == []
    assert [word for word in ("SSH", "KW", "VERSA") if word in english] == []
    french = load("french")
    grades = [french.grade(word) for word in ("WU", "BLOGUERONS", "SEXTOY", "FTP")]
    assert grades == [Grade.EVERYDAY, Grade.RARE, Grade.FILTERED, NO_WORD]


def test_a_list_is_offered_with_its_source_and_year(tmp_path):
    titles = word_lists(Library(), load_variant(Library(), "french").rules, "away/english.txt")
    assert {name: str(title) for name, title in titles.items()} == {
        "": "The rules’ own: French (Letterpress 2015, Grammalecte 2023)",
        "english": "English (Letterpress 2015, SCOWL 2020)",
        "french": "French (Letterpress 2015, Grammalecte 2023)",
        "spanish": "Spanish (Letterpress 2013)",
        "away/english.txt": "English",
    }
    (tmp_path / "assets/lexicons/english").mkdir(parents=True)
    (tmp_path / "assets/lexicons/english/words.txt").write_text("cat")
    assert word_lists(Library((BUILT_IN, tmp_path)), None, "")["english"] == "English"
