import json

import pytest

from tests.tab import Tab


@pytest.fixture
def shelved():
    """Opens a tab whose browser has these matches or records saved, the newest first."""

    def open_tab(route, *matches, **stored):
        texts = [each if isinstance(each, str) else each.to_json() for each in matches]
        saves = [
            {
                "game": json.loads(text)["game"],
                "text": text,
                "time": 1_700_000_000_000 - age,
                "isUnderWay": isinstance(match, str) or not match.state.is_over,
            }
            for age, (match, text) in enumerate(zip(matches, texts))
        ]
        return Tab(route, {"saves": json.dumps(saves), "hurry": "yes", **stored})

    return open_tab
