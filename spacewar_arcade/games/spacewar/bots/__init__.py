"""SpaceWar's computer captains. `options.BOTS` lists them.

Start at `deliberation.py`, or at `plans/` for a ship that shows its plans. These words recur:

- A course is one way in which a ship could move this turn (`courses.py`).
- A shot is a course together with a weapon and a target (`arsenal.py`).
- Every outcome is valued in points of shields (`stakes.py`), and harm is such a value of damage.
- A forecast tells what any effect would be worth (`appraisal/`), and holds the Observation.
- Points and directions in arrays are complex numbers, x + yj, in field units. Hexes in arrays are
  complex numbers too: row + column·j.
- Slow functions are generators. A bare `yield` is a place at which the work can pause.
"""
