from PySide6.QtWidgets import QLayout


def empty(layout: QLayout) -> None:
    """Of a layout that holds only widgets."""
    while (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
