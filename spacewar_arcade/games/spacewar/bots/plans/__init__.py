"""How a ship chooses the plans that it shows.

`plan_maker.py` picks them, by the ways out that they close (`quarry.py`) and by the ship's
character (`posts.py`).
"""
