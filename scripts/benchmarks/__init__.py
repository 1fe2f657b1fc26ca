"""The parts of python -m scripts.benchmarks. Each has a `run`, which prints its figures."""

import os

os.environ["SPACEWAR_ARCADE_DISCOVERY"] = "off"  # A benchmark's tables are never announced.
