"""The table with its docks around it, laid out as the player left them."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QWidget

from cluedesk_ui import theme
from cluedesk_ui.notes import Notebook
from cluedesk_ui.shell.preferences import Preferences

_RIGHT, _LEFT = Qt.DockWidgetArea.RightDockWidgetArea, Qt.DockWidgetArea.LeftDockWidgetArea


class Desk(QMainWindow):
    def __init__(self, table: QWidget, notebook: Notebook, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setCentralWidget(table)
        self.notes = _dock("notes", "Detective notes", notebook.notes_panel)
        self.log = _dock("log", "Case log", notebook.log_panel)
        self.docks = [self.notes, self.log]
        self._panel = notebook.notes_panel
        self._preferences = preferences
        self._laid_out = False
        self._put_away: list[QDockWidget] = []
        for dock in self.docks:
            self.addDockWidget(_RIGHT, dock)

    def add_dock(self, dock: QDockWidget) -> None:
        dock.setObjectName(dock.objectName() or f"further{len(self.docks)}")
        self.docks.append(dock)
        self.addDockWidget(_LEFT, dock)

    def dock_actions(self) -> list[QAction]:
        return [dock.toggleViewAction() for dock in self.docks]

    def reset(self) -> None:
        for dock in self.docks:
            dock.setFloating(False)
            self.addDockWidget(_RIGHT if dock in (self.notes, self.log) else _LEFT, dock)
            dock.show()
        window = self.window()
        width = max(theme.px(350), round(window.width() * 0.25))
        notes = max(theme.px(510), round(window.height() * 0.62))
        self.resizeDocks([self.notes], [width], Qt.Orientation.Horizontal)
        self.resizeDocks(
            [self.notes, self.log], [notes, max(window.height() - notes - 30, 1)], Qt.Orientation.Vertical
        )

    def settle(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def fit_notes(self) -> None:
        """Makes room for every row and column, once the notes know the deck."""
        notes = self.notes
        if notes.isVisible() and not notes.isFloating():
            self.settle()
            lacking = self._panel.sizeHint() - self._panel.size()
            if lacking.width() > 0:
                self.resizeDocks([notes], [notes.width() + lacking.width()], Qt.Orientation.Horizontal)
            if lacking.height() > 0:
                heights = [notes.height() + lacking.height(), max(1, self.log.height() - lacking.height())]
                self.resizeDocks([notes, self.log], heights, Qt.Orientation.Vertical)

    def put_away(self) -> None:
        """Floating docks must not hang over other screens."""
        if self._laid_out and not self._put_away:
            self._preferences.settings.setValue(self._key, self.saveState())
            self._put_away = [dock for dock in self.docks if dock.isFloating() and dock.isVisible()]
            for dock in self._put_away:
                dock.hide()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._laid_out and not self.restoreState(self._preferences.layout(self._key)):
            self.reset()
        self._laid_out = True
        for dock in self._put_away:
            dock.show()
        self._put_away = []

    @property
    def _key(self) -> str:
        return "docks_" + "_".join(dock.objectName() for dock in self.docks)


def _dock(name: str, title: str, content: QWidget) -> QDockWidget:
    dock = QDockWidget(title)
    dock.setObjectName(name)
    dock.setWidget(content)
    return dock
