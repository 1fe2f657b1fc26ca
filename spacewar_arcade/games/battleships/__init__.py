"""Battleships: hide a fleet, and find the other one first."""
