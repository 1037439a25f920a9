"""A scenario once it is loaded, merged with those it extends, and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cluedesk.model.files import Bundle
from cluedesk.model.plan import HouseRule
from cluedesk.model.setting import Setting
from cluedesk.scripting.sandbox import LuaFunction

API_VERSION = 1


class SeatRange(NamedTuple):
    least: int
    most: int
    default: int


@dataclass(frozen=True)
class ScriptedAction:
    """An entry of `actions`. Under a built-in action's id it changes only what it gives."""

    label: str | LuaFunction | None = None
    detail: str | None = None
    when: LuaFunction | None = None
    step: LuaFunction | None = None
    allow: LuaFunction | None = None
    perform: LuaFunction | None = None
    inline: bool | None = None
    duty: str | None = None


@dataclass(frozen=True, eq=False)
class Scenario:
    bundle: Bundle
    setting: Setting
    seats: SeatRange
    house_rules: Mapping[str, HouseRule]
    rules_text: str
    """Markdown."""
    events: frozenset[str]
    """The types of its own events."""
    handlers: Mapping[str, tuple[LuaFunction, ...]]
    """By event type, the parent's first."""
    actions: Mapping[str, ScriptedAction | None]
    """None removes a built-in action."""
    advice: Mapping[str, tuple[LuaFunction, ...]]
    """By step topic, the parent's first; a later score replaces an earlier one."""

    @property
    def id(self) -> str:
        return self.bundle.id
