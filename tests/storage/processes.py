"""Other copies of the app, as real processes."""

import multiprocessing
import os
import signal
from contextlib import contextmanager
from itertools import count

from cluedesk.storage import open_store, schema
from tests.storage.support import play, stored

PATIENCE = 120

if "forkserver" in multiprocessing.get_all_start_methods():
    _CONTEXT = multiprocessing.get_context("forkserver")
    # Imported once, so that each of the many processes starts at once.
    _CONTEXT.set_forkserver_preload(["pytest", "cluedesk.campaigns.service", __name__])
else:
    _CONTEXT = multiprocessing.get_context("spawn")


@contextmanager
def copy_of_the_app(work, *arguments):
    """Runs `work(pipe, *arguments)`. Gives the process and the pipe's other end."""
    own, theirs = _CONTEXT.Pipe()
    process = _CONTEXT.Process(target=_run, args=(os.environ["CLUEDESK_HOME"], work, theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield process, own
    finally:
        process.kill()
        process.join()
        own.close()


def _run(home, work, *arguments):
    os.environ["CLUEDESK_HOME"] = home
    work(*arguments)


def heard(pipe):
    assert pipe.poll(PATIENCE)
    return pipe.recv()


def all_heard(pipe):
    """Until the process has ended."""
    messages = []
    try:
        while True:
            messages.append(heard(pipe))
    except (EOFError, OSError):
        return messages


def die_at(statement):
    """Kills this process as SQLite begins that statement, counted from 0. Returns the counter."""
    counter, connect = count(), schema.connect

    def trace(_):
        if next(counter) == statement:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def traced(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(trace)
        return connection

    schema.connect = traced
    return counter


def play_aloud(pipe, recording):
    """Tells how many choices have been made, after each."""
    save = recording.chosen

    def chosen(number, seat, choice):
        save(number, seat, choice)
        pipe.send(number + 1)

    recording.chosen = chosen
    play(recording)


def play_games(pipe, seeds):
    heard(pipe)
    with open_store() as store:
        pipe.send([stored(store, seed=seed) for seed in seeds])


def hold_game(pipe, game):
    with open_store() as store, store.resume(game):
        pipe.send("playing")
        heard(pipe)
