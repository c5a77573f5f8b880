"""The first Stones lesson on screen, the teacher's page, and the kit to print."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stonehenge_widgets.screens.screen import Screen, Visit


def open_lesson(page: Visit, rest: str) -> Screen:
    """`#lesson[/<class code or set-up>]`, `#lesson/teacher[/<code>/<key>]`, `#lesson/projector`."""
    word, _, more = rest.strip("/").partition("/")
    if word == "teacher":
        from stonehenge_widgets.classroom.teacher.screen import PrivateLink, TeacherScreen

        return PrivateLink(page, more) if more else TeacherScreen(page)
    if word == "projector":
        from stonehenge_widgets.classroom.teacher.projector import ProjectorScreen

        return ProjectorScreen(page)
    from stonehenge_widgets.classroom.pupil.screen import Invitation, LessonScreen

    return Invitation(page, word) if rest else LessonScreen(page)
