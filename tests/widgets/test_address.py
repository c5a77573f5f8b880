"""The single file tells nobody where it is kept."""

import pytest

from tests.tab import Tab


@pytest.mark.parametrize(
    ("address", "shared"),
    [
        ("file:///C:/Users/ann.smith/stonehenge%20(1).html", "stonehenge%20%281%29.html"),
        ("file://server/ann.smith/stonehenge.html?from=/ann.smith", "stonehenge.html"),
        ("content://files/document/home%2Fann.smith%2Fstonehenge.html", "stonehenge.html"),
        ("https://school.test/ann.smith/", "https://school.test/ann.smith/"),
    ],
)
async def test_a_link_names_a_file_without_its_folders(address, shared):
    tab = Tab("daily/stones", address=address)
    assert [link.partition("#puzzles/")[0] for link in tab.all("copy")] == [shared]
