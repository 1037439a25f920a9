"""A script's allowance of time, and which thread is spending it."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, get_ident
from time import thread_time


class ScriptClock:
    """Counts CPU time, so that a busy machine costs a script nothing. It runs for one thread at a time."""

    def __init__(self, allowance: float) -> None:
        self._allowance = allowance
        self._turn = Lock()
        self._thread: int | None = None
        self._deadline = 0.0

    def start(self) -> bool:
        """Begin an allowance, once no other thread has one. False if this thread's is already running."""
        if self._thread == get_ident():
            return False
        self._turn.acquire()
        self._thread, self._deadline = get_ident(), thread_time() + self._allowance
        return True

    def stop(self) -> None:
        if self._thread == get_ident():
            self._thread = None
            self._turn.release()

    def spend(self, seconds: float) -> None:
        """Count time used by the Lua process. This thread's own counts by itself."""
        self._deadline -= seconds

    @property
    def seconds_left(self) -> float:
        return self._deadline - thread_time()

    @contextmanager
    def paused(self) -> Iterator[None]:
        was_running = self._thread == get_ident()
        self.stop()
        try:
            yield
        finally:
            if was_running:
                self.start()
