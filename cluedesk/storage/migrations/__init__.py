"""Alembic revisions. They are imported by name, not found on disk, so they also run from a frozen bundle.

A change to tables.py needs a new module here, in STEPS and in `schema.REVISIONS`. Never edit an old one.
"""

from collections.abc import Callable

from cluedesk.storage.migrations import r0001_first_format

STEPS: dict[str, Callable[[], None]] = {r0001_first_format.revision: r0001_first_format.upgrade}
