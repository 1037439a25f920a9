from tests.storage.conftest import classic, elsewhere, seance, store

__all__ = ["classic", "elsewhere", "seance", "store"]
