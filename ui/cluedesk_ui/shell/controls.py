"""Stock controls, made ready."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox


def choice_box(name: str, labels: Mapping[Any, str], *wishes: object) -> QComboBox:
    """Set to the first of the wishes that it offers. `currentData` gives the value."""
    box, values = QComboBox(), list(labels)
    box.setAccessibleName(name)
    for value, label in labels.items():
        box.addItem(label, value)
    box.setCurrentIndex(next((values.index(wish) for wish in wishes if wish in values), 0))
    return box
