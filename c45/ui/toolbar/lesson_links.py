"""Going from a lesson to its page, and on to the next lesson."""

import streamlit as st

from c45.teach.lessons.syllabus import LESSONS, LessonSteps
from c45.teach.setup import lesson_setups
from c45.teach.steps import Address
from c45.ui.shell import page_named
from c45.ui.state.session import session


def open_lesson(key: str) -> None:
    number = LessonSteps().find(Address((), key))
    visitor, lesson = session(), LESSONS[number]
    visitor.choose_table(lesson.table)
    visitor.lesson, visitor.before_lesson = number, visitor.setups
    visitor.setups = lesson_setups(number)
    if lesson.step:
        visitor.jump(lesson.page, lesson.step)
    visitor.tabs.pop(lesson.page, None)
    st.switch_page(page_named(lesson.page))


def next_lesson_button() -> None:
    visitor = session()
    if visitor.lesson is None:
        return
    is_last = visitor.lesson == len(LESSONS) - 1
    if st.button("Lessons" if is_last else "Next lesson", icon=":material/school:"):
        following = visitor.lesson if is_last else visitor.lesson + 1
        visitor.jump("lessons", LessonSteps().address(following))
        st.switch_page(page_named("lessons"))
