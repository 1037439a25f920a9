"""Asks for a file's name."""

from collections.abc import Callable
from pathlib import PurePosixPath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from cluedesk.model.errors import CluedeskError
from cluedesk_ui import theme
from cluedesk_ui.workshop.controls import button, column, named, row

_ADVICE = (
    'A file called events.lua is read by require("events"). A slash makes a folder: a card\'s picture is'
    " art/cards/ID.svg or .png, a room's floor art/rooms/ID and a piece art/pieces/ID."
)


class NameDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, name: str, use: Callable[[str], object]) -> None:
        """If `use` raises a CluedeskError, the dialog stays and says why."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._use = use
        self.name = named(QLineEdit(name), "The file's name")
        self.name.setMinimumWidth(theme.px(420))
        path = PurePosixPath(name)
        self.name.setSelection(len(name) - len(path.name), len(path.stem))
        self.refusal = theme.label(role="error", wrap=True)
        done = button("OK", self._try, role="primary")
        buttons = row(gap := QWidget(), button("Cancel", self.reject), done, stretch=gap)
        advice = theme.label(_ADVICE, "muted", wrap=True)
        column(self, theme.label(title, "heading"), self.name, advice, self.refusal, buttons, margin=20)
        done.setDefault(True)
        self.name.setFocus()
        self.open()

    def _try(self) -> None:
        try:
            self._use(self.name.text())
        except CluedeskError as error:
            self.refusal.setText(str(error))
        else:
            self.accept()
