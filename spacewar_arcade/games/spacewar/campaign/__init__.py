"""Campaigns: runs of missions over a map of choices, with a ship that carries over."""
