"""The panel beside the list: one game's story in brief, and what can be done with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout

from cluedesk.model.files import Bundle
from cluedesk.model.setting import Card, Setting
from cluedesk.storage import GameSummary
from cluedesk_ui import theme
from cluedesk_ui.art import Art
from cluedesk_ui.cards import card_pixmap
from cluedesk_ui.history.wording import MARKS, counted, outcome, when

if TYPE_CHECKING:
    from cluedesk.storage.store import Store

_WIDTH = 290
_LONGEST_FAULT = 200


class Solution(NamedTuple):
    game: str
    cards: tuple[Card, ...]
    bundle: Bundle


def solution_of(store: Store, game: str) -> Solution:
    """Of a finished game only."""
    events = store.ending(game).events
    cards = Setting.from_data(events[0]["setting"]).cards
    return Solution(game, tuple(cards[card] for card in events[-1]["envelope"]), store.bundle(game))


def can_go_on(game: GameSummary) -> bool:
    return game.result == "unfinished" and game.kind == "player" and game.human is not None


def can_be_deleted(game: GameSummary) -> bool:
    return not (game.campaign and game.finished)


class CaseFile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        theme.styled(self, "panel")
        self.title = theme.label("", "heading", wrap=True)
        self.outcome = theme.label(wrap=True)
        self.facts = theme.label("", "muted", wrap=True)
        self.solution: Solution | None = None
        self.go_on = theme.styled(QPushButton("Continue"), "primary")
        self.replay = theme.styled(QPushButton("Replay"), "primary")
        self.review, self.export, self.delete = (
            QPushButton(text) for text in ("Review", "Export…", "Delete…")
        )
        self._game: GameSummary | None = None
        self._cards = [QLabel(alignment=Qt.AlignmentFlag.AlignCenter) for _ in range(3)]
        envelope, buttons = QHBoxLayout(), QGridLayout()
        for card in self._cards:
            envelope.addWidget(card)
        envelope.setSpacing(0)
        buttons.addWidget(self.go_on, 0, 0, 1, 2)
        for place, button in enumerate((self.replay, self.review, self.export, self.delete), 2):
            buttons.addWidget(button, *divmod(place, 2))
        self.facts.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        column = QVBoxLayout(self)
        column.setContentsMargins(*[theme.MARGIN] * 4)
        column.setSpacing(theme.GAP + 2)
        column.addWidget(self.title)
        column.addWidget(self.outcome)
        column.addLayout(envelope)
        column.addWidget(self.facts, 1)
        column.addLayout(buttons)
        theme.signals.changed.connect(self._paint_cards)
        self.show_games(())

    def show_games(self, games: Sequence[GameSummary]) -> None:
        game = self._game = games[0] if len(games) == 1 else None
        self.title.setText(game.title if game else f"{counted(len(games), 'game')} selected")
        self.outcome.setText(outcome(game) if game else "")
        self.facts.setText("\n".join(_facts(game)) if game else "")
        self.go_on.setVisible(game is not None and can_go_on(game))
        for button in (self.replay, self.review):
            button.setVisible(game is not None and game.finished)
        self.export.setEnabled(game is not None)
        self.delete.setEnabled(any(map(can_be_deleted, games)))
        self.delete.setToolTip(
            "" if self.delete.isEnabled() else "A case that counts goes only with its campaign."
        )
        if not (game and self.solution and self.solution.game == game.id):
            self.solution = None
        self._paint_cards()

    def show_solution(self, solution: Solution) -> None:
        if self._game and self._game.id == solution.game:
            self.solution = solution
            self._paint_cards()

    def _paint_cards(self) -> None:
        self.setFixedWidth(theme.px(_WIDTH))
        art = Art(self.solution.bundle if self.solution else None)
        width = (theme.px(_WIDTH) - 2 * theme.MARGIN) // 3 - 6
        for label, card in zip(
            self._cards, self.solution.cards if self.solution else [None] * 3, strict=True
        ):
            label.setVisible(self._game is not None)
            label.setPixmap(card_pixmap(card, art, width, self.devicePixelRatioF()))
            label.setAccessibleName(f"In the envelope: {card.name if card else 'a card face down'}")


def _facts(game: GameSummary) -> list[str]:
    others = game.seats - (game.human is not None)
    table = f"{others} of mixed levels" if game.level == "mixed" else counted(others, game.level)
    facts = [
        f"You were {game.human_name}, against {table}." if game.human else f"Played by {table}.",
        f"Begun: {when(game.started)}",
        f"{'Ended' if game.finished else 'Last played'}: {when(game.played)}",
    ]
    if game.campaign:
        facts.append(f"Case {game.case} of “{game.campaign_name}”")
    facts.append(f"Game {game.id}")
    if MARKS[game.kind]:
        facts.append(f"\n{MARKS[game.kind]} games do not count in your statistics.")
    if game.fault:
        facts.append(f"\n{game.fault.splitlines()[0][:_LONGEST_FAULT]}")
    return facts
