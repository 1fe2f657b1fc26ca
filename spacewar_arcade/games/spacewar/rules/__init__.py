"""SpaceWar: the rules, as pure functions over frozen values.

Every ship gives one order a turn: a hex to move to, an action, and a hex to fire at. When all are
in, the turn runs in small steps of time, called ticks. Ships end on hexes, but between them they
and their shots move in a plane that is measured in field units.

Start reading at `turns.py`. `state.py` has the values, `fight/` runs a turn, `effects/` runs
what a theme has written, and `observation.py` says what each seat may know.
"""
