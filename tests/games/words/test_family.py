import json
import lzma
import re

import pytest

from spacewar_arcade.storage.folders import BUILT_IN


def judged(run, words, *flags):
    code, out, _ = run("judge", *words.split(), "--json", *flags)
    assert code == 0
    return {one.pop("word"): one for one in json.loads(out)["words"]}


def test_judge(run):
    assert judged(run, "za sex qzx fuckz") == {
        "ZA": {"valid": True, "family": True, "definition": "pizza"},
        "SEX": {"valid": True, "family": False, "definition": None},
        "QZX": {"valid": False, "family": True, "definition": None},
        "FUCKZ": {"valid": False, "family": False, "definition": None},
    }
    assert run("judge", "za", "qzx")[1] == "ZA: pizza\nQZX: not in the word list.\n"


@pytest.mark.parametrize(
    ("language", "unfit", "fit"),
    [
        (
            "english",
            "sex sexier heroin genitals genitalia cocaine prostituted erotically brothels opium",
            "essay title analyst sextant heroine therapist jew jews gay lesbian mongol lustre",
        ),
        (
            "spanish",
            "violar violaron violarian violacion prostituta prostituyeron cocaina sexuales esperma",
            "violeta violin violento sexto analisis judio mongol follaje",
        ),
        (
            "french",
            "sperme violerions prostituées cocaïne érotiques baisions sexuellement",
            "violon violet violence analyse baisser juif mongol chianti",
        ),
    ],
)
@pytest.mark.slow
def test_whole_families_are_screened_and_ordinary_words_are_not(run, language, unfit, fit):
    for words, passes in ((unfit, False), (fit, True)):
        found = judged(run, words, "--words", language).items()
        assert [
            word for word, one in found if (one["valid"], one["family"]) != (True, passes)
        ] == []


def test_a_word_with_an_unfit_sense_shows_a_harmless_one_or_none(run):
    found = judged(run, "fetish sultry hustler frigidity idiocy moron morons")
    assert [(one["definition"] or "")[:16] for one in found.values()] == [
        "a charm supersti",
        "characterized by",
        "a shrewd or unsc",
        "the absence of h",
        "",
        "",
        "",
    ]


@pytest.mark.slow
def test_no_shipped_definition_speaks_of_sex_or_hard_drugs_or_demeans():
    text = lzma.decompress((BUILT_IN / "assets/lexicons/english/definitions.txt.xz").read_bytes())
    meanings = "\n".join(line.split("\t")[2] for line in text.decode().splitlines())
    unfit = r"sexual|\bsex\b|\berotic|genital\b|prostitut|\bheroin\b|cocaine|subnormal|retarded"
    assert set(re.findall(rf"\w*(?:{unfit})", meanings)) <= {"congenital"}


def test_a_lexicons_own_definitions_are_screened_too(run, write):
    write("assets/lexicons/own/words.txt", "cat\ntart\nwhore")
    write("assets/lexicons/own/definitions.txt", "cat\t\ta pet\ntart\t\ta whore\n")
    found = judged(run, "cat tart", "--words", "own")
    assert [one["definition"] for one in found.values()] == ["a pet", None]
