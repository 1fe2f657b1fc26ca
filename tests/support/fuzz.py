"""Fuzzes one of the targets of `fuzz_targets.py` with atheris, under a cap on memory and time.

Install atheris first. Further arguments go to libFuzzer.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

from tests.support.fuzz_targets import TARGETS, Target

_ROOT = Path(__file__).parents[2]
_LIMITS = "-max_total_time=120", "-timeout=10", "-rss_limit_mb=1500", "-max_len=20000"
_SHARE_MANGLED = 0.7  # of the changes, in a target that has its own; the others are libFuzzer's


def _watched_modules(target: Target) -> Iterator[str]:
    for pattern in target.watched:
        for path in (_ROOT / "spacewar_arcade").glob(pattern):
            yield ".".join(path.relative_to(_ROOT).with_suffix("").parts)


def main() -> None:
    atheris = import_module("atheris")
    program, name, *flags = sys.argv
    target = TARGETS[name]

    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        rng = Random(seed)
        if target.mangle and rng.random() < _SHARE_MANGLED:
            with suppress(ValueError, RecursionError):
                return target.mangle(data, rng)[:longest]
        return bytes(atheris.Mutate(data, longest))

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as corpus:
        seeds = target.seeds()
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        with atheris.instrument_imports(include=list(_watched_modules(target))):
            parse = target.prepare(Path(folder))
            parse(seeds[0])  # Some modules are imported late.
        atheris.Setup([program, *_LIMITS, *flags, corpus], parse, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
