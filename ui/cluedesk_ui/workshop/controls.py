"""Small widgets that the Workshop's panels share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QToolButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from cluedesk.model.errors import CluedeskError
from cluedesk_ui import theme
from cluedesk_ui.shell.flow import FlowLayout

Act = Callable[[], object]
_Widget = TypeVar("_Widget", bound=QWidget)


def named(widget: _Widget, name: str) -> _Widget:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def wrapping_list(name: str) -> QListWidget:
    result = named(QListWidget(), name)
    result.setWordWrap(True)
    result.setSpacing(2)
    result.setTextElideMode(Qt.TextElideMode.ElideNone)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    result.setResizeMode(QListWidget.ResizeMode.Adjust)
    return result


def tree(name: str) -> QTreeWidget:
    result = named(QTreeWidget(), name)
    result.setHeaderHidden(True)
    result.setIndentation(theme.px(14))
    return result


def button(text: str, act: Act, tip: str = "", role: theme.Role = "") -> QPushButton:
    result = theme.styled(QPushButton(text), role)
    result.setToolTip(theme.tooltip(tip))
    result.clicked.connect(lambda: act())
    return result


def small_button(text: str, act: Act, tip: str = "") -> QToolButton:
    result = QToolButton()
    result.setText(text)
    result.setToolTip(theme.tooltip(tip))
    result.clicked.connect(lambda: act())
    return result


def shortcut(owner: QWidget, keys: str, act: Act) -> None:
    """It works while its owner is in view."""
    QShortcut(QKeySequence(keys), owner).activated.connect(act)


def file_dialog(owner: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    """Still to be opened."""
    dialog = QFileDialog(owner.window(), title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    return dialog


def column(owner: QWidget, *parts: QWidget, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        layout.addWidget(part)
    return layout


def row(*parts: QWidget, stretch: QWidget | None = None, spacing: int = 6) -> QWidget:
    result = QWidget()
    layout = QHBoxLayout(result)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        layout.addWidget(part, part is stretch)
    return result


def _flow(*parts: QWidget) -> QWidget:
    result = QWidget()
    layout = FlowLayout(result, spacing=4)
    for part in parts:
        layout.addWidget(part)
    return result


class Notice(QFrame):
    """A message with the things that can be done about it. It never stops the typing."""

    def __init__(self) -> None:
        super().__init__()
        theme.styled(self, "panel")
        self.words = theme.label(wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = _flow()
        self._layout = column(self, self.words, self._buttons, margin=theme.GAP)
        self.hide()

    def say(self, text: str, choices: Mapping[str, Act] | None = None, *, is_error: bool = False) -> None:
        """With no choices it can only be dismissed."""
        self.words.setText(text)
        theme.styled(self.words, "error" if is_error else "")
        self._buttons.hide()
        self._buttons.deleteLater()
        offered = choices or {"Dismiss": self.hide}
        self._buttons = _flow(*(small_button(name, partial(self._do, act)) for name, act in offered.items()))
        self._layout.addWidget(self._buttons)
        self.show()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except CluedeskError as error:
            self.say(str(error), is_error=True)

    def _do(self, act: Act) -> None:
        self.hide()
        act()
