"""Asks for a campaign's new name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from cluedesk_ui import theme
from cluedesk_ui.campaigns.sheet import name_box
from cluedesk_ui.shell.dialogs import hold_size


class RenameDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, renamed: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Rename the campaign")
        self.name = name_box(name)
        self.name.setMinimumWidth(theme.px(380))
        self.name.selectAll()
        cancel, rename = QPushButton("Cancel"), theme.styled(QPushButton("Rename"), "primary")
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(cancel)
        row.addWidget(rename)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 18, 22, 18)
        column.setSpacing(theme.MARGIN)
        column.addWidget(theme.label(self.windowTitle(), "heading"))
        column.addWidget(self.name)
        column.addLayout(row)
        rename.setDefault(True)
        cancel.clicked.connect(self.reject)
        rename.clicked.connect(self.accept)
        self.name.textChanged.connect(lambda text: rename.setEnabled(bool(text.strip())))
        self.accepted.connect(lambda: renamed(self.name.text()))
        hold_size(self)
        self.open()
