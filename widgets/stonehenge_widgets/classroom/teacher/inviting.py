"""How pupils get in."""

import os

from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.leading.kept import KeptClass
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
    return "" if is_own and not code else f"{address}#lesson/{code or plan.word}"


def banner(own: KeptClass, state: ClassState, address: str) -> Html:
    plan = Plan(state.setup, state.pacing.steps)
    if not own.code:
        if link := pupils_link(plan, address):
            return tag("p.sh-invite", tag("span", "Go to ", tag("b", link.partition("://")[2])))
        words = tag("span", "Open the lesson, with the set-up word")
        return tag("p.sh-invite", words, tag("code.sh-long", plan.word))
    where = for_pupils(address).removeprefix("http://")
    words = tag("span", "Go to ", tag("b", f"{where}#lesson"), " and type")
    advice = "Only this computer can open that. For a class: stonehenge serve --host 0.0.0.0"
    return join(
        tag("p.sh-invite", words, tag("code", own.code)),
        is_loopback(for_pupils(address)) and tag("p.sh-small.sh-invite", advice),
    )
