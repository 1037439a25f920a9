"""Every colour, font and size. Read them when painting, and paint again on `signals.changed`."""

from html import escape
from typing import Literal, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from cluedesk_ui.theme.colours import HIGH_CONTRAST, USUAL, Colours, contrast, faded, mixed, text_on
from cluedesk_ui.theme.stylesheet import BODY, HEADING, SERIF, SMALL, TITLE, palette, stylesheet

__all__ = [
    "BODY",
    "CARD_RATIO",
    "GAP",
    "HEADING",
    "MARGIN",
    "RADIUS",
    "SMALL",
    "TITLE",
    "Colours",
    "apply",
    "body_font",
    "colours",
    "contrast",
    "faded",
    "label",
    "literal",
    "mixed",
    "mono_font",
    "px",
    "serif_font",
    "signals",
    "styled",
    "text_on",
    "tooltip",
]

GAP = 8
MARGIN = 12
RADIUS = 5
CARD_RATIO = 1.4
"""A card's height over its width."""

Role = Literal[
    "", "primary", "danger", "flat", "masthead", "title", "heading", "muted", "error", "panel", "bar", "well"
]
"""For buttons: primary, danger, flat. For labels: masthead, title, heading, muted, error.

For frames: panel (parchment; the text inside turns to ink), bar (walnut), well (darker green).
"""

_Widget = TypeVar("_Widget", bound=QWidget)


class _Signals(QObject):
    changed = Signal()


signals = _Signals()
_colours = USUAL
_text_scale = 1.0


def apply(app: QApplication, high_contrast: bool = False, text_scale: float = 1.0) -> None:
    """May be called again at any time."""
    global _colours, _text_scale
    _colours, _text_scale = HIGH_CONTRAST if high_contrast else USUAL, text_scale
    sheet = stylesheet(_colours, text_scale)
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setPalette(palette(_colours))
    app.setFont(body_font())
    app.setStyleSheet(sheet)
    signals.changed.emit()


def colours() -> Colours:
    return _colours


def px(size: float) -> int:
    """A length that grows with the player's text size."""
    return max(1, round(size * _text_scale))


def body_font(size: float = BODY, bold: bool = False) -> QFont:
    """Sizes are in pixels at the usual text size."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setFamilies(["Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", font.family()])
    return _sized(font, size, bold)


def serif_font(size: float = HEADING, bold: bool = False) -> QFont:
    font = QFont()
    font.setFamilies(SERIF)
    font.setStyleHint(QFont.StyleHint.Serif)
    return _sized(font, size, bold)


def mono_font(size: float = BODY) -> QFont:
    font = QFont()
    font.setFamilies(["Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono", "Liberation Mono"])
    font.setStyleHint(QFont.StyleHint.Monospace)
    return _sized(font, size, False)


def _sized(font: QFont, size: float, bold: bool) -> QFont:
    font.setPixelSize(px(size))
    font.setBold(bold)
    return font


def styled(widget: _Widget, role: Role) -> _Widget:
    """Gives a widget one of the stylesheet's looks, or with "" takes it away."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if role in ("panel", "bar", "well"):
            widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def label(text: str = "", role: Role = "", *, wrap: bool = False, parent: QWidget | None = None) -> QLabel:
    """A label that never takes its text for markup."""
    result = QLabel(parent)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    result.setText(text)
    return styled(result, role)


def tooltip(text: str) -> str:
    """Plain text, made safe for `setToolTip` and other places that guess at markup."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """Plain text for a button, tab or menu, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")
