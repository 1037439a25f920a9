"""One game on the table. It is built when the game begins, and destroyed when the player leaves it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from cluedesk.model.events import Event
from cluedesk.scripting.scenario import Scenario
from cluedesk.session import Session
from cluedesk.storage import StorageError
from cluedesk_ui.art import Art
from cluedesk_ui.notes import Notebook
from cluedesk_ui.play.aftermath import Aftermath
from cluedesk_ui.play.asking import Asking
from cluedesk_ui.play.buttons import Command
from cluedesk_ui.play.commentary import Commentary
from cluedesk_ui.play.docks import Desk
from cluedesk_ui.play.duties import FOR_GOOD, Duties
from cluedesk_ui.play.person import Question
from cluedesk_ui.play.playback import DURATIONS, Playback
from cluedesk_ui.play.runner import Over, Restarted, Runner
from cluedesk_ui.play.shortcuts import Shortcuts
from cluedesk_ui.play.sitting import SavingChanged, Sitting
from cluedesk_ui.play.table import Table
from cluedesk_ui.play.tips import Tips
from cluedesk_ui.shell.request import GameRequest
from cluedesk_ui.shell.screens import Screen

if TYPE_CHECKING:
    from cluedesk.ai.hint import Hint
    from cluedesk_ui.shell.window import MainWindow

Result = TypeVar("Result")

_OF_PIECES = ("spawn", "update", "move", "remove")


class PlayScreen(Screen):
    headed = False

    def __init__(self, shell: MainWindow, request: GameRequest, sitting: Sitting) -> None:
        super().__init__(shell)
        setting, seat = sitting.scenario.setting, sitting.seat
        self.title = setting.title
        self.sitting = sitting
        self.stopped = False
        """Whether the game has ended, or an error has stopped it."""
        self.given_up = False
        """The player has agreed to lose it unsaved."""
        self.art = Art(sitting.scenario.bundle)
        self.notebook = Notebook(self)
        self.notebook.begin(seat, self.art, request.help_level or shell.preferences.help_level)
        self.notebook.restore(sitting.notes)
        self.table = table = Table(setting, sitting.plan, self.art)
        self.desk = Desk(table, self.notebook, shell.preferences)
        self._playback = Playback(sitting.channel, table.board, seat, self)
        self.view = self._playback.view
        self.asking = Asking(table, self.view, seat, self.art, self.notebook)
        self._request = request
        self._commentary = Commentary(table, self.notebook, self.view, seat)
        self._tips = Tips(table.tip, shell.preferences)
        kept = sitting.notes.get("duties")
        self._duties = Duties(duty for duty in setting.duties if isinstance(kept, list) and duty in kept)
        self._runner = Runner(sitting, request, self._duties)
        self._shortcuts = Shortcuts(self)
        self._aftermath: Aftermath | None = None
        self._jumping = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.desk)
        self._connect()
        self._follow_preferences()
        self._warn_of(sitting.trouble)
        self._save_notes()
        table.bar.say("The cards are being dealt." if request.stored is None else "Back to the case.")
        self._runner.start()
        for dock in request.docks(self) if request.docks else ():
            self.desk.add_dock(dock)

    @property
    def would_be_lost(self) -> bool:
        return self._request.kind == "player" and not (self.sitting.stored or self.stopped or self.given_up)

    def with_session(
        self, work: Callable[[Session], Result], done: Callable[[Result], object] | None = None
    ) -> None:
        """Runs on the engine's thread when it next waits. Once the game has stopped it never runs."""
        self._runner.with_session(work, done)

    def enter(self, **arguments: Any) -> None:
        if self.table.board.stage is None:
            # Only once the docks have their places, since the board is drawn anew for each size.
            self.desk.settle()
            self.table.board.set_game(self.sitting.scenario.setting, self.art)
        self._playback.pause(False)
        self.asking.take_focus()

    def leave(self) -> None:
        self._playback.pause(True)
        self.desk.put_away()

    def shut_down(self) -> None:
        self.desk.put_away()
        self._runner.stop()
        self.notebook.shutdown()
        # On the worker, so that a Continue that comes next finds the game's lock free.
        self.shell.jobs.submit(self._runner.join)

    def scenario(self) -> Scenario:
        return self.sitting.scenario

    def view_actions(self) -> list[QAction]:
        return [*self.desk.dock_actions(), *self._shortcuts.actions]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.asking.take_focus()
        else:
            event.ignore()

    # What Playback tells.

    def catch_up(self, events: list[Event]) -> None:
        self._commentary.catch_up(events)
        self.desk.share_room()
        self.asking.force.show()
        self._mind_being_out()

    def herald(self, event: Event) -> None:
        self._commentary.herald(event)

    def tell(self, event: Event) -> None:
        self._commentary.tell(event)
        if event["type"] == "ready":
            self.desk.share_room()
        elif event["type"] == "out":
            self._mind_being_out()
        elif event["type"] == "turn":
            self.asking.trail.last_chosen = []
            self.table.side.show_duties(self._duties.left())
        elif event["type"] in _OF_PIECES:
            self.asking.force.show()

    def receive(self, message: object) -> None:
        match message:
            case Question() if self._duties.everything:
                message.answer(None)
            case Question():
                self.asking.ask(message, self._commentary.preface(message.root))
            case SavingChanged(trouble):
                self._warn_of(trouble)
            case Restarted():
                self.shell.say("The saved choices no longer fit this turn, so it begins again.")
            case Over():
                self.stopped = True
                self.asking.trail.clear()
                self._aftermath = Aftermath(self, self._request, message)
                self._aftermath.show(0.0 if self.shell.preferences.reduced_motion else self._usual_duration)

    def _connect(self) -> None:
        table = self.table
        self.asking.also = self._while_out
        self.asking.page_shown.connect(self._page_shown)
        self.notebook.edited.connect(self._save_notes)
        self.notebook.hinted.connect(self._point_at_hint)
        self.shell.preferences.changed.connect(self._follow_preferences)
        table.leave.clicked.connect(self.shell.go_back)
        table.speed.activated.connect(self._speed_chosen)
        table.side.duty_changed.connect(self._leave_duty)

    @property
    def _usual_duration(self) -> float:
        return DURATIONS[self.shell.preferences.speed]

    def _follow_preferences(self) -> None:
        preferences, table = self.shell.preferences, self.table
        self._playback.duration = 0.0 if self._jumping else self._usual_duration
        self._commentary.remarks = preferences.remarks and not self._jumping
        table.board.reduced_motion = preferences.reduced_motion
        table.speed.setCurrentIndex(table.speed.findData(preferences.speed))
        if not self._playback.duration:
            table.board.skip()

    def _speed_chosen(self) -> None:
        self.shell.preferences.speed = self.table.speed.currentData()

    def _page_shown(self) -> None:
        page = self.asking.trail.page
        if page is None:
            self._tips.dismiss()
            self.table.bar.offer(self._while_out())
            return
        self.table.players.hush_soon()
        topics = [offer.step.topic for offer in page.offers if offer.via]
        wanted = bool(page.step.duty or any(offer.duty for offer in page.offers))
        self.table.side.show_duties(self._duties.left(), wanted=wanted)
        self._tips.consider(*topics, page.step.topic, *["pieces"] * bool(self.asking.force.ready))

    def _leave_duty(self, duty: str, span: str | None) -> None:
        self._duties.leave(duty, span)
        self._save_notes()
        self.asking.trail.withdraw()

    def _mind_being_out(self) -> None:
        seat = self.view.seats[self.sitting.seat]
        # Which card a player who has no more turns shows can matter to nobody.
        self._duties.everything |= not seat.plays
        self.table.bar.offer(self._while_out())

    def _while_out(self) -> list[Command]:
        seat = self.view.seats.get(self.sitting.seat)
        if self.stopped or self._jumping or not (seat and seat.out):
            return []
        detail = "You are out of the case. Watch the others, or see at once how it ends."
        return [Command("Jump to the end", self._jump, detail=detail)]

    def _jump(self) -> None:
        self._jumping = self._duties.everything = True
        self.asking.trail.withdraw()
        self.table.bar.offer([])
        self._follow_preferences()

    def _point_at_hint(self, hint: Hint) -> None:
        self.asking.point_at_place(hint.place)

    def _warn_of(self, trouble: StorageError | None) -> None:
        self.table.warn(f"{trouble} You can play on, but this game is not being saved." if trouble else "")

    def _save_notes(self) -> None:
        if recording := self.sitting.recording:
            duties = sorted(duty for duty, span in self._duties.left().items() if span == FOR_GOOD)
            notes = self.notebook.save() | {"duties": duties}
            self.shell.jobs.submit(partial(recording.save_notes, notes), key=("notes", recording.id))
