"""Every reader, given good files as people save them, and mangled ones."""

import json
import shutil
import zlib
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacewar_arcade.content.kinds import read_file
from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.replays import load_replay
from spacewar_arcade.engine.saves import load_match
from spacewar_arcade.games.final_hope.endless.run_store import FORMAT as RUN_FORMAT
from spacewar_arcade.games.final_hope.ghosts import read_ghost
from spacewar_arcade.games.hangman.lessons.classes import FORMAT as CLASS_FORMAT
from spacewar_arcade.games.hangman.lessons.history import FORMAT as LESSONS_FORMAT
from spacewar_arcade.games.hangman.lessons.rosters.reader import show_roster
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.games.spacewar.campaign.run_store import FORMAT as CAMPAIGN_FORMAT
from spacewar_arcade.games.words.content.variants import load_variant
from spacewar_arcade.games.words.review.gcg import read_gcg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.seating import load_seating
from spacewar_arcade.net.joining import served_matches, usual_server
from spacewar_arcade.storage.players import FORMAT as PLAYERS_FORMAT
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.workshop.all_content import all_kinds
from tests.helpers import FIXTURES


def content(path):
    reading = read_file(path, all_kinds(), Library())
    if reading.content is None or any(one.severity == "error" for one in reading.problems):
        raise ProblemError(*reading.problems)
    return reading.content


def save_of(game):
    return lambda path: load_match(GAMES[game], path).state


def replay(path):
    return load_replay(TURN_GAMES, path).states


# By the sample's folder and its name there.
READERS = {
    ("v1", "themes/comets/theme.yaml"): content,
    ("v1", "rules/spacewar/lessons/9-extra.yaml"): content,
    ("v1", "assets/skins/dusk.yaml"): content,
    ("v1", "assets/emitters/sparks.yaml"): content,
    ("v1", "locale/eo/LC_MESSAGES/messages.po"): content,
    ("v1", "saves/characters/Ora.chr"): content,
    ("v1", "settings.cfg"): content,
    ("v1", "saves/spacewar.json"): save_of("spacewar"),
    ("spacewar", "themes/frontier/maps/own.yaml"): content,
    ("spacewar", "themes/frontier/missions/own.yaml"): content,
    ("spacewar", "themes/frontier/campaigns/own.yaml"): content,
    ("words/v1", "rules/words/small.ini"): content,
    ("words/v1", "rules/words/leaves/small.json"): content,
    ("words/v1", "assets/lexicons/club.txt"): content,
    ("words/v1", "records/game.gcg"): lambda p: read_gcg(p, load_variant(Library(), "tiny").rules),
    ("words/v1", "saves/words.json"): save_of("words"),
    ("battleships/v1", "rules/battleships/river.yaml"): content,
    ("battleships/v1", "saves/battleships.json"): save_of("battleships"),
    ("hangman/v1", "assets/wordlists/own.csv"): content,
    ("hangman/v1", "assets/wordlists/mascotas.txt"): content,
    ("hangman/v1", "assets/wordlists/tools.kvtml"): content,
    ("hangman/v1", "rules/hangman/alphabets.yaml"): content,
    ("hangman/v1", "rules/hangman/pictures/kite.yaml"): content,
    ("hangman/v1", "saves/hangman.json"): save_of("hangman"),
    ("final_hope/v1", "assets/levels/crater.yaml"): content,
    ("final_hope/v1", "rules/final_hope/standard.yaml"): content,
    ("battleships/v1", "rules/battleships/reef.yaml"): content,
    ("battleships/v1", "saves/battleships/blind.json"): save_of("battleships"),
    ("final_hope/v1", "exports/crater.ghost"): read_ghost,
    ("final_hope/v1", "saves/final-hope/daily.json"): RUN_FORMAT.read,
    ("final_hope/v2", "saves/final-hope/endless.json"): RUN_FORMAT.read,
    ("hangman/v1", "saves/classes/3b.json"): CLASS_FORMAT.read,
    ("hangman/v3", "saves/classes/3b.lessons/1f4a3b91-1dec9a53.json"): LESSONS_FORMAT.read,
    ("hangman/rosters", "3b.csv"): lambda p: show_roster(p, warnings=[]),
    ("effects/v1", "themes/deep/theme.yaml"): content,
    ("effects/v1", "themes/deep/campaigns/market.yaml"): content,
    ("effects/v1", "saves/spacewar/campaign@deep@market.json"): CAMPAIGN_FORMAT.read,
    ("household/v1", "players.json"): PLAYERS_FORMAT.read,
    ("network/server-v1", "server.json"): usual_server._FORMAT.read,
    ("network/server-v1", "Ada/words-d54df26bd3ca3361.json"): served_matches._FORMAT.read,
    ("network/v1", "saves/hosted/battleships-900e8800/table.json"): lambda p: (
        load_seating(p.parent).code
    ),
    **{("network/v1", f"replays/{game}.json"): replay for game in TURN_GAMES},
}
every_reader = pytest.mark.parametrize("sample", READERS, ids=lambda sample: sample[1])
quick = settings(max_examples=30, suppress_health_check=list(HealthCheck))

SCRAPS = (
    *(sign.encode() for sign in "\n\t \0\"'#;,:=-[]{}<>&*!%\\/é²ß"),
    *(b"\xff", b"-1", b"0", b"9" * 30, b"9" * 5000, b"1e999", b"nan", b"null", b"../", b"[" * 3000),
)
VALUES = (None, True, -1, 0, 99, 10**30, 0.5, "", "x", [], [[]], [None], {}, {"x": 1})
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from((b"", *SCRAPS))),
    min_size=1,
    max_size=3,
)
changes = st.tuples(st.randoms(use_true_random=True), st.sampled_from(VALUES))


def mangled(data, edits):
    for share, length, scrap in edits:
        at = int(share * len(data))
        data = data[:at] + scrap + data[at + length :]
    return data


def with_one_value_changed(data, rng, value):
    if not (isinstance(data, dict | list) and data) or rng.random() < 0.15:
        return value
    data = data.copy()
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = with_one_value_changed(data[key], rng, value)
    return data


@pytest.fixture
def path(sample, tmp_path):
    return shutil.copytree(FIXTURES / sample[0], tmp_path / "Zoë’s Spiele") / sample[1]


def answer(sample, path):
    """Anything but a result or Problems with a place is raised."""
    try:
        READERS[sample](path)
    except ProblemError as error:
        problems = error.problems
    else:
        return
    assert problems
    assert all(one.line >= 1 and str(one.message) for one in problems)


@every_reader
@quick
@given(edits=edits)
@pytest.mark.slow
def test_a_mangled_file_gives_a_result_or_problems(sample, path, edits):
    path.write_bytes(mangled((FIXTURES / sample[0] / sample[1]).read_bytes(), edits))
    answer(sample, path)


@pytest.mark.parametrize(
    "sample",
    [sample for sample, read in READERS.items() if sample[1].endswith(".json")],
    ids=lambda sample: sample[1],
)
@quick
@given(change=changes)
def test_so_does_valid_json_with_a_wrong_value_and_a_right_checksum(sample, path, change):
    data = json.loads((FIXTURES / sample[0] / sample[1]).read_bytes())
    if "run" in data:
        data["run"] = with_one_value_changed(data["run"], *change)
        data["checksum"] = zlib.crc32(json.dumps(data["run"]).encode())
    elif "checksum" in data:
        data["match"] = with_one_value_changed(data["match"], *change)
        data["checksum"] = zlib.crc32(json.dumps(data["match"], separators=(",", ":")).encode())
    else:
        data = with_one_value_changed(data, *change)
    path.write_text(json.dumps(data), "utf-8")
    answer(sample, path)


def at_a_server(name):
    return (FIXTURES / f"network/server-v1/{name}.jsonl").read_text("utf-8").splitlines()


MESSAGES = [
    *(
        (protocol.FromHost, line)
        for path in sorted((FIXTURES / "network/v1/heard").iterdir())
        for line in path.read_text("utf-8").splitlines()
    ),
    *((protocol.FromHost, line) for line in at_a_server("heard")),
    *((protocol.FromGuest, line) for line in at_a_server("sent")),
    (protocol.FromGuest, protocol.encode(protocol.Hello(1, "A", "Bo", ("0" * 32,)))),
    (protocol.FromGuest, protocol.encode(protocol.Play("0" * 32, 0, {"kind": "pass"}))),
]


@settings(max_examples=400)
@given(message=st.sampled_from(range(len(MESSAGES))), edits=edits, change=changes)
def test_a_mangled_message_is_understood_whole_or_refused(message, edits, change):
    kind, text = MESSAGES[message]
    changed = json.dumps(with_one_value_changed(json.loads(text), *change))
    for sent in (mangled(text.encode(), edits).decode(errors="replace"), changed):
        understood = None
        with suppress(ValueError):
            understood = protocol.decode(kind, sent)
        assert (
            understood is None or protocol.decode(kind, protocol.encode(understood)) == understood
        )


SAVED_AS = {
    "with a byte order mark": lambda text: text.encode("utf-8-sig"),
    "as UTF-16": lambda text: text.encode("utf-16"),
    "with CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "with blank lines at the end": lambda text: f"{text}\n\n  \n".encode(),
}


@every_reader
def test_a_file_reads_the_same_however_it_was_saved(sample, path):
    text, clean = path.read_text("utf-8-sig"), READERS[sample](path)
    for way, encode in SAVED_AS.items():
        path.write_bytes(encode(text))
        assert READERS[sample](path) == clean, way


@pytest.mark.parametrize("stray", ["\t", ";"])
def test_another_separator_in_a_cell_does_not_decide_how_a_short_table_is_cut(write, stray):
    shown = content(write("assets/wordlists/own.csv", f"Hint,Word\nHello{stray}there,aloha\n"))
    assert [entry["word"] for entry in shown["words"]] == ["aloha"]
