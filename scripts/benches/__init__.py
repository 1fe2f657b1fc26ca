"""The parts of scripts/bench.py. Each has a `run`, which prints its figures."""
