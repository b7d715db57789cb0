"""Marking a whole class: reading its answers, grading them, and saying what was found."""
