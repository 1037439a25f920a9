"""The person's own pieces: who has yet to act, which is selected, and which comes next."""

from cluedesk.model.decisions import Option
from cluedesk.model.pieces import PAWN, WEAPON, Piece
from cluedesk.model.state import State
from cluedesk_ui.play.pages import Offer, Page
from cluedesk_ui.play.spread import selectable
from cluedesk_ui.play.table import Table
from cluedesk_ui.play.trail import Trail


class Force:
    def __init__(self, table: Table, trail: Trail, view: State, seat: str) -> None:
        self._table = table
        self._trail = trail
        self._view = view
        self._seat = seat
        table.side.roster.selected.connect(self.select)
        table.next_piece = self.step

    @property
    def ready(self) -> dict[str, Offer]:
        return selectable(self._trail.pages, self._view, self._seat)

    @property
    def selected(self) -> str | None:
        ready = self.ready
        chosen = (option for option in self._trail.chosen if option.piece in ready)
        return next((each.piece for each in chosen if ready[str(each.piece)].option is each), None)

    def show(self) -> None:
        if not self._view.seats:
            return
        ready, selected = self.ready, self.selected
        colour = self._view.setting.cards[self._seat].colour
        self._table.side.show_pieces(self._pieces(), colour, ready or None, selected)
        self._table.board.select_piece(selected)

    def select(self, piece: str) -> None:
        if offer := self.ready.get(piece):
            self._trail.take(offer)
            self._table.board.setFocus()

    def step(self, by: int) -> bool:
        """Selects the next piece that has yet to act. False leaves Tab to move the focus."""
        ready = self.ready
        order = [piece.id for piece in self._pieces() if piece.id in ready]
        if not order:
            return False
        selected = self.selected
        index = order.index(selected) + by if selected in order else min(by, 0)
        self._trail.take(ready[order[index % len(order)]], may_finish=False)
        return True

    def carry_on(self, root: Page, last_chosen: list[Option]) -> Offer | None:
        """After a piece has acted: that piece again if it can do more, or else the next."""
        order = [piece.id for piece in self._pieces()]
        last = next((option.piece for option in last_chosen if option.piece in order), None)
        ready = selectable([root], self._view, self._seat)
        if last is None:
            return None
        index = order.index(last)
        return next((ready[piece] for piece in order[index:] + order[:index] if piece in ready), None)

    def _pieces(self) -> list[Piece]:
        ready = self.ready
        return [
            piece
            for piece in self._view.pieces.values()
            if piece.owner == self._seat
            and piece.kind not in (PAWN, WEAPON)
            and (piece.place is not None or piece.id in ready)
        ]
