"""Reads and writes a project's folder."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QIODevice, QSaveFile

from cluedesk.model.errors import CluedeskError
from cluedesk.model.limits import LIMITS
from cluedesk.scripting.files.contents import Allowance, composed
from cluedesk.scripting.files.reading import walk_folder


class OnDisk(NamedTuple):
    stamp: tuple[int, ...]
    content: bytes


Listing = Mapping[str, OnDisk]


def scan(folder: Path, earlier: Listing) -> Listing:
    """Reads only the files that changed since the earlier listing. Raises a CluedeskError."""
    listing = {}
    allowance = Allowance(folder.name, LIMITS)
    with explained(folder, "read"):
        for name, path in walk_folder(folder, folder.name):
            status = path.stat()
            allowance.take(status.st_size)
            stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
            known = earlier.get(composed(name))
            listing[composed(name)] = (
                known if known and known.stamp == stamp else OnDisk(stamp, path.read_bytes())
            )
    return listing


def read(path: Path) -> bytes | None:
    with explained(path, "read"):
        return path.read_bytes() if path.exists() else None


def write(path: Path, content: bytes) -> None:
    """Wholly or not at all."""
    with explained(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) >= 0 and file.commit()):
        raise CluedeskError(f"'{path}' cannot be written: {file.errorString()}.")


def move(source: Path, target: Path) -> None:
    with explained(source, "moved"):
        # Where case is ignored, a file renamed from `Board` to `board` finds itself in the way.
        if target.exists() and not target.samefile(source):
            raise CluedeskError(f"'{target}' exists already.")
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)


def backup_path(path: Path) -> Path:
    """A free name beside the file. Loading and sharing skip it."""
    names = (f"{path.name}.{number}.bak" if number > 1 else f"{path.name}.bak" for number in count(1))
    return next(path.with_name(name) for name in names if not path.with_name(name).exists())


@contextmanager
def explained(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CluedeskError(f"'{error.filename or path}' cannot be {verb}: {error.strerror}.") from error
