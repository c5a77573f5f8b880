"""Setting a class up, and keeping it."""

from collections.abc import Mapping, Sequence

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import CORE, PARTS, STEPS, minutes
from stonehenge_nb.classroom.leading.kept import KeptClass
from stonehenge_nb.classroom.leading.record import LONGEST_NAME
from stonehenge_nb.classroom.leading.served import KEPT_DAYS
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.comparing import many
from stonehenge_widgets.markup import Html, button, field, join, link, tag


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


def title(own: KeptClass) -> str:
    unnamed = (
        f"Class {own.code}" if own.code else f"Class with {many(len(own.record.entries), 'game')}"
    )
    return own.record.name or unnamed


def setting_up(classes: Sequence[KeptClass], steps: Sequence[str], said: Html) -> Html:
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
            button(title(own), "open", number),
            button("Forget", "ask", f"forget {number}"),
        )
        for number, own in reversed(list(enumerate(classes)))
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
            tag("button.sh-primary", "Start a class", type="submit"),
            link("See the lesson as a pupil", "lesson"),
        ),
        tag("div.sh-card", earlier and (tag("h2", "Your classes"), earlier), kit(), said),
        data_submit="begin",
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


def keep_the_link() -> Html:
    return tag(
        "div.sh-between.sh-verdict",
        tag("p", tag("b", "Keep your private link. "), "A browser may forget your class."),
        button("Download the link", "keep_link"),
    )


def settings(own: KeptClass, state: ClassState, pupils_link: str, private_link: str) -> Html:
    kept = (
        f"The server keeps it for {KEPT_DAYS} days after it last changed."
        if own.code
        else "Only this browser keeps it, and may forget it. Export CSV, under Games, is a copy."
    )
    private = tag(
        "details",
        tag("summary", "Your private link. Do not project it."),
        tag("p", "It opens this class on any computer, and whoever has it can lead."),
        tag("code", private_link),
        tag("div.sh-buttons", button("Download the link", "keep_link")),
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
        tag("p", f"This class plays with {own.setup}. {kept}"),
        own.code and private,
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
        "forget": "Only its private link will open this class again."
        if is_served
        else "Only this browser has this class. All its games and answers will go.",
    }
    return tag(
        "div.sh-buttons.sh-confirm",
        tag("p", warnings[deed]),
        button("Keep it", "ask", ""),
        button(f"Yes, {deed}", deed),
        role="alert",
    )
