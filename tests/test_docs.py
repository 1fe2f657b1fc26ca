import importlib
import re
import shutil

import pytest

from scripts.docs import make_reference
from spacewar_arcade.games.spacewar.content.themes import load_theme
from tests.helpers import FIXTURES, ROOT

PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted((ROOT / "docs").glob("*.md"))]
APIS = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "spacewar_arcade").rglob("api.py"))
]


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1]


def test_the_reference_and_the_schemas_are_up_to_date():
    files = [make_reference.PATH, *(ROOT / "assets/schemas").iterdir()]
    current = {path: path.read_text("utf-8") for path in files} == make_reference.generated()
    assert current, "run python -m scripts.docs.make_reference"


@pytest.mark.parametrize("module", APIS)
def test_the_api_page_lists_every_name_offered(module):
    page = (ROOT / "docs/api.md").read_text("utf-8").split(f"### `{module}`")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", page, re.M))
    assert set(re.findall(r"`(\w+)[`(]", first_cells)) == set(
        importlib.import_module(module).__all__
    )


def test_the_theme_in_the_guide_loads(write, library):
    path = write("themes/comets/theme.yaml", example("themes.md", "yaml"))
    shutil.copy(FIXTURES / "mod/themes/proving/needle.png", path.with_name("comet.png"))
    assert load_theme(library, "comets").abilities_of("comet")[0].speed_change == 3


def test_the_rule_file_in_the_guide_is_played(write, run):
    rules = write("plus.ini", example("word-rules.md", "ini"))
    assert run("check", rules)[1].endswith("Errors: 0. Warnings: 0.\n")
    assert run("sim", "words", "--rules", rules, "--games", 1)[0] == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
