"""Takes in a scenario, a campaign or exported games, opened or dropped on the window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cluedesk.model.errors import CluedeskError
from cluedesk.scripting import library
from cluedesk.scripting.files import is_campaign
from cluedesk_ui.history import transfer
from cluedesk_ui.shell.dialogs import Action, Message

if TYPE_CHECKING:
    from cluedesk_ui.shell.window import MainWindow


def install(shell: MainWindow, path: Path, *, replace: bool = False) -> None:
    if path.suffix.lower() == f".{transfer.SUFFIX}":
        transfer.import_file(shell, path)
        return

    def work() -> tuple[Path, str, str | None]:
        copy = library.install(path, replace=replace)
        files = library.read_files(copy)
        return copy, files.id, None if is_campaign(files) else library.from_files(files).setting.title

    shell.jobs.submit(work, lambda result: _announce(shell, *result), partial(_refused, shell, path))


def _announce(shell: MainWindow, copy: Path, id: str, scenario_title: str | None) -> None:
    shell.installed.emit(copy)
    buttons: dict[str, Action | None] = {"Close": None}
    if scenario_title is None:
        text = f"The campaign “{id}” is installed."
        buttons["Go to Campaigns"] = partial(shell.show_screen, "campaigns")
    else:
        text = f"“{scenario_title}” is installed. You will find it under New game."
        buttons["Set up a game"] = partial(shell.show_screen, "new_game", scenario=id)
    Message(shell, "Installed", text, buttons)


def _refused(shell: MainWindow, path: Path, error: CluedeskError) -> None:
    if isinstance(error, library.AlreadyInstalled):
        question = f"{error} Replace it? Games that you have begun keep the version they began with."
        shell.confirm(question, "Replace", partial(install, shell, path, replace=True))
    else:
        shell.report(error, f"“{path.name}” was not installed")
