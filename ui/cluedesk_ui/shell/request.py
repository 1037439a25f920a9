"""What a screen hands to `MainWindow.start_game`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDockWidget

    from cluedesk.model.errors import CluedeskError
    from cluedesk.model.events import Event
    from cluedesk.model.plan import Plan
    from cluedesk.scripting.scenario import Scenario
    from cluedesk.storage.records import CaseOf, Kind
    from cluedesk_ui.play.screen import PlayScreen


@dataclass(frozen=True)
class GameRequest:
    """A new game has a scenario and a plan with one human; a stored one needs only its id.

    Every callback is called on the window's thread.
    """

    scenario: Scenario | None = None
    plan: Plan | None = None
    stored: str | None = None
    """The id of an unfinished game to go on with."""
    help_level: str | None = None
    """None for the player's preference, or for what a stored game had."""
    kind: Kind = "player"
    case: CaseOf | None = None
    """The campaign's case that this game is."""
    watch: Callable[[Event], None] | None = None
    """Gets every event with its secrets, in step with the board."""
    on_print: Callable[[str], None] | None = None
    on_variables: Callable[[Any], None] | None = None
    """Gets `game.vars` at each turn, before each question and at the end, in step with the board."""
    dice: tuple[int, ...] = ()
    """The faces that the first dice show."""
    on_fault: Callable[[CluedeskError], None] | None = None
    """Told when a script's fault stops the game."""
    docks: Callable[[PlayScreen], list[QDockWidget]] | None = None
    """Builds further docks, which last as long as the game's screen."""
    afterwards: Callable[[], None] | None = None
    """Where to go from the end of the game, instead of home."""
    afterwards_label: str = "Continue"
