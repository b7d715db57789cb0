"""Lessons: the ideas in teaching order, each with a way into the app."""

import streamlit as st

from c45.document.blocks import Sentence, heading, note, remark
from c45.document.charts import entropy_plot
from c45.document.text import Strong
from c45.tables.catalogue import catalogue
from c45.teach.lessons.scripts import MIX_ROWS, mix_formula
from c45.teach.lessons.syllabus import LESSONS, LessonSteps
from c45.ui.blocks import show, show_plot
from c45.ui.shell import enter, two_columns
from c45.ui.state.session import session
from c45.ui.stepper import stepper
from c45.ui.toolbar.lesson_links import open_lesson, script_of


def class_mix() -> None:
    left, right = st.columns(2)
    with left:
        yes = st.slider(f"How many of {MIX_ROWS} rows are Yes?", 0, MIX_ROWS, 5)
        show([mix_formula(yes)])
    with right:
        show_plot(entropy_plot([mix_formula(each).value for each in range(MIX_ROWS + 1)], yes))


enter()
left, right = two_columns(ratio=(2, 7))
with right, st.container(width=1500 if session().presenting else 920):
    number = stepper("lessons", LessonSteps(), unit="Lesson")
    lesson, script = LESSONS[number], script_of(number)
    show([heading("{}", lesson.title), *map(Sentence, script.paragraphs)])
    if number == 0:
        class_mix()
    show([remark("{} {}", Strong("Think about it."), script.question)])
    with st.expander("The answer", key=f"answer-{number}"):
        show([Sentence(script.answer)])
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button(lesson.invitation, type="primary", icon=":material/arrow_forward:"):
            open_lesson(number)
        show(
            [
                note(
                    "Opens {} with the table “{}”.",
                    lesson.page.title(),
                    catalogue()[lesson.table].title,
                )
            ]
        )
with left, st.container(key="lesson-list", gap="xxsmall"):
    for each, listed in enumerate(LESSONS):
        st.button(
            f"{each + 1}\\. {listed.title}",
            type="secondary" if each == number else "tertiary",
            width="stretch",
            on_click=session().jump,
            args=("lessons", LessonSteps().address(each)),
        )
