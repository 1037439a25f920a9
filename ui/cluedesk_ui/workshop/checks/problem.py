"""Something wrong, and where."""

from typing import NamedTuple

from cluedesk.model.errors import CluedeskError, ScenarioError
from cluedesk.model.places import Square


class Problem(NamedTuple):
    message: str
    file: str = ""
    """As `scenario id/path inside it`."""
    line: int | None = None
    is_error: bool = True
    details: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()

    @staticmethod
    def of(error: CluedeskError, occasion: str = "") -> "Problem":
        """`occasion` names the game that showed it."""
        said = f" ({occasion})" if occasion else ""
        if not isinstance(error, ScenarioError):
            return Problem(f"{error}{said}")
        return Problem(error.message + said, error.file or "", error.line, True, error.stack, error.squares)
