"""The main window: it shows one screen at a time, and lends them the worker, the store and the dialogs."""

from __future__ import annotations

import gc
import logging
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from traceback import format_exception
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from cluedesk import __version__
from cluedesk.model.errors import CluedeskError, ScenarioError
from cluedesk.storage import UnusableDatabase
from cluedesk_ui import theme
from cluedesk_ui.shell.dialogs import Action, Message
from cluedesk_ui.shell.games import Games
from cluedesk_ui.shell.header import Header
from cluedesk_ui.shell.jobs import Jobs
from cluedesk_ui.shell.keeper import Keeper
from cluedesk_ui.shell.log import log_file
from cluedesk_ui.shell.menus import Menus
from cluedesk_ui.shell.preferences import Preferences
from cluedesk_ui.shell.request import GameRequest
from cluedesk_ui.shell.screens import Screen, build_screen
from cluedesk_ui.shell.toast import Toast

if TYPE_CHECKING:
    from cluedesk.storage.store import Store
    from cluedesk_ui.play.screen import PlayScreen

Result = TypeVar("Result")

HOME, PLAY, REPLAY = "home", "play", "replay"


class MainWindow(QMainWindow):
    installed = Signal(object)
    """The path of a scenario or a campaign that has just been installed."""
    screen_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self._apply_theme()
        self.jobs = Jobs(self.report)
        self.keeper = Keeper(self.jobs, self, self._enter_again)
        self.games = Games(self)
        self.back_trail: list[str] = []
        """The screens that Back leads through: home first, the one in view last."""
        self.header = Header()
        self._screens: dict[str, Screen] = {}
        self._stack = QStackedWidget()
        self._bug: Message | None = None
        self._has_seated = False
        self._entered: Screen | None = None
        self._until_painted: list[Action] | None = []
        middle = QWidget()
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.header)
        column.addWidget(self._stack, 1)
        self.setCentralWidget(middle)
        self.toast = Toast(self)
        self.menus = Menus(self)
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 560)
        if not self.restoreGeometry(self.preferences.layout("geometry")):
            room = self.screen().availableSize()
            self.resize(QSize(1280, 720).expandedTo(room * 0.85).boundedTo(room))
        self.header.back.clicked.connect(self.go_back)
        self.preferences.changed.connect(self._apply_theme)
        self.show_screen(HOME)

    @property
    def current(self) -> Screen:
        return self._screens[self.back_trail[-1]]

    @property
    def play(self) -> PlayScreen | None:
        """The game on the table. It lasts for as long as Back leads to it."""
        return cast("PlayScreen | None", self._screens.get(PLAY))

    def show_screen(self, name: str, **arguments: Any) -> None:
        trail = self.back_trail
        wanted = trail[: trail.index(name) + 1] if name in trail else [*trail, name]
        if self.play and self.play.stopped and name not in (PLAY, REPLAY) and PLAY in wanted:
            # Back need not lead through a game that is over.
            wanted = [each for each in wanted if each not in (PLAY, REPLAY)]
        if PLAY in wanted:
            self._move_to(wanted, arguments)
        else:
            self.when_game_may_go(partial(self._move_to, wanted, arguments))

    def go_back(self) -> None:
        if len(self.back_trail) > 1:
            self.show_screen(self.back_trail[-2])

    def start_game(self, request: GameRequest) -> None:
        self.when_game_may_go(partial(self.games.start, request))

    def seat(self, build: Callable[[], PlayScreen]) -> None:
        """Shows a game that is ready, in place of the last."""
        self._move_to([name for name in self.back_trail if name not in (PLAY, "new_game", REPLAY)], None)
        if self._has_seated:
            # The last game's pictures hang in cycles, and Python does not know how large they are.
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            gc.collect()
        self._has_seated = True
        self._add(PLAY, build())
        self._move_to([*self.back_trail, PLAY], {})

    def when_game_may_go(self, action: Action) -> None:
        """At once, unless that would lose a game which is not saved."""
        if self.play and self.play.would_be_lost:
            question = "This game is not saved. If you leave it, it is lost."
            self.confirm(question, "Leave the game", partial(self._give_up_game, action))
        else:
            action()

    def with_store(
        self,
        work: Callable[[Store], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[CluedeskError], object] | None = None,
        key: Hashable | None = None,
        owner: QObject | None = None,
    ) -> None:
        self.jobs.submit(lambda: work(self.keeper.store()), done, failed, key=key, owner=owner)

    def install(self, path: Path | str) -> None:
        from cluedesk_ui.shell.installing import install

        install(self, Path(path))

    def after_first_paint(self, action: Action) -> None:
        """Slow imports on the worker would hold up the first paint, since both need the interpreter."""
        if self._until_painted is None:
            action()
        else:
            self._until_painted.append(action)

    def set_title(self, title: str) -> None:
        self.header.title.setText(title)
        self.setWindowTitle(f"{title} – cluedesk" if title else "cluedesk")

    def say(self, text: str) -> None:
        """A passing notice that needs no answer."""
        self.toast.say(text)

    def confirm(self, question: str, verb: str, action: Action) -> None:
        Message(self, "Are you sure?", question, {verb: action, "Cancel": None})

    def report(self, error: BaseException, title: str = "") -> None:
        """A CluedeskError is shown as it stands. Anything else is our bug, and comes with details to copy."""
        log = logging.getLogger(__name__)
        if not isinstance(error, CluedeskError):
            log.error("Unexpected error", exc_info=error)
            self._report_bug(error)
            return
        log.info("%s", error)
        if isinstance(error, UnusableDatabase):
            self.keeper.offer_recovery(error)
        elif isinstance(error, ScenarioError):
            text = str(error).split("\n  ")[0]
            Message(self, title or "A fault in the scenario", text, details=str(error) if error.stack else "")
        else:
            Message(self, title or "That could not be done", str(error))

    def paintEvent(self, event: QPaintEvent) -> None:
        actions, self._until_painted = self._until_painted, None
        for action in actions or ():
            QTimer.singleShot(0, self, action)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for path in _files(event.mimeData()):
            self.install(path)
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.play and self.play.would_be_lost:
            self.when_game_may_go(self.close)
            event.ignore()
        elif all(screen.may_close() for screen in self._screens.values()):
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stops every thread and process, and asks nothing."""
        if self.jobs.closed:
            return
        self.preferences.settings.setValue("geometry", self.saveGeometry())
        self.hide()
        self.games.cancel()
        for screen in self._screens.values():
            screen.shut_down()
        self.jobs.close()
        self.keeper.close()
        self.preferences.settings.sync()

    def _move_to(self, trail: list[str], arguments: dict[str, Any] | None) -> None:
        """With no arguments at all, the screen is only passed through."""
        name = trail[-1]
        self.games.cancel()
        screen = self._screens.get(name) or self._add(name, build_screen(name, self))
        if self._entered and self._entered is not screen:
            self._entered.leave()
            self._entered = None
        self.back_trail = trail
        if PLAY not in trail and (game := self._screens.pop(PLAY, None)):
            game.shut_down()
            self._stack.removeWidget(game)
            game.deleteLater()
        if arguments is not None:
            self._entered = screen
            self._stack.setCurrentWidget(screen)
            self.header.setVisible(screen.headed)
            self.set_title(screen.title)
            screen.enter(**arguments)
            self.screen_changed.emit()

    def _add(self, name: str, screen: Screen) -> Screen:
        self._screens[name] = screen
        self._stack.addWidget(screen)
        return screen

    def _give_up_game(self, action: Action) -> None:
        if self.play:
            self.play.given_up = True
        action()

    def _enter_again(self) -> None:
        self.say("Games are saved again.")
        self.current.enter()

    def _report_bug(self, error: BaseException) -> None:
        # One at a time: a bug in painting would otherwise bury the window in dialogs.
        if self._bug or self.jobs.closed:
            return
        text = (
            "This is a fault in cluedesk, not something you did. Your game is still there."
            f" The details are also in {log_file()}"
        )
        details = f"cluedesk {__version__}\n{''.join(format_exception(error))}"
        self._bug = Message(self, "Something went wrong", text, details=details)
        self._bug.finished.connect(self._forget_bug)

    def _forget_bug(self) -> None:
        self._bug = None

    def _apply_theme(self) -> None:
        app = cast(QApplication, QApplication.instance())
        theme.apply(app, self.preferences.high_contrast, self.preferences.text_size / 100)


def _files(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
