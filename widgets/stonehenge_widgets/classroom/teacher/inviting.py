"""How pupils get in."""

import os

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_widgets.markup import Html, join, tag
from stonehenge_widgets.rooms.invitation import is_loopback


def for_pupils(address: str) -> str:
    """The teacher's own address may be one that only this computer can reach."""
    return os.environ.get("STONEHENGE_ADDRESS") or address


def pupils_link(plan: Plan, address: str, code: str = "") -> str:
    """Empty where pupils cannot share this page's address: a file, a notebook, a hub, Binder."""
    address = for_pupils(address)
    is_own = not address.startswith("http") or any(
        part in address for part in ("/user/", "/lab/", "/notebooks/", "/voila/", "token=")
    )
    if not code and storage.is_shared():
        return f"{address}#lesson"  # which asks for the code, whereas a set-up word joins no class
    return "" if is_own and not code else f"{address}#lesson/{code or plan.word}"


def banner(code: str, state: ClassState, address: str) -> Html:
    plan = Plan(state.setup, state.pacing.steps)
    if not code:
        if not storage.is_shared() and (link := pupils_link(plan, address)):
            return tag("p.sh-invite", tag("span", "Go to ", tag("b", link.partition("://")[2])))
        words = tag("span", "Open the lesson, with the set-up word")
        return tag("p.sh-invite", words, tag("code.sh-long", plan.word))
    where = for_pupils(address).removeprefix("http://")
    words = tag("span", "Go to ", tag("b", f"{where}#lesson"), " and type")
    advice = "Only this computer can open that. For a class: stonehenge serve --host 0.0.0.0"
    return join(
        tag("p.sh-invite", words, tag("code", code)),
        is_loopback(for_pupils(address)) and tag("p.sh-small.sh-invite", advice),
    )
