"""Lessons: the ideas in teaching order, each with a way into the app."""

from c45.player.lessons import LessonScript
from c45.ui.player import play
from c45.ui.shell import enter
from c45.ui.toolbar.lesson_links import open_lesson

enter()
play("lessons", None, LessonScript, act=open_lesson)
