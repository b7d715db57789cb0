"""Exercises: marking a student's numbers, and judging their choices."""
