"""The first Stones lesson on screen, the teacher's page, and the kit to print."""

from typing import Protocol, runtime_checkable

from stonehenge_widgets.markup import Html, link, tag
from stonehenge_widgets.screens.screen import Screen, Visit


def open_lesson(page: Visit, rest: str) -> Screen:
    """`#lesson[/<class code or set-up>]`, `#lesson/teacher[/<code>/<key>]`, `#lesson/projector`."""
    word, _, more = rest.strip("/").partition("/")
    if word == "teacher":
        from stonehenge_widgets.classroom.teacher.screen import TeacherScreen

        return _Link(page, "lesson/teacher", more) if more else TeacherScreen(page)
    if word == "projector":
        from stonehenge_widgets.classroom.teacher.projector import ProjectorScreen

        return ProjectorScreen(page)
    from stonehenge_widgets.classroom.pupil.screen import LessonScreen

    return _Link(page, "lesson", word) if rest else LessonScreen(page)


@runtime_checkable
class _Linked(Protocol):
    linked: str  # what the link that leads here held, until the screen has entered


class _Link(Screen):
    """Hands on a class code, a set-up or a private key, which so leaves the address bar."""

    def __init__(self, page: Visit, route: str, held: str) -> None:
        super().__init__(page)
        self._route, self._held = route, held

    def enter(self) -> None:
        if isinstance(screen := self.page.screen_at(self._route), _Linked):
            screen.linked = self._held
        self.page.go(self._route)

    def render(self) -> Html:
        return tag("p.sh-sheet", link("Open the lesson", self._route))
