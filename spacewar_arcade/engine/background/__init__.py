"""The one way to do slow work without holding the window up.

Slow work is a generator. It yields every few milliseconds, either the share that is done or None,
and returns its result. Starting it gives a `Job`, which its owner advances once a frame.
"""

from spacewar_arcade.engine.background.jobs import Job, Steps, finish, in_slices
from spacewar_arcade.engine.background.worker import WORKER, in_worker

__all__ = ["WORKER", "Job", "Steps", "finish", "in_slices", "in_worker"]
