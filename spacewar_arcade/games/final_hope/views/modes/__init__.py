"""Endless runs and timed acts, and what any way of playing levels supplies."""
