"""The middle of the window: players, board, side panel and prompt, laid out."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from cluedesk.model.plan import Plan
from cluedesk.model.setting import Setting
from cluedesk_ui import theme
from cluedesk_ui.art import Art
from cluedesk_ui.board import BoardView
from cluedesk_ui.play.buttons import Pointer
from cluedesk_ui.play.card_picker import CardPicker
from cluedesk_ui.play.ending import Ending
from cluedesk_ui.play.notices import NoticeBar
from cluedesk_ui.play.players import PlayersStrip
from cluedesk_ui.play.prompt_bar import PromptBar
from cluedesk_ui.play.side_panel import SidePanel
from cluedesk_ui.shell.preferences import SPEEDS


class Table(QWidget):
    def __init__(self, setting: Setting, plan: Plan, art: Art) -> None:
        super().__init__()
        self.pointer = Pointer(self)
        self.players = PlayersStrip(setting, plan, art, self)
        self.speed = QComboBox()
        self.speed.setAccessibleName("Speed")
        self.speed.setToolTip("Speed of play. A click on the board skips an animation.")
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for speed, label in SPEEDS.items():
            self.speed.addItem(label, speed)
        self.players.row.addWidget(self.speed)
        self.side = SidePanel(setting, art)
        self.board = BoardView()
        self.board.set_game(setting, art)
        self.warning = NoticeBar()
        self.tip = NoticeBar()
        self.bar = PromptBar(art, self.pointer)
        self.overlay: CardPicker | Ending | None = None
        middle = QHBoxLayout()
        middle.addWidget(self.side)
        middle.addWidget(self.board, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.players)
        column.addWidget(self.warning)
        column.addLayout(middle, 1)
        column.addWidget(self.tip)
        column.addWidget(self.bar)
        for widget in (self.side, self.warning, self.tip):
            widget.hide()
        self.board.installEventFilter(self)
        theme.signals.changed.connect(self._fit_bar)

    def lay_over_board(self, overlay: CardPicker | Ending | None) -> None:
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = overlay
        if overlay:
            overlay.setParent(self)
            self._place_overlay()
            overlay.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place_overlay()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def _fit_bar(self) -> None:
        self.bar.fit_height(self.height())

    def _place_overlay(self) -> None:
        if overlay := self.overlay:
            area = self.board.geometry()
            room = area.size() - QSize(2 * theme.GAP, 2 * theme.GAP)
            overlay.fit(room)
            size = overlay.sizeHint().boundedTo(room)
            # A picker sits by the buttons that finish it.
            spare = area.height() - size.height()
            top = spare - theme.GAP if isinstance(overlay, CardPicker) else spare // 2
            overlay.setGeometry(area.center().x() - size.width() // 2, area.top() + top, *size.toTuple())
