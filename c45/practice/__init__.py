"""Exercises: marking a student's numbers, judging their choices, and making homework."""
