"""Our Voilà template, and that the harness notices what it promises to."""

from playwright.sync_api import expect

from tests.browser.harness import (
    PHONE,
    accessibility_violations,
    wait_until,
)
from tests.serving.probe import write_notebook

BACKGROUND = "getComputedStyle(document.body).backgroundColor"


def test_the_page_fits_a_phone_leads_on_when_full_and_gives_kernels_back(
    private_server, pages, tmp_path
):
    notebook = write_notebook(tmp_path / "probe.ipynb")
    server = private_server("--max-visitors", "1", notebook=notebook)
    page = pages.open(server.url, size=PHONE, touch=True, scheme="dark", lan=True)

    assert page.title() == "Stonehenge: five board games"
    expect(page.locator("#host-loading")).to_have_count(0)
    box = page.locator(".sh-page").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, PHONE[0])
    assert page.evaluate(BACKGROUND) == "rgb(14, 20, 48)"
    page.emulate_media(color_scheme="light")
    assert page.evaluate(BACKGROUND) == "rgb(246, 243, 236)"
    expect(page.locator("#MJX-CHTML-styles")).to_have_count(0)  # MathJax was not loaded.
    assert accessibility_violations(page) == []

    newcomer = pages.open(f"{server.url}#play/stones")
    assert newcomer.url == f"{server.join}#play/stones"

    page.close()
    wait_until(lambda: server.status()["visitors"] == 0, "the kernel to be given back")
    assert server.log.endswith("to stop.\n")


def test_an_app_that_fails_says_so_and_keeps_the_traceback_for_the_log(
    private_server, pages, tmp_path
):
    server = private_server(notebook=write_notebook(tmp_path / "bad.ipynb", "1 / 0"))
    page = pages.open(server.url, ready=None)
    expect(page.get_by_role("heading")).to_have_text("The app could not start")
    assert "ZeroDivisionError" in server.log
    assert "ZeroDivisionError" not in page.content()


def test_the_harness_notices_errors_outside_requests_and_inaccessible_pages(pages):
    page = pages.open("about:blank", ready=None)
    page.set_content(
        "<img src='http://outside.test/a.png'><script>console.error('said'); throw 'flung'</script>"
    )
    assert any(line.startswith("image-alt") for line in accessibility_violations(page))
    for problem in ("Outside request: http://outside.test", "Console error: said", "flung"):
        assert any(problem in line for line in pages.unexpected())
    pages.allow(".")
