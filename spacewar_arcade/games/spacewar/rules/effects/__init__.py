"""The one interpreter of effects, for weapons, abilities, terrain, missions and campaigns.

`interpreter.py` runs a list of effects, and `reach.py` finds the ships that each one reaches. A
verb is a class that says what it does, how players are told of it, and what it is worth to a bot.
To add one, write that class, list it in `verbs.py`, and give `data.effects.Effect` its key.
"""
