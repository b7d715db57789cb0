"""Homework in many variants: their tables, questions and answers."""
