import pytest

from stonehenge_widgets.classroom.keeping import store


@pytest.fixture(autouse=True)
def own_store(tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))
    monkeypatch.delenv("STONEHENGE_SHARED", raising=False)
    store.cache_clear()
    yield
    store().close()
    store.cache_clear()


@pytest.fixture
def shared(monkeypatch):
    monkeypatch.setenv("STONEHENGE_SHARED", "1")
