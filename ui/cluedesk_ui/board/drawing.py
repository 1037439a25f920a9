"""The scene's one custom item, and the order in which things are stacked."""

from collections.abc import Callable
from enum import IntEnum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from cluedesk_ui import theme
from cluedesk_ui.theme.colours import HIGH_CONTRAST

Paint = Callable[[QPainter], None]

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Layer(IntEnum):
    GROUND = auto()
    ROOMS = auto()
    TERRAIN = auto()
    LIGHTS = auto()
    WALLS = auto()
    LIT_EDGES = auto()
    PREVIEW = auto()
    SIGNS = auto()
    RINGS = auto()
    PIECES = auto()
    LIFTED = auto()
    MARKS = auto()
    EFFECTS = auto()
    GLASS = auto()


class Drawing(QGraphicsRectItem):
    """Painted once for each zoom, then copied by Qt, so that a frame needs nothing of Python."""

    def __init__(self, scene: QGraphicsScene, layer: Layer) -> None:
        super().__init__()
        self._paint: Paint | None = None
        self.setPen(NO_PEN)
        self.setZValue(layer)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.hide()
        scene.addItem(self)

    def draw(self, rect: QRectF, paint: Paint, changed: QRectF | None = None) -> None:
        """`changed` is the part that differs from before, if not all."""
        self._paint = paint
        self.setRect(rect)
        self.show()
        self.update(changed or QRectF())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._paint:
            painter.setRenderHints(SMOOTH)
            painter.setPen(NO_PEN)
            self._paint(painter)


def discard(item: QGraphicsItem) -> None:
    if scene := item.scene():
        scene.removeItem(item)


def high_contrast() -> bool:
    return theme.colours() is HIGH_CONTRAST


def pen(colour: QColor | str, width: float, opacity: float = 1.0) -> QPen:
    return QPen(
        theme.faded(colour, opacity),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def shade(opacity: float) -> QColor:
    return theme.faded(theme.colours().shadow, opacity)


def stroke_cased(painter: QPainter, path: QPainterPath, colour: QColor | str, width: float) -> None:
    """A line with a dark edge, which tells against any floor."""
    painter.strokePath(path, pen(theme.colours().shadow, width + 2.6, 0.7))
    painter.strokePath(path, pen(colour, width))


def lettering(text: str, font: QFont, size: float, rect: QRectF) -> QPainterPath:
    """Outlines, which scale evenly as hinted text does not. Centred, and shrunk to the rectangle's width."""
    font.setPixelSize(64)
    path = QPainterPath()
    path.addText(0, QFontMetricsF(font).capHeight() / 2, font, text)
    drawn = path.boundingRect()
    scale = min(size / 64, rect.width() / max(drawn.width(), 1))
    placing = QTransform().translate(rect.center().x(), rect.center().y()).scale(scale, scale)
    return placing.translate(-drawn.center().x(), 0).map(path)
