"""Drives the real window, and other computers at a table."""

import os
from pathlib import Path

# Each test has a new home. They share one compiled word search, which is kept in the checkout.
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).resolve().parents[2] / ".numba_cache")
# No test, tour or picture script announces a table or asks for one, nor does a process of theirs.
os.environ["SPACEWAR_ARCADE_DISCOVERY"] = "off"
