"""Runs each outside bot in a process of its own, so that one that hangs or dies can be ended."""

import os
import sys
import threading
import time
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.engine.background.jobs import steps_of
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import as_stored
from spacewar_arcade.engine.outside_bots import places
from spacewar_arcade.engine.outside_bots.failures import BotFailed, describe_failure
from spacewar_arcade.engine.outside_bots.places import BotPlace
from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.i18n import Message, msg, nmsg
from spacewar_arcade.storage.codec import from_json, to_json

SECONDS_VARIABLE = "SPACEWAR_ARCADE_BOT_SECONDS"
_USUAL_SECONDS = 30
_SECONDS_TO_START = 60  # Python and the game must be loaded first, on a computer that may be busy.
_POLL_SECONDS = 0.002


class _Question(NamedTuple):
    game: TurnGame
    seen: Any
    rng: Random


class _Thinking(NamedTuple):
    """All that is ours has been loaded, and the bot's own time begins."""


class _Answer(NamedTuple):
    move: Any = None  # as JSON data
    rng_state: Any = None


class _Failure(NamedTuple):
    cause: Message


def _seconds_allowed() -> int:
    typed = os.environ.get(SECONDS_VARIABLE, "").strip()
    if typed.isdecimal() and int(typed) > 0:
        return int(typed)
    return _USUAL_SECONDS


# In the bot's process


def _end_with_parent() -> None:
    """Ends this process with the program, which a bot in an endless loop would outlive."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer_of(bot: Bot, question: _Question, seen: Any) -> _Answer:
    rules = question.game.rules
    move = as_stored(rules, finish(steps_of(bot, seen, question.rng)))
    return _Answer(to_json(rules.move_type, move), question.rng.getstate())


def _answer_questions(connection: Any, place: BotPlace) -> None:
    """Answers until the pipe is closed. A question of None asks only whether the bot loads."""
    bot = None
    while True:
        question = connection.recv()
        seen = question.game.loaded(question.seen) if question else None
        connection.send(_Thinking())
        try:
            bot = bot or places.load(place)
            answer = _answer_of(bot, question, seen) if question else _Answer()
        except BaseException as error:  # A bot may even call `sys.exit`.
            connection.send(_Failure(describe_failure(error)))
        else:
            connection.send(answer)


def _serve(connection: Any, place: BotPlace) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the program's to answer.
    sys.stdout = sys.stderr  # What a bot prints must not get into the output of `--json`.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        _answer_questions(connection, place)


# In the program's own process


class _Stopped(Exception):
    def __init__(self, cause: Message) -> None:
        self.cause = cause


class _BotProcess:
    def __init__(self, place: BotPlace) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, place), daemon=True)
        self._process.start()
        theirs.close()  # Otherwise its death would not end the pipe.

    def _send(self, question: _Question | None) -> None:
        with suppress(OSError):  # The process is dead, which `_receive` will notice.
            self._connection.send(question)

    def _receive(self, seconds: int) -> Steps[Any]:
        deadline = time.monotonic() + seconds
        try:
            while not self._connection.poll(_POLL_SECONDS):
                if time.monotonic() > deadline:
                    raise TimeoutError
                yield
            return self._connection.recv()
        except TimeoutError:
            why = nmsg(
                "it made no move in {count} second", "it made no move in {count} seconds", seconds
            )
            raise _Stopped(why) from None
        except (EOFError, OSError):
            raise _Stopped(msg("its process has ended")) from None

    def ask(self, question: _Question | None) -> Steps[_Answer | _Failure]:
        """Returns the process's answer. After raising _Stopped, the process is of no more use."""
        # Sending blocks while the pipe is full, as it is while the process starts.
        threading.Thread(target=self._send, args=(question,), daemon=True).start()
        yield from self._receive(_SECONDS_TO_START)
        answer: _Answer | _Failure = yield from self._receive(_seconds_allowed())
        return answer

    def end(self) -> None:
        self._process.kill()
        self._process.join()


_idle_processes: dict[BotPlace, _BotProcess] = {}


class OutsideBot:
    """Stands in for a bot that runs in another process. Calling it may raise BotFailed."""

    def __init__(self, game: TurnGame | None, name: str, place: BotPlace) -> None:
        self.name = name
        self._game = game
        self._place = place

    def _ask(self, question: _Question | None) -> Steps[_Answer]:
        process = _idle_processes.pop(self._place, None) or _BotProcess(self._place)
        try:
            answer = yield from process.ask(question)
        except _Stopped as stopped:
            process.end()
            raise BotFailed(self.name, stopped.cause, has_stopped=True) from None
        except BaseException:  # The question is withdrawn, but the bot would think on.
            process.end()
            raise
        if spare := _idle_processes.pop(self._place, None):
            spare.end()
        _idle_processes[self._place] = process
        if isinstance(answer, _Failure):
            raise BotFailed(self.name, answer.cause)
        return answer

    def check(self) -> None:
        """Raises BotFailed if its code cannot be loaded."""
        finish(self._ask(None))

    def __call__(self, seen: Any, rng: Random) -> Steps[Any]:
        assert self._game
        answer = yield from self._ask(_Question(self._game, seen, rng))
        rng.setstate(answer.rng_state)
        return from_json(self._game.rules.move_type, answer.move)


def end_idle_processes() -> None:
    """Frees their memory. A bot's code is read anew when it is next asked."""
    while _idle_processes:
        _place, process = _idle_processes.popitem()
        process.end()


def runnable_bot(game: TurnGame, name: str) -> Bot:
    """Returns the bot as the arcade runs it. An outside bot's code is not loaded here."""
    if place := game.bots.place_of(name):
        return OutsideBot(game, name, place)
    return game.bot(name)
