"""The menu bar and its shortcuts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu

from cluedesk_ui.shell.dialogs import Action, Message
from cluedesk_ui.shell.games import QUICK_SCENARIO
from cluedesk_ui.shell.log import log_file, log_tail
from cluedesk_ui.shell.preferences import SPEEDS, TEXT_SIZES

if TYPE_CHECKING:
    from cluedesk.scripting.scenario import Scenario
    from cluedesk_ui.shell.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, shell: MainWindow) -> None:
        super().__init__(shell)
        self.actions: dict[str, QAction] = {}
        """By their words, without the marks for Alt and the dots."""
        self._shell = shell
        self._settings: list[tuple[QAction, str, object]] = []
        bar = shell.menuBar()
        self._game_menu(bar.addMenu("&Game"))
        self._go_menu(bar.addMenu("G&o"))
        self._view = bar.addMenu("&View")
        self._own_view = self._view.addSeparator()
        self._view_menu(self._view)
        self._help_menu(bar.addMenu("&Help"))
        self._tick()
        shell.preferences.changed.connect(self._tick)
        shell.screen_changed.connect(self._follow_screen)

    def _game_menu(self, menu: QMenu) -> None:
        shell = self._shell
        self._add(menu, "&Quick game", shell.games.quick, "Ctrl+G")
        self._add(menu, "&New game…", partial(shell.show_screen, "new_game"), Key.New)
        menu.addSeparator()
        self._add(menu, "&Open a scenario or campaign…", self._open_file, Key.Open)
        self._add(menu, "Open a &folder…", partial(self._open_file, folder=True))
        self._add(menu, "&Import games…", self._import)
        menu.addSeparator()
        role = QAction.MenuRole
        self._add(menu, "&Preferences…", self._preferences, "Ctrl+,").setMenuRole(role.PreferencesRole)
        self._add(menu, "Qui&t", shell.close, "Ctrl+Q").setMenuRole(role.QuitRole)

    def _go_menu(self, menu: QMenu) -> None:
        self._add(menu, "&Back", self._shell.go_back, "Alt+Left")
        menu.addSeparator()
        for text, screen, keys in (
            ("&Home", "home", "Alt+Home"),
            ("&Campaigns", "campaigns", "Ctrl+K"),
            ("H&istory", "history", "Ctrl+Shift+H"),
            ("&Workshop", "workshop", "Ctrl+E"),
        ):
            self._add(menu, text, partial(self._shell.show_screen, screen), keys)

    def _view_menu(self, menu: QMenu) -> None:
        self._choice(menu.addMenu("&Speed"), "speed", SPEEDS)
        self._choice(menu.addMenu("&Text size"), "text_size", TEXT_SIZES)
        for text, name in (("High &contrast", "high_contrast"), ("Reduced &motion", "reduced_motion")):
            self._setting(self._add(menu, text, partial(self._toggle, name)), name, True)
        menu.addSeparator()
        self._add(menu, "&Full screen", self._toggle_full_screen, "F11")

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, "&Rules", self._rules, "F1")
        self._add(menu, "&Keys", self._keys, "Shift+F1")
        menu.addSeparator()
        self._add(menu, "Show the &log", self._show_log)
        self._add(menu, "&About cluedesk", self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _add(self, menu: QMenu, text: str, run: Action, keys: str | Key | None = None) -> QAction:
        action = self.actions[text.replace("&", "").rstrip("…")] = menu.addAction(text)
        action.triggered.connect(lambda: run())
        if keys:
            action.setShortcut(QKeySequence(keys))
        return action

    def _choice(self, menu: QMenu, name: str, labels: Mapping[Any, str]) -> None:
        group = QActionGroup(menu)
        for value, label in labels.items():
            action = menu.addAction(label)
            action.triggered.connect(lambda _=False, to=value: setattr(self._shell.preferences, name, to))
            self._setting(group.addAction(action), name, value)

    def _setting(self, action: QAction, name: str, value: object) -> None:
        action.setCheckable(True)
        self._settings.append((action, name, value))

    def _toggle(self, name: str) -> None:
        setattr(self._shell.preferences, name, not getattr(self._shell.preferences, name))

    def _tick(self) -> None:
        for action, name, value in self._settings:
            action.setChecked(getattr(self._shell.preferences, name) == value)

    def _follow_screen(self) -> None:
        for action in self._view.actions():
            if action is self._own_view:
                break
            self._view.removeAction(action)
        self._view.insertActions(self._own_view, self._shell.current.view_actions())
        self.actions["Back"].setEnabled(len(self._shell.back_trail) > 1)

    def _toggle_full_screen(self) -> None:
        self._shell.setWindowState(self._shell.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _open_file(self, *, folder: bool = False) -> None:
        dialog = QFileDialog(self._shell, "Install a scenario or a campaign")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFile)
        if not folder:
            dialog.setNameFilters(
                ["Scenarios, campaigns and games (*.zip *.lua *.cluedesk)", "All files (*)"]
            )
        dialog.fileSelected.connect(self._shell.install)
        dialog.open()

    def _import(self) -> None:
        from cluedesk_ui.history.transfer import choose_import

        choose_import(self._shell)

    def _preferences(self) -> None:
        from cluedesk_ui.shell.preferences_dialog import PreferencesDialog

        PreferencesDialog(self._shell.preferences, self._shell).open()

    def _rules(self) -> None:
        from cluedesk.scripting.library import load_scenario

        if scenario := self._shell.current.scenario():
            self._show_rules(scenario)
        else:
            self._shell.jobs.submit(partial(load_scenario, QUICK_SCENARIO), self._show_rules, key=self)

    def _show_rules(self, scenario: Scenario) -> None:
        from cluedesk_ui.shell.reading import rules_page, show_page

        play = self._shell.play
        rules = play.sitting.plan.rules if play is self._shell.current and play else None
        show_page(self._shell, f"Rules: {scenario.setting.title}", rules_page(scenario, rules))

    def _keys(self) -> None:
        from cluedesk_ui.shell.reading import page_of_ours, show_page

        show_page(self._shell, "Keys", page_of_ours("keys"))

    def _about(self) -> None:
        from cluedesk_ui.shell.about import show_about

        show_about(self._shell)

    def _show_log(self) -> None:
        Message(self._shell, "The log", f"It is kept in {log_file()}", details=log_tail() or "It is empty.")
