from typing import NamedTuple

import pytest

from cluedesk.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capfd, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder."""
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.syspath_prepend(tmp_path / "desk")

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capfd.readouterr())

    return run
