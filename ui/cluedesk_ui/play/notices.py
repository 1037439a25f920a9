"""A slim bar for a tip or a warning that does not stop play."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from cluedesk_ui import theme


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        theme.styled(self, "panel")
        self.label = theme.label(wrap=True)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(theme.MARGIN, 1, 2, 1)
        self._row.setSpacing(2)
        self._row.addWidget(self.label, 1)

    def add_button(self, text: str, action: Callable[[], object]) -> None:
        button = theme.styled(QPushButton(text), "flat")
        button.setFont(theme.body_font(bold=True))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(action)
        self._row.addWidget(button)

    def say(self, text: str, *, grave: bool = False) -> None:
        self.label.setText(text)
        theme.styled(self.label, "error" if grave else "")
        self.setVisible(bool(text))
