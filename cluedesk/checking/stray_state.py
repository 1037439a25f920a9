"""Guesses, from the text alone, which file-level locals a script changes in play."""

import re
from typing import NamedTuple

from cluedesk.model.files import Bundle

_FILE_LEVEL = re.compile(r"^local[ \t]+(?!function\b)(\w+(?:[ \t]*,[ \t]*\w+)*)", re.MULTILINE)
_COMMENT = re.compile(r"--.*")


class Local(NamedTuple):
    name: str
    file: str
    line: int


def changing_locals(bundle: Bundle) -> list[Local]:
    """The scenario's own first, then its parents'."""
    found = []
    for layer in reversed(bundle.layers):
        for path in sorted(name for name in layer.files if name.endswith(".lua")):
            source = _COMMENT.sub("", layer.files[path].decode(errors="replace"))
            for declaration in _FILE_LEVEL.finditer(source):
                line = source.count("\n", 0, declaration.start()) + 1
                for name in re.findall(r"\w+", declaration[1]):
                    if _is_changed(name, source[declaration.end() :]):
                        found.append(Local(name, layer.display_name(path), line))
    return found


def _is_changed(name: str, source: str) -> bool:
    """Inside a block, and not as a table's field such as `name = name,`."""
    statement = r"(?:^[ \t]+|\b(?:then|do|else)[ \t]+|\)[ \t]+)"
    assigned = rf"{statement}{name}(?:\.\w+|\[[^\n=]*\])*[ \t]*=(?!=)(?![^\n]*(?<!end),[ \t]*$)"
    return bool(re.search(rf"{assigned}|table\.(?:insert|remove)\(\s*{name}\b", source, re.MULTILINE))
