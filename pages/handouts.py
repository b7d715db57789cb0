"""Handouts: a worked solution, homework and exams, marking, and a course site."""

from c45.language import tr
from c45.ui.forms import show_open_tab
from c45.ui.handouts.homework import homework
from c45.ui.handouts.marking import marking
from c45.ui.handouts.site import course_site
from c45.ui.handouts.solution import worked_solution
from c45.ui.session import available
from c45.ui.shell import enter

TABS = {
    "solution": (tr("Worked solution"), worked_solution),
    "homework": (tr("Homework"), homework),
    "exam": (tr("Exam"), homework),
    "marking": (tr("Marking"), marking),
    "site": (tr("Course site"), course_site),
}

enter()
show_open_tab({key: TABS[key] for key in available(TABS)})
