"""Handouts: a worked solution, homework and exams, marking, and a course site."""

from c45.language import tr
from c45.ui.forms import open_tab
from c45.ui.handouts.homework import homework
from c45.ui.handouts.marking import marking
from c45.ui.handouts.site import course_site
from c45.ui.handouts.solution import worked_solution
from c45.ui.session import available
from c45.ui.shell import enter

TABS = {
    "solution": tr("Worked solution"),
    "homework": tr("Homework"),
    "exam": tr("Exam"),
    "marking": tr("Marking"),
    "site": tr("Course site"),
}

enter()
match open_tab({name: TABS[name] for name in available(TABS)}):
    case "solution":
        worked_solution()
    case "homework" | "exam":
        homework()
    case "marking":
        marking()
    case "site":
        course_site()
