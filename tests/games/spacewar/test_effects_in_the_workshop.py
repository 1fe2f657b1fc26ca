"""Schemas, `show`, catalogs, `pack` and a reload all know the keys of effects and scenes."""

import json
import zipfile

import jsonschema
import pytest
from ruamel.yaml import YAML

from scripts.docs import schemas
from spacewar_arcade.workshop.all_content import data_texts
from tests.helpers import FIXTURES
from tests.support.tour.pilot import start_battle
from tests.workshop.test_window import watch

FILES = {
    "theme": """name: Deep
extends: frontier
speakers: {ora: {name: Ora, picture: faces/ora.png}}
variables: {air: {name: Air, start: 5}}
abilities:
  leak:
    name: Leak
    when: always
    picture: faces/leak.png
    triggers: {after: turn, effects: [{add: {air: -1}}, {say: We are leaking., speaker: ora}]}
weapons:
  drill: {name: Drill, kind: beam, damage: 8, effects: {give: leak, if: {not: {has: leak}}}}
  ping: {name: Ping, kind: device, effects: [{push: 1, toward: north-west, to: all, within: 2}]}
""",
    "mission": """name: Dive
ships:
  - {race: harrier, side: 1, pilot: player, weapons: [drill]}
  - {id: foe, race: harrier, side: 2, pilot: easy, abilities: [leak], lasts: {leak: 2}}
events:
  - {turns: 0, say: [Dive., {say: Look there., picture: ../faces/wreck.png}]}
  - {when: {hit: foe}, repeats: true, effects: {add: {air: 1}}, say: Got it.}
""",
    "campaign": """name: Voyage
speakers: {eel: {name: Eel}}
variables: {gold: {name: Gold, start: 3}}
stages:
  - {stops: reef, story: {say: Welcome., speaker: eel}}
  - {missions: dive, if: {variable: gold}}
stops: {reef: {name: Reef, choices: [{text: Pay the eel, cost: {gold: 3}, story: It nods.}]}}
endings: [{if: {variable: gold}, story: Rich.}]
""",
}
NAMES = {"theme": "theme.yaml", "mission": "missions/dive.yaml", "campaign": "campaigns/own.yaml"}
PICTURES = ("ora", "leak", "wreck")


@pytest.fixture
def theme(write, folder):
    for name in PICTURES:
        picture = (FIXTURES / "mod/themes/proving/needle.png").read_bytes()
        write(f"themes/deep/faces/{name}.png", "").write_bytes(picture)
    for kind, text in FILES.items():
        write(f"themes/deep/{NAMES[kind]}", text)
    return folder / "themes/deep"


@pytest.mark.parametrize("kind", FILES)
def test_the_schema_takes_what_the_game_takes(kind):
    schema = json.loads(schemas.schema_of(schemas.yaml_kinds()[kind]))
    load = YAML(typ="safe").load
    jsonschema.validate(load(FILES[kind]), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(load(FILES[kind].replace("say:", "sya:")), schema)


def test_show_gives_the_keys_as_they_are_written(run, theme):
    assert "Errors: 0. Warnings: 0" in run("check", theme)[1]
    shown = json.dumps(json.loads(run("show", theme / "theme.yaml")[1]))
    assert '{"give": "leak", "if": [{"not": [{"has": "leak"}]}]}' in shown
    shown = json.dumps(json.loads(run("show", theme / NAMES["campaign"])[1]))
    assert '"endings": [{"if": [{"variable": "gold"}], "story": ["Rich."]}]' in shown


def test_every_new_text_can_be_translated(theme, library):
    texts = {text.source for text, _where in data_texts(library, ["themes/deep"])}
    assert texts >= {"Ora", "Air", "We are leaking.", "Dive.", "Look there.", "Got it."}
    assert texts >= {"Eel", "Gold", "Welcome.", "Pay the eel", "It nods.", "Rich."}


def test_pack_takes_every_new_picture(run, theme, tmp_path):
    assert run("pack", theme, "--output", tmp_path / "deep.zip")[0] == 0
    packed = " ".join(zipfile.ZipFile(tmp_path / "deep.zip").namelist())
    assert [name for name in PICTURES if f"faces/{name}.png" not in packed] == []


@pytest.mark.slow
def test_a_reload_rewords_a_scene_and_tells_of_an_unknown_id(launch, theme):
    driver = launch()
    watch(driver)
    driver.open_game("spacewar", theme="deep", mission="dive")
    start_battle(driver)
    driver.wait(0.1)
    assert "Dive." in driver.reads()
    (theme / NAMES["mission"]).write_text(FILES["mission"].replace("Dive.", "Go down."), "utf-8")
    driver.window.workshop.reload()
    assert "Go down." in driver.reads()
    (theme / "theme.yaml").write_text(FILES["theme"].replace("give: leak", "give: leek"), "utf-8")
    driver.window.workshop.reload()
    assert "theme.yaml:12" in str(driver.window.notices.standing)
