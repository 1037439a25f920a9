"""The detective's notes and the case log."""

from cluedesk_ui.notes.notebook import Notebook
from cluedesk_ui.notes.sheet import CardNote, Help

__all__ = ["CardNote", "Help", "Notebook"]
