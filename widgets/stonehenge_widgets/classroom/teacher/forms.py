"""Setting a class up, and keeping it."""

import base64
import re
from collections.abc import Mapping, Sequence

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import CORE, PARTS, STEPS, minutes
from stonehenge_nb.classroom.leading.kept import LARGEST_FILE, KeptClass
from stonehenge_nb.classroom.leading.record import LONGEST_NAME
from stonehenge_nb.classroom.leading.served import KEPT_DAYS
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.comparing import many
from stonehenge_widgets.classroom.keeping import hosts_key
from stonehenge_widgets.markup import Html, button, field, join, link, tag, upload


def ticked(form: Mapping[str, str]) -> tuple[str, ...]:
    """The steps of a form, or the core if it does not ask."""
    if not any(f"step {step}" in form for step in STEPS):
        return CORE
    return tuple(step for step in STEPS if form.get(f"step {step}"))


def _steps(chosen: Sequence[str]) -> Html:
    def box(step: str) -> Html:
        tick = tag("input", type="checkbox", name=f"step {step}", checked=step in chosen)
        return tag("label.sh-check", tick, STEPS[step].title, tag("small", STEPS[step].minutes))

    parts = (tag("fieldset", tag("legend", name), map(box, part)) for name, part in PARTS.items())
    return tag(
        "details",
        tag("summary", f"Choose the steps: {many(len(chosen), 'step')}, {minutes(chosen)} minutes"),
        tag("div.sh-ticks", parts, data_change="steps"),
        data_key="steps",
    )


def _name(name: str, **attributes: object) -> Html:
    box = tag("input", name="name", value=name, maxlength=LONGEST_NAME, placeholder="8B")
    return tag("div", field("The class's name", box), **attributes)


def _key_box() -> object:
    box = tag("input", name="hosts_key", type="password")
    return storage.is_shared() and hosts_key() and field("The key for starting classes", box)


def title(own: KeptClass) -> str:
    games = many(len(own.state.record.entries), "game")
    return own.state.record.name or (f"Class {own.code}" if own.code else f"Class with {games}")


def setting_up(classes: Mapping[str, KeptClass | None], steps: Sequence[str], said: Html) -> Html:
    usual = Setup.read()
    way = (
        "Pairs type a class code. You see their work live, and lead every screen."
        if storage.is_shared()
        else "Pairs send you short codes to paste in. Live pooling needs stonehenge serve."
    )
    options = (
        field(
            "Stones to place",
            tag("input", name="goal", value=usual.goal, inputmode="numeric"),
            "From 1 to 16. Fewer make a shorter game.",
        ),
        field(
            "Weights of the die's faces",
            tag("input", name="die", value=" ".join(map(str, usual.die))),
            "With 1 1 1 1 1 5, half of all rolls are sixes.",
        ),
        field(
            "The track",
            tag("textarea", " ".join(usual.track), name="track", rows=3),
            "Ours is a reconstruction. If you own the game, type its spaces clockwise.",
        ),
    )
    earlier = [
        tag(
            "div.sh-between",
            button(title(own), "open", number) if own else tag("span", "A class that is damaged"),
            button("Forget", "ask", f"forget {number}"),
        )
        for number, own in enumerate(classes.values())
    ]
    return tag(
        "form.sh-halves",
        tag(
            "div.sh-card",
            tag("h1", "Teach probability with Stones"),
            tag("p", f"{way} No accounts, and no pupils' names."),
            _name(""),
            _steps(steps),
            tag(
                "details", tag("summary", "Change the goal, die or track"), options, data_key="own"
            ),
            _key_box(),
            tag("button.sh-primary", "Start a class", type="submit"),
            link("See the lesson as a pupil", "lesson"),
        ),
        tag("div.sh-card", tag("h2", "Your classes"), earlier, _opening(), kit(), said),
        data_submit="begin",
    )


def _opening() -> Html:
    too_large = "That file is too large to be a class."
    chooser = upload(
        "Open a class file",
        "open_file",
        accept=".json,.html",
        limit=LARGEST_FILE,
        too_large=too_large,
    )
    box = tag("input", name="link", autocomplete="off", data_change="open_link")
    pasting = storage.is_shared() and field("Or paste its private link", box)
    return tag("div.sh-row-form.sh-opening", chooser, pasting)


def download(own: KeptClass) -> Html:
    """The button holds the file, so that it works after the server has gone."""
    name = "-".join(["stones", *re.findall(r"\w+", title(own))])
    data = base64.b64encode(own.file.encode()).decode()
    return tag(
        "button",
        "Download the class",
        type="button",
        data_download=f"{name}.json",
        data_url=f"data:application/json;base64,{data}",
    )


def kit() -> Html:
    def row(heading: str, lesson: int) -> Html:
        pages = {"plan": "Plan", "worksheet": "Worksheet", "answers": "Answer key"}
        buttons = (
            button(label, "kit", f"lesson-{lesson}-{page}", aria_label=f"Lesson {lesson}: {label}")
            for page, label in pages.items()
        )
        return join(tag("h3", heading), tag("div.sh-buttons", buttons))

    return join(
        tag("h2", "Print the kit"),
        row("Your steps: ages 12–14, no code", 1),
        row("Lesson 2: ages 15–18, in JupyterLab", 2),
        tag(
            "div.sh-buttons",
            button("Board, for a day without computers", "kit", "board"),
            button("Download everything", "kit", "all"),
        ),
    )


def afterwards() -> Html:
    buttons = button("Print the summary", "summary"), button("Answers as CSV", "answers")
    return join(tag("h2", "After the lesson"), tag("div.sh-buttons", buttons))


def not_on_server() -> Html:
    return tag(
        "form.sh-between.sh-verdict",
        tag("p", "Only this browser has this class, so pairs cannot join it."),
        _key_box(),
        tag("button", "Put it on this server", type="submit"),
        data_submit="serve",
    )


def settings(own: KeptClass, pupils_link: str, private_link: str) -> Html:
    state = own.state
    kept = (
        f"The server keeps it for {KEPT_DAYS} days after it last changed."
        if private_link
        else "Only this browser keeps it, and may forget it."
    )
    kept += " Download the class to keep it all. Whoever has that file can lead the class."
    private = tag(
        "details",
        tag("summary", "Your private link. Do not project it."),
        tag("p", "Whoever has it can lead. If the address changes, paste it under Your classes."),
        tag("code", private_link),
        data_key="private",
    )
    return join(
        tag(
            "form.sh-asking",
            _name(state.record.name, data_change="name"),
            _steps(state.pacing.steps),
        ),
        pupils_link
        and tag(
            "div.sh-between",
            tag("code", pupils_link),
            tag("button", "Copy the pupils' link", type="button", data_copy=pupils_link),
        ),
        tag("p", f"This class plays with {state.setup}. {kept}"),
        private_link and private,
        tag(
            "div.sh-buttons",
            button("Another class", "another"),
            button("Reset this class", "ask", "reset"),
            button("Delete this class", "ask", "delete"),
        ),
    )


def confirming(deed: str, is_served: bool) -> Html:
    warnings = {
        "reset": "This removes every game and answer of this class.",
        "delete": "This deletes the class, with every game and answer.",
        "forget": "This browser's copy goes. Only its file or private link will open it again."
        if is_served
        else "All its games and answers will go, unless you have downloaded the class.",
    }
    return tag(
        "div.sh-buttons.sh-confirm",
        tag("p", warnings[deed]),
        button("Keep it", "ask", ""),
        button(f"Yes, {deed}", deed),
        role="alert",
    )
