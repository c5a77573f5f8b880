import pytest

from tests.tab import Tab, with_saves


@pytest.fixture
def shelved():
    """Opens a tab whose browser has these matches or records saved, the newest first."""

    def open_tab(route, *matches, **stored):
        return Tab(route, with_saves(*matches) | stored)

    return open_tab
