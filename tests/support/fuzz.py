"""Fuzzes one of our parsers with atheris. Any input must give a result or a message.

Install atheris first. Further arguments go to libFuzzer.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# Not from the helpers: what they import would not be instrumented.
FIXTURES = Path(__file__).parents[1] / "fixtures"
_LIMITS = "-max_total_time=120", "-timeout=10", "-rss_limit_mb=1500", "-max_len=6000"
# By the parser's name, its samples. The first is where an input is written.
SAMPLES = {
    "rules": ["words/v1/rules/words/small.ini"],
    "gcg": ["words/v1/records/game.gcg"],
    "lists": ["hangman/v1/assets/wordlists/mascotas.txt", "hangman/v1/assets/wordlists/*"],
    "tables": ["hangman/v1/assets/wordlists/own.csv"],
    "lexicons": ["words/v1/assets/lexicons/club.txt"],
    "maps": ["spacewar/themes/frontier/maps/own.yaml"],
    "fleets": ["battleships/v1/rules/battleships/reef.yaml"],
    "messages": ["network/v1/heard/*"],
}


def parser(name: str, path: Path) -> Callable[[bytes], object]:
    from spacewar_arcade.content.kinds import read_file
    from spacewar_arcade.content.library import Library
    from spacewar_arcade.games.hangman.content.lists.list_text import ListText
    from spacewar_arcade.games.hangman.lessons.rosters.reader import read_roster
    from spacewar_arcade.games.words.content.variants import load_variant
    from spacewar_arcade.games.words.review.gcg import read_gcg
    from spacewar_arcade.net import protocol
    from spacewar_arcade.storage.problems import InputError, ProblemError
    from spacewar_arcade.workshop.catalogue import all_kinds

    kinds, rules = all_kinds(), load_variant(Library(), "tiny").rules

    def parse(data: bytes) -> None:
        if name == "messages":
            for kind in (protocol.FromHost, protocol.FromGuest):
                with suppress(ValueError):
                    protocol.decode(kind, data)
            return
        path.write_bytes(data)
        with suppress(ProblemError, InputError):
            reading = read_gcg(path, rules) if name == "gcg" else read_file(path, kinds, Library())
            assert all(str(problem) for problem in getattr(reading, "problems", ()))
            if name == "lists":
                ListText(text := data.decode(errors="replace")).as_plain("Title", "en")
                read_roster(text)

    return parse


def main() -> None:
    atheris, (_program, name, *flags) = import_module("atheris"), sys.argv
    samples = [path for pattern in SAMPLES[name] for path in sorted(FIXTURES.glob(pattern))]
    with tempfile.TemporaryDirectory() as folder:
        (corpus := Path(folder, "corpus")).mkdir()
        seeds = [path.read_bytes() for path in samples]
        for n, seed in enumerate(b"".join(seeds).splitlines() if name == "messages" else seeds):
            (corpus / str(n)).write_bytes(seed)
        home = shutil.copytree(FIXTURES / SAMPLES[name][0].split("/")[0], Path(folder, "home"))
        with atheris.instrument_imports(include=["spacewar_arcade"]):
            parse = parser(name, home / SAMPLES[name][0].split("/", 1)[1])
            parse(seeds[0])  # for the modules that are imported late
        atheris.Setup([_program, *_LIMITS, *flags, str(corpus)], parse)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
