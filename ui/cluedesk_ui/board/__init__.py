"""The board: it paints a State, plays events and offers Options, and knows no rules."""

from cluedesk_ui.board.view import BoardView

__all__ = ["BoardView"]
