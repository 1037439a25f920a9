"""Which part of the board is in the window, and how large."""

from weakref import proxy

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsView

from cluedesk_ui.board.geometry import CELL, box, clamped, grown

_PADDING = 6
_TOO_SMALL_CELL, _HANDY_CELL, _LARGEST_CELL = 12, 22, 150
"""In pixels."""


class Camera:
    def __init__(self, view: QGraphicsView) -> None:
        self.zoom = 1.0
        """1 is the whole board."""
        self.fitted_scale = 1.0
        self.side_margin = False
        """Whether the plaques are beside the board, not above it."""
        self._view: QGraphicsView = proxy(view)
        self._zoomed_before = False
        self._board = box(QPointF(), CELL)
        self._free = QRectF()
        self._centre = QPointF()

    @property
    def scale(self) -> float:
        return self.fitted_scale * self.zoom

    @property
    def window(self) -> QRectF:
        return QRectF(0, 0, max(self._view.viewport().width(), 40), max(self._view.viewport().height(), 40))

    def frame(self, board: QRectF, plaque: QSizeF) -> None:
        """Fits the board, leaving a column or a row for plaques of that size, whichever costs it less."""
        if board != self._board:
            self._board, self.zoom, self._zoomed_before = board, 1.0, False
        window = grown(self.window, -_PADDING)
        beside = window.adjusted(min(plaque.width(), window.width() / 2), 0, 0, 0)
        below = window.adjusted(0, min(plaque.height(), window.height() / 2), 0, 0)
        self.side_margin = self._scale_in(beside) >= self._scale_in(below) and (
            self._scale_in(below) < self._scale_in(window) or board.width() < board.height() * 2
        )
        self._free = beside if self.side_margin else below
        self.fitted_scale = self._scale_in(self._free)
        self.aim()

    def _scale_in(self, rect: QRectF) -> float:
        return min(rect.width() / self._board.width(), rect.height() / self._board.height())

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        """What is under the anchor stays there."""
        self._zoomed_before = True
        offset = QPointF() if anchor is None else anchor - self.window.center()
        held = self._centre + offset / self.scale
        self.zoom = max(1.0, min(self.zoom * factor, max(2.0, _LARGEST_CELL / CELL / self.fitted_scale)))
        self._centre = held - offset / self.scale
        self.aim()

    def come_close(self, point: QPointF) -> None:
        """Zooms in on it if squares are too small to click, unless the person has set the zoom before."""
        if not self._zoomed_before and self.scale * CELL < _TOO_SMALL_CELL:
            self.zoom_by(_HANDY_CELL / CELL / self.scale)
            self._centre = point
            self.aim()

    def pan(self, pixels: QPointF) -> None:
        self._centre -= pixels / self.scale
        self.aim()

    def reveal(self, point: QPointF) -> None:
        """Pans as little as will bring it well into view."""
        if self.zoom > 1:
            seen = box(self._centre, *(self.window.size() * 0.7 / self.scale).toTuple())
            self._centre += point - clamped(point, seen)
            self.aim()

    def aim(self, tremor: QPointF | None = None) -> None:
        window, scale, board = self.window, self.scale, self._board
        # The board may go wherever it leaves the free area no emptier than it must.
        slack = board.size() * scale - self._free.size()
        places = box(self._free.center(), abs(slack.width()), abs(slack.height()))
        wished = window.center() + (board.center() - self._centre) * scale
        at = clamped(wished if self.zoom > 1 else window.center(), places)
        self._centre = board.center() - (at - window.center()) / scale
        corner = (self._centre * scale - window.center() + (tremor or QPointF())).toPoint()
        seen = QRectF(QPointF(corner) / scale, window.size() / scale)
        if seen != self._view.sceneRect():
            self._view.setTransform(QTransform.fromScale(scale, scale))
            self._view.setSceneRect(seen)

    def to_window(self, rect: QRectF) -> QRectF:
        return self._view.viewportTransform().mapRect(rect)

    def to_scene(self, point: QPointF) -> QPointF:
        return self._view.viewportTransform().inverted()[0].map(point)
