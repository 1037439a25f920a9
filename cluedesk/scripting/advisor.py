"""A scenario's advice to the AI, run in a Lua state that has no `game`."""

import math
from collections.abc import Callable
from typing import Any

from cluedesk.engine.protocols import Outlook
from cluedesk.model.decisions import Step
from cluedesk.model.errors import ScenarioError
from cluedesk.model.files import Bundle
from cluedesk.model.limits import Limits
from cluedesk.model.state import State
from cluedesk.scripting.api import LIBRARY, VIEW, methods_of
from cluedesk.scripting.api.advice import step_data
from cluedesk.scripting.sandbox import Aborted, Host, LuaFunction, LuaState
from cluedesk.scripting.scenario import Scenario

_METHODS = methods_of(VIEW)


class _View:
    def __init__(self, bundle: Bundle, outlook: Outlook) -> None:
        self.bundle = bundle
        self.outlook = outlook

    @property
    def state(self) -> State:
        return self.outlook.view

    def serve(self, method: str, arguments: list[Any]) -> Any:
        return _METHODS[method].run(VIEW, self, arguments)


class ScriptedAdvisor:
    """The state is opened when advice is first wanted."""

    def __init__(
        self, scenario: Scenario, limits: Limits, on_print: Callable[[str], None] | None = None
    ) -> None:
        self.topics = scenario.advice
        self._bundle = scenario.bundle
        self._limits = limits
        self._on_print = on_print
        self._lua: LuaState | None = None
        self._aborted = False

    def advise(self, step: Step, outlook: Outlook) -> dict[str, float]:
        scores: dict[str, float] = {}
        view, data = _View(self._bundle, outlook), step_data(step)
        for function in self.topics.get(step.topic, ()):
            scores |= _scores(function, self._opened().call(function, (Host(VIEW), data), view.serve), step)
        return scores

    def abort(self) -> None:
        self._aborted = True
        if self._lua:
            self._lua.abort()

    def close(self) -> None:
        if self._lua:
            self._lua.close()

    def _opened(self) -> LuaState:
        if self._lua is None:
            self._lua = LuaState(
                self._bundle,
                hosts={VIEW: _METHODS},
                library=LIBRARY,
                random_host=VIEW,
                limits=self._limits,
                on_print=self._on_print,
            )
            self._lua.load(declarations=False)
        if self._aborted:
            raise Aborted
        return self._lua


def _scores(function: LuaFunction, answer: Any, step: Step) -> dict[str, float]:
    """Scores for options that are not on offer are dropped, so that advice need not look first."""
    if answer is None or answer == []:
        return {}
    if not isinstance(answer, dict) or not all(
        type(score) in (int, float) and not math.isnan(score) for score in answer.values()
    ):
        message = f"advice.{step.topic} must return a table of numbers by option id, or nil."
        raise ScenarioError(message, function.file, function.line)
    return {str(id): score for id, score in answer.items() if str(id) in step.by_id}
