import pytest

from stonehenge_nb.classroom.leading.served import open_store


@pytest.fixture(autouse=True)
def own_store(tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))
    monkeypatch.delenv("STONEHENGE_SHARED", raising=False)
    yield
    open_store().close()


@pytest.fixture
def shared(monkeypatch):
    monkeypatch.setenv("STONEHENGE_SHARED", "1")
