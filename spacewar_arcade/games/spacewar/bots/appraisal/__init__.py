"""What effects are worth to a captain, from their data alone.

`forecast.py` follows a list of effects to the ships that it would reach, and asks each verb for its
worth. A verb that changes more than shields asks `appraiser.py` in turn, which compares a ship's
`outlook.py` over the coming turns with the change and without it. An outlook rests on a forecast
again, but on a shallower one, so that the questions come to an end.

A ship that is only supposed, such as one with a status that it has yet to be given, is a changed
copy of its `SeenShip`. So these files ask the ship itself, and never the Observation by its seat.
"""
