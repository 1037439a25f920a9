"""Finds the scenarios that one extends."""

import re
from collections.abc import Callable

from cluedesk.model.errors import CluedeskError, ScenarioError
from cluedesk.model.files import ENTRY_FILE, Bundle, ScenarioFiles
from cluedesk.model.limits import LIMITS, Limits
from cluedesk.scripting.sandbox.state import LuaState

_EXTENDS = re.compile(r"""\bextends["'\]]{0,2}\s*=\s*["']([^"'\n]+)["']""")


def find_bundle(
    files: ScenarioFiles,
    find_parent: Callable[[str], ScenarioFiles],
    *,
    library: str = "",
    limits: Limits = LIMITS,
) -> Bundle:
    """The scenario with all that it extends. `find_parent` raises a CluedeskError for an unknown id.

    A file may require its parent's modules before it returns its `extends`. So the parent is first guessed
    from the text, and then confirmed by running the file.
    """

    def parents(
        layer: ScenarioFiles, name: str | None, line: int | None, chain: list[ScenarioFiles]
    ) -> Bundle:
        if name is None:
            return Bundle(())
        place = layer.display_name(ENTRY_FILE), line
        try:
            parent = find_parent(name)
        except CluedeskError as error:
            if isinstance(error, ScenarioError) and error.file:
                raise
            raise ScenarioError(f"extends: {error}", *place) from error
        if any(parent.digest == child.digest for child in chain):
            loop = " extends ".join(f"'{link.id}'" for link in (*chain, parent))
            raise ScenarioError(f"There is an `extends` loop: {loop}.", *place)
        return resolve(parent, [*chain, parent])

    def resolve(layer: ScenarioFiles, chain: list[ScenarioFiles]) -> Bundle:
        guess, line = _guess_parent(layer)
        try:
            base, failure = parents(layer, guess, line, chain), None
        except ScenarioError as error:
            base, failure = Bundle(()), error
        try:
            with LuaState(Bundle((*base.layers, layer)), library=library, limits=limits) as state:
                declaration = state.load()[-1]
        except ScenarioError as error:
            raise failure or error from None
        declared = declaration.get("extends") if isinstance(declaration, dict) else None
        if declared != guess:
            base = parents(layer, declared if isinstance(declared, str) else None, None, chain)
        elif failure:
            raise failure
        return Bundle((*base.layers, layer))

    return resolve(files, [files])


def _guess_parent(layer: ScenarioFiles) -> tuple[str | None, int | None]:
    lines = layer.files.get(ENTRY_FILE, b"").decode(errors="replace").split("\n")
    for number, line in reversed(list(enumerate(lines, 1))):
        found = _EXTENDS.search(line)
        if found and not line.lstrip().startswith("--"):
            return found[1], number
    return None, None
