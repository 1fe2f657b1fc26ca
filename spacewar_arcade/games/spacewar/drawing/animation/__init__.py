"""Plays a turn back: where things are at each moment, and what is seen and heard."""
