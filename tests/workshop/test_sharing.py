import io
import json
import os
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.workshop import archives, bundles, scaffolding
from tests.helpers import ROOT, link

FLEET = "name: River\nrows: 6\ncolumns: 6\nships: [{name: Barge, letter: B, length: 3}]\n"
NAME = "rules/battleships/river.yaml"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def parcel(tmp_path):
    def parcel(members):
        (tmp_path / "river.zip").write_bytes(zipped(members))
        return tmp_path / "river.zip"

    return parcel


@pytest.mark.parametrize("word", scaffolding.scaffolds())
@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.slow
def test_each_kind_reaches_a_friend(run, tmp_path, monkeypatch, word, packed):
    path = run("new", word, "Mine")[1].splitlines()[0]
    kind = json.loads(run("show", path)[1])["kind"]
    if packed:
        path = run("pack", path, "-o", tmp_path)[1].strip()
    monkeypatch.setenv("SPACEWAR_ARCADE_HOME", str(tmp_path / "friend"))
    code, out, errors = run("install", path)
    assert (code, errors) == (0, "")
    installed = Path(out.splitlines()[0])
    assert installed.is_relative_to(tmp_path / "friend/mods/mine")
    assert json.loads(run("show", installed)[1])["kind"] == kind
    assert run("check", installed)[1].endswith("Errors: 0. Warnings: 0.\n")


@pytest.mark.parametrize(
    "name", [NAME, f"wrapper/{NAME}", f"./{NAME}", NAME.replace("/", "\\"), "river.yaml"]
)
def test_zips_as_people_make_them(run, parcel, folder, name):
    litter = {"__MACOSX/._x": "?", ".DS_Store": "?", "Thumbs.db": "?"}
    assert (
        run("install", parcel({name: "kind: fleet\n" + FLEET, "README.txt": "Hi"} | litter))[0] == 0
    )
    mod = folder / "mods/river"
    assert set(everything(mod)) == {mod / NAME, mod / "README.txt"}


LINK = zipfile.ZipInfo("assets/link")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.mark.parametrize(
    ("member", "why"),
    [
        ("../escape.txt", "outside the mod"),
        ("assets/..\\..\\escape.txt", "outside the mod"),
        ("/escape.txt", "outside the mod"),
        ("C:/escape.txt", "outside the mod"),
        (LINK, "is a link"),
        ("assets/con.txt", "every system"),
        (NAME.upper(), "twice"),
        ("rules/battleships/wreck.yaml", "river.zip/rules/battleships/wreck.yaml:1: error"),
    ],
)
def test_one_bad_member_installs_nothing(run, parcel, tmp_path, member, why):
    path = parcel({NAME: FLEET, member: "name: x"})
    code, out, errors = run("install", path)
    assert (code, out, why in errors.replace(os.sep, "/")) == (1, "", True), errors
    assert list(everything(tmp_path)) == [path]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_FILES"])
def test_size_limits(run, parcel, monkeypatch, limit):
    monkeypatch.setattr(archives, limit, 1)
    assert "at most" in run("install", parcel({NAME: FLEET, "README": ""}))[2]


def test_a_link_in_a_folder_is_refused(run, write, tmp_path):
    path = write(f"desk/river/{NAME}", FLEET)
    link(path.with_name("other.yaml"), path)
    for command in (["install"], ["pack", "-o", tmp_path]):
        code, _, errors = run(*command, path.parents[2])
        assert (code, "is a link" in errors) == (1, True)


def test_nothing_is_replaced_unasked_or_by_something_broken(run, parcel, folder):
    run("install", parcel({NAME: FLEET, "README": "old"}))
    before = everything(folder)
    assert "--force" in run("install", parcel({NAME: FLEET}))[2]
    assert run("install", "--force", parcel({NAME: "rows: many"}))[0] == 1
    assert everything(folder) == before
    assert run("install", "--force", parcel({NAME: FLEET}))[0] == 0
    assert list(everything(folder / "mods")) == [folder / "mods/river" / NAME]


def test_pack_checks_first_and_replaces_nothing(run, write, tmp_path):
    output = tmp_path / "out.zip"
    assert run("pack", write(NAME, "rows: many"), "-o", output)[0] == 1
    assert not output.exists()
    assert [run("pack", write(NAME, FLEET), "-o", output)[0] for _ in range(2)] == [0, 1]


def test_pack_warns_of_what_a_friend_will_lack(run, write, tmp_path):
    run("new", "theme", "Mine")
    child = write("themes/child/theme.yaml", "name: Child\nextends: mine\n")
    code, _, errors = run("pack", child.parent, "-o", tmp_path)
    assert (code, "theme.yaml:2: warning: without your other content" in errors) == (0, True)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), min_size=1, max_size=3))
def test_a_damaged_zip_is_read_or_refused(tmp_path, changes):
    data = bytearray(archives.zipped({NAME: FLEET.encode()}))
    for place, value in changes:
        data[place % len(data)] = value
    (tmp_path / "x.zip").write_bytes(data)
    with suppress(ProblemError):
        assert list(bundles.gather(tmp_path / "x.zip").files.values()) == [FLEET.encode()]


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("rules/river.yaml", "kind: fleet\n" + FLEET, NAME),
        ("rules/battleships/river.yml", FLEET, NAME),
        (f"{NAME}.txt", FLEET, NAME),
        ("themes/theme.yaml", "name: x", "themes/NAME/theme.yaml"),
        ("themes/x/x/theme.yaml", "name: x", "themes/NAME/theme.yaml"),
        ("locale/it/it.po", "", "locale/CODE/LC_MESSAGES/messages.po"),
    ],
)
def test_a_mod_with_nothing_in_its_place_is_refused(run, parcel, folder, name, content, place):
    code, _, errors = run("install", parcel({name: content}))
    assert (code, everything(folder)) == (1, {})
    assert f"river.zip/{name}:1: error: " in errors.replace(os.sep, "/")
    assert errors.endswith(f"make it {place}\n")


def test_content_that_is_left_out_is_named(run, parcel):
    others = {"garden.ini": "[LanWords]", "notes.txt": "Hi", "assets/tool.yaml": "["}
    code, _, errors = run("install", parcel({NAME: FLEET} | others))
    assert (code, errors.count("\n")) == (0, 1)
    assert "garden.ini:1: warning: " in errors
    assert "rules/words/garden.ini" in errors


def test_a_themes_own_parts_are_not_taken_for_misplaced():
    assert bundles.gather(ROOT / "themes").warnings == []


def test_two_files_for_one_place_are_refused_unless_alike(run, parcel):
    fleet = "kind: fleet\n" + FLEET
    members = {"a/river.yaml": fleet, "a/README": "a", "b/river.yaml": fleet, "b/README": "b"}
    code, _, errors = run("install", parcel(members | {"b/river.yaml": fleet + "# other"}))
    assert (code, f"b{os.sep}river.yaml:1: error: another file becomes {NAME}" in errors) == (
        1,
        True,
    )
    assert run("install", parcel(members))[0] == 0


def test_what_pack_wrote_installs_whatever_it_was_called(run, write, folder, tmp_path):
    run("pack", write(NAME, FLEET), "-o", tmp_path / "gift")
    assert run("install", tmp_path / "gift")[0] == 0
    assert (folder / "mods/gift" / NAME).read_text("utf-8") == FLEET


@pytest.mark.slow
def test_check_points_out_what_the_game_would_overlook(run, write):
    write("rules/battleships/river.yml", FLEET)
    parcel = write("mods/river.zip", zipped({NAME: FLEET}))
    code, out, _err = run("check")
    assert (code, out.count("warning:")) == (0, 2)
    assert f"make it {NAME}" in out
    assert "still zipped" in out
    assert "still zipped" in run("check", parcel)[1]


@pytest.mark.parametrize("name", ["sbiti/theme.yaml", "tiny.ini"])
def test_a_namesake_of_built_in_content_needs_force(run, write, folder, name):
    texts = {
        ".yaml": "name: Mine\nextends: pocket",
        ".ini": (ROOT / "rules/words/tiny.ini").read_text("utf-8"),
    }
    path = write(f"away/{name}", texts[name[name.index(".") :]])
    code, _, errors = run("install", path)
    assert (code, "--force" in errors, (folder / "mods").exists()) == (1, True, False)
    assert run("install", path, "--force")[0] == 0
