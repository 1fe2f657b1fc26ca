"""Finds moves. `searcher.py` is the way in; `kernel/` is compiled, and loaded late."""
