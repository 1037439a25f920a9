"""Saving a choice, resuming the longest Crusade game, and History with 10,000 games.

Run `python benchmarks/storage.py`. Times are by the clock, so use an idle machine.
"""

import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from cluedesk.ai import LEVELS
from cluedesk.model.plan import HUMAN
from cluedesk.planning import plan_game
from cluedesk.saved import play_recorded, session_for
from cluedesk.scripting.library import load_scenario
from cluedesk.session import Session
from cluedesk.storage import open_store

GAMES = 10_000
CRUSADES = 12
RUNS = 3
YEAR = 365 * 24 * 60 * 60


class Reached(Exception):
    pass


def stand_in(session, seat, rng):
    return session.detective("logician", seat, rng)


def fill(folder, games=GAMES):
    """Plays a few games into the database in this folder, and copies them whole until there are that many."""
    scenario, chance = load_scenario("classic"), random.Random(1)
    with open_store(Path(folder)) as store:
        played = []
        for seed in range(min(games, 18)):
            plan = plan_game(scenario, [HUMAN, *[LEVELS[seed % len(LEVELS)]] * 3], seed)
            recording = store.record(scenario.bundle, plan)
            play_recorded(session_for(recording, scenario, human=stand_in), recording)
            played.append(recording.id)
    copies = [
        (f"{number:012x}", chance.choice(played), time.time() - chance.random() * YEAR)
        for number in range(games - len(played))
    ]
    keys = {"game": "id", "save": "game", "events": "game", "choice": "game", "use": "owner"}
    with closing(sqlite3.connect(store.database.path)) as database, database:
        database.execute("CREATE TEMP TABLE copy (new, old, time)")
        database.executemany("INSERT INTO copy VALUES (?, ?, ?)", copies)
        for table, key in keys.items():
            changed = {key: "new", "started": "time", "played": "time"}
            names = (column[1] for column in database.execute(f"PRAGMA table_info({table})"))
            values = ", ".join(changed.get(name, f"{table}.{name}") for name in names)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM copy JOIN {table} ON {key} = old")


def timed(method, times):
    def call(*arguments):
        began = time.perf_counter()
        method(*arguments)
        times.append(time.perf_counter() - began)

    return call


def longest_crusade():
    """The plan, among a few six-seat games, that has the longest log."""
    scenario, lengths = load_scenario("crusade"), []
    for seed in range(CRUSADES):
        plan = plan_game(scenario, [HUMAN, *["logician"] * 4, "expert"], seed)
        session = Session(scenario, plan, human=stand_in)
        session.play()
        lengths.append((len(session.game.events), seed, plan))
    return scenario, max(lengths)[2]


def save_all_but_the_end(scenario, plan):
    """Returns the game, which waits at its last question, and how long each save took."""
    choices, checkpoints = [], []
    with open_store() as store:
        recording = store.record(scenario.bundle, plan)
        recording.chosen = timed(recording.chosen, choices)
        recording.checkpoint = timed(recording.checkpoint, checkpoints)
        recording.finished = lambda *_: None
        session = session_for(recording, scenario, human=stand_in)
        play_recorded(session, recording)
    with closing(sqlite3.connect(store.database.path)) as database, database:
        database.execute("DELETE FROM choice WHERE game = ? AND number = ?", (recording.id, len(choices) - 1))
    return recording.id, len(session.game.events), choices, checkpoints


def resume(game):
    """From an open store to the first new question, with the scenario not yet loaded."""

    def stop(*_):
        raise Reached

    with open_store() as store:
        store.unfinished()
        began = time.perf_counter()
        recording = store.resume(game)
        recording.chosen = stop
        with suppress(Reached):
            session_for(recording, human=stand_in).play()
        print(time.perf_counter() - began)


def open_history(hurried=False):
    """From the click to the painted screen, the first time each, once the home screen has settled."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from cluedesk_ui.shell.window import MainWindow

    app = QApplication([])
    window = MainWindow()
    window.resize(1280, 720)
    window.show()

    def until(condition):
        while not condition():
            app.processEvents()
            time.sleep(0.001)
        window.repaint()
        return time.perf_counter()

    began = until(lambda: "sqlmodel" in sys.modules and window.jobs.idle)
    window.show_screen("history")
    screen = window.current
    listed = until(screen.table.isVisible) - began
    whole = until(lambda: hurried or (screen.table.rows.rowCount() == GAMES and window.jobs.idle)) - began
    began = time.perf_counter()
    screen.tabs.setCurrentIndex(1)
    charted = until(lambda: screen.statistics and screen.statistics.isVisible()) - began
    window.shut_down()
    print(listed, whole, charted)


def afresh(*arguments):
    """The medians of what this script prints in new processes."""
    command = [sys.executable, __file__, *arguments]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(RUNS)]
    figures = zip(*(map(float, run.stdout.split()) for run in runs), strict=True)
    return [statistics.median(figure) for figure in figures]


def spread(times):
    ordered = sorted(time * 1000 for time in times)
    return f"median {statistics.median(ordered):.2f} ms, worst {ordered[-1]:.1f} ms, of {len(ordered)}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CLUEDESK_HOME"] = folder
        fill(folder)
        print(f"{GAMES:,} games take {(Path(folder) / 'cluedesk.db').stat().st_size / 1e6:.0f} MB")
        listed, whole, charted = afresh("history")
        print(f"History opens in {listed:.2f} s (target: under 0.5); every row is there after {whole:.2f} s")
        print(f"Statistics open in {charted:.2f} s (target: under 0.5)")
        print(f"  or in {afresh('history', 'hurried')[2]:.2f} s if asked for at the instant the list appears")
        game, events, choices, checkpoints = save_all_but_the_end(*longest_crusade())
        print(f"Saving a choice: {spread(choices)} (target: median 10 ms or less)")
        print(f"Saving a turn's checkpoint: {spread(checkpoints)}")
        (resumed,) = afresh("resume", game)
        print(f"Resuming the longest Crusade ({events:,} events): {resumed:.2f} s (target: under 1)")


if __name__ == "__main__":
    name, *given = sys.argv[1:] or ["main"]
    {"main": main, "history": open_history, "resume": resume}[name](*given)
