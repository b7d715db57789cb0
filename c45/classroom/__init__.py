"""Homework, exams, Moodle and marking. Only their own page and commands import this."""
