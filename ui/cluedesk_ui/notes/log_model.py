"""The case log's rows: the lines that pass the filter, under a heading for each round."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from cluedesk.casebook.narration import Line
from cluedesk_ui.notes.sheet import ROOT, Index


class Filter(NamedTuple):
    card: str | None = None
    seat: str | None = None
    minor: bool = False
    """Whether routine lines are shown."""

    def passes(self, line: Line) -> bool:
        return (
            (self.minor or not line.minor)
            and (self.card is None or self.card in line.cards)
            and (self.seat is None or self.seat in line.seats)
        )


class Row(NamedTuple):
    line: Line
    """For a heading, the first line under it."""
    heading: bool = False
    opens_turn: bool = False

    @property
    def text(self) -> str:
        if self.heading:
            return f"Round {self.line.round}" if self.line.round else "The deal"
        return self.line.text


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []
        self.rows: list[Row] = []
        self.filter = Filter()

    def append(self, line: Line) -> None:
        self.lines.append(line)
        if rows := self._rows_for(line):
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def load(self, lines: Iterable[Line], wanted: Filter) -> None:
        self.beginResetModel()
        self.lines, self.filter, self.rows = list(lines), wanted, []
        for line in self.lines:
            self.rows += self._rows_for(line)
        self.endResetModel()

    def row_of(self, event_index: int) -> int | None:
        row = bisect_right(self.rows, event_index, key=lambda each: each.line.index) - 1
        return row if row >= 0 and self.rows[row].line.index == event_index else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.rows[index.row()].text
        return None

    def _rows_for(self, line: Line) -> list[Row]:
        if not self.filter.passes(line):
            return []
        last = self.rows[-1].line if self.rows else None
        row = Row(line, opens_turn=last is None or last.turn != line.turn)
        return [row] if last and last.round == line.round else [Row(line, heading=True), row]
