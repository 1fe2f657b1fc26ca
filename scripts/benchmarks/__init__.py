"""The parts of python -m scripts.benchmarks. Each has a `run`, which prints its figures."""
