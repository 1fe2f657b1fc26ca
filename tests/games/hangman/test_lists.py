# ruff: noqa: RUF001
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacewar_arcade.api import ProblemError
from spacewar_arcade.games.hangman.content.lists.shelf import (
    load_again,
    load_list,
    load_shelf,
    usual_list,
)
from tests.games.hangman.helpers import board, match_of, read, solve

PETS = [("cat", "It purrs"), ("guinea pig", "Small, furry"), ("dog", "")]
BODY = 'cat,It purrs\nguinea pig,"Small, furry"\ndog,\n'
NEW = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml version="2.0"><information><title>Pets</title></information>
<identifiers><identifier id="0"><locale>en_GB</locale></identifier></identifiers><entries>
<entry id="0"><translation id="0"><text>cat</text><comment>It purrs</comment></translation></entry>
<entry id="1"><translation id="0"><text>guinea pig</text></translation>
<translation id="1"><text>Small, furry</text></translation></entry>
<entry id="2"><translation id="0"><text>dog</text></translation></entry>
</entries></kvtml>"""
OLD = """<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml title="Pets">
<e><o l="en">cat</o><t>It purrs</t></e><e><o>guinea pig</o><t>Small, furry</t></e>
<e><o>dog</o><t></t></e></kvtml>"""
FORMS = [
    ("a.txt", "cat\tIt purrs\nguinea pig\t\tSmall, furry\ndog"),
    ("a.txt", "cat; It purrs\nguinea pig, Small, furry\ndog;"),
    ("a.txt", "# pets\r\n\r\n1. cat - It purrs\r\n// x\r\n2) guinea pig;Small, furry\r\n3 dog # y"),
    ("a.txt", "1\tcat\tIt purrs\n2\tguinea pig\tSmall, furry\n3\tdog"),
    ("a.txt", "• cat (It purrs)\n-  guinea\xa0pig ; Small, furry\n* d\u00adog"),
    ("a.txt", ("Word\tHint\n" + "cat\tIt purrs\nguinea pig\tSmall, furry\ndog").encode("utf-16")),
    ("a.txt", "Level,Word,Hint\n" + "".join(f"A,{row}\n" for row in BODY.splitlines())),
    ("a.txt", BODY),
    ("a.txt", "\uf0b7\tcat\tIt purrs\no\tguinea pig (Small, furry)\n● dog"),
    ("a.txt", "A) cat; It purrs\nb)\tguinea pig; Small, furry\n(c) dog"),
    ("a.txt", "a. cat; It purrs\nb. guinea pig; Small, furry\n-----\nc. dog"),
    ("a.txt", "1: cat: It purrs\n2: guinea pig : Small, furry\n3: dog"),
    ("a.txt", "cat|It purrs\nguinea pig | Small, furry\ndog"),
    ("a.txt", "cat=It purrs\nguinea pig=Small, furry\ndog"),
    ("a.txt", "cat          It purrs\nguinea pig   Small, furry\ndog"),
    ("a.txt", "cat; It purrs\u2028guinea pig; Small, furry\vdog"),
    ("a.csv", "Inglés,Español\n" + BODY),
    ("a.csv", "Słowo,Podpowiedź\n" + BODY),
    ("a.csv", "Frage;Antwort\nIt purrs;cat\nSmall, furry;guinea pig\n;dog"),
    ("a.csv", BODY),
    ("a.CSV", "\ufeffWord,Hint\n" + BODY),
    ("a.csv", "Pets,\n,\nWORD,Clue (optional)\n" + BODY),
    ("a.csv", "sep=;\nWort;Hinweis\ncat;It purrs\nguinea pig;Small, furry\ndog;\n;\n"),
    ("a.csv", '#,Hint,Word,Level\n1,It purrs,cat,A\n2,"Small,\nfurry",guinea pig,B\n3,,dog,C'),
    ("a.csv", ',1,cat,It purrs,\n,2,guinea pig,"Small, furry",\n,3,dog,,'),
    ("a.csv", "cat,It purrs\nguinea pig,Small, furry\ndog,"),
    ("a.tsv", "Term\tDefinition\ncat\tIt purrs\nguinea pig\tSmall, furry\ndog\t"),
    ("a.kvtml", NEW),
    ("a.kvtml", NEW.replace("UTF-8", "UTF-16").encode("utf-16")),
    ("a.kvtml", OLD),
]


def texts(words):
    return [word.text for word in words.words]


def warned(words):
    return [(problem.line, str(problem.message)) for problem in words.warnings]


@pytest.mark.parametrize(("name", "content"), FORMS, ids=range(len(FORMS)))
def test_every_form_of_a_list_reads_the_same(name, content):
    words = read(content, name)
    assert (list(words.words), words.language, warned(words)) == (PETS, "en", [])


@pytest.mark.parametrize(
    ("name", "content", "title"),
    [
        ("a.txt", "Week 3 spellings\ncat\ndog\nhen", "Week 3 spellings"),
        ("a.txt", "Pets\n\ncat\ndog\nhen", "Pets"),
        ("a.txt", "Pets\n====\ncat\ndog\nhen", "Pets"),
        ("a.txt", "Pets\n1. cat\n2. dog\n3. hen", "Pets"),
        ("a.txt", "Spelling list - Week 3\ncat\ndog\nhen", "Spelling list Week 3"),
        ("a.csv", "Pets\ncat\ndog\nhen", "Pets"),
        ("a.txt", "Pets:\ncat\ndog\nhen", "Pets"),
        ("a.txt", "Words\ncat\ndog\nhen", "A"),
        ("a.csv", "Pets,\ncat,It purrs\ndog,It barks\nhen,It clucks", "Pets"),
        ("a.csv", "Our own pets\n\ncat\ndog\nhen", "Our own pets"),
        ("a.csv", "Animal,Clue\ncat,purrs\ndog,barks\nhen,clucks", "A"),
    ],
)
def test_a_heading_that_is_guessed_is_reported(name, content, title):
    words = read(content, name)
    assert (texts(words), words.title.source) == (["cat", "dog", "hen"], title)
    assert [line for line, _ in warned(words)] == [1]


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ("ice cream\n\ncat\ndog", 3),
        ("cat\ndog, barks\nhen, clucks\npig, oinks", 4),
        ("Paris\n\nRome\n\nOslo\n\nBern", 4),
        ("shopping list; What to buy\ncat; It purrs\ndog", 3),
        ("1. cat\t3. hen\n2. dog   4. pig", 4),
        ("ice cream\nword\nhint\nterm", 4),
        ("word; one unit\ndetective, clue\ncat", 3),
        ("cat, dog, hen, pig, ice cream", 5),
    ],
)
def test_words_are_not_taken_for_headings(content, count):
    words = read(content)
    assert (len(words.words), warned(words)) == (count, [])


def test_what_is_skipped_is_reported_with_its_line():
    lines = ["cat", "", "CAT; It purrs", "R2-D2", "a", "; a hint", "x" * 49, "3 little pigs", "dog"]
    words = read("\n".join(lines))
    assert list(words.words) == [("cat", "It purrs"), ("dog", "")]
    assert warned(words) == [
        (3, "“CAT” was skipped: it is on line 1 already"),
        (4, "“R2-D2” was skipped: “2” is not a letter"),
        (5, "“a” was skipped: a word needs two letters"),
        (6, "this entry was skipped: it has no word"),
        (7, f"“{'x' * 48}…” was skipped: it is longer than the limit of 48 letters"),
        (8, "“3 little pigs” was skipped: “3” is not a letter"),
    ]


def test_an_open_quote_costs_only_its_line():
    words = read('cat,"It purrs\ndog,"It barks"\nhen,clucks', "a.csv")
    assert texts(words) == ["dog", "hen"]
    assert warned(words) == [(1, "this line was skipped: check its quotes")]


def test_two_columns_of_bare_words_are_pointed_out():
    assert "lines of their own" in warned(read("cat,dog\nhen,pig\ncow,owl"))[0][1]


def test_hints_written_first_are_pointed_out():
    assert "each word first" in warned(read("It purrs,cat\nIt barks,dog\nIt lays,hen"))[0][1]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", "cat, dog, hen\ncow, fox, owl"), ("a.csv", "cat,dog,sea lion\ncow,fox,barn owl")],
)
def test_words_beside_the_first_are_not_lost_unnoticed(name, content):
    [(line, says)] = warned(read(content, name))
    assert (line, "lines of their own" in says) == (1, True)


def test_a_column_of_levels_gives_no_hints():
    words = read("cat,1\ndog,1\nhen,2", "a.csv")
    assert ([word.hint for word in words.words], len(words.warnings)) == (["", "", ""], 1)
    assert list(read("one,1\ntwo,2", "a.csv").words) == [("one", "1"), ("two", "2")]


def test_a_vocabulary_list_may_hold_the_words_of_headers():
    words = read("Abend,evening\nAntwort,answer\nName,name\nDeutsch,German\nHund,dog", "a.csv")
    assert (len(words.words), warned(words)) == (5, [])


def test_a_sign_in_a_hint_is_not_taken_for_a_foreign_letter():
    assert read("six;2 × 3\nbrick;Lego™").words[0].hint == "2 × 3"


@pytest.mark.parametrize("hint", ["كلب", "狗", "🐶"])
def test_a_hint_that_cannot_be_shown_is_reported(hint, no_system_fonts):
    assert [line for line, _ in warned(read(f"cat; 1º кот\ndog; {hint}"))] == [2]


def test_an_initial_is_not_lettering():
    assert texts(read("T. rex\nE. coli")) == ["T. rex", "E. coli"]


@pytest.mark.parametrize(
    ("encoding", "content"),
    [
        ("Windows-1251", "кошка ёжик собака"),
        ("Windows-1251", "їжак кіт"),
        ("Windows-1250", "żółw koń łódź"),
        ("Windows-1250", "kůň řeka čaj"),
        ("Windows-1253", "γάτα σκύλος άλογο"),
        ("Windows-1254", "ışık çiçek ağaç kaşık yağmur balık güneş kapı"),
        ("MacRoman", "élève cœur été"),
        ("MacRoman", "niño árbol camión"),
        ("CP850", "Bär Straße Käse"),
        ("Windows-1252", "Bär Straße Öl"),
        ("Windows-1252", "café piñata mañana corazón"),
        ("Windows-1252", "don’t won’t"),
        ("Windows-1252", "año ¿qué? pingüino"),
        ("Windows-1252", "blåbær søt"),
    ],
)
def test_a_spreadsheet_is_read_in_its_countrys_encoding(encoding, content):
    words = read(content.replace(" ", "\r\n").encode(encoding), "a.csv")
    assert texts(words) == content.replace("’", "'").split()
    assert [(line, "not UTF-8" in text) for line, text in warned(words)] == [(1, True)]


def test_a_word_that_cannot_be_shown_costs_only_its_line(no_system_fonts):
    words = read("Hawaiʻi\n寿司\ncat")
    assert (texts(words), words.can_be_drawn) == (["Hawai'i", "cat"], True)
    assert [line for line, _ in warned(words)] == [2]


def test_a_named_file_comes_before_an_installed_list_of_that_name(write, library, monkeypatch):
    write("assets/wordlists/pets.csv", "cat")
    monkeypatch.chdir(write("desk/pets.csv", "dog").parent)
    assert texts(load_list(library, "pets.csv")) == ["dog"]
    assert texts(load_again(library, "pets.csv")) == ["cat"]


def test_kvtml_keeps_its_lines_and_its_encoding():
    assert warned(read(NEW.replace(">dog<", "><"), "a.kvtml"))[0][0] == 8
    polish = NEW.replace("UTF-8", "ISO-8859-2").replace("dog", "żółw").encode("iso-8859-2")
    assert texts(read(polish, "a.kvtml"))[-1] == "żółw"
    assert read(OLD.replace(' l="en"', ""), "sv/a.kvtml").language == "sv"


@pytest.mark.parametrize(
    ("name", "content", "line", "says"),
    [
        ("a.txt", "# nothing\n", 1, "no word"),
        ("a.csv", "word,hint\n", 1, "no word"),
        ("a.txt", "cat\n# version: 2", 2, "newer release"),
        ("a.xlsx", b"PK\x03\x04\0", 1, "damaged"),
        ("a.txt", b"PK\x03\x04\0", 1, "save it as CSV"),
        ("a.kvtml", NEW.replace("</text>", "", 1), 5, "not valid XML"),
        ("a.kvtml", "<html/>", 1, "not a KVTML"),
        ("a.kvtml", '<!DOCTYPE kvtml [\n<!ENTITY a "b">]><kvtml/>', 2, "entities"),
        ("a.txt", "\n".join(chr(0x4E00 + n) * 2 for n in range(121)), 1, "120 keys"),
    ],
)
def test_a_file_that_cannot_be_played_says_why(name, content, line, says):
    with pytest.raises(ProblemError, match=f":{line}: error: .*{says}"):
        read(content, name)


@pytest.mark.parametrize(
    ("content", "language", "ending"),
    [
        ("niño\ncasa", "es", "xyz"),
        ("Fuß\nBär", "de", "zäöüß"),
        ("élève\nchat", "fr", "xyz"),
        ("café\nmother\nschool\nfriend", "en", "xyz"),
        ("año\n" + "\n".join(f"{a}{b}so" for a in "bcmpv" for b in "aeiou"), "es", "xyz"),
        ("кот\nёжик", "ru", "эюя"),
        ("їжак\nкіт", "uk", "ьюя"),
        ("# language: Deutsch\nHund", "de", "zäöüß"),
        ("# language: en\ncat\nsmørrebrød", "en", "xyzø"),
        ("# language: en\nкот", "ru", "эюя"),
        ("# alphabet: A E H K L M N O P U W\nwahine", "en", "puwi"),
    ],
)
def test_the_keyboard_follows_the_list(content, language, ending):
    words = read(content)
    assert (words.language, words.alphabet.letters[-len(ending) :]) == (language, ending)


def test_a_list_may_name_its_vowels_and_a_wrong_language_is_reported():
    assert read("# vowels: AEIOUWY\ncwm").alphabet.vowels == "aeiouwy"
    assert warned(read("cat\n# language: klingon"))[0][0] == 2


def test_a_script_that_the_font_lacks_is_reported(no_system_fonts):
    words = read("cat\nਕੁੱਤਾ")
    assert (words.can_be_drawn, warned(words)[0][0]) == (False, 2)


def test_show_and_check_take_a_loose_file(run, write):
    path = write(
        "Écoles/pets.csv", "Word;Hint\nchâteau;Un roi y a vécu\nchat;\n42;\n".encode("cp1252")
    )
    code, out, err = run("show", path)
    assert code == 0
    assert json.loads(out)["words"] == [
        {"word": "château", "hint": "Un roi y a vécu"},
        {"word": "chat", "hint": None},
    ]
    assert "pets.csv:4: warning" in err
    problems = json.loads(run("check", path, "--json")[1])["problems"]
    assert [(problem["line"], problem["severity"]) for problem in problems] == [
        (2, "warning"),
        (4, "warning"),
    ]


def test_play_refuses_a_bad_list_before_opening_a_window(run, write):
    code, _, err = run("play", "hangman", "--words", "animal")
    assert (code, "did you mean “animals”" in err) == (1, True)
    code, _, err = run("play", "hangman", "--words", write("none.txt", "1\n"))
    assert (code, "none.txt:1: error" in err) == (1, True)


def test_a_broken_list_stops_no_other_and_a_path_finds_its_id(write, library):
    write("assets/wordlists/bad.kvtml", "<")
    path = write("assets/wordlists/pets.csv", BODY)
    shelf = load_shelf(library)
    assert (list(shelf.broken), usual_list(shelf).id) == (["bad.kvtml"], "english")
    assert load_list(library, path) == shelf.playable["pets.csv"]


@pytest.mark.parametrize(
    "path", ["L 1 1", "M 1", "M 1 1 C 2 2", "M 1 1", "O 1 1 999", "5", "M 1e9 1"]
)
def test_a_picture_that_cannot_be_drawn_is_reported(run, write, path):
    text = f"name: Mine\nparts:\n  - strokes:\n      - path: {path}\n"
    code, out, _ = run("check", write("rules/hangman/pictures/mine.yaml", text))
    assert (code, "mine.yaml:4: error" in out) == (1, True)


def test_a_picture_too_heavy_to_draw_is_refused(run, write):
    part = "  - strokes: [{path: O 60 50 50, shade: true}]\n"
    path = write("rules/hangman/pictures/mine.yaml", "name: Mine\nparts:\n" + 9 * part)
    assert "too much chalk" in run("check", path)[1]


@settings(max_examples=250)
@given(
    st.sampled_from([form for form in FORMS if isinstance(form[1], str)]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), st.text(max_size=4)), max_size=4),
    st.sampled_from(
        ["", '"', "İßﬁŉǅ", "\u0301", "ΐς", "ª²", "# alphabet: İß\n", "# language: tr\n"]
    ),
)
def test_a_mangled_list_is_refused_or_every_word_of_it_is_winnable(form, cuts, head):
    name, text = form
    for at, length, new in cuts:
        at %= len(text) + 1
        text = text[:at] + new + text[at + length :]
    with suppress(ProblemError):
        words = read(head + text, name)
        alphabet = words.alphabet
        for word in words.words:
            keys = set(alphabet.keys(word.text)) - {" "}
            assert keys
            assert all(alphabet.key(key) == key for key in keys)


def test_a_word_of_odd_letters_can_be_won():
    match = match_of("İstanbul ŉ ǅ ẞ q\u0303")
    solve(match)
    assert board(match).is_solved
