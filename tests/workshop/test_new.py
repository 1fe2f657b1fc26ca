import json
import re
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from spacewar_arcade.content.library import Library
from spacewar_arcade.workshop import scaffolding
from tests.helpers import ROOT

SCAFFOLDS = scaffolding.scaffolds()
CLEAN = "Errors: 0. Warnings: 0.\n"
INSTALLED = [
    (word, name.split("/")[1] if word == "theme" else Path(name).stem)
    for word, scaffold in SCAFFOLDS.items()
    for name in Library().names(scaffold.pattern)
]


def made(run, *arguments):
    code, out, errors = run("new", *arguments)
    assert (code, errors) == (0, "")
    return Path(out.splitlines()[0])


@pytest.mark.parametrize("word", SCAFFOLDS)
@pytest.mark.parametrize("name", ["Ünï: #1 «x»", "no", "100% 'it'"])
@pytest.mark.slow
def test_an_example_works_under_any_name(run, folder, word, name):
    path = made(run, word, name)
    assert path.is_relative_to(folder)
    assert re.search(r"^[#;] \w+ \w+", path.read_text("utf-8"), re.M)
    assert run("check", path)[1].endswith(CLEAN)
    shown = json.loads(run("show", path)[1])
    assert shown.get("name", shown.get("title")) == name


@pytest.mark.parametrize(("word", "source"), INSTALLED)
@pytest.mark.slow
def test_anything_installed_is_a_start(run, word, source):
    path = made(run, word, "Mine", "--from", source)
    assert run("check", path)[1].endswith(CLEAN)
    shown = json.loads(run("show", path)[1])
    assert shown.get("name", shown.get("title")) == "Mine"


@pytest.mark.parametrize("name", ["Mine", "Classic", "../..", ""])
def test_a_name_that_is_taken_or_impossible_writes_nothing(run, folder, name):
    made(run, "board", "Mine").write_text("my work", "utf-8")
    code, out, errors = run("new", "board", name)
    assert (code, out, errors.count("\n")) == (1, "", 1)
    assert [path.read_text("utf-8") for path in folder.rglob("*.ini")] == ["my work"]


def test_mistakes_get_suggestions(run):
    assert "theme" in run("new", "them", "x")[2]
    assert "“pocket”" in run("new", "theme", "x", "--from", "pokcet")[2]


@pytest.mark.parametrize("word", [w for w, s in SCAFFOLDS.items() if s.pattern.endswith(".yaml")])
@pytest.mark.slow
def test_the_linked_schema_takes_all_our_files_and_no_unknown_key(run, word):
    path = made(run, word, "Mine")
    link = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text("utf-8"))[1]
    schema = json.loads((path.parent / link).read_text("utf-8"))
    assert link.endswith(scaffolding.schema_path(SCAFFOLDS[word].kind))
    for file in (*ROOT.glob(SCAFFOLDS[word].pattern), path):
        jsonschema.validate(content := YAML(typ="safe").load(file), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(content | {"nmae": "x"}, schema)


def test_show_names_the_file_of_each_part(run):
    path = made(run, "theme", "Mine")
    sources = json.loads(run("show", path)[1])["sources"]
    assert path.read_text("utf-8").split("\n")[sources["name"]["line"] - 1] == "name: Mine"
    sources = {key: place["path"] for key, place in sources.items()}
    assert sources["races.comet.name"] == sources["rules.field.rows"] == str(path)
    assert sources["sentry.picture"] == str(ROOT / "themes/base/theme.yaml")
    assert sources["rules.points.victory"] == str(ROOT / "rules/spacewar/standard.yaml")
