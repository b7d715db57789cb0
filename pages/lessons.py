"""Lessons: the ideas in teaching order, each with a way into the app."""

from c45.ui.blocks import play, this_pages_script
from c45.ui.shell import enter

enter()
play(*this_pages_script())
