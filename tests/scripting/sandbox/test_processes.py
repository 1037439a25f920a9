"""Processes are reused, can be stopped, and are never left behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from cluedesk.model.errors import ScenarioError
from cluedesk.scripting.sandbox import Aborted
from tests.scripting.sandbox.support import fault, open_state, run

ROOT = Path(__file__).parents[3]
STUCK = "('a'):rep(200):find(('a*'):rep(20) .. 'b')"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def pid_of(state):
    return state._process._popen.pid


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except OSError:
        return False


def ends(pid):
    deadline = time.monotonic() + 20
    while is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.02)
    return not is_running(pid)


def double(number):
    with open_state() as state:
        return run(state, "return game:echo(2 * value)", number)


def test_processes_are_reused():
    pids = set()
    for _ in range(20):
        with open_state() as state:
            run(state, "return 1")
            pids.add(pid_of(state))
    assert len(pids) <= 4


def test_states_in_several_threads():
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(double, range(30))) == list(range(0, 60, 2))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_states_in_worker_processes(state, method):
    double(0)
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as workers:
        assert list(workers.map(double, range(6))) == [0, 2, 4, 6, 8, 10]
    assert (run(state, "return 1"), double(4)) == (1, 8)


@pytest.mark.parametrize("source", ["while true do end", STUCK, "while true do pcall(game.echo, game) end"])
def test_abort_from_another_thread(make_state, source):
    state = make_state(script_seconds=60)
    threading.Timer(0.05, state.abort).start()
    fault(state, source, Aborted)
    fault(state, "return 1", Aborted)


def test_a_closed_state_cannot_touch_its_old_process(make_state):
    old = make_state()
    old.close()
    assert "closed" in fault(old, "return 1").message
    others = [make_state() for _ in range(4)]
    old.abort()
    assert [run(state, "return 1") for state in others] == [1] * 4


def test_a_crash_is_an_error_of_the_scenario(state):
    os.kill(pid_of(state), signal.SIGTERM)
    with pytest.raises(ScenarioError, match="ended unexpectedly"):
        run(state, "while true do end")


@linux_only
def test_a_forgotten_state_gives_up_its_process():
    pid = pid_of(open_state())
    assert ends(pid)


@linux_only
@pytest.mark.parametrize("ending", ["pass", "os._exit(0)", "os.kill(os.getpid(), 9)"])
def test_no_process_outlives_its_parent(ending):
    program = f"""if True:
        import os, threading, time
        from cluedesk.model.files import Bundle, ScenarioFiles
        from cluedesk.scripting.sandbox import LuaState
        idle, held, stuck = (LuaState(Bundle((ScenarioFiles("x", {{}}),))) for _ in range(3))
        print(*(state._process._popen.pid for state in (idle, held, stuck)), flush=True)
        idle.close()
        stuck.run("return 1")
        threading.Thread(target=stuck.run, args=[{STUCK!r}], daemon=True).start()
        time.sleep(0.05)
        {ending}
    """
    pids = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=ROOT).stdout.split()
    assert [ends(int(pid)) for pid in pids] == [True] * 3


def test_a_frozen_program_starts_its_console_sibling(tmp_path):
    """A bundle has no interpreter to start, only its own executables. A script stands in for one here."""
    if sys.platform == "win32":
        pytest.skip("needs a script that can be executed")
    executable = tmp_path / "cluedesk-cli"
    entry = "from cluedesk.scripting.sandbox import serve_if_child; serve_if_child()"
    executable.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{entry}" "$@"\n')
    executable.chmod(0o755)
    program = f"""if True:
        import sys
        from cluedesk.model.files import Bundle, ScenarioFiles
        from cluedesk.scripting.sandbox import LuaState
        sys.frozen, sys.executable = True, {str(tmp_path / "cluedesk")!r}
        print(LuaState(Bundle((ScenarioFiles("x", {{}}),))).run("return _VERSION"))
    """
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert result.stdout == "Lua 5.5\n"
