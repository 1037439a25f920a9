"""Keeps the notes, the players' strip, the hand and the one line in step with the events."""

from cluedesk.casebook.narration import Line
from cluedesk.model.events import Event
from cluedesk.model.state import State
from cluedesk_ui.notes import Notebook
from cluedesk_ui.play.pages import Page
from cluedesk_ui.play.remarks import remark_on
from cluedesk_ui.play.table import Table

_OF_THE_HAND = ("deal", "pass_hand", "pass_card")
_OF_AN_ANSWER = ("suggest", "show", "no_card")


class Commentary:
    def __init__(self, table: Table, notebook: Notebook, view: State, seat: str) -> None:
        self.remarks = True
        self._table = table
        self._notebook = notebook
        self._view = view
        self._seat = seat
        self._news: list[Line] = []
        """What has been said this turn since the person last chose."""

    def catch_up(self, events: list[Event]) -> None:
        self._notebook.reset(events)
        for event in events[-len(self._view.seats) * 2 :]:
            self._table.players.follow(event, self._view)
        self._show_hand()

    def herald(self, event: Event) -> None:
        if "own" in event or event["type"] == "dice":
            return
        mine, name = event["seat"] == self._seat, self._view.setting.cards[event["seat"]].short
        deed = "roll" if event["type"] == "roll" else "accuse"
        self._table.bar.say(f"You {deed}…" if mine else f"{name} {deed}s…")

    def tell(self, event: Event) -> None:
        table, view, kind = self._table, self._view, "own" if "own" in event else event["type"]
        line = self._notebook.observe(event)
        table.players.follow(event, view)
        if kind in _OF_THE_HAND:
            self._show_hand()
        if kind == "turn":
            self._news.clear()
            name = view.setting.cards[event["seat"]].name
            table.bar.say("Your turn." if event["seat"] == self._seat else f"It is {name}’s turn.")
        elif line:
            self._news.append(line)
            table.bar.say(line.text)
        if self.remarks and (remark := remark_on(event, view)) and remark.seat != self._seat:
            table.players.say(remark)

    def preface(self, page: Page) -> str:
        """What a question follows from, which at speed the person had no time to read."""
        news, self._news = self._news, []
        if page.step.topic == "show":
            return next((line.text for line in reversed(news) if line.kind == "suggest"), "")
        answers = [line for line in news if line.kind in _OF_AN_ANSWER]
        if page.step.topic == "turn" and answers:
            shown = [line.text for line in answers if line.kind == "show"]
            return " ".join(shown) or "Nobody could show you a card."
        return next((line.text for line in reversed(news) if line.kind in ("tell", "clue")), "")

    def _show_hand(self) -> None:
        held = self._view.hands[self._seat].cards
        self._table.bar.hand.show_cards(
            [card for card in self._view.setting.cards.values() if card.id in held]
        )
