"""The Workshop's threads. A script that loops for ever must not hold up a draft, or a game's save."""

from collections.abc import Callable

from cluedesk.model.errors import CluedeskError
from cluedesk_ui.shell.jobs import Jobs


class Workers:
    def __init__(self, report: Callable[[CluedeskError], object]) -> None:
        self.disk = Jobs(report)
        self.checks = Jobs(report)
        self.trials = Jobs(report)
        self.playtests = Jobs(report)

    def close(self) -> None:
        for jobs in (self.disk, self.checks, self.trials, self.playtests):
            jobs.close()
