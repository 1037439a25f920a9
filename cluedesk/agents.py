"""Finds the agent behind an entry of `--seats`: a built-in level, or somebody's `module:Class`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from traceback import extract_tb

from cluedesk.ai import LEVELS, make_detective
from cluedesk.engine.game import AgentFactory
from cluedesk.engine.protocols import Advisor
from cluedesk.model.decisions import Choice, Decision
from cluedesk.model.errors import CluedeskError, ScenarioError, UsageError, unknown
from cluedesk.model.events import Event


class AgentError(CluedeskError):
    """Somebody's own agent failed."""


def agent_factory(entry: str, advisor: Advisor | None = None) -> AgentFactory:
    """Raises UsageError for an entry that names no agent."""
    if entry in LEVELS:
        return partial(make_detective, entry, advisor=advisor)
    module, _, name = entry.partition(":")
    if not (module and name):
        hint = f"The levels are {', '.join(LEVELS)}; your own agent is module:Class."
        raise UsageError(f"{unknown('level', entry, LEVELS)} {hint}")
    # An installed command does not look in the current folder, where people keep their agent.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = getattr(import_module(module), name)
    except Exception as error:
        raise UsageError(f"The agent '{entry}' cannot be loaded: {type(error).__name__}: {error}") from error
    if not all(callable(getattr(found, method, None)) for method in ("observe", "choose")):
        raise UsageError(f"The agent '{entry}' needs the methods observe(event) and choose(decision).")
    return partial(_Guest, entry, found)


class _Guest:
    """Keeps an outside agent's mistakes out of the log, and names it when it fails."""

    def __init__(self, entry: str, factory: AgentFactory, seat: str, rng: Random) -> None:
        self._entry = entry
        with self._blamed():
            self._agent = factory(seat, rng)

    def observe(self, event: Event) -> None:
        with self._blamed():
            self._agent.observe(deepcopy(event))

    def choose(self, decision: Decision) -> Choice:
        with self._blamed():
            return decision.checked(self._agent.choose(decision))

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except ScenarioError:
            raise
        except CluedeskError as error:
            raise AgentError(f"The agent '{self._entry}' failed: {error}") from error
        except Exception as error:
            frame = extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}:{frame.lineno}"
            raise AgentError(
                f"The agent '{self._entry}' failed at {where}: {type(error).__name__}: {error}"
            ) from error
