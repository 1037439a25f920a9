"""Renders the application's icon for desktops that want pixels."""

from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON = Path(__file__).parent.parent / "ui" / "cluedesk_ui" / "assets" / "icon.svg"


def write_icon(file: Path, side: int) -> Path:
    """In the format that the file's suffix names."""
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    file.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(file)):
        raise OSError(f"The icon cannot be written to {file}.")
    return file
