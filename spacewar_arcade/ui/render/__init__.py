"""Shapes, text and pictures on the graphics card."""
