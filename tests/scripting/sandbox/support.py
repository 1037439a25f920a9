from dataclasses import replace

import pytest

from cluedesk.model.errors import ScenarioError
from cluedesk.model.files import Bundle, ScenarioFiles
from cluedesk.model.limits import LIMITS
from cluedesk.scripting.sandbox import Host, LuaState

GAME = Host("game")


def scenario(source="return {}", id="manor", **modules):
    """In a module's name, two underscores stand for a slash."""
    files = {f"{name.replace('__', '/')}.lua": text for name, text in {"scenario": source, **modules}.items()}
    return ScenarioFiles(id, {name: text.encode() for name, text in files.items()})


def open_state(*layers, library="", on_print=None, entry="scenario.lua", **limits):
    layers = [scenario(layer) if isinstance(layer, str) else layer for layer in layers] or [scenario()]
    return LuaState(
        Bundle(tuple(layers)),
        hosts={"game": ["announce", "random", "echo"]},
        memory={"game": ["vars", "campaign"]},
        library=library,
        random_host="game",
        entry=entry,
        limits=replace(LIMITS, **limits),
        on_print=on_print,
    )


def echo(method, arguments):
    return arguments[0] if arguments else None


def run(state, source, *args, serve=echo):
    """Run Lua that can see `game`, and `value` for the first of `args`."""
    return state.run(f"local game, value = ...; {source}", "test.lua", [GAME, *args], serve)


def fault(state, source, kind=ScenarioError, serve=echo):
    with pytest.raises(kind) as caught:
        run(state, source, serve=serve)
    assert type(caught.value) is kind
    return caught.value
