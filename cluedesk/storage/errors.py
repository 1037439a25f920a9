"""What can go wrong with stored data. Each message is fit to show as it stands."""

from datetime import datetime
from pathlib import Path

from cluedesk.model.errors import CluedeskError


class StorageError(CluedeskError):
    pass


class UnusableDatabase(StorageError):
    """The file is left untouched. `backup` is the latest one that this version can open."""

    def __init__(self, message: str, path: Path, backup: Path | None = None) -> None:
        super().__init__(message, path, backup)
        self.message = message
        self.path = path
        self.backup = backup

    @property
    def backup_time(self) -> datetime | None:
        return datetime.fromtimestamp(self.backup.stat().st_mtime).astimezone() if self.backup else None

    def __str__(self) -> str:
        return self.message


class DamagedDatabase(UnusableDatabase):
    pass


class NewerDatabase(UnusableDatabase):
    pass


class DiskFull(StorageError):
    pass


class ReadOnly(StorageError):
    pass


class Busy(StorageError):
    """Another program keeps the database locked."""


class GameInUse(StorageError):
    """Another copy of the app is playing the game."""


class NotFound(StorageError):
    pass


class BadArchive(StorageError):
    pass
