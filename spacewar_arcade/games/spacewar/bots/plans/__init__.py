"""Bots and shown orders.

`shown_fire.py` and `crossfire.py` read the orders that other ships show. `plan_maker.py` chooses a
ship's own plans, by the ways out that they close (`quarry.py`) and by its character (`posts.py`).
"""
