"""Conditions under `if` and counts under `per`: how they are judged, and how they are worded."""
