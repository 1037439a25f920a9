import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def cluedesk_home(tmp_path, monkeypatch):
    """No test may touch the real per-user folder. The name has a space and an accent on purpose."""
    folder = tmp_path / "Zoë's home"
    monkeypatch.setenv("CLUEDESK_HOME", str(folder))
    return folder
