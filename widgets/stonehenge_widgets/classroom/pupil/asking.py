"""Questions and instructions. The browser can read each one aloud."""

from stonehenge_nb.classroom.first_lesson.activities import Writing
from stonehenge_nb.classroom.questions import Question
from stonehenge_nb.classroom.work import LONGEST_NOTE, Work
from stonehenge_widgets.markup import Html, join, tag

_SPEAKER = Html(
    '<svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true" stroke="currentColor" '
    'stroke-width="2" stroke-linecap="round" stroke-linejoin="round" fill="none">'
    '<path d="M3 9v6h4l5 4V5L7 9z" fill="currentColor"/>'
    '<path d="M15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12"/></svg>'
)


def _speaker(words: str) -> Html:
    return tag(
        "button.sh-speak", _SPEAKER, type="button", data_speak=words, aria_label="Read aloud"
    )


def spoken(name: str, words: str, **attributes: object) -> Html:
    return tag(f"{name}.sh-spoken", tag("span", words), _speaker(words), **attributes)


def instruction(words: str) -> Html:
    return spoken("p.sh-task", words, aria_live="polite", data_key="task")


def stretch(words: str) -> Html:
    return spoken("p.sh-stretch", f"Done early? {words}") if words else join()


def prediction(question: Question, step: str) -> Html:
    choices = (
        tag("label.sh-check", tag("input", type="radio", name=question.id, value=at), choice)
        for at, choice in enumerate(question.choices)
    )
    aloud = _speaker(f"{question.prompt} {'. Or: '.join(question.choices)}.")
    return tag(
        "form.sh-question",
        tag("div.sh-spoken", tag("b", question.prompt, aria_hidden="true"), aloud),
        tag("fieldset", tag("legend.sh-unseen", question.prompt), choices),
        tag("button.sh-primary", "Lock in our answer", type="submit"),
        data_submit="predict",
        data_at=step,
        data_key=question.id,
    )


def answered(question: Question, work: Work, is_revealed: bool) -> Html:
    choice = work.answers.get(question.id)
    said = "" if choice is None else question.choices[choice % len(question.choices)]
    if not is_revealed:
        verdict = tag("p", "You said: ", tag("b", said))
    elif choice == question.right:
        verdict = tag("p.sh-verdict.sh-good", tag("b", f"✓ {said}. "), question.why)
    else:
        right = tag("b", f"Answer: {question.answer}. ")
        verdict = tag("p.sh-verdict", said and f"You said: {said}. ", right, question.why)
    return tag("div.sh-answered", tag("p", question.prompt), verdict, aria_live="polite")


def writing(asked: Writing, step: str, note: str) -> Html:
    box = tag(
        "textarea",
        note,
        rows=2,
        maxlength=LONGEST_NOTE,
        aria_label=asked.prompt,
        data_change="note",
        data_at=step,
    )
    starter = tag("p.sh-small", f"You could start: {asked.starter}")
    return tag("div.sh-writing", instruction(asked.prompt), box, starter, data_key="writing")
