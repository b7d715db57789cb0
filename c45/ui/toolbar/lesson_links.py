"""Going from a lesson to its page, and on to the next lesson."""

from functools import cache, partial
from typing import Any

import streamlit as st

from c45.learner.learn import Learned, learn
from c45.learner.settings.presets import configure
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from c45.teach.lessons.syllabus import LESSONS, LessonSteps
from c45.teach.lessons.texts import LessonText
from c45.teach.steps import Address
from c45.ui.shell import page_named
from c45.ui.state.session import DEFAULT_SETUPS, Setup, session


@cache
def lesson_text(number: int) -> LessonText:
    return LESSONS[number].write(partial(lesson_tree, number))


def lesson_tree(number: int, preset: str, **settings: Any) -> Learned:
    return learn(
        read_named(LESSONS[number].table, Overrides()).dataset, configure(preset, settings)
    )


def open_lesson(key: str) -> None:
    number = LessonSteps().find(Address((), key))
    visitor, lesson = session(), LESSONS[number]
    visitor.choose_table(lesson.table)
    visitor.setups = DEFAULT_SETUPS | {key: Setup(*each) for key, each in lesson.setups.items()}
    if lesson.step:
        visitor.jump(lesson.page, lesson.step)
    visitor.lesson = number
    st.switch_page(page_named(lesson.page))


def next_lesson_button() -> None:
    visitor = session()
    if visitor.lesson is None:
        return
    is_last = visitor.lesson == len(LESSONS) - 1
    if st.button("Lessons" if is_last else "Next lesson", icon=":material/school:"):
        following = visitor.lesson if is_last else visitor.lesson + 1
        visitor.jump("lessons", LessonSteps().address(following))
        visitor.lesson = None
        st.switch_page(page_named("lessons"))
