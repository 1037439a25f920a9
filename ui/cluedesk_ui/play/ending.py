"""The end of a game: the envelope is opened and every hand is laid down."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from cluedesk.model.setting import Card
from cluedesk.model.state import State
from cluedesk_ui import theme
from cluedesk_ui.art import Art, asset
from cluedesk_ui.cards import CardButton, card_pixmap, portrait
from cluedesk_ui.shell.flow import FlowLayout

_OPENING_MILLISECONDS = 1300


def verdict(view: State, seat: str) -> str:
    assert view.end
    winner = view.end["winner"]
    if winner is None:
        return "Nobody wins"
    if view.end["reason"] == "solved":
        return f"{'You' if winner == seat else view.setting.cards[winner].name} solved the case"
    return "You win" if winner == seat else f"{view.setting.cards[winner].name} wins"


def solution(view: State) -> str:
    assert view.end
    suspect, weapon, room = (view.setting.cards[card].name for card in view.end["envelope"])
    return f"It was {suspect}, with the {weapon}, in the {room}."


class OpenEnvelope(QWidget):
    """The three cards rise out of it, one after another."""

    def __init__(self, cards: Sequence[Card], art: Art, duration: float) -> None:
        super().__init__()
        self.cards = cards
        self._art = art
        self._faces: list[QPixmap] = []
        self.setAccessibleName("In the envelope: " + ", ".join(card.name for card in cards))
        self._rise = QVariantAnimation(self)
        self._rise.setStartValue(0.0 if duration else 1.0)
        self._rise.setEndValue(1.0)
        self._rise.setDuration(round(_OPENING_MILLISECONDS * duration))
        self._rise.valueChanged.connect(self._move)
        self._rise.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._faces = []

    def paintEvent(self, event: QPaintEvent) -> None:
        width, ratio = min(self.width() / 3.15, self.height() / 3.1), self.devicePixelRatioF()
        self._faces = self._faces or [
            card_pixmap(card, self._art, round(width), ratio) for card in self.cards
        ]
        middle, top = self.width() / 2, (self.height() - width * 3.05) / 2
        envelope = QRectF(middle - width * 1.1, top + width * 1.52, width * 2.2, width * 1.52)
        with QPainter(self) as painter:
            picture = asset("envelope_open").pixmap(envelope.width(), envelope.height(), ratio)
            painter.drawPixmap(envelope.topLeft(), picture)
            for index, face in enumerate(self._faces):
                share = min(1.0, max(0.0, self._rise.currentValue() * 2 - index * 0.5))
                share = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(share)
                painter.setOpacity(min(1.0, share * 3))
                across = middle - width / 2 + (index - 1) * width * 1.05 * share
                painter.drawPixmap(QPointF(round(across), round(top + width * 1.5 * (1 - share))), face)

    def _move(self) -> None:
        self.update()


class Ending(QFrame):
    def __init__(self, view: State, seat: str, art: Art, duration: float) -> None:
        super().__init__()
        assert view.end
        theme.styled(self, "panel")
        self._size = QSize()
        self.headline = theme.label(verdict(view, seat), "title", wrap=True)
        rounds = view.end["rounds"]
        story = view.end.get("text") or f"The game took {rounds} round{'' if rounds == 1 else 's'}."
        self.envelope = OpenEnvelope(
            [view.setting.cards[card] for card in view.end["envelope"]], art, duration
        )
        hands = QScrollArea(widgetResizable=True)
        hands.setAccessibleName("The hands as they were dealt")
        hands.setWidget(self._hands(view, seat, art))
        body = QHBoxLayout()
        body.setSpacing(theme.MARGIN)
        body.addWidget(self.envelope, 2)
        body.addWidget(hands, 3)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, theme.MARGIN, theme.MARGIN, theme.MARGIN)
        for label in (self.headline, theme.label(story, "muted", wrap=True)):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addLayout(body, 1)

    def fit(self, room: QSize) -> None:
        self._size = QSize(theme.px(max(900, room.width() * 0.7)), theme.px(max(470, room.height() * 0.65)))

    def sizeHint(self) -> QSize:
        return self._size

    def _hands(self, view: State, person: str, art: Art) -> QWidget:
        assert view.end
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        for row, (seat, cards) in enumerate(view.end["hands"].items()):
            suspect = view.setting.cards[seat]
            face = QLabel()
            face.setPixmap(portrait(suspect, art, theme.px(40), self.devicePixelRatioF()))
            name = theme.label("You" if seat == person else suspect.short)
            name.setFont(theme.serif_font(15, bold=seat == view.end["winner"]))
            hand = FlowLayout(spacing=0)
            for card in cards:
                button = CardButton(view.setting.cards[card], art, checkable=False)
                button.setFixedSize(theme.px(128), theme.px(48))
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                hand.addWidget(button)
            holder = QWidget()
            holder.setLayout(hand)
            for column, widget in enumerate((face, name, holder)):
                grid.addWidget(widget, row + 1, column)
        grid.setRowStretch(0, 1)
        grid.setRowStretch(len(view.end["hands"]) + 1, 1)
        return sheet
