"""Each of the fuzzer's targets takes its samples, so that none rots between two long runs."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.fuzz_targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_its_samples_and_a_few_mangled_ones(name, tmp_path):
    target = TARGETS[name]
    parse = target.prepare(tmp_path)
    inputs = target.seeds()[:4]
    assert inputs
    if target.mangle:
        for seed in range(3):
            with suppress(ValueError):
                inputs.append(target.mangle(inputs[-1], Random(seed)))
    for data in (*inputs, b"", b"\xff\0"):
        parse(data)
