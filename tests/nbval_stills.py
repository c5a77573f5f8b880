"""A pytest plugin. `tools.notebooks` stores no SVG copy of a still, so nbval must expect none."""


def pytest_itemcollected(item):
    compare = getattr(item, "compare_outputs", None)

    def compare_as_stored(outputs, *stored):
        for data in (output.get("data", {}) for output in outputs):
            if data.get("text/html", "").startswith('<div class="sh-still '):
                del data["image/svg+xml"]
        return compare(outputs, *stored)

    if compare:
        item.compare_outputs = compare_as_stored
