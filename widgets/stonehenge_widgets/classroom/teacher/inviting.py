"""How pupils get in."""

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_widgets.markup import Html, join, tag
from stonehenge_widgets.rooms.invitation import is_loopback, join_address, qr_code
from stonehenge_widgets.screens.browser import Browser


def pupils_link(plan: Plan, browser: Browser, code: str = "") -> str:
    """Empty where pupils cannot share this page's address: a file, a notebook or a hub."""
    if storage.is_shared():  # With no code it asks for one, whereas a set-up word joins no class.
        return f"{join_address(browser)}#lesson/{code}".rstrip("/")
    is_own = not browser.address.startswith("http") or any(
        part in browser.address for part in ("/user/", "/lab/", "/notebooks/", "/voila/", "token=")
    )
    return "" if is_own else f"{browser.address}#lesson/{plan.word}"


def banner(code: str, plan: Plan, browser: Browser) -> Html:
    link = pupils_link(plan, browser)
    where = tag("span", "Go to ", tag("b", link.partition("://")[2]), code and " and type")
    if not code:
        if link and not storage.is_shared():
            return tag("p.sh-invite", where)
        words = tag("span", "Open the lesson, with the set-up word")
        return tag("p.sh-invite", words, tag("code.sh-long", plan.word))
    if is_loopback(link):
        advice = "Only this computer can open that. For a class: stonehenge serve --host 0.0.0.0"
        return join(
            tag("p.sh-invite", where, tag("code", code)), tag("p.sh-small.sh-invite", advice)
        )
    picture = tag(
        "div.sh-enlarging", qr_code(f"{link}/{code}"), tabindex=0, title="Press to enlarge"
    )
    return tag("div.sh-invite", where, tag("code", code), picture)
