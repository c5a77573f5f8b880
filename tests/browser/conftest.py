import pytest

from tests.browser.harness import (
    FileHost,
    Guests,
    Lab,
    Pages,
    Server,
    launch_chromium,
    run_all_cells,
)


# Playwright keeps an event loop running in this thread, which would break `asyncio.run` in tests
# elsewhere. So it lasts only as long as the tests of this folder.
@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def voila(tmp_path_factory, installed):
    with Server(tmp_path_factory.mktemp("voila"), "--max-visitors", "100", **installed) as server:
        yield server


@pytest.fixture(scope="session")
def guests(voila):
    return Guests(voila)


@pytest.fixture(scope="session")
def lab(tmp_path_factory, installed):
    with Lab(tmp_path_factory.mktemp("lab"), **installed) as server:
        yield server


@pytest.fixture
def pages(browser):
    opened = Pages(browser)
    yield opened
    problems = opened.close()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def static(tmp_path_factory, site):
    with FileHost(tmp_path_factory.mktemp("static"), site) as server:
        yield server


@pytest.fixture
def host(request):
    """The app as guests have it or, for a test marked `on_both_hosts`, Voilà and the site."""
    return request.getfixturevalue(getattr(request, "param", "guests"))


@pytest.fixture
def open_app(host, pages):
    """`open_app("#play/stones", size=PHONE)`: the app, drawn, on the shared server."""
    return lambda fragment="", **options: pages.open(host.url + fragment, **options)


@pytest.fixture
def open_notebook(lab, pages):
    """`open_notebook("play/stones.ipynb")`: that notebook in Lab, with every cell run."""

    def open_and_run(notebook, **options):
        page = pages.open(lab.address(notebook), ready=".jp-Notebook", **options)
        run_all_cells(page)
        return page

    yield open_and_run
    pages.close()
    lab.end_sessions()
