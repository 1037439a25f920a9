import pytest

from cluedesk.campaigns.service import Campaigns
from tests.storage.conftest import elsewhere, seance, store

__all__ = ["elsewhere", "seance", "store"]


@pytest.fixture
def campaigns(store):
    return Campaigns(store)
